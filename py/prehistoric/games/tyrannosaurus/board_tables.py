"""The ways over a Tyrannosaurus board, as tables worked out from its links.

Dinosaurs follow `path` links. The T-Rex follows those between orange fields, either way, and his own.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from graphlib import CycleError, TopologicalSorter
from typing import TypeAlias

from prehistoric.core.board import Board
from prehistoric.core.fault import N_, Fault

T_REX = "t-rex"
ORANGE, RIVERBED, START, HOME, DEN = "orange", "riverbed", "start", "home", "den"
HERD = 4

Onward: TypeAlias = Mapping[str, Sequence[str]]
Ways: TypeAlias = Mapping[str, tuple[str, ...]]
"""For each field where a move can end, one path to it."""


class Course:
    """One colour's ways from its Start, and from the riverbed, to its Home."""

    def __init__(self, board: Board, colour: str) -> None:
        self.colour = colour
        self.start = board.only(START, colour).id
        self.onward = _explore(board, colour, [self.start, *(field.id for field in board.of_kind(RIVERBED))])
        self.to_go = self._distances()
        """The fewest steps from each field to the end of the course."""
        self.homes = sorted((f for f in self.onward if board[f].kind == HOME), key=self.to_go.__getitem__)[
            ::-1
        ]
        self.ways: Callable[[str, int], Ways] = cache(lambda field, count: _ways(self.onward, field, count))
        self._check(board)

    def all_home(self, herd: tuple[str, ...]) -> bool:
        return all(field in self.homes for field in herd)

    def _distances(self) -> dict[str, int]:
        to_go: dict[str, int] = {}
        try:
            for field in TopologicalSorter(self.onward).static_order():
                to_go[field] = min((to_go[ahead] + 1 for ahead in self.onward[field]), default=0)
        except CycleError as cycle:
            template = N_("The way ({colour}) runs in a circle through field {field}.")
            raise Fault(template, colour=self.colour, field=cycle.args[1][0], mend="course") from None
        return to_go

    def _check(self, board: Board) -> None:
        for field, onward in self.onward.items():
            if not onward and field not in self.homes:
                template = N_("The way ({colour}) ends at field {field}, before its Home.")
                raise Fault(template, colour=self.colour, field=field)
        if len(self.homes) != HERD or board.walk(self.homes[0], owner=self.colour) != self.homes:
            template = N_("The way ({colour}) must end in a row of four Home fields: look at field {field}.")
            raise Fault(template, colour=self.colour, field=self.homes[-1])
        for field, onward in self.onward.items():
            if field not in self.homes and set(onward) & set(self.homes[1:]):
                template = N_(
                    "The way ({colour}) must enter its Home at the first field, not from field {field}."
                )
                raise Fault(template, colour=self.colour, field=field)


class Prowl:
    """Where the T-Rex can go (TY-2)."""

    def __init__(self, board: Board) -> None:
        self.den = board.only(DEN).id
        self.clockwise: dict[str, list[str]] = {field.id: [] for field in board.of_kind(ORANGE)}
        self.anticlockwise: dict[str, list[str]] = {field: [] for field in self.clockwise}
        for link in board.links:
            if link.origin in self.clockwise and link.target in self.clockwise:
                self.clockwise[link.origin].append(link.target)
                self.anticlockwise[link.target].append(link.origin)
        for field in self.clockwise:
            if not (self.clockwise[field] and self.anticlockwise[field]):
                raise Fault(
                    N_("The T-Rex must be able to go both ways from field {field}."),
                    field=field,
                    mend="course",
                )
        self.fields = [self.den, *self.clockwise]
        self.doorstep = self._doorstep(board)
        self.clockwise[self.den] = self.anticlockwise[self.den] = [self.doorstep]
        self.ways: Callable[[str, int], Ways] = cache(self._both_ways)

    def _doorstep(self, board: Board) -> str:
        ends = {end for link in board.links if self.den in link[:2] for end in link[:2]} - {self.den}
        if len(ends) != 1 or not ends <= self.clockwise.keys():
            raise Fault(
                N_("The den (field {field}) must open on exactly one orange field."),
                field=self.den,
                mend="doorstep",
            )
        return ends.pop()

    def _both_ways(self, field: str, count: int) -> Ways:
        return {**_ways(self.anticlockwise, field, count), **_ways(self.clockwise, field, count)}


def _explore(board: Board, colour: str, origins: list[str]) -> dict[str, list[str]]:
    onward: dict[str, list[str]] = {}
    while origins:
        field = origins.pop()
        if field not in onward:
            onward[field] = [f for f in board.onward(field, owner=colour) if _is_open(board, f, colour)]
            origins += onward[field]
    return onward


def _is_open(board: Board, field: str, colour: str) -> bool:
    kind = board[field].kind
    return kind in (ORANGE, RIVERBED) or (kind == HOME and board[field].owner == colour)


def _ways(onward: Onward, origin: str, count: int) -> Ways:
    ways: dict[str, tuple[str, ...]] = {origin: ()}
    for _ in range(count):
        ways = {ahead: (*path, ahead) for field, path in ways.items() for ahead in onward[field]}
    return ways
