"""One chapter, played on the real table's stage."""

from collections.abc import Sequence

from prehistoric.core.events import Event
from prehistoric.core.lesson import Chapter, Lesson
from prehistoric.drawing.moment import Cue
from prehistoric.screens.screen import App
from prehistoric.screens.table.playback import Playback
from prehistoric.session.request import Request
from prehistoric.session.scripted import ScriptedSession
from prehistoric.storage.albums import Albums


class ChapterPlayback(Playback):
    """The presenter of one chapter of a lesson."""

    session: ScriptedSession

    def __init__(self, app: App, lesson: Lesson, chapter: Chapter, *, ends_lesson: bool) -> None:
        super().__init__(app, lesson.begin(chapter))
        self._ends_lesson = ends_lesson
        self.session = ScriptedSession(self.match, chapter.entries, self)

    @property
    def finished(self) -> bool:
        return not self.busy and self.session.upcoming is None

    @property
    def request(self) -> Request | None:
        return None if self.finished else super().request

    async def show(self, entry: str, events: Sequence[Event]) -> None:
        self.cursor = self.match.cursor  # There is no save to wait for.
        await super().show(entry, events)

    def ask(self) -> None:
        """The chapter's sentence has said what to do."""
        if self.match.step.over:
            self.sound(Cue(sound="win"))
        if self._ends_lesson and self.session.upcoming is None:
            self.app.spawn(Albums(self.app.settings).note_lesson(self.match.setup.title.id))
