"""Tyrannosaurus Rex: a race through the canyon, with the T-Rex on the prowl."""

from prehistoric.core.fault import N_
from prehistoric.core.title import Title

TITLE = Title(
    id="tyrannosaurus", name=N_("Tyrannosaurus Rex"), package=__name__, board="tyrannosaurus", by_lot=False
)
