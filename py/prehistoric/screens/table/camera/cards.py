"""Watching a game with real cards."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

from prehistoric.computer.slices import in_slices
from prehistoric.core.cardgame import CardsMistake, CardsQuestion
from prehistoric.core.device import Pixels
from prehistoric.drawing.cardscene import CardScene
from prehistoric.drawing.controls import button
from prehistoric.drawing.markup import join
from prehistoric.drawing.words import _
from prehistoric.screens.photo_reading import load_vision
from prehistoric.screens.table.camera.mistakes import CalledMistake
from prehistoric.screens.table.camera.observer import Observer, Report
from prehistoric.screens.table.views.model import Objection, Table

if TYPE_CHECKING:
    from prehistoric.watching.cards import CardWatcher


class CardObserver(Observer):
    """The observer of memory cards. It plays what it sees, and calls mistakes or asks."""

    _watcher: "CardWatcher | None" = None
    _told: CardsMistake | CardsQuestion | None = None

    async def prepare(self) -> None:
        await load_vision(self.app.device)
        from prehistoric.watching.cards import CardWatcher

        self._watcher = CardWatcher(self.match)

    async def look(self, frame: Pixels, at: float) -> None:
        assert self._watcher
        await in_slices(self.app.device, self._watcher.look(frame, at))
        if self.playback.busy:
            return
        entries = self._watcher.entries(at)
        if self._watcher.doubt != self._told:
            self._tell(self._watcher.doubt)
        if entries:
            self.playback.play(*entries)

    def _tell(self, doubt: CardsMistake | CardsQuestion | None) -> None:
        self._told = doubt
        self.mistakes.put_right()
        if isinstance(doubt, CardsMistake):
            sentence = self.playback.scene.narrator.explain(doubt.refusal)
            self.mistakes.call(
                CalledMistake(sentence, doubt.refusal, allow=partial(self._answer, doubt.allow))
            )
        elif doubt:
            self.playback.say(self._worded(doubt))
        self.app.paint()

    def _worded(self, question: CardsQuestion) -> str:
        return _(
            question.text, name=self.playback.scene.narrator.name(self.match.game.actor(self.match.state))
        )

    @property
    def _doubt(self) -> CardsMistake | CardsQuestion | None:
        return self._watcher.doubt if self._watcher and not self.playback.busy else None

    @property
    def _scene(self) -> CardScene[Any]:
        assert isinstance(self.playback.scene, CardScene)
        return self.playback.scene

    @property
    def report(self) -> Report:
        if not (watcher := self._watcher):
            return Report()
        places = self._doubt.places if self._doubt else self._scene.pointed_at(self.match.state)
        return Report(watcher.state, watcher.advice, watcher.outlines(places))

    @property
    def is_set_up(self) -> bool:
        return self._watcher is not None and self._watcher.has_cards

    def show(self, table: Table) -> Table:
        if not (doubt := self._doubt):
            return table
        if isinstance(doubt, CardsQuestion):
            answers = join(button("cards-yes", _("Yes"), "ui-check"), button("cards-no", _("No"), "ui-close"))
            table = replace(table, objection=Objection(self._worded(doubt), answers=answers))
        marks = self._scene.singled_out(table.moment.view, doubt.places)
        return replace(table, over_stage=join(marks, table.over_stage))

    def on_cards_yes(self) -> None:
        if isinstance(question := self._doubt, CardsQuestion):
            self._answer(question.yes)

    def on_cards_no(self) -> None:
        if isinstance(question := self._doubt, CardsQuestion):
            self._answer(question.no)

    def _answer(self, entries: tuple[str, ...]) -> None:
        assert self._watcher
        self._watcher.dismiss()
        if entries:
            self.playback.play(*entries)
