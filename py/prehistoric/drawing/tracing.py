"""The taps made on a photo, and the sketch that they add up to."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from itertools import chain, count, repeat
from math import dist
from statistics import median
from typing import Any

from prehistoric.core.board import Board, Field, Link, Point
from prehistoric.core.boardfile import MOST_FIELDS, MOST_LINKS
from prehistoric.core.chance import FACES
from prehistoric.core.colours import DIE_COLOURS
from prehistoric.core.fault import N_, Fault
from prehistoric.drawing.layout import FILL
from prehistoric.drawing.spacing import Spacing, spacing_of
from prehistoric.drawing.teaching import Arrows, Choose, Lay, Mark, Sketch, Step
from prehistoric.drawing.terrain import between

LIFT = ""
"""Among a step's taps: the pencil was lifted."""
FIRST_RADIUS, LARGEST_RADIUS, SMALLEST_RADIUS = 14, 45, 4


# From one tap to the next nearly every field and link stays as it was.
_link = lru_cache(maxsize=MOST_LINKS)(Link)


@lru_cache(maxsize=2 * MOST_FIELDS)
def _field(name: str, at: Point, room: float, usual: float, step: Lay) -> Field:
    radius = max(min(usual * step.scale, max(room - usual, room / 2)), SMALLEST_RADIUS)
    return Field(name, step.kind, at, round(radius, 1), step.owner)


