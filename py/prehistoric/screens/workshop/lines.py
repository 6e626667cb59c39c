"""Fitting the fields under a finger's line into a tracing: beginning, carrying on, redrawing and joining."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import groupby, pairwise
from math import dist
from statistics import median
from typing import NamedTuple, TypeVar

from prehistoric.boardmaking.builder import Choose, Lay, Stroke
from prehistoric.boardmaking.layout import spread
from prehistoric.core.board import Field, Point
from prehistoric.core.fault import N_, Fault
from prehistoric.core.found_fields import StrokeField
from prehistoric.core.ways import ways_from
from prehistoric.drawing.terrain import between
from prehistoric.screens.workshop.tracing import LIFT, Tracing

Disc = TypeVar("Disc", Field, StrokeField)
Reading = Sequence[StrokeField]
# Lengths in the radii of a field.
_SAME_FIELD = 1.2  # Two fields that are nearer than this are one.
_FINGER = 1.5  # How far from a field's middle a line may begin or end, and still mean it.
_CARRIED_ON = 7  # How far from the last field a line may begin, and still carry on from it.
_SPACING = 4  # Between a line's points, in the board's units.


class Line(NamedTuple):
    """A line drawn with a finger, and the steps of the board's recipe that lay the fields under it."""

    points: Sequence[Point]
    along: Lay
    begins: Lay | None = None
    over: Choose | None = None
    ends: Lay | Choose | None = None

    @classmethod
    def drawn(cls, points: Sequence[Point], tracing: Tracing, step: Lay, stroke: Stroke | None) -> "Line":
        """On the page of this step, which may be the first of a `stroke`, or its middle."""
        even = spread(points, int(sum(dist(*pair) for pair in pairwise(points)) / _SPACING) + 2)
        if stroke is None:
            return cls(even, step)
        first = (stroke.begins, stroke.over) if step.name == stroke.begins else ("", "")
        steps = {each.name: each for each in tracing.steps}
        return cls(even, *map(steps.get, (stroke.along, *first, stroke.ends)))  # type: ignore[arg-type]

    def part_to_read(self, tracing: Tracing) -> Sequence[Point]:
        """A line that passes over known fields has its new ones after them."""
        if not self.over:
            return self.points
        if visits := _visits(self.points, _shared_fields(tracing)):
            return self.points[visits[-1][0] :]
        raise Fault(N_("That line missed the start. Draw it over the start's field."))

    def reaches_its_end(self, tracing: Tracing) -> bool:
        return self._last_field(tracing) is not None

    def _last_field(self, tracing: Tracing) -> Field | None:
        if self.ends is None:
            return None
        if isinstance(self.ends, Lay):
            fields = [tracing.field(name) for name in tracing.tapped(self.ends)]
        else:
            fields = [f for f in _shared_fields(tracing) if tracing.points[f.id][2] != self.along.name]
        return _touched(self.points[-1], fields)

    def laid(self, tracing: Tracing, reading: Reading) -> Tracing:
        """The tracing with these fields, which were found under the line."""
        step = self.along
        if self.over:
            tracing = tracing.with_taps(self.over, [_visits(self.points, _shared_fields(tracing))[0][1]])
        if self.begins or (step.counts and len(tracing.tapped(step)) >= min(step.counts)):
            tracing = tracing.with_taps(step, [])
        if self.begins:
            place = _touched(self.points[0], reading)
            at = place.at if place else self.points[0]
            tracing = tracing.with_taps(self.begins, []).with_field(self.begins, at)
        if isinstance(self.ends, Choose) and (last := self._last_field(tracing)):
            tracing = tracing.with_taps(self.ends, [last.id])
        if step.closed and not tracing.tapped(step):
            reading = _from_the_start(reading, self.points[0])
        run = _named(tracing, step, _clear_of_places(tracing, reading))
        if step.forks:
            return _branched(tracing, step, run, self.points)
        return _with_run(tracing, step, run, _spliced(tracing, step, run))


