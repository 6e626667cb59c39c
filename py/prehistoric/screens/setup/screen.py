"""Setting a game up. What people chose last time is remembered."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import asdict, replace
from functools import partial

from prehistoric.core.board import Board
from prehistoric.core.colours import GREEN, HUNTER, RED
from prehistoric.core.family import NO_HANDICAP
from prehistoric.core.fault import Fault
from prehistoric.core.match import Match
from prehistoric.core.names import tidy_name
from prehistoric.core.options import Mode, read_options
from prehistoric.core.seating import opposite, read_shown_as, seating_in, seating_on
from prehistoric.core.setup import LEVELS, Player, Setup, set_up
from prehistoric.core.step import game_for
from prehistoric.core.title import Title
from prehistoric.drawing.aids import aid_list
from prehistoric.drawing.controls import link
from prehistoric.drawing.markup import NOTHING, Markup, tag
from prehistoric.drawing.names import player_names
from prehistoric.drawing.words import _, explain
from prehistoric.games.catalogue import find_title
from prehistoric.screens.menu.shelf import saved_link
from prehistoric.screens.screen import Screen
from prehistoric.screens.setup.little import keep_help, recall_help
from prehistoric.screens.setup.plan import Plan
from prehistoric.screens.setup.same_board import same_board_question
from prehistoric.screens.setup.table import order_sheet
from prehistoric.screens.setup.view import more_options, setup_page


class SetupScreen(Screen):
    sheet = ""
    _under_way = False

    async def open(self) -> None:
        title = find_title(self.route.subject)
        self.plan = self._recall(title)
        self._tapped: list[str] = []
        self._made_little: set[str] = set()
        self._is_first = not self.app.settings.recall(f"setup/{title.id}")
        unfinished, _any_saved = await self.app.games.unfinished(0)
        self._unfinished = next((game for game in unfinished if game.game == title.id), None)
        with suppress(Fault, TypeError):  # A backup can have brought anything.
            self.plan.order = seating_in(self.app.settings.recall("order"), ())
        if title.board:
            self.plan.boards = await self.app.boards.own(title.board)
        self._set_mode(self.route.query.get("mode", self.plan.mode))
        self._set_board(self.route.query.get("board", self.plan.board))
        if self._is_first:
            self._face_each_other()

    def _face_each_other(self) -> None:
        """Two players sit opposite by default (ALL-2), wherever the board has put that."""
        plan = self.plan
        if list(plan.players) == [RED, GREEN] and (seating := seating_on(plan.board_in_play)):
            across = opposite(RED, seating)
            plan.players[across] = self._player(across, plan.players.pop(GREEN).level)

    @property
    def _own_board(self) -> Board | None:
        return self.plan.boards.get(self.plan.board) if self.plan.board_in_play else None

    @property
    def shown_as(self) -> Mapping[str, str]:
        """A family's board remembers its own colours. Without one, the device remembers them."""
        if self._own_board:
            return self._own_board.shown_as
        with suppress(Fault):
            return read_shown_as(self.app.settings.recall("shown-as") or {})
        return {}

    async def close(self) -> None:
        await keep_help(self.app.settings, self.plan.players.values())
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
        aids = NOTHING
        try:
            setup = self._setup()
            if self.plan.board:  # A family's own board may lack what an option needs.
                game_for(setup)
        except Fault as fault:
            problem = explain(fault)
        else:
            problem, aids = "", aid_list(setup, player_names(setup.players))
        return setup_page(self.plan, problem, self._offer(), aids, self._overlay())

    def _offer(self) -> Markup:
        """The game that waits to be finished or, at a game's first set-up, its lesson."""
        title = self.plan.title
        if self._unfinished:
            return tag("div", tag("h2", _("Carry on")), saved_link(self._unfinished), class_="shelf offer")
        if self._is_first and title.has_part("lesson"):
            lesson = link(
                f"#/lesson/{title.id}", _("New to this game? Learn it by playing"), "emoji-graduation-cap"
            )
            return tag("div", lesson, class_="offer")
        return NOTHING

    def _overlay(self) -> Markup:
        if self.sheet == "drawn":
            return self._drawn
        if self.sheet == "order":
            return order_sheet(self.plan, self._tapped)
        return more_options(self.plan) if self.sheet else NOTHING

    def _setup(self) -> Setup:
        plan = self.plan
        players = [replace(player, level=plan.level_of(colour)) for colour, player in plan.players.items()]
        players = [
            replace(p, little=NO_HANDICAP) if p.level or not plan.title.has_family_rules else p
            for p in players
        ]
        options = {
            o.name: plan.options[o.name] for o in plan.title.options if o.matters(plan.mode, plan.options)
        }
        first = plan.first if plan.first in plan.players else None
        board, shown_as = self._own_board, self.shown_as
        setup = set_up(plan.title, players, options, plan.mode, board, first, plan.seating, shown_as)
        return replace(setup, minutes=plan.minutes)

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
        player = Player(colour, level, tidy_name(name) if isinstance(name, str) else "", bool(real_dice))
        return replace(player, little=recall_help(self.app.settings, player) or NO_HANDICAP)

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
        plan = self.plan
        plan.board = key if key in plan.boards else ""
        for option in plan.title.options:
            if not plan.title.offers(option, plan.options[option.name], plan.board_in_play):
                plan.options[option.name] = option.default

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
            player = replace(self.plan.players[colour], name=name)
            if colour not in self._made_little:
                player = replace(player, little=recall_help(self.app.settings, player) or NO_HANDICAP)
            self.plan.players[colour] = player
        await self.app.settings.remember(f"name/{colour}", name)

    async def on_little(self, seat_and_help: str) -> None:
        colour, level = seat_and_help.split()
        self._made_little.add(colour)
        await self._change(colour, little=int(level))
        await keep_help(self.app.settings, self.plan.players.values())

    def on_minutes(self, minutes: str) -> None:
        self.plan.minutes = int(minutes)

    async def on_option(self, setting: str) -> None:
        name, value = setting.split("=")
        self.plan.options = dict(read_options(self.plan.title.options, {**self.plan.options, name: value}))
        await self._keep()

    async def on_first(self, colour: str) -> None:
        self.plan.first = colour or None
        await self._keep()

    async def on_board(self, key: str) -> None:
        self._set_board(key)
        self._face_each_other()
        if self.plan.mode == "referee" and self.plan.board:
            await self.app.boards.put_on_table(self.plan.title.board or "", self.plan.board)
        await self._keep()

    async def on_sit(self, seat: str) -> None:
        """The last player needs no tap."""
        self._tapped += [seat] * (seat not in self._tapped)
        if len(rest := [other for other in self.plan.players if other not in self._tapped]) <= 1:
            swapped = iter([*self._tapped, *rest])
            order = [next(swapped) if each in self.plan.players else each for each in self.plan.order]
            self.plan.order, self.sheet = tuple(order), ""
            await self.app.settings.remember("order", order)

    async def on_shown_as(self, seat_and_colour: str) -> None:
        plan, (seat, colour) = self.plan, seat_and_colour.split()
        shown_as = {each: its for each, its in {**self.shown_as, seat: colour}.items() if each != its}
        if board := self._own_board:
            revised = await self.app.boards.revise(
                board.game, plan.board, partial(replace, shown_as=shown_as)
            )
            plan.boards = {**plan.boards, plan.board: revised}
        else:
            await self.app.settings.remember("shown-as", shown_as)

    def on_open(self, sheet: str) -> None:
        self.sheet, self._tapped = sheet, []

    async def on_lay_out(self) -> None:
        from prehistoric.screens.laying_out import laying_out  # It brings the game's scene with it.

        self._show_sheet(await laying_out(self.app, self._setup()))

    def _show_sheet(self, drawn: Markup) -> None:
        """A sheet that needs a playable set-up is drawn at the tap, where a `Fault` becomes a notice."""
        self._drawn, self.sheet = drawn, "drawn"

    def on_close(self) -> None:
        self.sheet = ""

    async def on_start(self, how: str = "") -> None:
        plan, self._under_way, self.sheet = self.plan, how == "under-way", ""
        if (
            plan.mode == "referee"
            and not plan.board
            and not self.app.boards.ours_is_on_table(plan.title.board or "")
        ):
            self._show_sheet(same_board_question(self._setup()))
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
        match = Match(replace(setup, players=computers_unnamed), self.app.device.seed())
        await self.start_game(match, "?look" if self._under_way and setup.mode == "referee" else "")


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
