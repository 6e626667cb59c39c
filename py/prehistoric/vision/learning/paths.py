"""Which fields are neighbours, and the main path through them."""

from collections import defaultdict, deque
from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeAlias

import numpy as np

from prehistoric.vision.pixels import Array

Joins: TypeAlias = list[tuple[int, int]]

# The thresholds were set on our boards as the tests draw them, and on photos of printed Ludo boards.
_REACHES = (1.12, 1.25, 1.38, 1.55, 1.8, 2.2)  # How long a join may be, in usual steps.
_SHORTEST_RING = 12
_RING_OVER_WAY = 0.8  # A ring is preferred if it has this share of the longest way's fields.
_LONG_STEP, _LONG_STEP_COST, _YARD_COST = 1.3, 2, 0.9  # In usual steps; and in fields of a ring's length.
_YARD_FIELDS, _YARD_STEP, _YARD_RADIUS = range(4, 8), 1.4, 1.2  # The last two are in usual steps.
_SHORTCUT, _SHORTCUT_OVER_SIDE = 1.2, 1.1  # The longest way past a field: in steps, and against its joins.
_CLEARLY_NEARER = 0.86


class Path(NamedTuple):
    """The indices of the fields along a board's main path, in order."""

    fields: list[int]
    is_ring: bool


def find_path(
    centres: Array, colours: Sequence[str], counterparts: Array, groups: Sequence[Sequence[int]]
) -> tuple[Path, Joins]:
    """The best ring or else the longest way, within one of the groups; and every pair of neighbours."""
    if len(centres) < 3:
        return Path(list(range(len(centres))), False), []
    apart = np.abs(centres - centres[:, None])
    np.fill_diagonal(apart, np.inf)
    usual = np.median(np.partition(apart, 1)[:, :2])
    neighbours = [pair for pair in _close_pairs(apart) if apart[pair] < _REACHES[-1] * usual]
    alike = [
        pair
        for pair in neighbours
        if colours[pair[0]] == colours[pair[1]] and apart[pair] < _YARD_STEP * usual
    ]
    yards = set(counterparts[:, _huddled(centres / usual, alike)].ravel().tolist())
    subsets = {tuple(sorted(set(group) - left_out)) for group in groups for left_out in (set(), yards)}

    def worth(ring: list[int]) -> float:
        """Its length, less something for long steps, for fields of a yard, and for being lopsided."""
        long_steps = np.maximum(apart[ring, np.roll(ring, 1)] / usual - _LONG_STEP, 0).sum()
        lopsided = set(counterparts[:, ring].ravel().tolist()).difference(ring)
        in_yards = len(yards.intersection(ring))
        return len(ring) - _LONG_STEP_COST * float(long_steps) - _YARD_COST * in_yards - len(lopsided)

    found = [_rings_and_way(centres, apart, np.array(group)) for group in sorted(subsets) if len(group) > 2]
    ring = max((ring for rings, _ in found for ring in rings), key=worth, default=[])
    way = max((way for _, way in found), key=len, default=[])
    is_ring = len(ring) > max(_SHORTEST_RING, _RING_OVER_WAY * len(way))
    return Path(ring if is_ring else way, is_ring), neighbours


def _rings_and_way(centres: Array, apart: Array, group: Array) -> tuple[list[list[int]], list[int]]:
    among = apart[np.ix_(group, group)]
    steps = among / np.median(np.partition(among, 1)[:, :2])
    close, rings = _close_pairs(steps), []
    for reach in _REACHES:
        joins = [pair for pair in close if steps[pair] < reach]
        rings += [
            group[_without_detours(steps, loop)].tolist() for loop in _outer_loops(centres[group], joins)
        ]
    return rings, group[_longest_way(joins)].tolist()


def _huddled(centres: Array, alike: Joins) -> list[int]:
    """A few fields of one colour in a knot are a yard, and no part of the path."""
    neighbours, huddled = _neighbours(alike), []
    for field in list(neighbours):
        knot = list(_ways_from(neighbours, field))
        if len(knot) in _YARD_FIELDS and np.abs(centres[knot] - centres[knot].mean()).max() < _YARD_RADIUS:
            huddled.append(field)
    return huddled


def _without_detours(steps: Array, loop: list[int]) -> list[int]:
    """A field beside the ring makes a triangle with two of its fields."""
    kept = list(loop)
    for field in loop:
        n = kept.index(field)
        before, after = kept[n - 1], kept[(n + 1) % len(kept)]
        if len(kept) > 3 and steps[before, after] < min(
            _SHORTCUT, _SHORTCUT_OVER_SIDE * max(steps[before, field], steps[field, after])
        ):
            kept.remove(field)
    return kept


def _close_pairs(apart: Array) -> Joins:
    """The pairs with no third field clearly nearer to both, which leaves out a lattice's diagonals."""
    nearest = np.argsort(apart)[:, : min(8, len(apart) - 1)]
    pairs = {(min(one, other), max(one, other)) for one, row in enumerate(nearest.tolist()) for other in row}
    return sorted(
        pair
        for pair in pairs
        if np.maximum(apart[pair[0]], apart[pair[1]]).min() > _CLEARLY_NEARER * apart[pair]
    )


def _neighbours(joins: Joins) -> dict[int, list[int]]:
    neighbours = defaultdict(list)
    for one, other in joins:
        neighbours[one].append(other)
        neighbours[other].append(one)
    return neighbours


def _outer_loops(centres: Array, joins: Joins) -> Iterator[list[int]]:
    """The loops met on walking round the outside of each cluster, always keeping to the same hand."""
    neighbours, points = _neighbours(joins), centres.tolist()
    left = set(neighbours)
    while left:
        here = min(left, key=lambda field: points[field].real)
        left -= _ways_from(neighbours, here).keys()
        back, trail, walked = -1 + 0j, [here], set[tuple[int, int]]()
        while True:
            turns = np.angle([(points[each] - points[here]) / back for each in neighbours[here]])
            onward = neighbours[here][int(((turns - 1e-6) % (2 * np.pi)).argmin())]
            if (here, onward) in walked:
                break
            walked.add((here, onward))
            back, here = points[here] - points[onward], onward
            if here in trail:
                loop, trail = trail[trail.index(here) :], trail[: trail.index(here)]
                yield from [loop] if len(loop) > 2 else []
            trail.append(here)


def _ways_from(neighbours: dict[int, list[int]], origin: int) -> dict[int, list[int]]:
    """The shortest way to each field that can be reached, the nearest first."""
    ways, waiting = {origin: [origin]}, deque([origin])
    while waiting:
        here = waiting.popleft()
        for onward in neighbours[here]:
            if onward not in ways:
                ways[onward] = [*ways[here], onward]
                waiting.append(onward)
    return ways


def _longest_way(joins: Joins) -> list[int]:
    neighbours, ways = _neighbours(joins), []
    left = set(neighbours)
    while left:
        reached = _ways_from(neighbours, min(left))
        left -= reached.keys()
        ways.append([*_ways_from(neighbours, [*reached][-1]).values()][-1])
    return max(ways, key=len, default=[])
