"""Throwing the app's dice with no tap, so that nobody touches a propped tablet."""

from prehistoric.core.boardgame import BoardGame
from prehistoric.core.chance import Throw
from prehistoric.core.step import Step
from prehistoric.screens.table.input import TableInput
from prehistoric.screens.table.modes import Choosing
from prehistoric.screens.table.playback import PACES
from prehistoric.screens.table.views.watch import BY_ITSELF, BY_TAP, REAL

# In seconds, at the normal pace.
AFTER_A_MOVE = 1.0
AFTER_A_THROW = 2.5  # A throw that moves nothing has only been spoken of, which takes longer.
_TOPIC = "throws-by-tap"


class AutomaticThrows:
    """The thrower of the app's dice while the camera watches, with the handler for choosing how to throw."""

    def __init__(self, taps: TableInput) -> None:
        self.taps, self.playback, self.match = taps, taps.playback, taps.playback.match
        self.settings = taps.playback.app.settings
        self._ready: tuple[Step, float] | None = None

    @property
    def choice(self) -> str:
        setup = self.match.setup
        if setup.people and all(setup.player(seat).real_dice for seat in setup.people):
            return REAL
        return BY_TAP if self.settings.recall(_TOPIC) else BY_ITSELF

    async def on_dice(self, choice: str) -> None:
        setup = self.match.setup
        if (choice == REAL) != (self.choice == REAL):
            self.match.use_real_dice(setup.people if choice == REAL else ())
            await self.playback.save()
        if choice != REAL:
            await self.settings.remember(_TOPIC, choice == BY_TAP)

    def consider(self, at: float, *, table_is_ready: bool) -> bool:
        """Throw if the table has been ready for long enough, and say whether it has thrown."""
        step, request = self.match.step, self.playback.request if table_is_ready else None
        if request and not request.forced and (offer := self._matter_of_course()):
            return self.taps.enter(offer)
        if not (request and request.throw and request.thrower and self._is_ours(request.thrower)):
            self._ready = None
            return False
        if not self._ready or self._ready[0] is not step:
            self._ready = step, at
        wait = AFTER_A_THROW if self._has_just_thrown() and not request.forced else AFTER_A_MOVE
        if at - self._ready[1] < wait * PACES[self.settings.pace]:
            return False
        return self.taps.enter(step.luck.decide(request.throw), request.forced)

    def _is_ours(self, thrower: str) -> bool:
        is_wanted = not (self.match.setup.player(thrower).real_dice or self.settings.recall(_TOPIC))
        return is_wanted and not self._is_left_to_people

    def _matter_of_course(self) -> str | None:
        game = self.match.game
        if isinstance(game, BoardGame) and not self._is_left_to_people:
            return game.matter_of_course(self.match.state)
        return None

    @property
    def _is_left_to_people(self) -> bool:
        """After Undo the next step is left to a tap, or it would be made again at once."""
        return bool(self.taps.sheet or self.taps.mode != Choosing() or self.match.can_redo)

    def _has_just_thrown(self) -> bool:
        before = self.match.steps[max(self.match.cursor - 1, 0)]
        return self.match.cursor > 0 and isinstance(before.game.chance(before.state), Throw)
