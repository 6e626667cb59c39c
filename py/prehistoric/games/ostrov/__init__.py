"""Dinosauří ostrov: follow the arrows to the lagoon, and keep away from the volcano."""

from prehistoric.core.family import Aid, Handicap
from prehistoric.core.fault import N_
from prehistoric.core.options import DIE
from prehistoric.core.title import Profile, Title

SAFE_FROM_VOLCANO = Aid("emoji-shield", N_("Never gets lost by the volcano"))


TITLE = Title(
    id="ostrov",
    name=N_("Dinosaur Island"),
    package=__name__,
    board="ostrov",
    options=(DIE,),
    has_choices=False,
    handicaps=(Handicap(SAFE_FROM_VOLCANO, 1, 1),),
    profile=Profile(age=4, minutes=10, luck=3),
)
