"""Dinosauří ostrov: follow the arrows to the lagoon, and keep away from the volcano."""

from prehistoric.core.fault import N_
from prehistoric.core.options import DIE
from prehistoric.core.title import Title

TITLE = Title(
    id="ostrov",
    name=N_("Dinosaur Island"),
    package=__name__,
    board="ostrov",
    options=(DIE,),
    has_choices=False,
)
