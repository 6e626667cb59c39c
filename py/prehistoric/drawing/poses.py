"""The dinosaurs' poses. Each tilts the usual drawing, and gives it another face and a prop.

The faces and props are in web/art/poses, and web/styles/poses.css moves them.
"""

from functools import cache
from typing import Literal, NamedTuple, TypeAlias

from prehistoric.core.board import Point
from prehistoric.drawing.markup import Markup, join, tag
from prehistoric.drawing.pictures import icon, inset, picture

Pose: TypeAlias = Literal["cheering", "sulking", "waiting", "sleeping"]


class _Face(NamedTuple):
    """Where a dinosaur's eye and mouth are, in its drawing of 100 by 100. A beak or jaws stay as they are."""

    eye: Point
    mouth: Point | None = None
    mouth_size: float = 0


_FACES = {
    "dino-red": _Face((71, 49), (82, 63), 26),
    "dino-blue": _Face((73, 17), (84, 26), 19),
    "dino-green": _Face((80, 61), (86, 71), 18),
    "dino-yellow": _Face((68, 27), (82, 35), 21),
    "dino-brown": _Face((79, 63), (86, 73), 19),
    "dino-white": _Face((56, 28)),
    "dino-hunter": _Face((62, 21)),
}
_EYE_SIZE = 28
_STANCES: dict[Pose, str] = {
    "cheering": "translate(15 13) rotate(-17 26 81) scale(.86)",
    "sulking": "translate(4 18) rotate(5 50 75) scale(.9 .8)",
    "waiting": "translate(6 7) scale(.93)",
    "sleeping": "translate(6 15) rotate(3 45 80) scale(.88 .84)",
}


@cache
def posed(symbol: str, pose: Pose | None, css_class: str = "mascot") -> Markup:
    """A dinosaur among HTML. With no pose, or for any other picture, the usual drawing."""
    if pose is None or symbol not in _FACES:
        return icon(symbol, css_class)
    return inset(_shapes(symbol, pose), css_class=f"{css_class} {pose}")


def posed_picture(
    symbol: str, pose: Pose | None, at: Point, size: float, *, mirrored: bool = False
) -> Markup:
    """As `picture`, within an SVG."""
    if pose is None or symbol not in _FACES:
        return picture(symbol, at, size, mirrored=mirrored)
    scale, side = size / 100, -1 if mirrored else 1
    place = f"translate({at[0]:.1f} {at[1]:.1f}) scale({side * scale:.3f} {scale:.3f}) translate(-50 -50)"
    return tag("g", _shapes(symbol, pose), transform=place)


@cache
def _shapes(symbol: str, pose: Pose) -> Markup:
    face = _FACES[symbol]
    body = (
        picture(symbol, (50, 50), 100, class_="faceless"),
        picture(f"{pose}-eye", face.eye, _EYE_SIZE),
        picture(f"{pose}-mouth", face.mouth, face.mouth_size) if face.mouth else None,
    )
    return join(tag("g", body, transform=_STANCES[pose]), picture(f"{pose}-props", (50, 50), 100))
