"""The taps made on a photo, and the sketch that they add up to."""

import dataclasses
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain, count
from math import dist
from statistics import median
from typing import Any

from prehistoric.boardmaking.builder import Arrows, Choose, Lay, Mark, Sketch, Step
from prehistoric.boardmaking.layout import FILL
from prehistoric.core.board import Board, Field, Link, Point
from prehistoric.core.boardfile import MOST_FIELDS
from prehistoric.core.chance import FACES
from prehistoric.core.colours import DIE_COLOURS
from prehistoric.core.fault import N_, Fault
from prehistoric.drawing.terrain import between
from prehistoric.screens.workshop.spacing import Spacing, spacing_of

LIFT = ""
"""Among a step's taps: the pencil was lifted."""
FIRST_RADIUS, LARGEST_RADIUS, SMALLEST_RADIUS = 14, 45, 4


def links_in(*columns: Sequence[Any]) -> Iterator[Link]:
    """The links in some rows of `Tracing.link_columns`. Only an arrow can lead from a field to itself."""
    return (link for link in map(Link, *columns) if link.number is not None or _are_joined(*link[:2]))


def _are_joined(tap: str, onward: str) -> bool:
    return LIFT != tap != onward != LIFT


@dataclass(frozen=True)
class Tracing:
    """Immutable, so undo is a list of earlier ones.

    `points` has each field's place and the step that laid it. A tap is a field's id; in a `Mark` it is
    "FIELD VALUE", and in `Arrows` "FIELD NUMBER TARGET".
    """

    game: str
    size: Point
    steps: Sequence[Step]
    points: Mapping[str, tuple[float, float, str]] = dataclasses.field(default_factory=dict)
    taps: Mapping[str, Sequence[str]] = dataclasses.field(default_factory=dict)
    known_spacing: Spacing | None = dataclasses.field(default=None, compare=False)
    """`spacing`, where it could be carried over from the tracing before."""

    def write(self) -> dict[str, object]:
        return {"points": self.points, "taps": self.taps}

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
        named = {end for link in board.links for end in link[:2]}.union(*tapped.values(), *self._marks)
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
        return step.on.get(self.field(origin).kind, ()) if origin in self.points else FACES

    def arrows(self, step: Arrows, origin: str) -> dict[int, str]:
        taps = map(str.split, self.taps_of(step))
        return {int(number): target for start, number, target in taps if start == origin}

    @cached_property
    def sketch(self) -> Sketch:
        """The whole board. That takes long on a large one, so a tap asks for a single `field` instead."""
        fields, links = map(self.field, self.names()), dict.fromkeys(links_in(*self.link_columns()))
        board = Board(self.game, "", self.size, tuple(fields), tuple(links))
        return Sketch(board, {step.name: self.tapped(step) for step in self.steps})

    def names(self) -> list[str]:
        """Of all fields, in the order of the steps and their taps."""
        return list(chain.from_iterable(map(self._laid_by, self._lays.values())))

    def field(self, name: str) -> Field:
        x, y, laid_by = self.points[name]
        step, room, usual = self._lays[laid_by], self.spacing.room[name], self.usual_radius
        radius = max(min(usual * step.scale, max(room - usual, room / 2)), SMALLEST_RADIUS)
        field = Field(name, step.kind, (x, y), round(radius, 1), step.owner)
        for value in (marks[name] for marks in self._marks if name in marks):
            field = field._replace(colour=value) if value in DIE_COLOURS else field._replace(kind=value)
        return field

    def changed_since(self, earlier: "Tracing") -> set[str]:
        """The fields that may be new or look different."""
        if self.usual_radius != earlier.usual_radius or len(self._marks) != len(earlier._marks):
            return set(self.points)
        now, then = ([each.points, each.spacing.room, *each._marks] for each in (self, earlier))
        differences = (a.items() ^ b.items() for a, b in zip(now, then, strict=True) if a is not b)
        return {name for name, _ in chain.from_iterable(differences) if name in self.points}

    def link_columns(self) -> list[list[Any]]:
        """A column for each part of a `Link`. Some rows hold none: `links_in` reads them."""
        columns: list[list[Any]] = [[] for _ in Link._fields]
        for step in self.steps:
            for column, more in zip(columns, self._link_columns(step), strict=False):
                column += more
        return columns

    @cached_property
    def usual_radius(self) -> float:
        """As large as the spacing of the ordinary fields allows, so nobody is asked for a size."""
        rooms = dict(self.spacing.room)
        for name in chain.from_iterable(self._laid_by(s) for s in self._lays.values() if s.scale != 1):
            del rooms[name]
        if len(rooms) <= 2:
            return FIRST_RADIUS
        return min(max(round(median(rooms.values()) * FILL), 1), LARGEST_RADIUS)

    @cached_property
    def spacing(self) -> Spacing:
        return self.known_spacing or spacing_of({name: (x, y) for name, (x, y, _) in self.points.items()})

    @cached_property
    def _lays(self) -> dict[str, Lay]:
        return {step.name: step for step in self.steps if isinstance(step, Lay)}

    @cached_property
    def _marks(self) -> list[dict[str, str]]:
        return [dict(map(str.split, self.taps_of(step))) for step in self.steps if isinstance(step, Mark)]

    def _laid_by(self, step: Lay) -> list[str]:
        """The fields that a step has added, as against those that it only runs over."""
        points, own = self.points, step.name
        return [name for name in dict.fromkeys(self.tapped(step)) if points[name][2] == own]

    def _link_columns(self, step: Step) -> Sequence[Sequence[Any]]:
        taps = self.taps_of(step)
        if taps and isinstance(step, Arrows):
            origins, numbers, targets = zip(*map(str.split, taps), strict=True)
            return origins, targets, [step.link] * len(taps), [None] * len(taps), list(map(int, numbers))
        if taps and isinstance(step, Lay) and step.link:
            return (
                taps,
                self._onward(step),
                *([each] * len(taps) for each in (step.link, step.link_owner, None)),
            )
        return ()

    def _onward(self, step: Lay) -> list[str]:
        """For each tap, the one that it leads to."""
        taps = [*self.taps_of(step), LIFT]
        if step.closed and (first_run := taps.index(LIFT)) > 2:
            taps[first_run] = taps[0]
        return taps[1:]

    # Changes

    def with_taps(self, step: Step, taps: Sequence[str]) -> "Tracing":
        """A field goes when the step that laid it no longer has it."""
        changed = replace(self, taps={**self.taps, step.name: taps}, known_spacing=self.spacing)
        if isinstance(step, Lay):
            for name in set(self._laid_by(step)).difference(taps):
                changed = changed.without(name)
        return changed

    def with_tap(self, step: Step, tap: str) -> "Tracing":
        return self.with_taps(step, [*self.taps_of(step), tap])

    def with_field(self, step: Lay, at: Point, *, missed: bool = False) -> "Tracing":
        """A new field at the end of the path or, if it was `missed`, between the nearest two neighbours."""
        name = next(f"p{n}" for n in count(len(self.points) + 1) if f"p{n}" not in self.points)
        taps = list(self.taps_of(step))
        places, joins = self.spacing.places, zip(count(1), taps, self._onward(step)) if missed else ()
        gaps = [(dist(at, between(places[a], places[b])), n) for n, a, b in joins if _are_joined(a, b)]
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
