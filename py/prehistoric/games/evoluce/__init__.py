"""Evoluce: lay a way across the desert, evolve to fit it, and reach the oasis."""

from prehistoric.core.fault import N_
from prehistoric.core.options import TRACKED, Option
from prehistoric.core.title import Profile, Title

TITLE = Title(
    id="evoluce",
    name=N_("Evolution"),
    package=__name__,
    has_tiles=True,
    board="evoluce",
    options=(
        Option(
            "oasis",
            N_("Tiles on the oasis"),
            {"coverable": N_("They may cover it"), "open": N_("It always stays open")},
            modes=TRACKED,
        ),
        Option(
            "draws",
            N_("Drawing cards and tiles"),
            {"app": N_("The app draws"), "real": N_("We draw real ones")},
            pictures={"app": "ui-tablet", "real": "ui-hand"},
            prominent=True,
            modes=("helper", "referee"),
        ),
    ),
    profile=Profile(age=8, minutes=15, luck=1),
)
