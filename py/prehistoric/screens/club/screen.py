"""`#/club`: the named tables of a club's tournament."""

import re
from dataclasses import replace
from itertools import count

from prehistoric.core.board import Board
from prehistoric.core.fault import Fault
from prehistoric.core.match import Match
from prehistoric.core.names import LONGEST_NAME, tidy_name
from prehistoric.core.setup import Player, Setup, set_up
from prehistoric.core.title import Title
from prehistoric.drawing.markup import NOTHING, Markup
from prehistoric.drawing.words import _, explain
from prehistoric.games.catalogue import titles
from prehistoric.screens.club import spreadsheet
from prehistoric.screens.club.view import NewTable, club_page, new_table
from prehistoric.screens.screen import Screen
from prehistoric.screens.setup.same_board import same_board_question
from prehistoric.storage.games import UnavailableError


def club_title() -> Title:
    return next(title for title in titles() if title.has_part("club"))


def _in_counting_order(name: str) -> str:
    """A key that sorts "Table 2" before "Table 10"."""
    return re.sub(r"\d+", lambda digits: digits[0].zfill(LONGEST_NAME), name.casefold())


class ClubScreen(Screen):
    adding = False
    asking: Setup | None = None
    """The table that waits to hear whether the club's boards look like ours."""

    async def open(self) -> None:
        self.game = club_title()
        self.tables: dict[str, Match] = {}
        self.new = NewTable("", dict.fromkeys(self.game.colours, ""))
        for summary in reversed(await self.app.games.summaries()):
            if summary.game == self.game.id and summary.table_name:
                try:
                    self.tables[summary.key] = await self.app.games.read(summary.key)
                except UnavailableError:
                    self.app.notify(_("“{table}” cannot be read, and is left out.", table=summary.table_name))

    def title(self) -> str:
        return _("Club tournament")

    def render(self) -> Markup:
        return club_page(self.game, self._in_order(), self._overlay())

    def _overlay(self) -> Markup:
        if self.asking:
            return same_board_question(self.asking)
        return new_table(self.game, self.new) if self.adding else NOTHING

    def on_new(self) -> None:
        """The next table is most likely played as the last one was."""
        taken = {match.setup.table_name for match in self.tables.values()}
        name = next(name for n in count(1) if (name := _("Table {number}", number=n)) not in taken)
        self.new = replace(self.new, name=self.new.name or name, problem="")
        self.adding = True

    def on_close(self) -> None:
        self.adding, self.asking = self.asking is not None, None

    def on_seat(self, colour: str) -> None:
        if self.new.players.pop(colour, None) is None:
            self.new.players[colour] = ""

    def on_input(self, field: str, text: str) -> None:
        text = tidy_name(text)
        if field == "table":
            self.new.name = text
        elif text or field in self.new.players:
            self.new.players[field] = text

    def on_mode(self, mode: str) -> None:
        self.new.mode = mode

    def on_dice(self, whose: str) -> None:
        self.new.real_dice = whose == "real"

    async def on_start(self) -> None:
        if not self.adding:
            return
        self.adding = False
        await self._open_table()

    async def on_same_board(self) -> None:
        if self.asking:
            self.asking = None
            await self.app.boards.put_on_table(self.game.board or "", "")
            await self._open_table()

    async def on_use_helper(self) -> None:
        if self.asking:
            self.asking, self.new.mode = None, "helper"
            await self._open_table()

    async def _open_table(self) -> None:
        game, refereed = self.game.board or "", self.new.mode == "referee"
        board = await self.app.boards.own_on_table(game) if refereed else None
        try:
            setup = self._setup(board)
        except Fault as fault:
            self.adding, self.new.problem = True, explain(fault)
            return
        if refereed and not board and not self.app.boards.ours_is_on_table(game):
            self.asking = setup
            return
        match = Match(setup, self.app.device.seed())
        self.tables[await self.app.games.add(match)] = match
        self.new = replace(self.new, name="", players=dict.fromkeys(self.new.players, ""))

    def on_export(self, what: str) -> None:
        rows = spreadsheet.placings if what == "placings" else spreadsheet.throws
        content = spreadsheet.write_csv(rows(list(self._in_order().values())))
        name = _("placings.csv") if what == "placings" else _("throws.csv")
        self.app.device.download(name, content, "text/csv;charset=utf-8")

    def _in_order(self) -> dict[str, Match]:
        return dict(
            sorted(self.tables.items(), key=lambda table: _in_counting_order(table[1].setup.table_name))
        )

    def _setup(self, board: Board | None) -> Setup:
        new = self.new
        if not new.name:
            raise Fault(_("Give the table a name."))
        real_dice = new.real_dice and new.mode != "screen"
        players = (Player(colour, None, name, real_dice) for colour, name in new.players.items())
        return replace(set_up(self.game, players, mode=new.mode, board=board), table_name=new.name)
