"""Reading a cross board off the fields that were found in a photo: its goals, starts, yards and colours."""

from cmath import phase
from collections.abc import Sequence
from colorsys import rgb_to_hsv
from itertools import permutations
from math import dist, tau
from statistics import median
from typing import NamedTuple

from prehistoric.boardmaking.builder import Proposal
from prehistoric.core.board import Point
from prehistoric.core.colours import DIE_COLOURS, PLAYER_COLOURS, RED
from prehistoric.core.found_fields import FoundField, FoundFields
from prehistoric.core.seating import seats_for
from prehistoric.games.clovece.board_tables import FULL_SET, LONGEST_GOAL

_HUES = {"red": 355, "yellow": 52, "green": 140, "blue": 210, "orange": 25, "purple": 280}


class Arm(NamedTuple):
    """A colour's goal as found in a photo. `entry` indexes the ring's field before the goal."""

    goal: list[FoundField]
    entry: int


def propose_cross(found: FoundFields) -> Proposal | None:
    ring = [found.fields[n] for n in found.path]
    others = [field for field in found.fields if field not in ring]
    inside = [field for field in others if _is_within(ring, field)]
    arms = _arms(ring, inside) if found.is_ring and inside else []
    # A goal that is longer than the others has taken in something that is no field.
    if len(arms) != len(PLAYER_COLOURS) or len({len(arm.goal) for arm in arms}) > 1:
        return None
    way = max(
        (1, -1), key=lambda way: sum(_like(arm.goal, ring[(arm.entry + way) % len(ring)]) for arm in arms)
    )
    starts = [ring[(arm.entry + way) % len(ring)] for arm in arms]
    colours = _colours([[*arm.goal, start] for arm, start in zip(arms, starts, strict=True)])
    shown_as = {colour: seat for seat, colour in seats_for(colours)[1].items()}
    seats = [shown_as.get(colour, colour) for colour in colours]
    first = ring.index(starts[seats.index(RED)])
    fields = {"ring": [ring[(first + way * n) % len(ring)].at for n in range(len(ring))]}
    yards = _yards(ring, [field for field in others if field not in inside], arms, way)
    for seat, arm, start, yard in zip(seats, arms, starts, yards, strict=True):
        fields |= {f"{seat} start": [start.at], f"{seat} goal": [field.at for field in arm.goal]}
        fields |= {f"{seat} yard": [yard]} if yard else {}
    painted = ring if {field.colour for field in ring} == set(DIE_COLOURS) else []
    return Proposal(colours, fields, {"colours": [(field.at, field.colour) for field in painted]})


def _point(field: FoundField) -> complex:
    return complex(*field.at)


def _middle(fields: Sequence[FoundField]) -> complex:
    return sum(map(_point, fields)) / len(fields)


def _is_within(ring: Sequence[FoundField], field: FoundField) -> bool:
    ways = [_point(each) - _point(field) or 1 for each in ring]
    return abs(sum(phase(way / ways[n - 1]) for n, way in enumerate(ways))) > tau / 2


def _arms(ring: Sequence[FoundField], inside: Sequence[FoundField]) -> list[Arm]:
    """The rows of fields that point at the middle, clockwise."""
    middle, arms = _middle(ring), []
    lean = phase(sum((_point(field) - middle) ** 4 for field in inside)) / 4
    for quarter in range(4):
        outwards = 1j**quarter * complex(-1) ** (lean * 2 / tau)
        along = {field: (_point(field) - middle) / outwards for field in inside}
        goal = [f for f in inside if abs(along[f].imag) < f.radius < along[f].real]
        goal.sort(key=lambda field: -along[field].real)
        if FULL_SET <= len(goal) <= LONGEST_GOAL:
            before = 2 * _point(goal[0]) - _point(goal[1])
            arms.append(Arm(goal, min(range(len(ring)), key=lambda n: abs(_point(ring[n]) - before))))
    return arms


def _tint(field: FoundField) -> complex:
    red, green, blue = field.paint
    return complex(red - (green + blue) / 2, (green - blue) * 0.87)


def _like(goal: Sequence[FoundField], field: FoundField) -> float:
    """A goal may be a paler shade of its start's colour."""
    tint = sum(map(_tint, goal)) / len(goal)
    same_hue = (_tint(field) * tint.conjugate()).real / (abs(tint) + 0.05)
    return same_hue - 0.5 * dist(goal[0].paint, field.paint)


def _colours(players: Sequence[Sequence[FoundField]]) -> list[str]:
    """Four different names that best fit each player's fields. Ours are likelier than the others."""

    def misfit(fields: Sequence[FoundField], name: str) -> float:
        tint = sum(map(_tint, fields)) / len(fields)
        value = median(rgb_to_hsv(*field.paint)[2] for field in fields)
        if name in ("black", "white"):
            return abs(tint) * 4 + (value if name == "black" else 1.2 - value)
        off = abs((phase(tint) * 360 / tau - _HUES[name] + 180) % 360 - 180)
        return off / 60 + max(0.1 - abs(tint), 0) * 10 + (name not in PLAYER_COLOURS) * 0.2

    names = (*_HUES, "black", "white")
    misfits = [{name: misfit(fields, name) for name in names} for fields in players]
    return list(min(permutations(names, 4), key=lambda four: sum(map(dict.__getitem__, misfits, four))))


def _yards(
    ring: Sequence[FoundField], outside: Sequence[FoundField], arms: Sequence[Arm], way: int
) -> list[Point | None]:
    """A yard lies in the corner beside its start. The one that was seen best places all four."""
    middle, found = _middle(ring), {}
    tips = [_point(ring[arm.entry]) - middle for arm in arms]
    onwards = 1 if ((_point(ring[(arms[0].entry + way) % len(ring)]) - middle) / tips[0]).imag > 0 else -1
    for n, tip in enumerate(tips):
        corner = [f for f in outside if 0.3 < onwards * phase((_point(f) - middle) / tip) < tau / 4 - 0.3]
        if corner:
            found[n] = (len(corner), (_middle(corner) - middle) / tip)
    if not found:
        return [None] * len(arms)
    places = (middle + tip * max(found.values(), key=lambda each: each[0])[1] for tip in tips)
    return [(round(place.real, 1), round(place.imag, 1)) for place in places]
