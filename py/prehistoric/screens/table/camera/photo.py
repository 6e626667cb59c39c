"""Reading one photo of the table, and setting it against the match. The photo is never kept."""

from typing import Any

from prehistoric.core.boardgame import BoardGame
from prehistoric.core.fault import Fault
from prehistoric.core.step import START_TRACKING
from prehistoric.drawing.controls import HAND_PHOTO
from prehistoric.drawing.markup import Markup
from prehistoric.drawing.words import _, explain
from prehistoric.screens.photo_reading import Progress, load_vision, pictures_of, preload_vision
from prehistoric.screens.table.camera.hands import HandPhoto, hand_advice
from prehistoric.screens.table.camera.mistakes import CalledMistake, Mistakes
from prehistoric.screens.table.camera.review import Review
from prehistoric.screens.table.input import TableInput
from prehistoric.screens.table.views import review as views
from prehistoric.screens.table.views.mistake import mistake_sentence
from prehistoric.screens.table.views.model import Table
from prehistoric.screens.table.views.review import ReviewedPosition
from prehistoric.watching.mistakes import mistake_in
from prehistoric.watching.position import SeenPosition

SHEET = "camera"
MOST_MISPLACED = 3
"""With more pieces out of place, people have played on without the app, and that is no mistake."""


class PhotoCheck:
    """The check of the table by one photo. `problem` says why the last one could not be read."""

    def __init__(self, taps: TableInput, mistakes: Mistakes) -> None:
        self.taps, self.review, self.mistakes = taps, Review(taps), mistakes
        self.parts = [self.review]
        self.playback, self.match, self.app = taps.playback, taps.playback.match, taps.playback.app
        self.progress = Progress(self.app)
        self.problem = ""

    def sheet(self, table: Table) -> Markup:
        if self.progress.share is not None:
            return views.photo_sheet(self.progress.render())
        if position := self.review.position:
            again = views.photo_button(_("Take another photo"))
            return views.photo_sheet(views.reviewed(table, position, self.review.problem, again))
        return views.photo_sheet(views.invitation(self.problem))

    async def on_viewfinder(self, name: str) -> None:
        self.app.open_viewfinder(name, hand_advice() if name.startswith(HAND_PHOTO) else views.photo_advice())
        await preload_vision(self.app.device)

    async def on_file(self, name: str, _filename: str, content: bytes) -> None:
        game, step = self.match.game, self.match.step
        if self.progress.share is not None or game.setup.mode != "referee" or not isinstance(game, BoardGame):
            return
        self.taps.sheet, self.problem = SHEET, ""
        self.review.clear()
        if name.startswith(HAND_PHOTO):
            await self._read_hand(name.removeprefix(HAND_PHOTO), content)
            return
        try:
            with self.progress:
                seen = await self._read(game, content)
        except Fault as fault:
            self.problem = explain(fault)
            self.playback.say(self.problem)
            return
        if self.taps.sheet != SHEET or self.match.step is not step:  # People have played on meanwhile.
            return
        position = self.review.show(seen, self._judge)
        entries, shifts = position.comparison
        if position.unsure or position.questions:
            return
        if self._is_mistake(position):
            self._judge(position)
        elif entries and not shifts and self.review.follow(position):
            self.app.notify(_("That move is on the table, so the app has made it too."))

    async def _read_hand(self, seat: str, content: bytes) -> None:
        told = await HandPhoto(self.taps, self.progress).read(seat, content)
        self.taps.sheet, self.taps.note = "fix", told
        self.playback.say(told)

    async def _read(self, game: BoardGame[Any], content: bytes) -> SeenPosition:
        scene: Any = self.playback.scene
        state, device = self.match.state, self.app.device
        await load_vision(device)
        from prehistoric.watching.photo import read_photo

        photo, pictures = await device.read_pixels(content), await pictures_of(self.app, scene)
        return await self.progress.run(read_photo(game, state, photo, pictures))

    def _is_mistake(self, position: ReviewedPosition) -> bool:
        """A game that is being taken up has no position yet to hold the table against."""
        match = self.match
        is_under_way = match.cursor > 0 and match.log[match.cursor - 1] != START_TRACKING
        is_same_turn = position.turn == match.game.actor(match.state)
        return is_under_way and is_same_turn and 0 < len(position.comparison.shifts) <= MOST_MISPLACED

    def _judge(self, position: ReviewedPosition) -> None:
        if not self._is_mistake(position):
            self.review.follow(position)
            return
        self.review.clear()
        self.taps.reset()
        mistake = mistake_in(self.match, position.pieces)
        refusal = mistake.refusal if mistake else None
        shifts = (mistake and mistake.shifts) or position.comparison.shifts
        sentence = mistake_sentence(self.playback.scene, shifts, refusal)
        self.mistakes.call(CalledMistake(sentence, refusal, shifts, lambda: self._allow(position)))

    def _allow(self, position: ReviewedPosition) -> None:
        if not self.review.follow(position):
            self.app.notify(self.review.problem)
