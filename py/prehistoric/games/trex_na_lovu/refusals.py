"""Why a piece cannot move on a hunt."""

from prehistoric.core.fault import N_, Refusal

NO_WAY = Refusal("TL-4", N_("No path is the right length for this throw."))
OUT_OF_REACH = Refusal("TL-4", N_("The T-Rex goes by one die, by their sum or by their difference."))
OFF_THE_BOARD = Refusal("TL-6", N_("That piece has left the board."))
