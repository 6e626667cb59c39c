"""Why Evoluce says no."""

from prehistoric.core.fault import N_, Refusal
from prehistoric.games.evoluce.desert import ERODE, LAY, MIGRATE, SWAP

PAWN_HAS_MOVED = Refusal("EV-2", N_("The pawn has already moved on this throw."))
OTHER_ACTION = Refusal("EV-2", N_("This field has another action."))
HAND_FULL = Refusal("EV-4", N_("Nobody may hold more than three cards. Put one back first."))
NOT_IN_BANK = Refusal("EV-4", N_("Are you sure? Players already hold both cards of that kind."))
NO_TILES = Refusal("EV-5", N_("There is no tile left to lay."))
NOT_YOUR_TILE = Refusal("EV-5", N_("That tile belongs to another player."))
APART = Refusal("EV-5", N_("A tile lies on two cells that share a side."))
UNEVEN = Refusal("EV-5", N_("A tile must lie flat, on two cells of the same height."))
DINOSAUR_IN_THE_WAY = Refusal("EV-5", N_("A tile cannot go where a dinosaur stands."))
NO_MATCH = Refusal("EV-6", N_("One half must lie beside the same picture."))
FITS_NOWHERE = Refusal("EV-6", N_("That tile fits nowhere just now."))
NOTHING_FITS = Refusal("EV-6", N_("No tile fits just now."))
COVERED = Refusal("EV-8", N_("Another tile lies on that one."))
STOOD_ON = Refusal("EV-8", N_("A dinosaur stands on that tile."))
SAME_PLACE = Refusal("EV-8", N_("The tile must end up in a different position."))
NOTHING_ERODES = Refusal("EV-8", N_("No tile can be moved just now."))
TOO_FAR = Refusal("EV-9", N_("A dinosaur takes one step across a side, and never back to its start."))
WASTELAND = Refusal("EV-9", N_("Nobody can live in the wasteland. A tile must lie there first."))
NO_CARD = Refusal("EV-9", N_("The dinosaur needs the card with that picture."))
CELL_TAKEN = Refusal("EV-9", N_("Another dinosaur stands there."))
NO_WAY = Refusal("EV-9", N_("The dinosaur has no free tile beside it that matches a card."))
NO_SWAP = Refusal("EV-10", N_("A swap needs two players who still have tiles."))
OPEN_OASIS = Refusal("EV-11", N_("The oasis stays open: no tile may lie on it."))


NOTHING_TO_DO = {
    LAY: NOTHING_FITS,
    ERODE: NOTHING_ERODES,
    MIGRATE: NO_WAY,
    SWAP: NO_SWAP,
}
