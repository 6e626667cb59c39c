"""`#/tally/KEY`: how the dice have fallen for each player."""

from prehistoric.drawing.markup import Markup
from prehistoric.drawing.seats import show_seats_as
from prehistoric.drawing.words import _
from prehistoric.screens.screen import Screen
from prehistoric.screens.tally.throws import count_faces
from prehistoric.screens.tally.view import tally_page


class TallyScreen(Screen):
    async def open(self) -> None:
        match = await self.app.games.read(self.route.subject)
        show_seats_as(match.setup.shown_as)
        self.setup, self.counts = match.setup, count_faces(match)

    refresh = open

    def title(self) -> str:
        return _("Are the dice fair?")

    def render(self) -> Markup:
        key, ways_back = self.route.subject, {"club": "#/club", "replay": f"#/replay/{self.route.subject}"}
        back = ways_back.get(self.route.query.get("from", ""), f"#/game/{key}")
        return tally_page(self.setup, self.counts, back)
