"""A game as it stands in the box: enough for the menu and set-up, without importing its rules."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from importlib import import_module
from importlib.util import find_spec
from typing import Any, NamedTuple

from prehistoric.core.board import Board
from prehistoric.core.colours import GREEN, PLAYER_COLOURS, RED
from prehistoric.core.family import USUAL_HANDICAPS, Aid, Handicap, Lengths
from prehistoric.core.fault import N_, Fault
from prehistoric.core.options import MODES, Mode, Option, Options, Value


class Profile(NamedTuple):
    """The menu's facts about a game. `minutes` are for two players, and `luck` runs from 1 to 3."""

    age: int
    minutes: int
    luck: int


@dataclass(frozen=True, kw_only=True)
class Title:
    """A game's entry in the catalogue.

    `board` names our board's file. Without `by_lot` the game has its own way to find who starts.
    """

    id: str
    name: str
    package: str
    counts: tuple[int, ...] = (2, 3, 4)
    colours: tuple[str, ...] = PLAYER_COLOURS
    options: tuple[Option, ...] = ()
    board: str | None = None
    by_lot: bool = True
    has_choices: bool = True
    has_dice: bool = True
    variant_of: "Title | None" = None
    has_tiles: bool = False
    has_cards: bool = False
    handicaps: tuple[Handicap, ...] = USUAL_HANDICAPS
    lengths: Lengths | None = None
    has_family_rules: bool = True
    profile: Profile | None = None

    @property
    def modes(self) -> tuple[Mode, ...]:
        return MODES if self.board or self.has_cards else ("screen", "helper")

    def seating(self, count: int) -> tuple[str, ...]:
        """The usual colours for so many players. Two sit opposite (ALL-2)."""
        return (RED, GREEN) if count == 2 else self.colours[:count]

    def simulated_seating(self, count: int) -> tuple[str, ...]:
        """The colours of a simulation's players, in the order that they were listed."""
        return self.seating(count)

    def simulated_options(self, given: Mapping[str, object]) -> Mapping[str, object]:
        return given

    def check_seating(self, seats: Sequence[str]) -> None:
        self.check_count(len(seats))
        for seat in seats:
            if seat not in self.colours:
                template = N_("“{seat}” does not play this game. The players can be: {seats}.")
                raise Fault(template, seat=seat, seats=", ".join(self.colours))
            if seats.count(seat) > 1:
                raise Fault(N_("Two players have the same colour: {colour}."), colour=seat)

    def check_places(self, seats: Sequence[str], seating: Sequence[str]) -> None:
        """Whether these seats can play where a board puts them."""

    def offers(self, option: Option, value: Value, board: Board | None) -> bool:
        """Whether the set-up shows this value, with this board in play."""
        return True

    def aids(self, level: int, options: Options) -> dict[Aid, int]:
        """What a little player gets at this level of help, each with its amount."""
        amounts = ((each.aid, each.amount(level, options)) for each in self.handicaps if level)
        return {aid: amount for aid, amount in amounts if amount}

    def check_count(self, count: int) -> None:
        if count not in self.counts:
            template = N_("The number of players cannot be {given}. It can be: {counts}.")
            raise Fault(template, given=count, counts=", ".join(map(str, self.counts)))

    def uses_helper(self, mode: Mode, options: Options) -> bool:
        """Whether the game's helper runs instead of its rules."""
        return mode == "helper"

    def module(self, name: str, mode: Mode) -> str:
        """A game with cards has other rules, words and pictures in Referee, where the cards are real."""
        return f"real_cards.{name}" if self.has_cards and mode == "referee" else name

    def has_part(self, module: str) -> bool:
        own = find_spec(f"{self.package}.{module}") is not None
        return own or (self.variant_of is not None and self.variant_of.has_part(module))

    def part(self, module: str, base: type) -> Any:
        """The subclass of `base` in one of the game's modules. A variant borrows the modules it lacks."""
        name = f"{self.package}.{module}"
        if self.variant_of and find_spec(name) is None:
            return self.variant_of.part(module, base)
        (found,) = (
            value
            for value in vars(import_module(name)).values()
            if isinstance(value, type) and issubclass(value, base) and value.__module__ == name
        )
        return found
