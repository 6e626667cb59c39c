"""The jungle's ways, as tables worked out from the board: the prey's loops and the hunter's network."""

from collections.abc import Collection
from functools import cache
from itertools import count
from typing import NamedTuple, TypeAlias

from prehistoric.core.board import Board
from prehistoric.core.fault import N_, Fault
from prehistoric.core.ways import ways_from

HOME, CAUGHT = "home", "caught"
PREY_KINDS = ("light", "start", "star")
HUNTER_KINDS = ("orange", "centre", "star")
HUNTER_LINK = "hunt"
LONGEST_THROW = 12
SHORTEST_LOOP = 16
"""Room for the longest bounce, 11 fields back and over four pieces, to end short of the start."""

Walks: TypeAlias = dict[str, tuple[str, ...]]


class Run(NamedTuple):
    """The fields that a prey counts forwards, those that it counts back, and whether it jumps any."""

    on: tuple[str, ...]
    back: tuple[str, ...]
    skips: bool


class Loop:
    """One colour's lap. Its start is step 0, and comes again after the last step."""

    def __init__(self, board: Board, colour: str) -> None:
        self.start = board.only("start", colour).id
        self.fields = board.walk(self.start, owner=colour)
        self.steps = {field: step for step, field in enumerate(self.fields)}
        self._check(board, colour)

    def run(self, origin: str, length: int, occupied: Collection[str]) -> Run:
        """Occupied fields are not counted (TL-2). The own start always is, and turns the run round (TL-5)."""
        lap, on, back, skips = len(self.fields), list[str](), list[str](), False
        for step in count(self.steps[origin] + 1):
            field = self.fields[step if step < lap else (2 * lap - step) % lap]
            if field in occupied and step != lap:
                skips = True
            else:
                (on if step <= lap else back).append(field)
            if len(on) + len(back) == length:
                break
        return Run(tuple(on), tuple(back), skips)

    def end_of(self, run: Run) -> str:
        end = (run.back or run.on)[-1]
        return HOME if end == self.start else end

    def _check(self, board: Board, colour: str) -> None:
        for field in self.fields:
            if board[field].kind not in PREY_KINDS:
                template = N_("The loop ({colour}) leads onto field {field}, which is not for the prey.")
                raise Fault(template, colour=colour, field=field)
        if board.onward(self.fields[-1], owner=colour) != [self.start]:
            template = N_("The loop ({colour}) does not return to its start from field {field}.")
            raise Fault(template, colour=colour, field=self.fields[-1])
        if len(self.fields) < SHORTEST_LOOP:
            template = N_("The loop ({colour}) needs at least {least} fields.")
            raise Fault(template, colour=colour, least=SHORTEST_LOOP, field=self.start, mend="loop")
        if all(board[field].kind != "star" for field in self.fields):
            template = N_("The loop ({colour}) has no star, so the hunter could never catch anyone on it.")
            raise Fault(template, colour=colour, field=self.start, mend="paths")


class Network:
    """The hunter's fields. Their links lead both ways."""

    def __init__(self, board: Board) -> None:
        self.centre = board.only("centre").id
        self.stars = frozenset(field.id for field in board.of_kind("star"))
        self.neighbours: dict[str, list[str]] = {field.id: [] for field in board.of_kind(*HUNTER_KINDS)}
        for link in board.links:
            if link.kind == HUNTER_LINK and link.origin != link.target:
                self._join(link.origin, link.target)
                self._join(link.target, link.origin)
        self.shortest_ways = {way[-1]: way for way in ways_from(self.centre, self.neighbours.__getitem__)}
        self._check(board)
        self.walks = cache(self._walks)
        self.nearest_star = cache(self._nearest_star)

    def _nearest_star(self, field: str) -> tuple[str, int]:
        """The star by which people can find a field, and how many steps lie between."""
        way = next(way for way in ways_from(field, self.neighbours.__getitem__) if way[-1] in self.stars)
        return way[-1], len(way) - 1

    def _walks(self, origin: str) -> list[Walks]:
        """For each length, a way to every field where it can end, never stepping straight back (TL-4)."""
        frontier: dict[tuple[str, str], tuple[str, ...]] = {(origin, origin): ()}
        walks = []
        for _ in range(LONGEST_THROW + 1):
            walks.append({field: way for (_, field), way in frontier.items()})
            frontier = {
                (field, onward): (*way, onward)
                for (previous, field), way in frontier.items()
                for onward in self.neighbours[field]
                if onward != previous
            }
        return walks

    def _join(self, field: str, other: str) -> None:
        if field not in self.neighbours:
            raise Fault(
                N_("The hunter's path leads onto field {field}, which is not for him."),
                field=field,
                mend="paths",
            )
        if other not in self.neighbours[field]:
            self.neighbours[field].append(other)

    def _check(self, board: Board) -> None:
        for reserved in (HOME, CAUGHT):
            if reserved in board:
                raise Fault(N_("In this game no field may be called “{field}”."), field=reserved)
        for field in self.neighbours:
            if field not in self.shortest_ways:
                raise Fault(
                    N_("The hunter cannot get from the centre to field {field}."), field=field, mend="paths"
                )
