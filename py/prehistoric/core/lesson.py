"""A lesson as data: prepared positions, a sentence for each, and the throws and moves that follow."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from types import MappingProxyType
from typing import ClassVar, NamedTuple

from prehistoric.core.colours import GREEN, RED
from prehistoric.core.events import Event, LostThrow
from prehistoric.core.family import LENGTH
from prehistoric.core.fault import Fault, Refusal
from prehistoric.core.match import Match
from prehistoric.core.options import Options, Value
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

    A chapter answers "Why?" for each throw that its script loses, and for the refusals that it `shows`.
    """

    rules: str
    text: str
    script: str
    position: Position | None = None
    before: str = ""
    learner: str = RED
    options: Options = MappingProxyType({})
    shows: tuple[Refusal, ...] = ()

    @property
    def entries(self) -> list[str]:
        return _listed(self.script)


class Lesson:
    """A game's tutorial, as a list of chapters.

    The aim comes first, then a turn, then each rule that surprises, and last a win.
    """

    chapters: ClassVar[Sequence[Chapter]]
    answers: ClassVar[Sequence[Chapter]] = ()
    """Further chapters that only answer "Why?"."""
    seats: ClassVar[tuple[str, ...]] = (RED, GREEN)
    options: ClassVar[Mapping[str, object]] = {}

    def __init__(self, title: Title) -> None:
        self.title = title

    def course(self) -> list[Chapter]:
        return [chapter for chapter in self.chapters if not chapter.options]

    def chapter_on(self, rule: str, options: Options) -> Chapter | None:
        """The one that shows a rule as these options make it."""
        return next((each for each in self._fitting(options) if rule in each.rules.split()), None)

    def chapter_showing(self, refusal_key: str, options: Options) -> Chapter | None:
        """The one that shows a refusal, made over to these options. Its script must be legal under them."""
        rules = {name: value for name, value in options.items() if name not in (LENGTH.name, *self.options)}
        for chapter in self._fitting(options):
            chapter = chapter._replace(options=rules)
            with suppress(Fault):
                lost = (event.reason for event in self.events(chapter) if isinstance(event, LostThrow))
                if any(refusal.key == refusal_key for refusal in (*lost, *chapter.shows)):
                    return chapter
        return None

    def events(self, chapter: Chapter) -> list[Event]:
        match = self.begin(chapter)
        return [event for entry in chapter.entries for event in match.play(entry.removeprefix(UNASKED))]

    def _fitting(self, options: Options) -> list[Chapter]:
        """Those that were written for the most of these options come first."""
        chapters = (*self.chapters, *self.answers)
        fitting = (each for each in chapters if each.options.items() <= options.items())
        return sorted(fitting, key=lambda chapter: -len(chapter.options))

    def begin(self, chapter: Chapter) -> Match:
        players = [Player(seat, None if seat == chapter.learner else "easy") for seat in self.seats]
        setup = set_up(self.title, players, {**self.options, **chapter.options}, first=self.seats[0])
        position = chapter.position
        match = Match.at(setup, position, chapter.learner) if position else Match(setup, seed=0)
        for entry in _listed(chapter.before):
            match.play(entry)
        return match


def answer(
    refusal: Refusal, script: str, position: Position | None = None, before: str = "", **options: Value
) -> Chapter:
    """A chapter that shows one refusal, and has the refusal's own words."""
    return Chapter(
        refusal.rule, refusal.template, script, position, before, options=options, shows=(refusal,)
    )


def lesson_for(title: Title) -> Lesson:
    lesson: Lesson = title.part("lesson", Lesson)(title)
    return lesson


def _listed(entries: str) -> list[str]:
    return entries.split(", ") if entries else []
