"""Noční souboj: a race by the colour die, in which pieces push one another along one track."""

from prehistoric.core.fault import N_
from prehistoric.core.options import Option
from prehistoric.core.title import Title

TITLE = Title(
    id="nocni-souboj",
    name=N_("Night Duel"),
    package=__name__,
    board="nocni-souboj",
    options=(
        Option(
            "goal",
            N_("The colour that takes a piece into the goal"),
            {"any-colour": N_("Any that is no longer ahead"), "own-colour": N_("Only your own")},
        ),
    ),
)
