"""Calling a mistake that the camera has seen, whether in one photo or while it watches."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from prehistoric.core.fault import Refusal
from prehistoric.core.step import Step
from prehistoric.drawing.markup import join
from prehistoric.drawing.moment import Cue
from prehistoric.screens.table.input import TableInput
from prehistoric.screens.table.views import mistake as views
from prehistoric.screens.table.views.model import Objection, Table


class CalledMistake(NamedTuple):
    """A mistake as people are told of it. `allow` takes the table as it is, where a game could go on so."""

    sentence: str
    refusal: Refusal | None = None
    shifts: views.Shifts = ()
    allow: Callable[[], object] | None = None


class Mistakes:
    """The mistake on show, and its handlers. It lasts until it is put right or the match moves on."""

    def __init__(self, taps: TableInput) -> None:
        self.taps, self.playback, self.match = taps, taps.playback, taps.playback.match
        self._called: tuple[Step, CalledMistake] | None = None

    @property
    def called(self) -> CalledMistake | None:
        return self._called[1] if self._called and self._called[0] is self.match.step else None

    def call(self, mistake: CalledMistake) -> None:
        self._called = self.match.step, mistake
        self.playback.app.device.speaker.hush()
        self.playback.sound(Cue(sound="oops"))
        self.playback.say(mistake.sentence)

    def put_right(self) -> None:
        if self.called:
            self.playback.sound(Cue(sound="chime"))
        self._called = None

    def show(self, table: Table) -> Table:
        if not (called := self.called) or table.moment.tool:
            return table
        answers = views.answers(may_allow=called.allow is not None)
        objection = Objection(called.sentence, called.refusal, answers=answers)
        arrows = views.arrows(table, called.shifts) if called.shifts else None
        return replace(table, objection=objection, over_stage=join(arrows, table.over_stage))

    def on_put_right(self) -> None:
        self._called = None

    def on_allow_seen(self) -> None:
        called, self._called = self.called, None
        if called and called.allow:
            called.allow()
