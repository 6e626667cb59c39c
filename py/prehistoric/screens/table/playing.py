"""The taps that take play forward, or back."""

import re
from collections.abc import Collection, Sequence
from dataclasses import replace
from itertools import count

from prehistoric.computer.levels import strategy_for
from prehistoric.core.chance import Throw, faces_of
from prehistoric.core.fault import Fault, Illegal
from prehistoric.core.helper import BY_HAND, Helper
from prehistoric.core.match import Match
from prehistoric.core.names import LONGEST_NAME
from prehistoric.core.step import END, PLAY_ON, STOP_TRACKING
from prehistoric.drawing.scene import DRAW, THROW
from prehistoric.drawing.words import _, explain
from prehistoric.screens.setup.address import Beginning
from prehistoric.screens.table.fingers import Fingers
from prehistoric.screens.table.playback import Playback
from prehistoric.screens.table.present import behind_curtain, choices, waiting_turn
from prehistoric.screens.table.turn import Turn
from prehistoric.screens.table.views.model import Objection
from prehistoric.screens.table.views.page import LIFT


class Playing(Beginning):
    playback: Playback
    fingers: Fingers

    @property
    def match(self) -> Match:
        return self.playback.match

    def on_action(self, value: str, step: int) -> None:
        """A tap made at an earlier step, or while the table is busy, is dropped."""
        turn = waiting_turn(self.playback)
        if turn is None or step != self.playback.cursor:
            return
        if behind_curtain(self.playback):
            if value == LIFT:
                self.playback.lifted = self.match.game.actor(self.match.state)
        elif turn.throw and value.split()[0] in (THROW, BY_HAND):
            self._throw(turn, turn.throw, value)
        elif any(choice.value == value for choice in choices(self.playback, turn, self.fingers.picks)):
            self._choose(value)

    def _throw(self, turn: Turn, throw: Throw, value: str) -> None:
        if value == THROW:
            value = self.match.step.luck.decide(throw)
        elif value != BY_HAND and len(faces_of(value)) < len(throw.dice):
            self.fingers = Fingers(faces=faces_of(value))
            return
        self.fingers = Fingers()
        self.playback.play(value, confirming=turn.forced)

    def _choose(self, value: str) -> None:
        game, state = self.match.game, self.match.state
        chance = game.chance(state)
        if chance and value == DRAW:
            self.enter(self.match.by_chance())
        elif value == END or value in (chance.outcomes if chance else game.actions(state)):
            self.enter(value)
        else:
            self._pick((*self.fingers.picks, value))

    def _pick(self, picks: tuple[str, ...]) -> None:
        """A hint lasts through the picks that lead to it."""
        hinted = self.fingers.pointed if self.fingers.advice else None
        self.fingers = Fingers(picks=picks, pointed=hinted, advice=self.fingers.advice)

    def on_pick(self, value: str) -> None:
        if any(choice.value == value for choice in choices(self.playback, waiting_turn(self.playback), ())):
            self._pick((value,))
        else:
            self._pick(())

    def on_point(self, value: str) -> None:
        self.fingers = Fingers(picks=self.fingers.picks, pointed=value)

    def on_back(self) -> None:
        fingers = self.fingers
        if fingers.tool:
            self.fingers = Fingers(tool=fingers.tool if fingers.held and fingers.tool != "allow" else None)
        elif fingers.picks or fingers.faces:
            self.fingers = Fingers(picks=fingers.picks[:-1], faces=fingers.faces[:-1])
        elif not self.playback.busy and self.playback.scene.can_back_out(self.match.state):
            self.on_undo()

    @property
    def announced(self) -> tuple[str, ...]:
        """The forced moves that Referee has called, and that people will have made on their board."""
        turn = waiting_turn(self.playback)
        return turn.forced if turn else ()

    def enter(self, entry: str, confirming: Sequence[str] = ()) -> None:
        """Log an entry. If it cannot stand, say why and change nothing."""
        try:
            self.playback.play(entry, confirming=confirming)
        except Fault as fault:
            self.object(Objection(explain(fault), fault.refusal if isinstance(fault, Illegal) else None))
        else:
            self.fingers = Fingers()

    def object(self, objection: Objection) -> None:
        self.fingers = replace(self.fingers, objection=objection, tool=None, held=None, sheet="")
        self.playback.say(objection.sentence)

    def on_enter(self, entry: str) -> None:
        """People's own entries, which may interrupt the computer. Fix's sheet stays open for the next."""
        fixing = self.fingers.sheet == "fix"
        self.enter(entry, self.announced if entry == STOP_TRACKING else self._playing_on)
        if fixing and not self.fingers.objection:
            self.fingers = Fingers(sheet="fix")

    def on_winner(self, seat: str) -> None:
        self.enter(f"winner {seat}", self._playing_on)

    @property
    def _playing_on(self) -> tuple[str, ...]:
        """A mark on a player's card after the first win says that the others play on."""
        step = self.match.step
        undecided = step.over and step.outcome and not step.outcome.final
        return (PLAY_ON,) if undecided and isinstance(step.game, Helper) else ()

    def on_play_on(self) -> None:
        if self.match.step.over:
            self.enter(PLAY_ON)

    def on_undo(self) -> None:
        if self.match.can_undo:
            self.match.undo()
            self._start_afresh()

    def on_redo(self) -> None:
        if self.match.can_redo:
            self.match.redo()
            self._start_afresh()

    def _start_afresh(self) -> None:
        self.fingers = Fingers()
        self.playback.settle()

    def on_hint(self) -> None:
        turn = waiting_turn(self.playback)
        if turn and not turn.throw and not self.match.game.chance(self.match.state):
            self.playback.run(self._hint())

    async def _hint(self) -> None:
        game, state = self.match.game, self.match.state
        action = await self.playback.think("hard")
        view = game.view(state, game.actor(state))
        advice = _(strategy_for(game).reason(view, action))
        self.fingers = Fingers(pointed=action, advice=advice)
        if game.has_secret_hands:  # What is announced stays in the page after the curtain has fallen.
            self.playback.say(advice, aloud=False)
        else:
            label = self.playback.scene.narrator.label(view, action)
            self.playback.say(_("Hint: {move}. {reason}", move=label, reason=advice))

    async def on_rematch(self) -> None:
        """The same table again, with the start passed on or thrown for anew."""
        setup, seats = self.match.setup, self.match.setup.seats
        first = seats[(seats.index(setup.first) + 1) % len(seats)] if setup.first else None
        again = replace(setup, first=first, board=self.playback.board or setup.board)
        if self.match.game.setup.mode != setup.mode:
            again = again.as_helper()
        if setup.table_name:
            taken = {summary.table_name for summary in await self.app.games.summaries()}
            again = replace(again, table_name=_numbered(setup.table_name, taken))
        await self.begin(Match(again, self.app.device.seed()))


def _numbered(table_name: str, taken: Collection[str]) -> str:
    """The first of "Final (2)", "Final (3)" and so on that is free."""
    stem = re.sub(r" \(\d{1,3}\)$", "", table_name)
    endings = (f" ({number})" for number in count(2))
    names = (stem[: LONGEST_NAME - len(ending)] + ending for ending in endings)
    return next(name for name in names if name not in taken)