def with_one_more(reading: Reading) -> Reading:
    """The widest gap gets a field, which people will be asked about."""
    n, (before, after) = max(
        enumerate(pairwise(reading), 1), key=lambda gap: dist(gap[1][0].at, gap[1][1].at)
    )
    x, y = between(before.at, after.at)
    return [*reading[:n], StrokeField((round(x, 1), round(y, 1)), before.radius, sure=False), *reading[n:]]


def with_one_fewer(reading: Reading) -> Reading:
    """The field goes that is least sure, or else most crowded."""

    def room(field: StrokeField) -> float:
        return sum(sorted(dist(field.at, other.at) for other in reading)[:3])

    least = min(reading, key=lambda field: (field.sure, room(field)))
    return [field for field in reading if field is not least]


def in_even_row(first: Point, last: Point, count: int) -> Reading:
    return [StrokeField(at, dist(first, last) / (count - 1) / 2) for at in spread([first, last], count)]


def _shared_fields(tracing: Tracing) -> list[Field]:
    return [field for field in tracing.sketch.board.fields if field.owner is None]


def _touched(at: Point, fields: Iterable[Disc]) -> Disc | None:
    near = (field for field in fields if dist(at, field.at) < _FINGER * field.radius)
    return min(near, key=lambda field: dist(at, field.at), default=None)


def _visits(points: Sequence[Point], fields: Sequence[Field]) -> list[tuple[int, str]]:
    """Each time that a line runs over one of the fields: the index of its nearest point, and the field."""
    visits = []
    for field in fields:
        away = [dist(point, field.at) for point in points]
        for is_on, run in groupby(range(len(away)), key=[each < field.radius for each in away].__getitem__):
            if is_on:
                visits.append((min(run, key=away.__getitem__), field.id))
    return sorted(visits)


def _from_the_start(reading: Reading, start: Point) -> Reading:
    """A ring begins where the finger came down, even if the picture on that field hid it."""
    first = _touched(start, reading[:3])
    if first is None:
        return [StrokeField(start, reading[0].radius, sure=False), *reading]
    return reading[reading.index(first) :]


def _clear_of_places(tracing: Tracing, reading: Reading) -> Reading:
    """A den or a waterhole is a picture of unknown size, and parts of it can look like fields."""
    radius = median(field.radius for field in reading)
    for step in (step for step in tracing.steps if isinstance(step, Lay) and step.scale > 1):
        for at in map(tracing.place, tracing.tapped(step)):
            near = {field: dist(field.at, at) / radius for field in reading}
            reading = [
                field._replace(sure=field.sure and away > 0.8 * step.scale)
                for field, away in near.items()
                if away > (max(step.scale / 2, _FINGER) if field.sure else max(step.scale, _FINGER))
            ]
    return reading


def _named(tracing: Tracing, step: Lay, reading: Reading) -> dict[str, StrokeField]:
    """The fields by name. One that is known keeps its name, and is left out if this step cannot share it."""
    run: dict[str, StrokeField] = {}
    free, known = tracing.free_names(), tracing.sketch.board.fields
    for field in reading:
        if any(
            dist(field.at, other.at) < _SAME_FIELD * min(field.radius, other.radius) for other in run.values()
        ):
            continue  # The finger went on past where it began.
        twin = min(known, key=lambda other: dist(other.at, field.at), default=None)
        away = dist(twin.at, field.at) / field.radius if twin else _SAME_FIELD
        is_own = twin is not None and tracing.points[twin.id][2] == step.name
        is_redrawn = is_own and step.link and not step.forks and away > _SAME_FIELD / 2
        if twin is None or away >= _SAME_FIELD or is_redrawn:
            run[next(free)] = field
        elif is_own or tracing.may_share(step, twin.id):
            run[twin.id] = field
    if not run and not step.forks:
        raise Fault(N_("No new fields were found under that line."))
    return run


