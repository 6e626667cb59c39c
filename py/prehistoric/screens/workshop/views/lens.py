"""Which part of the photo is in view. Pinching and buttons move it, and it follows the taps."""

from contextlib import suppress
from typing import Any, NamedTuple

from prehistoric.core.board import Point
from prehistoric.drawing.controls import button
from prehistoric.drawing.markup import Markup, join, tag
from prehistoric.drawing.words import _

STRONGEST = 5
_CLOSE = 2  # A weaker lens shows about the whole board, and need not follow.
DIRECTIONS = {"left": (-1, 0), "up": (0, -1), "down": (0, 1), "right": (1, 0)}
STEADY = 0.34
"""The view stays still while taps fall this near its middle, as a share of its width."""


class Lens(NamedTuple):
    """The part of the photo that is in view. The centre is in shares of the photo's sides."""

    zoom: float = 1
    x: float = 0.5
    y: float = 0.5

    @classmethod
    def read(cls, frame: Any, size: Point) -> "Lens":
        """The lens that takes in this left, top, width and height. With anything else, the whole photo."""
        with suppress(TypeError, ValueError, ArithmeticError):
            left, top, width, height = map(float, frame)
            zoom = min(size[0] / width, size[1] / height)
            return cls(zoom, (left + width / 2) / size[0], (top + height / 2) / size[1]).zoomed(0)
        return cls()

    def frame(self, size: Point) -> str:
        width, height, (x, y) = size[0] / self.zoom, size[1] / self.zoom, self._inside()[1:]
        return f"{x * size[0] - width / 2:.1f} {y * size[1] - height / 2:.1f} {width:.1f} {height:.1f}"

    def zoomed(self, change: int) -> "Lens":
        return self._replace(zoom=max(1, min(self.zoom + change, STRONGEST)))._inside()

    def centred(self, at: Point, size: Point) -> "Lens":
        return Lens(self.zoom, at[0] / size[0], at[1] / size[1])

    def following(self, at: Point, size: Point) -> "Lens":
        """Only the side that the pencil nears gives way."""
        if self.zoom < _CLOSE:
            return self
        wanted = self.centred(at, size)
        x, y = (
            new if abs(new - old) * self.zoom > STEADY else old
            for old, new in zip(self[1:], wanted[1:], strict=True)
        )
        return Lens(self.zoom, x, y)._inside()

    def panned(self, direction: str) -> "Lens":
        across, down = DIRECTIONS[direction]
        return Lens(self.zoom, self.x + across / self.zoom / 2, self.y + down / self.zoom / 2)._inside()

    def _inside(self) -> "Lens":
        edge = 0.5 / self.zoom
        return Lens(self.zoom, max(edge, min(self.x, 1 - edge)), max(edge, min(self.y, 1 - edge)))


def lens_controls(lens: Lens) -> Markup:
    labels = {"left": _("Look left"), "up": _("Look up"), "down": _("Look down"), "right": _("Look right")}
    pans = (
        button("pan", text, "ui-next", value=way, look=f"round pan-{way}", disabled=lens.panned(way) == lens)
        for way, text in labels.items()
    )
    zooms = join(
        button("zoom", _("Zoom out"), "ui-minus", value="-1", look="round", disabled=lens.zoom == 1),
        button("zoom", _("Zoom in"), "ui-plus", value="1", look="round", disabled=lens.zoom == STRONGEST),
    )
    return tag("div", zooms, pans, class_="lens", data_repeats=True)
