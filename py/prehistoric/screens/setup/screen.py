"""`#/setup/GAME`: setting a game up. What people chose last time is remembered."""

from collections.abc import Mapping

from prehistoric.core.fault import Fault
from prehistoric.core.step import game_for
from prehistoric.drawing.aids import aid_list
from prehistoric.drawing.controls import link
from prehistoric.drawing.markup import NOTHING, Markup, tag
from prehistoric.drawing.names import player_names
from prehistoric.drawing.words import _, explain
from prehistoric.games.catalogue import find_title
from prehistoric.screens.menu.shelf import saved_link
from prehistoric.screens.people.faces import Faces
from prehistoric.screens.screen import Screen
from prehistoric.screens.setup.choices import RuleChoices, TableChoices
from prehistoric.screens.setup.form import SetupForm
from prehistoric.screens.setup.players import PlayerChoices
from prehistoric.screens.setup.remembered import recall_plan, was_set_up
from prehistoric.screens.setup.starting import Starting
from prehistoric.screens.setup.views.options import more_options, time_sheet
from prehistoric.screens.setup.views.page import setup_page
from prehistoric.screens.setup.views.players import seat_sheet
from prehistoric.screens.setup.views.table import order_sheet
from prehistoric.storage.albums import Albums


class SetupScreen(Screen):
    """The screen on which a game is set up. Its parts take the choices.

    The query can name a `mode`, a `board`, a `count` of pieces or pairs and a `person` to seat.
    It can also say `start`.
    """

    async def open(self) -> None:
        app, title, query = self.app, find_title(self.route.subject), self.route.query
        self._is_first = not was_set_up(app, title)
        self.plan = plan = recall_plan(app, title)
        self.form = form = SetupForm(app, plan)
        players, table, starting = PlayerChoices(form), TableChoices(form), Starting(form, self.start_game)
        self.parts = [players, RuleChoices(form), table, starting]
        self.faces = await Faces.load(app)
        unfinished, _any_saved = await app.games.unfinished(0)
        self._unfinished = next((game for game in unfinished if game.game == title.id), None)
        if title.board:
            plan.boards = await app.boards.own(title.board)
        table.set_mode(query.get("mode", plan.mode))
        plan.set_board(query.get("board", plan.board))
        if title.lengths and (count := query.get("count", "")[:3]).isdecimal():
            choices = title.lengths.choices
            plan.options |= choices[min(choices, key=lambda each: abs(each - int(count)))]
            app.device.replace(f"#/setup/{title.id}")
        if self._is_first:
            for present in filter(None, map(app.people.get, app.people.present)):
                players.join(present)
            plan.face_each_other()
        if person := app.people.get(query.get("person", "")):
            players.join(person)
            app.device.replace(f"#/setup/{title.id}")
            await form.keep()
        if "start" in query and not self._check()[0]:
            await starting.on_start(query["start"])

    async def close(self) -> None:
        await self.form.keep()

    @property
    def shown_as(self) -> Mapping[str, str]:
        return self.plan.shown_as

    def title(self) -> str:
        return _(self.plan.title.name)

    def render(self) -> Markup:
        problem, aids = self._check()
        return setup_page(self.plan, self.faces, problem, self._offer(), aids, self._sheet())

    def _check(self) -> tuple[str, Markup]:
        """Why the plan cannot be played, or else the help that it gives."""
        try:
            setup = self.plan.setup()
            if self.plan.board:  # A family's own board may lack what an option needs.
                game_for(setup)
        except Fault as fault:
            return explain(fault), NOTHING
        return "", aid_list(setup, player_names(setup.players))

    def _offer(self) -> Markup:
        """The game that waits to be finished, or its lesson if someone here is new to it."""
        title, albums = self.plan.title, Albums(self.app.settings)
        if self._unfinished:
            return tag("div", tag("h2", _("Carry on")), saved_link(self._unfinished), class_="shelf offer")
        people = [player.person for player in self.plan.players.values() if player.person]
        is_new = any(not albums.get(key).knows(title.id) for key in people) if people else self._is_first
        if is_new and title.has_part("lesson"):
            words = _("New to this game? Learn it by playing")
            return tag("div", link(f"#/lesson/{title.id}", words, "emoji-graduation-cap"), class_="offer")
        return NOTHING

    def _sheet(self) -> Markup:
        match self.form.sheet:
            case "drawn":
                return self.form.drawn
            case "order":
                return order_sheet(self.plan, self.form.tapped_in_order)
            case "options":
                return more_options(self.plan)
            case "time":
                return time_sheet(self.plan)
            case seat if seat in self.plan.players:
                return seat_sheet(self.plan, self.faces, seat)
        return NOTHING

    def on_open(self, sheet: str) -> None:
        self.form.sheet, self.form.tapped_in_order = sheet, []

    def on_close(self) -> None:
        self.form.sheet = ""
