"""`#/tally/KEY`: how the dice have fallen for each player."""

from collections.abc import Mapping

from prehistoric.drawing.markup import Markup
from prehistoric.drawing.words import _
from prehistoric.screens.screen import Screen
from prehistoric.screens.tally.throws import count_faces
from prehistoric.screens.tally.view import tally_page


class TallyScreen(Screen):
    """The screen that counts each player's throws in one game."""

    async def open(self) -> None:
        match = await self.app.games.read(self.route.subject)
        self.setup, self.counts = match.setup, count_faces(match)

    refresh = open

    @property
    def shown_as(self) -> Mapping[str, str]:
        return self.setup.shown_as

    def title(self) -> str:
        return _("Are the dice fair?")

    def render(self) -> Markup:
        key, ways_back = self.route.subject, {"club": "#/club", "replay": f"#/replay/{self.route.subject}"}
        back = ways_back.get(self.route.query.get("from", ""), f"#/game/{key}")
        return tally_page(self.setup, self.counts, back)
