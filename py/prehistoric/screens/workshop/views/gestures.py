"""The moving pictures that show what to draw or tap: a few fields, and a finger that goes along them."""

from cmath import rect
from collections.abc import Sequence
from math import tau
from typing import NamedTuple

from prehistoric.core.board import Point
from prehistoric.drawing.controls import control_id
from prehistoric.drawing.markup import Markup, tag
from prehistoric.drawing.pictures import CREAM, INK, box, circle, picture, trail
from prehistoric.screens.workshop.views.plan import PAPER

INK_OF_A_LINE = "#e0218a"
_SIZE, _FIELD, _PLACE, _SHOWINGS = (130, 100), 7, 13, 6


class Gesture(NamedTuple):
    """A small diagram of a stroke.

    The `line` passes fields, of which some are large `places`. `others` lie beside it.
    """

    line: Sequence[Point]
    places: Sequence[Point] = ()
    others: Sequence[Point] = ()


def _ring(count: int, across: float, down: float) -> list[Point]:
    turns = (rect(1, tau * n / count) for n in range(count))
    return [(65 - across * turn.real, 45 - down * turn.imag) for turn in turns]


def _row(y: float, first: float = 20, count: int = 6) -> list[Point]:
    return [(first + 18 * n, y) for n in range(count)]


GESTURES = {
    "tap": Gesture([(65, 62), (65, 45), (65, 45)], places=[(65, 45)]),
    "ring": Gesture([*_ring(14, 48, 30), (17, 45)]),
    "track": Gesture([*_row(76, count=5), (108, 62), *_row(47, 38, 4)[::-1], (22, 33), *_row(18, 38, 5)]),
    "row": Gesture(_row(45, 38, 4)),
    "grid": Gesture(_row(18, 29, 5), others=[at for y in (36, 54, 72) for at in _row(y, 29, 5)]),
    "goal": Gesture(
        [(20, 18), (20, 48), (20, 66), *_row(66, 38, 4)], [(20, 18)], [*_row(48, 38, 4), *_row(84, 20, 5)]
    ),
    "lane": Gesture([(16, 72), (38, 62), (55, 54), (71, 45), (87, 35), (110, 24)], [(16, 72), (110, 24)]),
    "spur": Gesture([(22, 18), (44, 31), (60, 45), (74, 64)], [(22, 18)], _row(64)),
    "fork": Gesture([(38, 62), (40, 42), (55, 28), (75, 28), (90, 42), (92, 62)], others=_row(62)),
    "web": Gesture([(65, 45), (86, 45), (102, 45), (119, 45)], [(65, 45)], _ring(16, 54, 36)),
}


def gesture(name: str, key: str) -> Markup:
    """A new `key` shows it from the beginning. It stops after a while, so the page can rest."""
    line, places, others = GESTURES[name]
    fields = [] if name == "tap" else [at for at in (*others, *line) if at not in places]
    way = "M" + "L".join(f"{x:.0f} {y:.0f}" for x, y in line)
    motion = tag(
        "animateMotion", path=way, dur=f"{1 + len(line) / 8:.1f}s", repeatCount=_SHOWINGS, fill="freeze"
    )
    return tag(
        "svg",
        box((_SIZE[0] / 2, _SIZE[1] / 2), _SIZE, 14, fill=PAPER),
        tag(
            "g",
            (circle(at, _FIELD) for at in fields),
            (circle(at, _PLACE, fill="#ffd98a") for at in places),
            fill=CREAM,
            stroke=INK,
            stroke_width=1.5,
        ),
        (trail([line], INK_OF_A_LINE, 3.5), circle(line[0], 4.5, fill=INK_OF_A_LINE)) if fields else None,
        tag("g", picture("emoji-index-pointing-up", (2, 15), 34), motion, class_="finger"),
        id=control_id("gesture", key),
        viewBox="0 0 {} {}".format(*_SIZE),
        class_="gesture",
        aria_hidden=True,
    )