def _with_run(tracing: Tracing, step: Lay, run: dict[str, StrokeField], taps: Sequence[str]) -> Tracing:
    new = {name: field for name, field in run.items() if name not in tracing.points}
    return replace(
        tracing,
        points={**tracing.points, **{name: (*field.at, step.name) for name, field in new.items()}},
        radii={**tracing.radii, **{name: field.radius for name, field in new.items()}},
        unsure=[*tracing.unsure, *(name for name, field in new.items() if not field.sure)],
    ).with_taps(step, taps)


def _spliced(tracing: Tracing, step: Lay, run: dict[str, StrokeField]) -> list[str]:
    """A path's fields, with the run in place of the stretch that it was drawn over."""
    old, new = list(dict.fromkeys(tracing.tapped(step))), list(run)
    if not (old and step.link):
        return list(dict.fromkeys([*old, *new]))
    fields = [tracing.field(name) for name in old]

    def met(name: str) -> int | None:
        field = _touched(run[name].at, fields)
        return fields.index(field) if field else None

    def away(name: str, end: int) -> float:
        return dist(run[name].at, fields[end].at) / run[name].radius

    meetings = [n for n in map(met, new) if n is not None]
    if sum(1 if a < b else -1 for a, b in pairwise(meetings) if a != b and abs(a - b) < len(old) / 2) < 0:
        new.reverse()  # It was drawn against the way of play.
    first, last = met(new[0]), met(new[-1])
    if first is None and away(new[0], -1) < _CARRIED_ON and (last is None or step.closed):
        first = len(old)
    elif first is None and last is None and away(new[-1], 0) < _CARRIED_ON:
        last = -1
    elif first is None and last is None:
        raise Fault(N_("That line does not meet the path. Begin it on a marked field."))
    if first is not None and last is not None and last < first:  # It closes the ring, or crosses its start.
        start = min(range(len(new)), key=lambda n: away(new[n], 0))
        return list(dict.fromkeys([*new[start:], *old[last + 1 : first], *new[:start]]))
    return list(dict.fromkeys([*old[: first or 0], *new, *([] if last is None else old[last + 1 :])]))


def _branched(tracing: Tracing, step: Lay, run: dict[str, StrokeField], points: Sequence[Point]) -> Tracing:
    """One more branch, which joins every field that the line meets."""
    known = [field for field in tracing.sketch.board.fields if tracing.may_share(step, field.id)]
    new = [Field(name, "", at, radius) for name, (at, radius, _) in run.items() if name not in tracing.points]
    visits = _visits(points, [*known, *new])
    for field in (*new, *(each for each in known if each.id in run)):
        if all(name != field.id for _, name in visits):
            visits.append((min(range(len(points)), key=lambda n: dist(points[n], field.at)), field.id))
    first, last = (_touched(end, [*known, *new]) for end in (points[0], points[-1]))
    met = [first and first.id, *(name for _, name in sorted(visits)), last and last.id]
    branch = [name for name, _ in groupby(filter(None, met))]
    if len(branch) < 2:
        raise Fault(N_("No new fields were found under that line."))
    for field in new:  # A line over a known stretch finds what was missed there, and makes no fork.
        if taps := tracing.inserted(step, field.id, field.at):
            tracing = _with_run(tracing, step, {field.id: run[field.id]}, taps)
    old = tracing.tapped(step)
    if old and branch[0] not in tracing.points and step.link == "path":
        ahead = dist(tracing.place(old[-1]), run[branch[0]].at) / run[branch[0]].radius
        branch = [old[-1], *branch] if ahead < _CARRIED_ON and branch[-1] not in old else branch
    if step.link == "path" and _leads(tracing, branch[-1], branch[0]):
        branch.reverse()
    return _with_run(tracing, step, run, [*tracing.taps_of(step), *([LIFT] if old else []), *branch])


def _leads(tracing: Tracing, origin: str, target: str) -> bool:
    return any(way[-1] == target for way in ways_from(origin, tracing.sketch.board.onward))
