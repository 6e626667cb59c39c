"""Why a tile cannot be laid or drawn."""

from prehistoric.core.fault import N_, Refusal

DOUBLE_OPENS = Refusal("DO-2", N_("Open with a double: the same picture twice."))
NO_MATCH = Refusal("DO-3", N_("This tile matches neither end. You need one with {ends}."))
MUST_LAY = Refusal("DO-4", N_("One of your tiles fits, so there is no need to draw."))
MUST_DRAW = Refusal("DO-4", N_("Draw a tile from the stock."))
NOTHING_FITS = Refusal("DO-4", N_("None of your tiles fits."))
