"""Learning an empty board from a photo: its fields, their colours, its path, and a straight picture of it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from prehistoric.core.board import Board, Point
from prehistoric.core.device import Pixels
from prehistoric.core.found_fields import FoundField, FoundFields
from prehistoric.vision.colours import in_white_light, names_of
from prehistoric.vision.homography import mapped, similarity, stretch
from prehistoric.vision.job import Job, part
from prehistoric.vision.learning import straightening
from prehistoric.vision.learning.fields import apart, find_like, likely_field
from prehistoric.vision.learning.outlines import SHAPES, Outline
from prehistoric.vision.learning.paths import Joins, Path, find_path
from prehistoric.vision.learning.symmetry import Symmetry, find_symmetry
from prehistoric.vision.pixels import Array, Pyramid, grid
from prehistoric.vision.tracking.canvas import Canvas
from prehistoric.vision.tracking.locating import Retake, check_whole, locate

PICTURE_SIDE = 1200

# The thresholds were set on our boards as the tests draw them, and on photos of printed Ludo boards.
_FEWEST_ALIKE = 3  # A first tap that finds fewer has not found a field.
_SAME_TINT, _SAME_SIZE = 0.2, 0.5  # Fields of one group differ by less: in a channel, and in log radius.
_NARROWEST = 0.9  # The picture's shorter side against its longer.
_MARGIN = 0.2  # Round the fields, where a yard that was not found may lie.
_BLANK = 0.85  # The grey of whatever lay outside the photo.


@dataclass(frozen=True)
class Survey:
    """The fields that have been found in a photo so far.

    Immutable, so undo is a list of earlier ones. Each family is the fields like one that was tapped.
    """

    photo: Pyramid
    families: tuple[tuple[Outline, ...], ...] = ()

    @property
    def outlines(self) -> list[Outline]:
        return [outline for family in self.families for outline in family]

    def at(self, point: Point) -> Outline | None:
        """The field under a finger."""
        under = (each for each in self.outlines if each.holds(complex(*point)))
        return min(under, key=lambda each: each.radius, default=None)

    def with_like(self, point: Point) -> Job["Survey"]:
        """With the fields that are like the one at this point. If it has no outline, with that one alone."""
        tap, known = complex(*point), self.outlines
        found = apart([*known, *(yield from find_like(self.photo, tap))], keep=len(known))[len(known) :]
        if not known and len(found) < _FEWEST_ALIKE:
            return self
        grown = replace(self, families=(*self.families, tuple(found)))._evened_out(tap) if found else self
        if grown.at(point) or not known:
            return grown
        near = min(grown.outlines, key=lambda each: abs(each.centre - tap))
        return grown._with(near, [near, near._replace(centre=tap, shape=SHAPES[0])])

    def _evened_out(self, tap: complex) -> "Survey":
        """On a symmetric board: the last family without its lone fields, and with those that it lacks."""
        if (symmetry := self._symmetry) is None:
            return self
        *earlier, family = self.families
        lone = symmetry.lone[-len(family) :]
        kept = [each for each, alone in zip(family, lone, strict=True) if not alone or each.holds(tap)]
        missed = [
            min(family, key=lambda each: abs(each.centre - centre))._replace(centre=centre, score=0)
            for centre in symmetry.missed[self.photo.holds(symmetry.missed)].tolist()
        ]
        known = self.outlines[: -len(family)]
        family = tuple(apart([*known, *kept, *missed], keep=len(known))[len(known) :])
        return replace(self, families=tuple(filter(None, (*earlier, family))))

    def _with(self, old: Outline, new: Sequence[Outline]) -> "Survey":
        families = (
            tuple(x for each in family for x in (new if each is old else [each])) for family in self.families
        )
        return replace(self, families=tuple(filter(None, families)))

    def found_fields(self, matrix: Array | None = None) -> FoundFields:
        """In the photo's pixels, or under a map."""
        if not self.families:
            return FoundFields()
        matrix = np.eye(3) if matrix is None else matrix
        centres = mapped(matrix, self._centres)
        radii = np.abs(stretch(matrix, self._centres)[0]) * [each.radius for each in self.outlines]
        paints = self._paints
        names = names_of(paints.T)
        kinds = [
            (n, round(np.log(each.radius / family[0].radius) / _SAME_SIZE))
            for n, family in enumerate(self.families)
            for each in family
        ]
        fields = (
            FoundField((round(at.real, 1), round(at.imag, 1)), round(radius, 1), name, tuple(paint), group)
            for at, radius, name, paint, group in zip(
                centres.tolist(),
                radii.tolist(),
                names,
                paints.round(2).tolist(),
                _groups(paints, names, kinds),
                strict=True,
            )
        )
        path, joins = self._path
        return FoundFields(tuple(fields), tuple(joins), tuple(path.fields), path.is_ring)

    def straightened(self) -> tuple[Pixels, FoundFields]:
        """The board seen from above and cropped, and its fields in that picture."""
        matrix = self.upright
        fields = self.found_fields(matrix).fields
        low, high = (
            complex(*(pick(f.at[n] + way * f.radius for f in fields) for n in (0, 1)))
            for pick, way in ((min, -1), (max, 1))
        )
        longest = max((high - low).real, (high - low).imag)
        # Fields in a few rows are seldom the whole board.
        size = complex(
            *(
                max(side, _NARROWEST * longest) + 2 * _MARGIN * longest
                for side in ((high - low).real, (high - low).imag)
            )
        )
        scale = PICTURE_SIDE / max(size.real, size.imag)
        matrix = similarity(scale, (size - low - high) / 2 * scale) @ matrix
        return redrawn(
            self.photo, matrix, round(size.real * scale), round(size.imag * scale)
        ), self.found_fields(matrix)

    @cached_property
    def upright(self) -> Array:
        """The map that shows the board from above, with its rows level."""
        return straightening.squared_up(self._straight, self._centres[self._path[0].fields])

    @cached_property
    def _centres(self) -> Array:
        return np.array([each.centre for each in self.outlines], complex)

    @cached_property
    def _rough(self) -> Array:
        return straightening.from_outlines(self.families)

    @cached_property
    def _symmetry(self) -> Symmetry | None:
        return find_symmetry(self._centres, self._rough)

    @property
    def _straight(self) -> Array:
        return self._symmetry.matrix if self._symmetry else self._rough

    @cached_property
    def _path(self) -> tuple[Path, Joins]:
        ends = np.cumsum([len(family) for family in self.families]).tolist()
        groups = [range(first, last) for first, last in zip([0, *ends], ends, strict=False)]
        centres = mapped(self._straight, self._centres)
        counterparts = self._symmetry.counterparts if self._symmetry else np.arange(ends[-1])[None]
        return find_path(centres, names_of(self._paints.T), counterparts, [*groups[:3], range(ends[-1])])

    @cached_property
    def _paints(self) -> Array:
        """Each field's colour, past any symbol in its middle, as it would be in white light."""
        spots = np.outer([0.45, 0.6, 0.72], np.exp(2j * np.pi * np.arange(12) / 12)).ravel()
        points = np.array(
            [each.centre + each.size * spots + each.squash * spots.conj() for each in self.outlines]
        )
        return in_white_light(np.median(self.photo.colours(points, 1), -1)).T


