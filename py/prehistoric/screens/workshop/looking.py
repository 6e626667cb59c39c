"""What the app sees in a draft's photo, in the draft's units. Import it only after `load_vision`."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from math import dist

from prehistoric.boardmaking.builder import Mark
from prehistoric.core.board import Board, Field, Point
from prehistoric.core.colours import DIE_COLOURS
from prehistoric.core.device import Pixels
from prehistoric.core.fault import N_, Fault
from prehistoric.core.found_fields import StrokeField
from prehistoric.screens.workshop.tracing import Tracing
from prehistoric.vision.job import Job
from prehistoric.vision.learning.field_colours import Disc, colours_of, differences
from prehistoric.vision.learning.retouching import Patch, retouched
from prehistoric.vision.learning.stroke import read_stroke
from prehistoric.vision.pixels import Pyramid

_MOST_UNSURE = 0.6  # A line with a larger share of doubtful fields has not run along a track.
_ALIKE, _MOST_UNLIKE = 0.03, 0.16  # Fields that differ by less are always alike; by more, never.
_PIECE = 1.5  # What a piece and its shadow hide, in the radii of a usual field.


class DraftPhoto:
    """The photo that is being traced."""

    def __init__(self, pixels: Pixels, size: Point) -> None:
        self._pixels, self._pyramid, self._scale = pixels, Pyramid(pixels), pixels.width / size[0]

    def _in_pixels(self, at: Point) -> Point:
        return at[0] * self._scale, at[1] * self._scale

    def _discs(self, fields: Sequence[Field]) -> list[Disc]:
        return [(self._in_pixels(field.at), field.radius * self._scale) for field in fields]

    def readings(self, points: Sequence[Point], usual_radius: float | None) -> Job[list[list[StrokeField]]]:
        """The ways to read the fields under a line, the likeliest first, or a `Fault`."""
        scale, line = self._scale, list(map(self._in_pixels, points))
        readings = yield from read_stroke(self._pyramid, line, usual_radius and usual_radius * scale)
        if not readings or sum(not f.sure for f in readings[0]) > _MOST_UNSURE * len(readings[0]) + 1:
            raise Fault(N_("No clear fields were found under that line. Draw it again, or tap each field."))
        return [
            [
                StrokeField((round(x / scale, 1), round(y / scale, 1)), round(radius / scale, 1), sure)
                for (x, y), radius, sure in reading
            ]
            for reading in readings
        ]

    def coloured(self, tracing: Tracing) -> Tracing:
        """With a colour for each field that lacks one. People are asked about those that are guesses."""
        step = tracing.colour_step
        if step is None or not tracing.unmarked(step):
            return tracing
        fields = tracing.sketch.board.of_kind(*step.on)
        colours = colours_of(self._pyramid, self._discs(fields), DIE_COLOURS)
        seen = [colour.name for colour in colours if colour.sure]
        if step.optional and not tracing.tapped(step) and min(map(seen.count, DIE_COLOURS)) < 2:
            return tracing.with_taps(step, [])
        wanted = {*tracing.unmarked(step), *tracing.unsure_colours}
        read = {field.id: colour for field, colour in zip(fields, colours, strict=True) if field.id in wanted}
        kept = [tap for tap in tracing.taps_of(step) if tap.split()[0] not in read]
        return replace(
            tracing.with_taps(step, [*kept, *(f"{name} {colour.name}" for name, colour in read.items())]),
            unsure_colours={
                name: fields[colour.group].id for name, colour in read.items() if not colour.sure
            },
        )

    def alike(self, tracing: Tracing, step: Mark, example: str) -> list[str]:
        """The fields that look like this one: those before the widest jump in how much they differ."""
        fields = tracing.sketch.board.of_kind(*step.on)
        names = [field.id for field in fields]
        unlike = differences(self._pyramid, self._discs(fields))[names.index(example)]
        ranked = sorted(zip(unlike, names, strict=True))[: len(names) // 2 + 2]
        jumps = [
            ((after + _ALIKE) / (max(before, _ALIKE) + _ALIKE), count)
            for count, ((before, _), (after, _)) in enumerate(pairwise(ranked), 1)
            if before < _MOST_UNLIKE and after > _ALIKE
        ]
        return [name for _, name in ranked[: max(jumps)[1]]] if jumps else [example]

    def without_pieces(self, board: Board, pieces: Sequence[Point], usual_radius: float) -> Pixels:
        """Each piece is painted over with the same spot of a free field that is printed like its own."""
        reach = _PIECE * usual_radius
        free = [field for field in board.fields if all(dist(at, field.at) > 1.5 * reach for at in pieces)]
        patches = []
        for at in pieces:
            under = min(board.fields, key=lambda field: dist(field.at, at) - field.radius)
            like = (f for f in free if (f.kind, f.owner, f.colour) == (under.kind, under.owner, under.colour))
            twin = min(like, key=lambda field: dist(field.at, at), default=None)
            spot = twin and (twin.at[0] + at[0] - under.at[0], twin.at[1] + at[1] - under.at[1])
            patches.append(Patch(self._in_pixels(at), reach * self._scale, spot and self._in_pixels(spot)))
        return retouched(self._pixels, patches)
