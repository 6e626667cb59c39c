"""A lesson as data: prepared positions, a sentence for each, and the throws and moves that follow."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import ClassVar, NamedTuple

from prehistoric.core.colours import GREEN, RED
from prehistoric.core.match import Match
from prehistoric.core.options import Options
from prehistoric.core.position import Position
from prehistoric.core.setup import Player, set_up
from prehistoric.core.title import Title

UNASKED = "~"
"""Before an entry of the learner's: the app makes it for them."""


class Chapter(NamedTuple):
    """One scripted scene of a lesson.

    `rules` are the rule numbers that it shows. `before` and `script` are log entries, between commas.

    It starts from `position`, or else from the game's own start, and `before` is played unseen.
    A chapter with `options` is left out of the lesson, and answers "Why?" in games that have them.
    """

    rules: str
    text: str
    script: str
    position: Position | None = None
    before: str = ""
    learner: str = RED
    options: Options = MappingProxyType({})

    @property
    def entries(self) -> list[str]:
        return _listed(self.script)


class Lesson:
    """A game's tutorial, as a list of chapters.

    The aim comes first, then a turn, then each rule that surprises, and last a win.
    """

    chapters: ClassVar[Sequence[Chapter]]
    seats: ClassVar[tuple[str, ...]] = (RED, GREEN)
    options: ClassVar[Mapping[str, object]] = {}

    def __init__(self, title: Title) -> None:
        self.title = title

    def course(self) -> list[Chapter]:
        return [chapter for chapter in self.chapters if not chapter.options]

    def chapter_on(self, rule: str, options: Options) -> Chapter | None:
        """The one that shows a rule as these options make it."""
        fitting = (
            c for c in self.chapters if rule in c.rules.split() and c.options.items() <= options.items()
        )
        return max(fitting, key=lambda chapter: len(chapter.options), default=None)

    def begin(self, chapter: Chapter) -> Match:
        players = [Player(seat, None if seat == chapter.learner else "easy") for seat in self.seats]
        setup = set_up(self.title, players, {**self.options, **chapter.options}, first=self.seats[0])
        position = chapter.position
        match = Match.at(setup, position, chapter.learner) if position else Match(setup, seed=0)
        for entry in _listed(chapter.before):
            match.play(entry)
        return match


def lesson_for(title: Title) -> Lesson:
    lesson: Lesson = title.part("lesson", Lesson)(title)
    return lesson


def _listed(entries: str) -> list[str]:
    return entries.split(", ") if entries else []
