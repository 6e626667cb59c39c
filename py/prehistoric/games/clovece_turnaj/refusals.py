"""Why the tournament's own rules forbid a move."""

from prehistoric.core.fault import N_, Refusal

MUST_ENTER = Refusal("TO-3", N_("A new piece must come in first."))
ENTERS_FIRST = Refusal("TO-3", N_("A piece comes in only when the turn begins with a six."))
START_TAKEN = Refusal("TO-3", N_("No piece can come in while your own stands on the start."))
MUST_LEAVE = Refusal("TO-5", N_("The piece that has just come in must make this move."))
MUST_CAPTURE = Refusal("TO-6", N_("Another piece can knock someone out, so it must."))
