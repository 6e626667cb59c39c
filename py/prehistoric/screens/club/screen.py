"""`#/club`: the named tables of a club's tournament."""

from dataclasses import replace
from itertools import count

from prehistoric.core.board import Board
from prehistoric.core.fault import Fault
from prehistoric.core.match import Match
from prehistoric.core.names import tidy_name
from prehistoric.core.setup import Player, Setup, set_up
from prehistoric.core.title import Title
from prehistoric.drawing.markup import NOTHING, Markup
from prehistoric.drawing.seats import seats_shown_as
from prehistoric.drawing.words import _, explain
from prehistoric.games.catalogue import titles
from prehistoric.screens.club import spreadsheet
from prehistoric.screens.club.tables import check_name, held, numbers_for, stored_tables
from prehistoric.screens.club.view import Form, club_page, new_table, table_sheet
from prehistoric.screens.screen import Screen
from prehistoric.screens.setup.remembered import ORDER, recall_order, recall_shown_as
from prehistoric.screens.setup.same_board import same_board_question
from prehistoric.storage.games import UnavailableError
from prehistoric.storage.summary import Summary

TYPED = "club/typed"


def club_title() -> Title:
    return next(title for title in titles() if title.has_part("club"))


class ClubScreen(Screen):
    """The club's page: its tables and their results."""

    adding = False
    editing = ""
    """The key of the table that is being renamed."""
    asking: Setup | None = None
    """The table that waits to hear whether the club's boards look like ours."""

    async def open(self) -> None:
        self.game = club_title()
        self.tables: list[Summary] = []
        typed = self.app.settings.recall(TYPED)
        self.form = Form({name: str(text) for name, text in typed.items()} if isinstance(typed, dict) else {})
        self.form.order = recall_order(self.app)
        await self.refresh()

    async def refresh(self) -> None:
        self.tables = await stored_tables(self.app)
        if not all(table.standing for table in self.tables):
            self.app.spawn(self.app.games.add_standings(self.tables))

    def title(self) -> str:
        return _("Club tournament")

    def render(self) -> Markup:
        return club_page(self.game, self.tables, self._overlay())

    def _overlay(self) -> Markup:
        if self.asking:
            return same_board_question(self.asking, "club")
        for table in (table for table in self.tables if table.key == self.editing):
            return table_sheet(table, self.form)
        with seats_shown_as(recall_shown_as(self.app)) as colours:
            return new_table(self.game, self.form, colours) if self.adding else NOTHING

    async def on_new(self) -> None:
        """The next table is most likely played as the last one was."""
        taken = {table.table_name.casefold() for table in await stored_tables(self.app)}
        names = (_("Table {number}", number=n) for n in count(1))
        self.form.usual_name = next(name for name in names if name.casefold() not in taken)
        self.adding, self.form.problem = True, ""

    def on_edit(self, key: str) -> None:
        self.form.usual_name = next((table.table_name for table in self.tables if table.key == key), "")
        self.editing, self.form.problem = key, ""

    def on_close(self) -> None:
        self.adding, self.asking, self.editing = self.asking is not None, None, ""

    def on_seat(self, colour: str) -> None:
        self.form.absent ^= {colour}

    async def on_sit_earlier(self, colour: str) -> None:
        """The order is the device's own, since a club's boards are all alike."""
        order = list(self.form.order)
        seats = [n for n, each in enumerate(order) if each in self.game.colours]
        here = order.index(colour)
        before = seats[seats.index(here) - 1]
        order[here], order[before] = order[before], order[here]
        self.form.order = tuple(order)
        await self.app.settings.remember(ORDER, order)

    async def on_input(self, field: str, text: str) -> None:
        self.form.typed[field] = tidy_name(text)
        self.form.absent -= {field} if text else set()
        await self.app.settings.remember(TYPED, dict(self.form.typed))

    def on_mode(self, mode: str) -> None:
        self.form.mode = mode

    def on_dice(self, whose: str) -> None:
        self.form.dice = whose

    async def on_start(self) -> None:
        if self.adding:
            self.adding = False
            await self._open_table()

    async def on_same_board(self) -> None:
        if self.asking:
            self.asking = None
            await self.app.boards.put_on_table(self.game.board or "", "")
            await self._open_table()

    async def on_use_helper(self) -> None:
        if self.asking:
            self.asking, self.form.mode = None, "helper"
            await self._open_table()

    async def _open_table(self) -> None:
        game, refereed = self.game.board or "", self.form.mode == "referee"
        board = await self.app.boards.own_on_table(game) if refereed else None
        try:
            await check_name(self.app, self.form.name("table"))
            setup = self._setup(board)
        except Fault as fault:
            self.adding, self.form.problem = True, explain(fault)
            return
        if refereed and not board and not self.app.boards.ours_is_on_table(game):
            self.asking = setup
            return
        await self.app.games.add(Match(setup, self.app.device.seed()))
        await self._forget("table", *self.game.colours)
        await self.refresh()

    async def _forget(self, *fields: str) -> None:
        self.form.typed = {field: text for field, text in self.form.typed.items() if field not in fields}
        await self.app.settings.remember(TYPED, dict(self.form.typed))

    def _setup(self, board: Board | None) -> Setup:
        form = self.form
        real_dice = form.dice == "real" and form.mode != "screen"
        seats = (colour for colour in self.game.colours if colour not in form.absent)
        players = (Player(seat, None, form.typed.get(seat, ""), real_dice) for seat in seats)
        seating = form.order if form.mode == "helper" else None  # Elsewhere the board says who sits where.
        shown_as = None if board else recall_shown_as(self.app)
        setup = set_up(self.game, players, None, form.mode, board, None, seating, shown_as)
        return replace(setup, table_name=form.name("table"))

    async def on_rename(self) -> None:
        key, self.editing = self.editing, ""
        if not key:
            return
        try:
            await check_name(self.app, name := self.form.name(key), key)
            async with held(self.app, key) as saved:
                setup, typed = saved.match.setup, self.form.typed
                players = tuple(
                    replace(p, name=typed.get(f"{key}-{p.colour}", p.name)) for p in setup.players
                )
                saved.match.setup = replace(setup, table_name=name, players=players)
                await saved.save(over=saved.match.step.over)
            await self._forget(key, *(f"{key}-{seat}" for seat in setup.seats))
        except Fault as fault:
            self.editing, self.form.problem = key, explain(fault)
        await self.refresh()

    async def on_remove(self) -> None:
        key, self.editing = self.editing, ""
        if table := next((table for table in self.tables if table.key == key), None):
            async with held(self.app, key):
                gone = await self.app.games.remove(key)
            removed = _("“{table}” is removed.", table=table.table_name)
            self.app.offer_undo(removed, lambda: self.app.store.write(gone))
            await self.refresh()

    async def on_export(self, what: str) -> None:
        await self.refresh()
        matches = {}
        for table in list(self.tables):
            try:
                matches[table.key] = await self.app.games.read(table.key)
            except UnavailableError:
                self.app.notify(_("“{table}” cannot be read, and is left out.", table=table.table_name))
        numbers = await numbers_for(self.app, matches)
        games = [(numbers[key], matches[key]) for key in sorted(numbers, key=numbers.__getitem__)]
        rows = spreadsheet.placings if what == "placings" else spreadsheet.throws
        name = _("placings.csv") if what == "placings" else _("throws.csv")
        self.app.device.download(name, spreadsheet.write_csv(rows(games)), "text/csv;charset=utf-8")
