"""Opening a match, drawing it, and the preferences that can change in mid-game."""

from dataclasses import replace

from prehistoric.core.names import LONGEST_NAME
from prehistoric.drawing.markup import NOTHING, Markup
from prehistoric.drawing.words import _
from prehistoric.screens.table.fingers import Fingers
from prehistoric.screens.table.playback import Playback
from prehistoric.screens.table.present import present
from prehistoric.screens.table.refereeing import Refereeing
from prehistoric.screens.table.views import sheets
from prehistoric.screens.table.views.model import Table
from prehistoric.screens.table.views.page import page

NEXT_PACE = {"normal": "fast", "fast": "slow"}


class TableScreen(Refereeing):
    _scenery_of: object = None
    """The game whose scenery is in the page already."""

    async def open(self) -> None:
        self.playback = Playback(self.app, await self.app.games.open(self.route.subject))
        self.fingers = Fingers()
        self.app.device.keep_awake(True)
        self.playback.play()

    def title(self) -> str:
        return _(self.match.setup.title.name)

    @property
    def about_to_change(self) -> bool:
        return self.playback.starting

    def render(self) -> Markup:
        game = self.playback.scene.game
        table = present(self.playback, self.fingers, scenery_is_drawn=self._scenery_of is game)
        self._scenery_of = game
        return page(table, self._sheet(table))

    def _sheet(self, table: Table) -> Markup:
        match self.fingers.sheet:
            case "more":
                has_voice = self.app.device.speaker.has_voice(self.app.settings.language)
                return sheets.more(table, self.app.settings.speech if has_voice else None)
            case "where":
                return sheets.whereabouts(table)
            case "log":
                return sheets.log(table, self.match)
            case "fix":
                return sheets.corrections(table)
        return NOTHING

    def on_open(self, sheet: str) -> None:
        self.fingers.sheet = sheet

    def on_close(self) -> None:
        self.fingers = replace(self.fingers, sheet="", tool=None, held=None)

    async def on_mute(self) -> None:
        self.app.device.speaker.hush()
        await self.app.settings.change(sound=not self.app.settings.sound)

    async def on_speech(self) -> None:
        self.app.device.speaker.hush()
        await self.app.settings.change(speech=not self.app.settings.speech)

    async def on_facing(self) -> None:
        await self.app.settings.change(facing=not self.app.settings.facing)

    async def on_next_pace(self) -> None:
        await self.app.settings.change(pace=NEXT_PACE.get(self.app.settings.pace, "normal"))

    async def on_language(self, code: str) -> None:
        self.fingers = replace(self.fingers, objection=None, advice="")
        await self.app.settings.change(language=code)

    async def on_real_dice(self, seat: str) -> None:
        setup = self.match.setup
        players = (replace(p, real_dice=not p.real_dice) if p.colour == seat else p for p in setup.players)
        self.match.setup = replace(setup, players=tuple(players))
        await self.playback.saved.save(over=self.match.step.over)

    async def on_remember(self, setting: str) -> None:
        key, _equals, text = setting.partition("=")
        await self.playback.keep({**self.playback.memory, key: text.strip()[:LONGEST_NAME]})

    async def on_input(self, name: str, value: str) -> None:
        if name.startswith("memory:"):
            await self.on_remember(f"{name.removeprefix('memory:')}={value}")
