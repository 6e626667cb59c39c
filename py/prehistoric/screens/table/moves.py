"""Where a tap becomes a move: throws, choices, hints and undo."""

from prehistoric.core.chance import Throw, faces_of
from prehistoric.core.game import PASS
from prehistoric.core.helper import BY_HAND
from prehistoric.core.step import END
from prehistoric.core.strategy import strategy_for
from prehistoric.core.sunset import FURTHEST
from prehistoric.drawing.scene import DRAW, THROW
from prehistoric.drawing.words import _
from prehistoric.screens.table.input import TableInput
from prehistoric.screens.table.modes import Choosing, EnteringDice, PlacingPiece
from prehistoric.screens.table.rulings import Rulings
from prehistoric.screens.table.views.page import LIFT


class Moves:
    """The table's handlers for throws, moves, hints and undo."""

    def __init__(self, taps: TableInput) -> None:
        self.taps, self.playback, self.match = taps, taps.playback, taps.playback.match

    async def on_action(self, value: str, step: int) -> None:
        """A tap made at an earlier step, or while the table is busy, is dropped."""
        request = self.playback.request
        if request is None or step != self.playback.cursor:
            return
        if self.playback.behind_curtain:
            if value == LIFT:
                self.playback.lifted = self.match.game.actor(self.match.state)
        elif request.throw and value.split()[0] in (THROW, BY_HAND):
            self._throw(request.throw, value, request.forced)
        elif request.is_errand:
            if value == request.forced[0]:
                self.taps.enter(request.forced[-1], request.forced[:-1])
        elif self._is_offered(value, self.taps.choosing.picks):
            await self._choose(value)

    def _is_offered(self, value: str, picks: tuple[str, ...]) -> bool:
        return any(choice.value == value for choice in self.playback.choices(picks))

    def _throw(self, throw: Throw, value: str, confirming: tuple[str, ...]) -> None:
        if value == THROW:
            self.taps.enter(self.match.step.luck.decide(throw), confirming)
        elif value == BY_HAND or len(faces_of(value)) >= len(throw.dice):
            self.taps.enter(value, confirming)
        else:
            self.taps.mode = EnteringDice(faces_of(value))

    async def _choose(self, value: str) -> None:
        game, state = self.match.game, self.match.state
        chance = game.chance(state)
        if value == END or value.startswith(FURTHEST):
            await Rulings(self.taps).on_enter(value)
        elif self.match.step.asks_furthest:
            self._pick((*self.taps.choosing.picks, value))
        elif value == PASS and (throw := self.playback.declining_throw):
            self._throw(throw, THROW, (PASS,))
        elif chance and value == DRAW:
            self.taps.enter(self.match.by_chance())
        elif value in (chance.outcomes if chance else game.actions(state)):
            self.taps.enter(value)
        else:
            self._pick((*self.taps.choosing.picks, value))

    def _pick(self, picks: tuple[str, ...]) -> None:
        """A hint lasts through the picks that lead to it."""
        before = self.taps.choosing
        self.taps.mode = Choosing(picks, before.pointed if before.advice else None, before.advice)

    def on_pick(self, value: str) -> None:
        self._pick((value,) if self._is_offered(value, ()) else ())

    def on_point(self, value: str) -> None:
        self.taps.mode = Choosing(self.taps.choosing.picks, pointed=value)

    def on_back(self) -> None:
        match self.taps.mode:
            case PlacingPiece(tool, held):
                self.taps.mode = PlacingPiece(tool) if held and tool != "allow" else Choosing()
            case EnteringDice(faces):
                self.taps.mode = EnteringDice(faces[:-1]) if faces[:-1] else Choosing()
            case Choosing(picks) if picks:
                self.taps.mode = Choosing(picks[:-1])
            case _ if not self.playback.busy and self.playback.scene.can_back_out(self.match.state):
                self.on_undo()

    def on_undo(self) -> None:
        if self.match.can_undo:
            self.match.undo()
            self.taps.reset()
            self.playback.resume()

    def on_redo(self) -> None:
        if self.match.can_redo:
            self.match.redo()
            self.taps.reset()
            self.playback.resume()

    def on_hint(self) -> None:
        request, self.taps.sheet = self.playback.request, ""
        if (
            request
            and not (request.throw or request.is_errand)
            and not self.match.game.chance(self.match.state)
        ):
            self.playback.run(self._hint())

    async def _hint(self) -> None:
        game, state, playback = self.match.game, self.match.state, self.playback
        if not self.match.assisted:
            self.match.assisted = True
            await playback.save()
        action = await playback.session.best_action("hard")
        view = game.view(state, game.actor(state))
        advice = _(strategy_for(game).reason(view, action))
        self.taps.mode = Choosing(pointed=action, advice=advice)
        if game.has_secret_hands:  # What is announced stays in the page after the curtain has fallen.
            playback.say(advice, aloud=False)
        else:
            label = playback.scene.narrator.label(view, action)
            playback.say(_("Hint: {move}. {reason}", move=label, reason=advice))
