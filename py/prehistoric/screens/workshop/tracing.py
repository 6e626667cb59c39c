"""What has been drawn and tapped on a photo, and the sketch that it adds up to."""

import dataclasses
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain, count, pairwise
from math import dist, inf, isfinite
from statistics import median
from typing import Any

from prehistoric.boardmaking.builder import Arrows, Choose, Lay, Mark, Pieces, Proposal, Sketch, Step
from prehistoric.boardmaking.layout import FILL
from prehistoric.core.board import Board, Field, Link, Point
from prehistoric.core.boardfile import MOST_FIELDS
from prehistoric.core.chance import FACES
from prehistoric.core.colours import DIE_COLOURS
from prehistoric.core.fault import N_, Fault

LIFT = ""
"""Among a step's taps: the finger was lifted, and another branch begins."""
FIRST_RADIUS, LARGEST_RADIUS, SMALLEST_RADIUS = 14, 45, 4
_PIECE = 0.7  # A piece's radius, in those of a field.
_WIDEST_GAP = 1.5  # Between a ring's last field and its first, in the ring's longest steps.
_STRAIGHT, _ROUND_A_CORNER = 1.15, 1.5  # How much longer a missed field makes the way between its neighbours.


@dataclass(frozen=True)
class Tracing:
    """A board as traced so far. Immutable, so undo is a list of earlier ones.

    `points` has each field's place and the step that laid it. A step's `taps` are fields' ids, whether tapped
    or found under a stroke. In a `Mark` each is "FIELD VALUE", in `Arrows` "FIELD NUMBER TARGET", and in
    `Pieces` "X,Y".
    """

    game: str
    size: Point
    steps: Sequence[Step]
    points: Mapping[str, tuple[float, float, str]] = dataclasses.field(default_factory=dict)
    taps: Mapping[str, Sequence[str]] = dataclasses.field(default_factory=dict)
    radii: Mapping[str, float] = dataclasses.field(default_factory=dict)
    """Of the fields that were measured in the photo."""
    unsure: Sequence[str] = ()
    """The fields that may be none."""
    unsure_colours: Mapping[str, str] = dataclasses.field(default_factory=dict)
    """The fields whose colour is a guess, each with the first of those that are printed like it."""

    def write(self) -> dict[str, object]:
        more = {"radii": self.radii, "unsure": self.unsure, "unsure_colours": self.unsure_colours}
        return {"points": self.points, "taps": self.taps} | {key: part for key, part in more.items() if part}

    def read(self, notes: Any) -> "Tracing":
        """This tracing with stored notes, which may have come in anybody's file."""
        try:
            tracing = replace(
                self,
                points={name: (float(x), float(y), step) for name, (x, y, step) in notes["points"].items()},
                taps={name: [*taps] for name, taps in notes["taps"].items()},
                radii={name: float(radius) for name, radius in notes.get("radii", {}).items()},
                unsure=[*notes.get("unsure", ())],
                unsure_colours={name: str(like) for name, like in notes.get("unsure_colours", {}).items()},
            )
            if tracing._is_sound():
                return tracing
        except (LookupError, TypeError, ValueError, AttributeError, OverflowError):
            pass
        raise Fault(N_("The notes on how this board was traced are damaged, so it cannot be edited."))

    def _is_sound(self) -> bool:
        if len(self.points) > MOST_FIELDS or not all(map(isfinite, chain(self.radii.values(), *self.pieces))):
            return False
        board, tapped = self.sketch
        ends = {end for link in board.links for end in link[:2]}
        named = ends.union(*tapped.values(), self.unsure, self.unsure_colours)
        numbers = {link.number for link in board.links}
        return named <= set(self.points) == {each.id for each in board.fields} and numbers <= {None, *FACES}

    # What has been traced

    def step_named(self, name: str) -> Step:
        return next(step for step in self.steps if step.name == name)

    def taps_of(self, step: Step) -> Sequence[str]:
        return self.taps.get(step.name, ())

    def tapped(self, step: Step) -> list[str]:
        """The fields that a step names."""
        return [] if isinstance(step, Pieces) else [tap.split()[0] for tap in self.taps_of(step) if tap]

    def place(self, name: str) -> Point:
        return self.points[name][:2]

    def is_full(self, step: Step) -> bool:
        """Whether it has as many fields as it can take."""
        if isinstance(step, Lay):
            return len(self.tapped(step)) >= max(step.counts, default=inf)
        return isinstance(step, Choose) and len(self.tapped(step)) == step.taps

    def is_done(self, step: Step) -> bool:
        tapped = self.tapped(step)
        match step:
            case Lay() if not tapped:
                return bool(step.offer)
            case Lay():
                return not self.is_open(step) and (not step.counts or len(tapped) in step.counts)
            case Choose():
                return self.is_full(step)
            case Mark() if step.is_of_colours:
                return not self.unmarked(step) or (step.optional and not tapped)
        return True

    def is_open(self, step: Lay) -> bool:
        """Whether it should be a ring, but ends far from where it began."""
        places = [self.place(name) for name in self.tapped(step)]
        if not (step.closed and places):
            return False
        longest = max((dist(*pair) for pair in pairwise(places)), default=0)
        return len(places) < 5 or dist(places[0], places[-1]) > _WIDEST_GAP * longest

    def may_share(self, step: Lay, name: str) -> bool:
        """Only forks and loops run over fields that are there. "From the den on" does not take in the den."""
        earlier = self.steps[: self.steps.index(step) + 1]
        laid_by = next((each for each in earlier if each.name == self.points[name][2]), None)
        return isinstance(laid_by, Lay) and (step.forks or (step.closed and laid_by.kind == step.kind))

    def unmarked(self, step: Mark) -> list[str]:
        marked = set(self.tapped(step))
        return [field.id for field in self.sketch.board.of_kind(*step.on) if field.id not in marked]

    def numbers(self, step: Arrows, origin: str) -> Sequence[int]:
        """Those to ask about on this field. With none in hand, all of the die's."""
        return step.on.get(self.field(origin).kind, ()) if origin in self.points else FACES

    def arrows(self, step: Arrows, origin: str) -> dict[int, str]:
        taps = map(str.split, self.taps_of(step))
        return {int(number): target for start, number, target in taps if start == origin}

    @property
    def pieces(self) -> list[Point]:
        taps = (tap.split(",") for s in self.steps if isinstance(s, Pieces) for tap in self.taps_of(s))
        return [(float(x), float(y)) for x, y in taps]

    @property
    def colour_step(self) -> Mark | None:
        return next((step for step in self.steps if isinstance(step, Mark) and step.is_of_colours), None)

    @cached_property
    def sketch(self) -> Sketch:
        lays = [step for step in self.steps if isinstance(step, Lay)]
        fields = (self._field(name, step) for step in lays for name in self.laid_by(step))
        links = dict.fromkeys(chain.from_iterable(map(self._links, self.steps)))
        board = Board(self.game, "", self.size, tuple(fields), tuple(links))
        return Sketch(board, {step.name: self.tapped(step) for step in self.steps})

    def field(self, name: str) -> Field:
        return self.sketch.board[name]

    def nearest(self, at: Point) -> Field | None:
        return min(self.sketch.board.fields, key=lambda field: dist(field.at, at), default=None)

    def laid_by(self, step: Lay) -> list[str]:
        """The fields that a step has added, as against those that it only runs over."""
        return [name for name in dict.fromkeys(self.tapped(step)) if self.points[name][2] == step.name]

    @cached_property
    def usual_radius(self) -> float:
        """As measured, or else as large as the spacing allows, so nobody is asked for a size."""
        if self.radii:
            return max(median(self.radii.values()), SMALLEST_RADIUS)
        ordinary = (step for step in self.steps if isinstance(step, Lay) and step.scale == 1)
        rooms = [self._rooms[name] for step in ordinary for name in self.laid_by(step)]
        return min(max(round(median(rooms) * FILL), 1), LARGEST_RADIUS) if len(rooms) > 2 else FIRST_RADIUS

    @cached_property
    def _rooms(self) -> dict[str, float]:
        """How far each field is from its nearest neighbour."""
        row, rooms = sorted((point[:2], name) for name, point in self.points.items()), {}
        for n, (at, name) in enumerate(row):
            room = inf
            for side in (range(n + 1, len(row)), range(n - 1, -1, -1)):
                for other in (row[k][0] for k in side):
                    if abs(other[0] - at[0]) >= room:
                        break
                    room = min(room, dist(at, other))
            rooms[name] = room
        return rooms

    @cached_property
    def _marks(self) -> list[dict[str, str]]:
        return [dict(map(str.split, self.taps_of(step))) for step in self.steps if isinstance(step, Mark)]

    def _field(self, name: str, step: Lay) -> Field:
        room, usual = self._rooms[name], self.usual_radius
        radius = max(
            min(self.radii.get(name, usual * step.scale), max(room - usual, room / 2)), SMALLEST_RADIUS
        )
        field = Field(name, step.kind, self.place(name), round(radius, 1), step.owner)
        for value in (marks[name] for marks in self._marks if name in marks):
            field = field._replace(colour=value) if value in DIE_COLOURS else field._replace(kind=value)
        return field

    def _links(self, step: Step) -> Iterator[Link]:
        taps = self.taps_of(step)
        if isinstance(step, Arrows):
            for origin, number, target in map(str.split, taps):
                yield Link(origin, target, step.link, None, int(number))
        elif isinstance(step, Lay) and step.link:
            is_ring = step.closed and not self.is_open(step)
            for origin, target in pairwise([*taps, *taps[:is_ring]]):
                if LIFT != origin != target != LIFT:
                    yield Link(origin, target, step.link, step.link_owner)

    # Changes

    def with_taps(self, step: Step, taps: Sequence[str]) -> "Tracing":
        """A field goes when the step that laid it no longer has it."""
        dropped = {name for name, point in self.points.items() if point[2] == step.name}.difference(taps)
        return replace(self, taps={**self.taps, step.name: taps}).without(*dropped)

    def with_tap(self, step: Step, tap: str) -> "Tracing":
        return self.with_taps(step, [*self.taps_of(step), tap])

    def free_names(self) -> Iterator[str]:
        return (f"p{n}" for n in count(len(self.points) + 1) if f"p{n}" not in self.points)

    def with_field(self, step: Lay, at: Point) -> "Tracing":
        """A new field at the end of the path, or between the two neighbours that it was missing from."""
        name = next(self.free_names())
        grown = replace(self, points={**self.points, name: (*at, step.name)})
        return grown.with_taps(step, self.inserted(step, name, at) or [*self.taps_of(step), name])

    def inserted(self, step: Lay, name: str, at: Point) -> list[str] | None:
        """A step's taps with this field between two neighbours, if it lies there."""
        taps = self.taps_of(step)
        spans = {(a, b): (self.place(a), self.place(b)) for a, b in pairwise(taps) if a and b}
        detours = {pair: (dist(a, at) + dist(at, b)) / (dist(a, b) or 1) for pair, (a, b) in spans.items()}
        neighbours = set(min(detours, key=detours.__getitem__, default=()))
        # Beside the last field, a corner is more likely the next one than a missed one.
        longest = _STRAIGHT if step.forks or neighbours & set(taps[-1:]) else _ROUND_A_CORNER
        if min(detours.values(), default=inf) > longest:
            return None
        grown = [taps[0]]
        for pair in pairwise(taps):
            grown += [name, pair[1]] if set(pair) == neighbours else [pair[1]]
        return grown

    def with_note(self, step: Mark | Arrows, subject: str, value: str | None) -> "Tracing":
        """A field's mark, or the target of "FIELD NUMBER". None takes it away."""
        others = [tap for tap in self.taps_of(step) if tap.rpartition(" ")[0] != subject]
        noted = self.with_taps(step, [*others, f"{subject} {value}"] if value else others)
        return replace(noted, unsure_colours=_except(self.unsure_colours, subject))

    def with_colour(self, name: str, colour: str) -> "Tracing":
        """People's word on a doubted colour holds for the fields that are printed alike, too."""
        tracing, doubts, step = self.confirmed(name), self.unsure_colours, self.colour_step
        for other in (other for other in doubts if doubts[other] == doubts.get(name)):
            tracing = tracing.with_note(step, other, colour) if step else tracing
        return tracing

    def with_piece(self, at: Point) -> "Tracing":
        """A second tap takes the piece away. What was read as its field's colour may be the piece's own."""
        step, pieces = self.steps[-1], self.pieces
        others = [other for other in pieces if dist(other, at) > self.usual_radius * _PIECE]
        is_new, under = others == pieces, self.nearest(at)
        tracing = self.with_taps(step, [f"{x},{y}" for x, y in ([*others, at] if is_new else others)])
        if is_new and under and under.colour and dist(under.at, at) < 1.5 * under.radius:
            return replace(tracing, unsure_colours={**self.unsure_colours, under.id: under.id})
        return tracing

    def with_proposal(self, proposal: Proposal) -> "Tracing":
        tracing, names = self, dict[Point, str]()
        for step in self.steps:
            for at in proposal.fields.get(step.name, ()):
                if isinstance(step, Lay):
                    names[at] = next(tracing.free_names())
                    tracing = replace(tracing, points={**tracing.points, names[at]: (*at, step.name)})
                tracing = tracing.with_tap(step, names[at])
            if step.name in proposal.marks:
                tracing = tracing.with_taps(step, [f"{names[at]} {v}" for at, v in proposal.marks[step.name]])
        return tracing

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

    def confirmed(self, name: str) -> "Tracing":
        """People have said that it is a field."""
        return replace(self, unsure=[other for other in self.unsure if other != name])

    def moved(self, name: str, at: Point) -> "Tracing":
        """Its colour has to be read again."""
        tracing = replace(self.confirmed(name), points={**self.points, name: (*at, self.points[name][2])})
        return tracing.with_note(self.colour_step, name, None) if self.colour_step else tracing

    def without(self, *names: str) -> "Tracing":
        """The path closes up over the missing fields."""
        gone = set(names)
        return replace(
            self,
            points=_except(self.points, *names),
            taps={step: [t for t in taps if gone.isdisjoint(t.split())] for step, taps in self.taps.items()},
            radii=_except(self.radii, *names),
            unsure=[name for name in self.unsure if name not in gone],
            unsure_colours=_except(self.unsure_colours, *names),
        )


def _except(mapping: Mapping[str, Any], *keys: str) -> dict[str, Any]:
    return {key: value for key, value in mapping.items() if key not in keys}
