"""Tiles and their environments, in pictures and in words."""

from collections.abc import Callable, Collection, Iterable, Mapping

from prehistoric.core.board import Point
from prehistoric.core.fault import N_
from prehistoric.core.tiles import ENVIRONMENTS, HALVES
from prehistoric.drawing.markup import Markup, join
from prehistoric.drawing.names import told_apart
from prehistoric.drawing.pictures import CREAM, INK, box, inset, picture
from prehistoric.drawing.words import _, all_of, pgettext

# Shares of a half's side: its picture, and the rounding of a tile's corners.
PICTURE, CORNER = 0.84, 0.11
USUAL_NAMES = (N_("forest"), N_("sea"), N_("mountains"), N_("volcano"), N_("swamp"), N_("ice"), N_("meadow"))
PICTURES = range(1, 15)
"""The seven environments' own, and seven spare ones."""

_photographed: set[int] = set()
_own_names: dict[int, str] = {}


def use_own_environments(with_photos: Collection[int], names: Mapping[int, str]) -> None:
    _photographed.clear()
    _photographed.update(with_photos)
    _own_names.clear()
    _own_names.update(names)


def box_is_photographed() -> bool:
    """Whether any environment shows a photo from the family's own box."""
    return bool(_photographed)


def own_name(picture: int) -> str:
    """What the family calls one of the pictures, a spare one too, or ""."""
    return _own_names.get(picture, "")


def environment_name(environment: int) -> str:
    if not _own_names.get(environment):
        return _usual_name(environment)
    usual = list(map(_usual_name, ENVIRONMENTS))
    return told_apart([_own_names.get(each, "") for each in ENVIRONMENTS], usual, usual)[environment - 1]


def _usual_name(environment: int) -> str:
    if environment in _photographed:
        return _("picture {number}", number=environment)
    return _(USUAL_NAMES[environment - 1])


def tile_name(tile: str) -> str:
    """A tile in words: "sea–swamp"."""
    return "–".join(map(environment_name, HALVES[tile]))


def has_usual_name(environment: int) -> bool:
    return environment not in _photographed and not _own_names.get(environment)


def with_picture(environment: int) -> str:
    """What follows "the card with", in Czech with its preposition."""
    if _own_names.get(environment):
        return with_typed(environment_name(environment))
    if environment in _photographed:
        return pgettext("with", "picture {number}", number=environment)
    return (
        pgettext("with", "the forest"),
        pgettext("with", "the sea"),
        pgettext("with", "the mountains"),
        pgettext("with", "the volcano"),
        pgettext("with", "the swamp"),
        pgettext("with", "the ice"),
        pgettext("with", "the meadow"),
    )[environment - 1]


def with_typed(name: str) -> str:
    """A name that the family gave a picture cannot be declined, so it is quoted."""
    return pgettext("with", "“{name}”", name=name)


def with_pictures(halves: Iterable[int], words: Callable[[int], str] = with_picture) -> str:
    """What follows "the tile with"."""
    one, other = map(words, halves)
    return _("{picture} on both halves", picture=one) if one == other else all_of([one, other])


def environment_picture(environment: int, at: Point, size: float) -> Markup:
    return picture(f"environment-{environment}", at, size)


def blank_tile(one: Point, other: Point, side: float, paint: str = CREAM) -> Markup:
    """A tile's body over the centres of its two halves, which lie `side` apart, across or down."""
    centre = ((one[0] + other[0]) / 2, (one[1] + other[1]) / 2)
    size = (abs(one[0] - other[0]) + side * 0.97, abs(one[1] - other[1]) + side * 0.97)
    return box(centre, size, side * CORNER, fill=paint, stroke=INK, stroke_width=side * 0.035)


def tile_picture(environments: tuple[int, int], one: Point, other: Point, side: float) -> Markup:
    """A tile with its first environment at `one` and its second at `other`. The pictures stay upright."""
    inward = (1 - PICTURE) / 5
    shift = ((other[0] - one[0]) * inward, (other[1] - one[1]) * inward)
    return join(
        blank_tile(one, other, side),
        environment_picture(environments[0], (one[0] + shift[0], one[1] + shift[1]), side * PICTURE),
        environment_picture(environments[1], (other[0] - shift[0], other[1] - shift[1]), side * PICTURE),
    )


def tile_icon(environments: tuple[int, int], css_class: str = "icon tile-icon") -> Markup:
    """A tile among HTML, twice as wide as it is high."""
    return inset(tile_picture(environments, (51, 51), (151, 51), 100), size=(202, 102), css_class=css_class)
