"""Following a board game: what the watcher sees becomes entries, called mistakes and questions."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

from prehistoric.computer.slices import in_slices
from prehistoric.core.chance import throw_of
from prehistoric.core.device import Pixels
from prehistoric.core.events import Piece
from prehistoric.core.step import Step
from prehistoric.core.tilemap import has_tile_map
from prehistoric.drawing.markup import Markup, join
from prehistoric.drawing.moment import Cue
from prehistoric.drawing.words import _
from prehistoric.screens.photo_reading import box_pictures, load_vision, pictures_of
from prehistoric.screens.table.camera.board_search import BoardSearch
from prehistoric.screens.table.camera.mistakes import CalledMistake, Mistakes
from prehistoric.screens.table.camera.observer import Observer, Report
from prehistoric.screens.table.camera.review import Review
from prehistoric.screens.table.errands import called_aloud
from prehistoric.screens.table.input import TableInput
from prehistoric.screens.table.modes import Choosing
from prehistoric.screens.table.views import doubt as views
from prehistoric.screens.table.views.mistake import mistake_sentence
from prehistoric.screens.table.views.model import Table
from prehistoric.screens.table.views.review import ReviewedPosition, reviewed
from prehistoric.watching.news import Doubt, Mistake, News, Played, PutRight, Thrown
from prehistoric.watching.position import SeenPosition

if TYPE_CHECKING:
    from prehistoric.watching.watcher import Watcher


class BoardObserver(Observer):
    """The observer of a game with pieces on a board. People first confirm where the pieces stand."""

    _watcher: "Watcher"

    def __init__(self, taps: TableInput, mistakes: Mistakes, *, unattended: bool) -> None:
        super().__init__(taps, mistakes, unattended=unattended)
        self._review, self._search = Review(taps), BoardSearch(self.playback, unattended=unattended)
        self._proposal: SeenPosition | None = None
        self._is_confirmed = False
        self._asked: tuple[Step, views.Question] | None = None
        self._answers: list[Piece | None] = []

    @property
    def parts(self) -> list[object]:
        return [self._review, self._search]

    @property
    def is_set_up(self) -> bool:
        return self._is_confirmed

    @property
    def agrees(self) -> bool:
        return self._watcher.agrees

    @property
    def report(self) -> Report:
        """A question that people have passed over, by a tap, is no longer being asked."""
        watcher, is_asking = self._watcher, self._question or not self._is_confirmed
        state = "steady" if watcher.state == "asking" and not is_asking else watcher.state
        return Report(state, watcher.advice, (watcher.outline,))

    @property
    def _question(self) -> views.Question | None:
        return self._asked[1] if self._asked and self._asked[0] is self.match.step else None

    async def prepare(self) -> None:
        await load_vision(self.app.device)
        from prehistoric.watching.tile_watcher import TileWatcher
        from prehistoric.watching.watcher import Watcher

        scene: Any = self.playback.scene
        pictures = await pictures_of(self.app, scene)
        if has_tile_map(self.match.game):
            self._watcher = TileWatcher(self.match, pictures, await box_pictures(self.app.device))
        else:
            self._watcher = Watcher(self.match, pictures)

    async def look(self, frame: Pixels, at: float) -> None:
        if self._review.is_touched:  # The pieces are learnt from the frame that people are correcting.
            return
        watcher, answers, self._answers = self._watcher, self._answers, []
        job = watcher.answer(answers[0]) if answers else watcher.look(frame, at)
        for news in await in_slices(self.app.device, job):
            self._take(news, frame)
        if not self._is_confirmed:
            self._propose(watcher.proposal)
            await self._search.look(frame, at, is_found=bool(watcher.outline))

    # Before the game is followed

    def _propose(self, seen: SeenPosition | None) -> None:
        if seen == self._proposal or self._review.is_touched:
            return
        self._proposal = seen
        self._review.clear()
        if seen:
            position = self._review.show(seen, self._confirm)
            if self.unattended:
                self._confirm(position)
        self.app.paint()

    def _confirm(self, position: ReviewedPosition) -> None:
        if self._review.follow(position, as_fix=self.unattended):
            self._watcher.confirm(position.pieces)
            self._is_confirmed = True
        else:
            self.taps.sheet = "watch"

    def in_viewfinder(self, table: Table, live: Markup) -> Markup | None:
        if position := self._review.position:
            return reviewed(table, position, self._review.problem, live)
        return self._search.offer(live)

    # While it is followed

    def _take(self, news: News, frame: Pixels) -> None:
        match news:
            case Thrown(faces):
                self._enter_throw(faces)
            case Played():
                self._settled()
                self._play(news)
            case PutRight():
                self._settled()
            case Mistake():
                self._call(news)
            case Doubt():
                self._ask(news, frame)
        if not self.playback.starting:  # Otherwise the playback is about to paint.
            self.app.paint()

    def _call(self, mistake: Mistake) -> None:
        refusal, shifts, self._asked = mistake.refusal, mistake.shifts, None
        sentence = self._asked_again() or mistake_sentence(self.playback.scene, shifts, refusal)
        allow = partial(self._play, mistake.allow) if mistake.allow else None
        self.mistakes.call(CalledMistake(sentence, refusal, shifts, allow))

    def _asked_again(self) -> str:
        """A computer whose move has gone wrong cites no rule: it says once more what it wants."""
        request = self.playback.session.request()
        if not (request and request.asker):
            return ""
        return f"{_('Oops, not there.')} {called_aloud(self.playback.scene.narrator, request)}"

    def _settled(self) -> None:
        self._asked = None
        self.mistakes.put_right()

    def _enter_throw(self, faces: tuple[int, ...]) -> None:
        """Only while the table shows the match is it plain whose throw this is."""
        request, entry = self.playback.session.request(), throw_of(*faces)
        request = request and (request.declined_by or request)
        if not (request and request.throw and request.thrower and entry in request.throw.outcomes):
            return
        if self.agrees and self.match.setup.player(request.thrower).real_dice:
            self.playback.play(entry, confirming=request.forced)

    def _play(self, played: Played) -> None:
        """Only the last entry is shown, so that all are in the log before the next frame."""
        if self.match.rewind_for(played.cursor, played.entries):
            self.playback.play(played.entries[-1], confirming=played.entries[:-1])
            self.taps.mode = Choosing()

    def _ask(self, doubt: Doubt, frame: Pixels) -> None:
        place, close_up = self._watcher.place(doubt.field), None
        if place and doubt.choices:
            close_up = views.close_up(frame, *place, self.app.device.photo_of)
        self._asked = self.match.step, views.Question(doubt, close_up)
        self.playback.sound(Cue(sound="chime"))
        self.playback.say(views.sentence(doubt))

    def on_stands(self, number: str) -> None:
        if question := self._question:
            self._asked, self._answers = None, [question.doubt.choices[int(number)]]

    def on_pass_over(self) -> None:
        self._asked = None

    def show(self, table: Table) -> Table:
        if not (question := self._question) or table.moment.tool:
            return table
        return replace(table, over_stage=join(table.over_stage, views.asking(table, question)))