@dataclass(frozen=True)
class Tracing:
    """Immutable, so undo is a list of earlier ones.

    `points` has each field's place and the step that laid it. A tap is a field's id; in a `Mark` it is
    "FIELD VALUE", and in `Arrows` "FIELD NUMBER TARGET".
    """

    game: str
    size: Point
    steps: Sequence[Step]
    points: Mapping[str, tuple[float, float, str]] = field(default_factory=dict)
    taps: Mapping[str, Sequence[str]] = field(default_factory=dict)
    known_spacing: Spacing | None = field(default=None, compare=False)
    """`spacing`, where it could be carried over from the tracing before."""

    def write(self) -> dict[str, object]:
        points = {name: list(point) for name, point in self.points.items()}
        return {"points": points, "taps": {name: list(taps) for name, taps in self.taps.items()}}

    def read(self, notes: Any) -> "Tracing":
        """This tracing with stored taps, which may have come in anybody's file."""
        try:
            points = {name: (float(x), float(y), step) for name, (x, y, step) in notes["points"].items()}
            taps = {name: [*taps] for name, taps in notes["taps"].items()}
            tracing = replace(self, points=points, taps=taps, known_spacing=None)
            if tracing._is_sound():
                return tracing
        except (LookupError, TypeError, ValueError, AttributeError, OverflowError):
            pass
        raise Fault(N_("The notes on how this board was traced are damaged, so it cannot be edited."))

    def _is_sound(self) -> bool:
        if len(self.points) > MOST_FIELDS:
            return False
        board, tapped = self.sketch
        named = {end for link in board.links for end in link[:2]}.union(*tapped.values())
        numbers = {link.number for link in board.links}
        return named <= set(self.points) == {each.id for each in board.fields} and numbers <= {None, *FACES}

    # What has been traced

    def taps_of(self, step: Step) -> Sequence[str]:
        return self.taps.get(step.name, ())

    def tapped(self, step: Step) -> list[str]:
        taps = filter(None, self.taps_of(step))
        return [tap.split()[0] for tap in taps] if isinstance(step, Mark | Arrows) else list(taps)

    def is_full(self, step: Step) -> bool:
        return isinstance(step, Lay | Choose) and len(self.tapped(step)) == step.taps

    def is_done(self, step: Step) -> bool:
        if isinstance(step, Mark | Arrows) or (step.optional and not self.tapped(step)):
            return True
        return self.is_full(step) if step.taps else bool(self.tapped(step))

    def numbers(self, step: Arrows, origin: str) -> Sequence[int]:
        """Those to ask about on this field. With none in hand, all of the die's."""
        board = self.sketch.board
        return step.on.get(board[origin].kind, ()) if origin in board else FACES

    def arrows(self, step: Arrows, origin: str) -> dict[int, str]:
        taps = map(str.split, self.taps_of(step))
        return {int(number): target for start, number, target in taps if start == origin}

    @cached_property
    def sketch(self) -> Sketch:
        links = dict.fromkeys(chain.from_iterable(map(self._links, self.steps)))
        board = Board(self.game, "", self.size, tuple(self.fields.values()), tuple(links))
        return Sketch(board, {step.name: self.tapped(step) for step in self.steps})

    @cached_property
    def fields(self) -> Mapping[str, Field]:
        fields: dict[str, Field] = {}
        places, room = self.spacing
        for lay, names in self._laid.items():
            spaced = map(places.get, names), map(room.get, names), repeat(self.usual_radius)
            fields.update(zip(names, map(_field, names, *spaced, repeat(lay)), strict=True))
        for step in self.steps:
            for name, value in map(str.split, self.taps_of(step) if isinstance(step, Mark) else ()):
                marked = fields[name]
                fields[name] = (
                    marked._replace(colour=value) if value in DIE_COLOURS else marked._replace(kind=value)
                )
        return fields

    @cached_property
    def usual_radius(self) -> float:
        """As large as the spacing of the ordinary fields allows, so nobody is asked for a size."""
        ordinary = chain.from_iterable(names for step, names in self._laid.items() if step.scale == 1)
        rooms = list(map(self.spacing.room.__getitem__, ordinary))
        return min(max(round(median(rooms) * FILL), 1), LARGEST_RADIUS) if len(rooms) > 2 else FIRST_RADIUS

    @cached_property
    def spacing(self) -> Spacing:
        return self.known_spacing or spacing_of({name: (x, y) for name, (x, y, _) in self.points.items()})

    @cached_property
    def _laid(self) -> dict[Lay, list[str]]:
        """The fields that each step has added, as against those that it only runs over."""
        points = self.points
        return {
            step: [name for name in dict.fromkeys(self.tapped(step)) if points[name][2] == step.name]
            for step in self.steps
            if isinstance(step, Lay)
        }

    def _links(self, step: Step) -> Iterable[Link]:
        if isinstance(step, Arrows):
            arrows = map(str.split, self.taps_of(step))
            return [Link(origin, target, step.link, number=int(number)) for origin, number, target in arrows]
        if isinstance(step, Lay) and step.link and (joins := self._joins(step)):
            _, origins, targets = zip(*joins, strict=True)
            return map(_link, origins, targets, repeat(step.link), repeat(step.link_owner))
        return ()

    def _joins(self, step: Lay) -> list[tuple[int, str, str]]:
        """Neighbouring taps, each pair with the index at which another would come between them."""
        taps = [*self.taps_of(step), LIFT]
        first_run = taps.index(LIFT)
        pairs = list(zip(count(1), taps, taps[1:]))
        if step.closed and first_run > 2:
            pairs.append((first_run, taps[first_run - 1], taps[0]))
        return [pair for pair in pairs if LIFT != pair[1] != pair[2] != LIFT]

    # Changes

    def with_taps(self, step: Step, taps: Sequence[str]) -> "Tracing":
        """A field goes when the step that laid it no longer has it."""
        changed = replace(self, taps={**self.taps, step.name: taps}, known_spacing=self.spacing)
        if isinstance(step, Lay):
            for name in set(self._laid[step]).difference(taps):
                changed = changed.without(name)
        return changed

    def with_tap(self, step: Step, tap: str) -> "Tracing":
        return self.with_taps(step, [*self.taps_of(step), tap])

    def with_field(self, step: Lay, at: Point, *, missed: bool = False) -> "Tracing":
        """A new field at the end of the path or, if it was `missed`, between the nearest two neighbours."""
        name = next(f"p{n}" for n in count(len(self.points) + 1) if f"p{n}" not in self.points)
        taps = list(self.taps_of(step))
        places, joins = self.spacing.places, self._joins(step) if missed else ()
        gaps = [(dist(at, between(places[a], places[b])), n) for n, a, b in joins]
        taps.insert(min(gaps)[1] if gaps else len(taps), name)
        points, spacing = {**self.points, name: (*at, step.name)}, self.spacing.with_place(name, at)
        return replace(self, points=points, taps={**self.taps, step.name: taps}, known_spacing=spacing)

    def with_note(self, step: Mark | Arrows, subject: str, value: str | None) -> "Tracing":
        """A field's mark, or the target of "FIELD NUMBER". None takes it away."""
        others = [tap for tap in self.taps_of(step) if tap.rpartition(" ")[0] != subject]
        return self.with_taps(step, [*others, f"{subject} {value}"] if value else others)

    def with_arrows_of(self, board: Board) -> "Tracing":
        """The arrows as the finished board has them now, since games go on teaching it."""
        names = {(x, y): name for name, (x, y, _) in self.points.items()}
        notes: list[str] = []
        for origin in board.fields:
            arrows = {k.number: board[k.target] for k in board.links_from(origin.id) if k.number}
            for face in FACES if arrows else ():
                target = arrows.get(face, origin)
                if arrows.get(face) != origin and origin.at in names and target.at in names:
                    notes.append(f"{names[origin.at]} {face} {names[target.at]}")
        return replace(
            self, taps={**self.taps, **{s.name: notes for s in self.steps if isinstance(s, Arrows)}}
        )

    def moved(self, name: str, at: Point) -> "Tracing":
        points = {**self.points, name: (*at, self.points[name][2])}
        return replace(self, points=points, known_spacing=self.spacing.without(name).with_place(name, at))

    def without(self, name: str) -> "Tracing":
        """The path closes up over the missing field."""
        points = {other: point for other, point in self.points.items() if other != name}
        taps = {step: [tap for tap in taps if name not in tap.split()] for step, taps in self.taps.items()}
        return replace(self, points=points, taps=taps, known_spacing=self.spacing.without(name))
