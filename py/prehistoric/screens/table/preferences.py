"""The preferences that can change in mid-game."""

from prehistoric.core.names import tidy_name
from prehistoric.screens.table.input import TableInput
from prehistoric.screens.table.memory import keep_memory
from prehistoric.screens.table.modes import Choosing


class Preferences:
    """The table's handlers for sound, pace and other settings."""

    def __init__(self, taps: TableInput) -> None:
        self.taps, self.playback, self.app = taps, taps.playback, taps.playback.app

    async def on_mute(self) -> None:
        self.app.device.speaker.hush()
        await self.app.settings.change(sound=not self.app.settings.sound)

    async def on_speech(self) -> None:
        self.app.device.speaker.hush()
        await self.app.settings.change(speech=not self.app.settings.speech)

    async def on_facing(self) -> None:
        await self.app.settings.change(facing=not self.app.settings.facing)

    async def on_pace(self, pace: str) -> None:
        if pace != "instant" or await self.app.grown_up():  # That pace takes the door away.
            await self.app.settings.change(pace=pace)

    async def on_language(self, code: str) -> None:
        if code == self.app.settings.language or not await self.app.grown_up():
            return
        if isinstance(self.taps.mode, Choosing):  # Its words are in the old language.
            self.taps.mode = self.taps.mode._replace(objection=None, advice="")
        await self.app.settings.change(language=code)

    async def on_real_dice(self, seat: str) -> None:
        match = self.playback.match
        match.use_real_dice({each.colour for each in match.setup.players if each.real_dice} ^ {seat})
        await self.playback.save()

    async def on_remember(self, setting: str) -> None:
        key, _equals, text = setting.partition("=")
        memory = {**self.playback.memory, key: tidy_name(text)}
        await keep_memory(self.app, self.playback.match.setup, memory)

    async def on_input(self, name: str, value: str) -> None:
        if name.startswith("box:"):
            from prehistoric.screens.pictures.box import keep_in_box  # Most tables never need it.

            await keep_in_box(self.app, name.removeprefix("box:"), tidy_name(value))
