"""Tyrannosaurus Rex: a race through the canyon, with the T-Rex on the prowl."""

from prehistoric.core.family import LENGTH, short_or_full
from prehistoric.core.fault import N_
from prehistoric.core.title import Profile, Title

TITLE = Title(
    id="tyrannosaurus",
    name=N_("Tyrannosaurus Rex"),
    package=__name__,
    board="tyrannosaurus",
    by_lot=False,
    options=(LENGTH,),
    lengths=short_or_full(2, 4),
    profile=Profile(age=7, minutes=10, luck=1),
)
