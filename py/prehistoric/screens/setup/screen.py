"""Setting a game up. What people chose last time is remembered."""

from contextlib import suppress
from dataclasses import asdict, replace

from prehistoric.core.colours import HUNTER
from prehistoric.core.fault import Fault
from prehistoric.core.match import Match
from prehistoric.core.names import tidy_name
from prehistoric.core.options import Mode, read_options
from prehistoric.core.setup import LEVELS, Player, Setup, set_up
from prehistoric.core.step import game_for
from prehistoric.core.title import Title
from prehistoric.drawing.markup import NOTHING, Markup
from prehistoric.drawing.words import _, explain
from prehistoric.games.catalogue import find_title
from prehistoric.screens.screen import Screen
from prehistoric.screens.setup.same_board import same_board_question
from prehistoric.screens.setup.view import Plan, more_options, setup_page


class SetupScreen(Screen):
    sheet = ""

    async def open(self) -> None:
        title = find_title(self.route.subject)
        self.plan = self._recall(title)
        if title.board:
            self.plan.boards = await self.app.boards.own(title.board)
        self._set_mode(self.route.query.get("mode", self.plan.mode))
        self._set_board(self.route.query.get("board", self.plan.board))

    async def close(self) -> None:
        await self._keep()

    async def _keep(self) -> None:
        plan = self.plan
        players = [
            {"colour": p.colour, "level": p.level, "real_dice": p.real_dice} for p in plan.players.values()
        ]
        kept = {
            "mode": plan.mode,
            "players": players,
            "options": plan.options,
            "first": plan.first,
            "board": plan.board,
        }
        if kept != self.app.settings.recall(topic := f"setup/{plan.title.id}"):
            await self.app.settings.remember(topic, kept)

    def title(self) -> str:
        return _(self.plan.title.name)

    def render(self) -> Markup:
        try:
            setup = self._setup()
            if self.plan.board:  # A family's own board may lack what an option needs.
                game_for(setup)
        except Fault as fault:
            problem = explain(fault)
        else:
            problem = ""
        return setup_page(self.plan, problem, self._overlay())

    def _overlay(self) -> Markup:
        if self.sheet == "same-board":
            return same_board_question(self._setup())
        return more_options(self.plan) if self.sheet else NOTHING

    def _setup(self) -> Setup:
        plan = self.plan
        players = [replace(player, level=plan.level_of(colour)) for colour, player in plan.players.items()]
        options = {
            o.name: plan.options[o.name] for o in plan.title.options if o.matters(plan.mode, plan.options)
        }
        first = plan.first if plan.first in plan.players else None
        return set_up(plan.title, players, options, plan.mode, plan.boards.get(plan.board), first)

    def _recall(self, title: Title) -> Plan:
        """The last set-up, or a child against the easy computer. A backup can have brought anything."""
        match self.app.settings.recall(f"setup/{title.id}"):
            case {
                "mode": str(mode),
                "players": list(seats),
                "options": dict(chosen),
                "first": str() | None as first,
                "board": str(board),
            } if all(_is_seat(title, seat) for seat in seats):
                players = {seat["colour"]: self._player(**seat) for seat in seats}
                with suppress(Fault):
                    options = dict(read_options(title.options, chosen))
                    return Plan(title, _mode_of(title, mode), players, options, first, board)
        child, *others = title.seating(2)
        players = {child: self._player(child)} | {colour: self._player(colour, "easy") for colour in others}
        return Plan(title, "screen", players, dict(read_options(title.options, {})))

    def _player(self, colour: str, level: str | None = None, real_dice: bool = False) -> Player:
        """A name belongs to its colour in every game."""
        name = self.app.settings.recall(f"name/{colour}")
        return Player(colour, level, tidy_name(name) if isinstance(name, str) else "", bool(real_dice))

    async def _change(self, colour: str, **changes: object) -> None:
        if colour in self.plan.players:
            self.plan.players[colour] = Player(**{**asdict(self.plan.players[colour]), **changes})
            await self._keep()

    def _set_mode(self, mode: str) -> None:
        plan = self.plan
        plan.mode = _mode_of(plan.title, mode)
        if plan.mode == "referee" and plan.title.board:
            self._set_board(self.app.boards.on_table(plan.title.board) or "")

    def _set_board(self, key: str) -> None:
        self.plan.board = key if key in self.plan.boards else ""

    async def on_mode(self, mode: str) -> None:
        self._set_mode(mode)
        await self._keep()

    async def on_seat(self, colour: str) -> None:
        if self.plan.players.pop(colour, None) is None:
            self.plan.players[colour] = self._player(colour)
        await self._keep()

    async def on_person(self, colour: str) -> None:
        await self._change(colour, level=None)

    async def on_level(self, seat_and_level: str) -> None:
        colour, level = seat_and_level.split()
        await self._change(colour, level=level)

    async def on_real_dice(self, colour: str) -> None:
        await self._change(colour, real_dice=True)

    async def on_app_dice(self, colour: str) -> None:
        await self._change(colour, real_dice=False)

    async def on_input(self, field: str, text: str) -> None:
        colour, name = field.removeprefix("name:"), tidy_name(text)
        if colour in self.plan.players:
            self.plan.players[colour] = replace(self.plan.players[colour], name=name)
        await self.app.settings.remember(f"name/{colour}", name)

    async def on_option(self, setting: str) -> None:
        name, value = setting.split("=")
        self.plan.options = dict(read_options(self.plan.title.options, {**self.plan.options, name: value}))
        await self._keep()

    async def on_first(self, colour: str) -> None:
        self.plan.first = colour or None
        await self._keep()

    async def on_board(self, key: str) -> None:
        self._set_board(key)
        await self._keep()

    def on_open(self, sheet: str) -> None:
        self.sheet = sheet

    def on_close(self) -> None:
        self.sheet = ""

    async def on_start(self) -> None:
        plan = self.plan
        if (
            plan.mode == "referee"
            and not plan.board
            and not self.app.boards.ours_is_on_table(plan.title.board or "")
        ):
            self.sheet = "same-board"
        else:
            await self._start()

    async def on_same_board(self) -> None:
        await self.app.boards.put_on_table(self.plan.title.board or "", "")
        await self._start()

    async def on_use_helper(self) -> None:
        self.plan.mode = "helper"
        await self._start()

    async def _start(self) -> None:
        setup = self._setup()
        computers_unnamed = tuple(replace(p, name="") if p.level else p for p in setup.players)
        await self.start_game(Match(replace(setup, players=computers_unnamed), self.app.device.seed()))


def _mode_of(title: Title, given: str) -> Mode:
    return next((mode for mode in title.modes if mode == given), "screen")


def _is_seat(title: Title, seat: object) -> bool:
    return (
        isinstance(seat, dict)
        and set(seat) <= {"colour", "level", "real_dice"}
        and seat.get("colour") in title.colours
        and seat.get("colour") != HUNTER
        and seat.get("level") in (None, *LEVELS)
    )
