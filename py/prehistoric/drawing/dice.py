"""A die's face: pips, or a colour with its symbol."""

from functools import cache

from prehistoric.core.chance import Die
from prehistoric.core.colours import colour_of
from prehistoric.drawing.markup import Markup, join
from prehistoric.drawing.pictures import INK, PAINTS, box, caption, circle, colour_symbol, inset
from prehistoric.drawing.words import colour_name

_CENTRE = (50, 50)
_PIPS = {
    1: [_CENTRE],
    2: [(29, 71), (71, 29)],
    3: [(28, 72), _CENTRE, (72, 28)],
    4: [(30, 30), (70, 30), (30, 70), (70, 70)],
    5: [(28, 28), (72, 28), _CENTRE, (28, 72), (72, 72)],
    6: [(31, 26), (69, 26), (31, 50), (69, 50), (31, 74), (69, 74)],
}


@cache
def die_shapes(die: Die, face: int | None) -> Markup:
    """A face in a square of 100. Before its first throw a die shows a question mark."""
    ground, pips = (INK, PAINTS["white"]) if die == "black" else (PAINTS["white"], INK)
    if face is None:
        marks = caption("?", (50, 54), 78, PAINTS["orange"])
    elif die == "colour":
        ground, marks = PAINTS[colour_of(face)], colour_symbol(colour_of(face), _CENTRE, 60)
    else:
        marks = join(circle(at, 9, fill=pips) for at in _PIPS[face])
    return join(box(_CENTRE, (94, 94), 21, fill=ground, stroke=INK, stroke_width=4), marks)


def die_face(die: Die, face: int | None) -> Markup:
    return inset(die_shapes(die, face), css_class="die")


def face_name(die: Die, face: int) -> str:
    return colour_name(colour_of(face)) if die == "colour" else str(face)
