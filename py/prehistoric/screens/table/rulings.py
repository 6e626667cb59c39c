"""What people decide beside the rules: who has won or left, whether to play on, and when to stop."""

from prehistoric.core.helper import Helper
from prehistoric.core.step import END, PLAY_ON, STOP_TRACKING
from prehistoric.core.sunset import FURTHEST, LAST_ROUNDS
from prehistoric.drawing.markup import tag
from prehistoric.drawing.pictures import icon
from prehistoric.drawing.words import _, all_of
from prehistoric.screens.table.input import TableInput


class Rulings:
    """The table's handlers for what people decide about the match as a whole, such as ending it."""

    def __init__(self, taps: TableInput) -> None:
        self.taps, self.playback, self.match = taps, taps.playback, taps.playback.match

    async def on_enter(self, entry: str) -> None:
        """People's own entries, which may interrupt the computer. Fix's sheet stays open for the next."""
        if not await self._is_meant(entry):
            return
        fixing = self.taps.sheet == "fix"
        confirming = self.playback.called_moves if entry == STOP_TRACKING else self._playing_on
        if self.taps.enter(entry, confirming) and fixing:
            self.taps.sheet = "fix"

    async def on_winner(self, seat: str) -> None:
        await self.on_enter(f"winner {seat}")

    async def on_last_rounds(self) -> None:
        await self.on_enter(LAST_ROUNDS)

    def on_play_on(self) -> None:
        if self.match.step.over:
            self.taps.enter(PLAY_ON)

    @property
    def _playing_on(self) -> tuple[str, ...]:
        """A mark on a player's card after the first win says that the others play on."""
        step = self.match.step
        undecided = step.over and step.outcome and not step.outcome.final
        return (PLAY_ON,) if undecided and isinstance(step.game, Helper) else ()

    async def _is_meant(self, entry: str) -> bool:
        """Ask first where a stray tap would end somebody's game. Programs play at the instant pace."""
        app, scene, (verb, *seats) = self.playback.app, self.playback.scene, entry.split(" ")
        if app.settings.pace == "instant":
            return True
        if entry == END:
            return await app.confirm(_("End the game here?"), _("Yes, end it"))
        if entry == LAST_ROUNDS:
            question = _("Finish this round and play two more? Whoever has come furthest then wins.")
            return await app.confirm(question, _("Last rounds"), icon("sunset", "mascot"))
        if entry == STOP_TRACKING:
            return await app.confirm(_("Play on without the app following the pieces?"), _("Stop tracking"))
        if verb not in ("winner", "out", FURTHEST):
            return True
        name = all_of(map(scene.narrator.name, seats))
        mascots = [icon(scene.mascot(self.match.state, seat), "mascot") for seat in seats]
        question = _("Is {name} out?", name=name) if verb == "out" else _("Has {name} won?", name=name)
        if len(seats) > 1:
            question = _("Do {names} win together?", names=name)
        return await app.confirm(question, _("Yes"), tag("div", mascots, class_="row"))
