"""`#/lesson/GAME`: a game's lesson.

With `?game=KEY` it leads back to that game. With `rule=CL-4`, and perhaps the key of one `refusal` under
that rule, it is the one chapter that answers "Why?".
"""

from contextlib import suppress
from dataclasses import replace
from urllib.parse import quote, urlencode

from prehistoric.core.boardgame import Attempt, BoardGame
from prehistoric.core.game import PASS
from prehistoric.core.lesson import Chapter, lesson_for
from prehistoric.core.options import Options, spelling
from prehistoric.drawing.markup import Markup
from prehistoric.drawing.moment import Cue
from prehistoric.drawing.scene import DRAW
from prehistoric.drawing.words import _
from prehistoric.games.catalogue import find_title
from prehistoric.screens.lesson.playback import ChapterPlayback
from prehistoric.screens.lesson.view import NEXT, Place, lesson_page
from prehistoric.screens.screen import Screen
from prehistoric.screens.table.input import TableInput
from prehistoric.screens.table.modes import Choosing
from prehistoric.screens.table.present import present
from prehistoric.screens.table.views.model import Objection
from prehistoric.storage.games import UnavailableError
from prehistoric.storage.settings import CHOICES

PATIENCE = 12
"""Wrong taps that get another try. After so many, any tap does what the hand shows."""


class LessonScreen(Screen):
    """The screen that takes a learner through a game's lesson."""

    _steps = 0
    _wrong_taps = 0

    async def open(self) -> None:
        self.game, query = find_title(spelling(self.route.subject)), self.route.query
        if query.get("pace") in CHOICES["pace"]:
            await self.app.settings.change(pace=query["pace"])
        self.game_key = query.get("game", "")
        self.chapters = await self._chapters(query.get("rule", "").upper(), query.get("refusal", ""))
        if self.chapters:
            self._begin(0)
        else:
            self.app.go(f"#/rules/{self.game.id}?{urlencode(query)}", replace=True)

    async def _chapters(self, rule: str, refusal: str) -> list[Chapter]:
        if not self.game.has_part("lesson"):
            return []
        lesson = lesson_for(self.game)
        if not rule:
            return lesson.course()
        options = await self._options()
        chapter = lesson.chapter_showing(refusal, options) if refusal else lesson.chapter_on(rule, options)
        return [chapter] if chapter else []

    async def _options(self) -> Options:
        with suppress(UnavailableError):
            return (await self.app.games.read(self.game_key)).setup.options
        return {}

    def _begin(self, number: int) -> None:
        self.number, chapter = number, self.chapters[number]
        ends_lesson = chapter is self.chapters[-1] and not self.route.query.get("rule")
        self.playback = ChapterPlayback(self.app, lesson_for(self.game), chapter, ends_lesson=ends_lesson)
        self.taps = TableInput(self.playback)
        self.app.device.speaker.hush()
        self.playback.say(_(chapter.text))
        self.playback.play()

    def title(self) -> str:
        return _("Lesson: {game}", game=_(self.game.name))

    @property
    def about_to_change(self) -> bool:
        return self.playback.starting

    def render(self) -> Markup:
        if not self.playback.busy:
            self.taps.mode = self.taps.choosing._replace(pointed=self._wanted)
        back = f"#/game/{quote(self.game_key)}" if self.game_key else ""
        place = Place(self.number, len(self.chapters), self.playback.finished, back)
        table = replace(present(self.taps, "", scenery_is_drawn=False), step=self._step)
        if self._wanted != PASS:  # Declining teaches nothing, and would be the largest button.
            choices = tuple(choice for choice in table.moment.choices if choice.value != PASS)
            table = replace(table, moment=replace(table.moment, choices=choices))
        return lesson_page(table, self.chapters[self.number], place)

    @property
    def _step(self) -> int:
        return self._steps + self.playback.cursor

    @property
    def _wanted(self) -> str | None:
        """What the hand points at. A draw's tap does not name what is drawn."""
        match, entry = self.playback.match, self.playback.session.upcoming
        return DRAW if entry and match.game.chance(match.state) else entry

    def on_action(self, value: str, step: int) -> None:
        if self.playback.busy or step != self._step:
            return
        if not self.playback.finished:
            self._tapped(value)
        elif value == NEXT:
            self.on_chapter(str(self.number + 1))

    def on_chapter(self, number: str) -> None:
        if 0 <= int(number) < len(self.chapters):
            self.playback.stop()
            self._steps += self.playback.cursor + 1
            self._begin(int(number))

    def on_try(self, attempt: str) -> None:
        if self.playback.request:
            self._tapped(attempt, tried=True)

    def on_pick(self, value: str) -> None:
        if self.playback.request:
            self._tapped(value)

    def on_point(self) -> None:
        """The hand already points at the move, so stepping through the others is a wrong tap."""
        if self.playback.request:
            self._tapped("")

    def _tapped(self, value: str, *, tried: bool = False) -> None:
        match, wanted, picks = self.playback.match, self._wanted, self.taps.choosing.picks
        right = [c.value for c in self.playback.choices(picks) if wanted in (c.value, *c.leads_to)]
        if not tried and (match.game.chance(match.state) or value in right):
            self._take(value if right else wanted)
        elif self._wrong_taps >= PATIENCE:
            self._take(right[0] if right else wanted)
        else:
            self._wrong_taps += 1
            self.playback.sound(Cue(sound="oops"))
            self.taps.refuse(Objection(self._reason(value if tried else None)))

    def _take(self, value: str | None) -> None:
        if value == self._wanted:
            self.taps.enter(self.playback.session.upcoming or "")
        elif value:
            self.taps.mode = Choosing((*self.taps.choosing.picks, value))

    def _reason(self, attempt: str | None) -> str:
        game, state = self.playback.match.game, self.playback.match.state
        tried = Attempt.read(attempt or "")
        if attempt is None or (tried and isinstance(game, BoardGame) and game.action_for(state, tried)):
            return _("In a game you may do that. For now, tap where the hand points.")
        if tried and isinstance(game, BoardGame):
            return self.playback.scene.narrator.explain(game.attempt_refusal(state, tried))
        return self.playback.scene.narrator.explain(game.refusal(state, attempt))
