"""Why a piece of Člověče cannot move."""

from prehistoric.core.fault import N_, Refusal

OWN_PIECE = Refusal("CL-4", N_("Your own piece is already on that field."))
TOO_FAR = Refusal("CL-6", N_("That is too far: for the goal this piece needs exactly {counts}."))
ALREADY_HOME = Refusal("CL-6", N_("That piece is already home."))
MUST_ENTER = Refusal("CL-10", N_("A new piece must come in first."))
CLEAR_START = Refusal("CL-10", N_("The piece on the start must move off it first."))
MUST_CAPTURE = Refusal("CL-10", N_("Another piece can knock someone out, so it must."))


def needs_six(colour: str | None) -> Refusal:
    if colour:
        return Refusal("CL-3", N_("A piece comes in only when the die shows {colour}."), {"colour": colour})
    return Refusal("CL-3", N_("A piece comes in only on a six."))


def needs_own_colour(colour: str) -> Refusal:
    template = N_("No field of that colour is left ahead. For the goal, the die must show {colour}.")
    return Refusal("CL-9", template, {"colour": colour})
