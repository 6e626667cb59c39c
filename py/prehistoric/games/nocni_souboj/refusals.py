"""Why a piece cannot move in a night duel."""

from prehistoric.core.fault import N_, Refusal

NEEDS_WHITE = Refusal("NS-2", N_("A piece comes onto START only on white."))
NO_ROOM = Refusal("NS-5", N_("Your own piece would be pushed off the end of the track."))
STAYS_IN_GOAL = Refusal("NS-6", N_("That piece is in the goal, and stays there."))


def needs_own_colour(colour: str) -> Refusal:
    template = N_("That colour is no longer ahead. The goal opens only on {colour}.")
    return Refusal("NS-6", template, {"colour": colour})