def survey_of(photo: Pyramid) -> Job[Survey]:
    """The fields that can be found with no tap at all."""
    at = yield from part(likely_field(photo), 0, 0.5)
    return (
        Survey(photo)
        if at is None
        else (yield from part(Survey(photo).with_like((at.real, at.imag)), 0.5, 1))
    )


def _groups(paints: Array, names: Sequence[str], kinds: Sequence[object]) -> list[int]:
    """Each field is numbered after the first that is like it."""
    groups: list[int] = []
    tints = paints / (paints.max(1, keepdims=True) + 0.01)
    for n in range(len(paints)):
        like = (k for k in dict.fromkeys(groups) if (names[k], kinds[k]) == (names[n], kinds[n]))
        groups.append(next((k for k in like if np.abs(tints[n] - tints[k]).max() < _SAME_TINT), n))
    return groups


def redrawn(photo: Pyramid, matrix: Array, width: int, height: int) -> Pixels:
    """The photo under a map. It goes by strips, to spare memory."""
    back, pixels = np.linalg.inv(matrix), np.full((height, width, 4), 255, np.uint8)
    step = max(abs(stretch(back, np.array([complex(width, height) / 2]))[0][0]), 1)
    for top in range(0, height, 100):
        points = mapped(back, grid(width, min(100, height - top)) + 1j * top)
        colours = np.where(photo.holds(points), photo.colours(points, step), _BLANK)
        pixels[top : top + 100, :, :3] = (colours * 255).transpose(1, 2, 0)
    return Pixels(pixels.tobytes(), width, height)


def recognise(photo: Pyramid, pictures: Sequence[Pyramid], board: Board) -> Job[Pixels | None]:
    """If the photo shows this very board: its pixels, laid exactly on the board's own area."""
    canvases = [Canvas(board, picture) for picture in pictures]
    try:
        found = yield from locate(photo, canvases, {field.id for field in board.fields})
        check_whole(photo, found)
    except Retake:
        return None
    scale = PICTURE_SIDE / max(board.size)
    matrix = similarity(scale) @ found.canvas.into_board @ np.linalg.inv(found.matrix)
    return redrawn(photo, matrix, *(round(side * scale) for side in board.size))
