"""The island's arrows, checked and worked into a table.

An arrow is a link of the kind "arrow", with its number. One that nobody has read off the cardboard yet is a
link of the kind "unknown" from its field to itself.
"""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from prehistoric.core.board import Board, Field, Link
from prehistoric.core.chance import FACES, SIX
from prehistoric.core.fault import N_, Fault
from prehistoric.core.ways import ways_from

ARROW, UNKNOWN = "arrow", "unknown"
RINGS = {"start": 0, "green": 1, "blue": 2, "outer": 3, "white": 3, "black": 3}
"""The kinds of field from which a player throws, by their distance from the middle."""
ERUPTION = 4
ESCAPES = (1, 2, 3)
SHORTEST_WIN = 4
_NUMBERS = {"white": (SIX,), "black": (*ESCAPES, ERUPTION)}  # OS-2, OS-3


class LearntArrow(NamedTuple):
    """Where an unknown arrow turned out to lead. With no `target`, the field has no such arrow."""

    field: str
    number: int
    target: str | None


class Island:
    """Ostrov's board as a table of arrows.

    `arrows[field][number]` is the field that an arrow leads to, or None while it is unknown.
    """

    def __init__(self, board: Board) -> None:
        self.board = board
        self.start, self.white, self.black, self.lagoon, self.volcano = (
            board.only(kind).id for kind in ("start", "white", "black", "lagoon", "volcano")
        )
        self.arrows: dict[str, dict[int, str | None]] = {field.id: {} for field in board.fields}
        for link in board.links:
            self._add(link)

    def check(self) -> None:
        """A `Fault` unless this is the island of the rules, however its unknown arrows turn out."""
        for field in self.board.fields:
            self._check_numbers(field)
        self._check_ends()
        if fault := self.fault():
            raise fault

    def fault(self) -> Fault | None:
        """What keeps a player from the lagoon, even if every unknown arrow leads the best way."""
        throws = self.throws_to_win()
        for field in self.board.of_kind(*RINGS):
            if field.id not in throws:
                return Fault(
                    N_("No arrows lead from field {field} to the lagoon."), field=field.id, mend="arrows"
                )
        if throws[self.start] != SHORTEST_WIN:
            template = N_("The shortest way to the lagoon must take four throws, not {found}.")
            return Fault(template, found=throws[self.start], field=self.white, mend="arrows")
        return None

    def throws_to_win(self) -> dict[str, int]:
        """The fewest throws from each field that has a way to the lagoon."""
        sources = defaultdict(list)
        for field, arrows in self.arrows.items():
            for target in (*arrows.values(), *(self.within_reach(field) if None in arrows.values() else ())):
                sources[target].append(field)
        return {way[-1]: len(way) - 1 for way in ways_from(self.lagoon, sources.__getitem__)}

    def within_reach(self, field: str) -> list[str]:
        """Where an unknown arrow could lead: along its own ring, or to the next."""
        ring = RINGS[self.board[field].kind]
        kinds = [kind for kind, other in RINGS.items() if abs(other - ring) <= 1]
        return [each.id for each in self.board.of_kind(*kinds) if each.id != field]

    def possible_arrows(self, field: str, number: int) -> list[LearntArrow]:
        """What may be taught of an unknown arrow: anything that leaves everyone a way to the lagoon."""
        missing = LearntArrow(field, number, None)
        arrows = [LearntArrow(field, number, target) for target in self.within_reach(field)]
        if self.taught([missing]).fault():
            return [arrow for arrow in arrows if not self.taught([arrow]).fault()]
        return [*arrows, missing] if self.board[field].kind == "outer" else arrows

    def taught(self, arrows: Iterable[LearntArrow]) -> "Island":
        targets: dict[tuple[str, int | None], str | None] = {(f, n): target for f, n, target in arrows}
        links = []
        for link in self.board.links:
            if (link.origin, link.number) not in targets:
                links.append(link)
            elif target := targets[link.origin, link.number]:
                links.append(Link(link.origin, target, ARROW, number=link.number))
        return Island(replace(self.board, links=tuple(links)))

    def _add(self, link: Link) -> None:
        arrows = self.arrows[link.origin]
        loops = link.kind == ARROW and link.origin == link.target
        if link.kind not in (ARROW, UNKNOWN) or link.number is None or link.number not in FACES or loops:
            template = N_("Every link from field {field} must be an arrow to another field, numbered 1 to 6.")
            raise Fault(template, field=link.origin)
        if link.number in arrows:
            template = N_("Field {field} has two arrows with the number {number}.")
            raise Fault(template, field=link.origin, number=link.number)
        arrows[link.number] = link.target if link.kind == ARROW else None

    def _check_numbers(self, field: Field) -> None:
        if field.kind == "outer":
            return
        if field.kind not in (*RINGS, "lagoon", "volcano"):
            raise Fault(N_("The island has no fields of the kind “{kind}”."), kind=field.kind, field=field.id)
        wanted, found = (
            set(_NUMBERS.get(field.kind, FACES) if field.kind in RINGS else ()),
            set(self.arrows[field.id]),
        )
        if lacking := wanted - found:
            raise Fault(
                N_("Field {field} lacks arrow {number}."), field=field.id, number=min(lacking), mend="arrows"
            )
        if spare := found - wanted:
            raise Fault(
                N_("Field {field} must not have arrow {number}."),
                field=field.id,
                number=min(spare),
                mend="arrows",
            )

    def _check_ends(self) -> None:
        ends = {
            (self.white, SIX): (
                self.lagoon,
                N_("The lagoon is reached by the white field's 6 alone. Look at field {field}."),
            ),
            (self.black, ERUPTION): (
                self.volcano,
                N_("The volcano is reached by the black field's 4 alone. Look at field {field}."),
            ),
        }
        for way_in, (end, template) in ends.items():
            for field, arrows in self.arrows.items():
                if any(((field, number) == way_in) != (target == end) for number, target in arrows.items()):
                    raise Fault(template, field=field)
