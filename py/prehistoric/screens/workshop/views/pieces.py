"""The cut-outs that every board game needs: pawns, and the colour die."""

from collections.abc import Sequence

from prehistoric.boardmaking.cutouts import Batch
from prehistoric.core.board import Point
from prehistoric.core.colours import DIE_COLOURS, colour_of
from prehistoric.drawing.markup import Markup, join, tag
from prehistoric.drawing.pictures import INK, PAINTS, TINTS, box, caption, colour_symbol, picture, trail
from prehistoric.drawing.seats import shown
from prehistoric.drawing.words import _

WIDTH, FACE, FOOT = 16, 22, 9
EDGE, FLAP = 22, 6
# Opposite faces add up to seven.
NET = {1: (1, 0), 2: (0, 1), 3: (1, 1), 5: (2, 1), 4: (3, 1), 6: (1, 2)}
# Each flap is a face and the side of it that the flap hangs from, in quarter turns from the top.
FLAPS = ((2, 0), (2, 2), (5, 0), (5, 2), (4, 0), (4, 2), (4, 1))


def pawns(figures: Sequence[tuple[str, str]]) -> Batch:
    """Tents to fold, one for each owner and picture."""
    title = _("Pawns to fold")
    return Batch(title, (WIDTH, 2 * (FACE + FOOT)), [_pawn(*figure) for figure in figures])


def _pawn(owner: str, figure: str) -> Markup:
    middle, ridge = WIDTH / 2, FACE + FOOT
    emblem = colour_symbol(shown(owner), (middle, ridge + FACE - 3), 4.6) if owner in DIE_COLOURS else None
    side = join(
        box((middle, ridge + FACE / 2), (WIDTH, FACE), fill=TINTS.get(shown(owner), "#fff")),
        box((middle, ridge + FACE - 3), (WIDTH, 6), fill=PAINTS.get(shown(owner), PAINTS["orange"])),
        picture(figure, (middle, ridge + 8.4), 14.5),
        emblem,
    )
    folds = [((0, y), (WIDTH, y)) for y in (FOOT, ridge, ridge + FACE)]
    return join(
        side,
        tag("g", side, transform=f"rotate(180 {middle} {ridge})"),
        trail(folds, INK, 0.2, stroke_dasharray="1 1"),
    )


def colour_die() -> Batch:
    """Each face also has its number, so it serves as a number die too."""
    net = join((_flap(_centre(face), turns) for face, turns in FLAPS), map(_face, NET))
    return Batch(_("A colour die to glue"), (4 * EDGE + 2 * FLAP, 3 * EDGE + FLAP), [net])


def _centre(face: int) -> Point:
    column, row = NET[face]
    return FLAP / 2 + (column + 0.5) * EDGE, FLAP / 2 + (row + 0.5) * EDGE


def _face(face: int) -> Markup:
    (x, y), colour = _centre(face), colour_of(face)
    return join(
        box((x, y), (EDGE, EDGE), fill=PAINTS[colour], stroke=INK, stroke_width=0.3),
        colour_symbol(colour, (x, y), EDGE * 0.56),
        box((x + 7.6, y + 7.6), (5, 5), 2.5, fill="#fff"),
        caption(face, (x + 7.6, y + 7.6), 4.2),
    )


def _flap(at: Point, turns: int) -> Markup:
    outline = f"M{-EDGE / 2} {-EDGE / 2}l{FLAP} {-FLAP}h{EDGE - 2 * FLAP}l{FLAP} {FLAP}"
    placing = f"translate({at[0]} {at[1]}) rotate({90 * turns})"
    return tag("path", d=outline, transform=placing, fill="#eee", stroke=INK, stroke_width=0.3)
