"""Člověče nezlob se by a club's tournament rules: sixes are summed and knocking out is a duty."""

from prehistoric.core.fault import N_
from prehistoric.core.title import Profile, Title
from prehistoric.games import clovece

TITLE = Title(
    id="clovece-turnaj",
    name=N_("Tournament Ludo"),
    package=__name__,
    board="clovece",
    by_lot=False,
    variant_of=clovece.TITLE,
    has_family_rules=False,
    profile=Profile(age=8, minutes=25, luck=3),
)
