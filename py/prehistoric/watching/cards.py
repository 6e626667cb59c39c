"""Following a game with real cards: frames in; entries, mistakes and questions out."""

from collections.abc import Sequence
from functools import reduce
from typing import Any, Literal, NamedTuple

from prehistoric.core.board import Point
from prehistoric.core.cardgame import (
    FEWEST_CARDS,
    MOST_CARDS,
    CardGame,
    CardsMistake,
    CardsNews,
    CardsPlayed,
    CardsQuestion,
)
from prehistoric.core.device import Pixels
from prehistoric.core.fault import N_, Fault
from prehistoric.core.match import Match
from prehistoric.core.step import Step
from prehistoric.vision.cards.finding import CORNERS
from prehistoric.vision.cards.tracker import CardTracker
from prehistoric.vision.job import Job

PATIENCE = 1.2
"""For how many seconds something must look wrong before anyone is told. A card may just be in the air."""

NO_CARDS = N_("I cannot see any cards. Lay them face down where the camera sees them all.")
ODD_CARDS = N_("I can see {count} cards, so one has no twin. Is one missing, or lying on another?")
TOO_MANY_CARDS = N_("I can see {count} cards. I can follow {most} at most.")
LOST_CARDS = N_("I cannot find all the cards. Lay them face down where the camera sees them all.")


class _Pending(NamedTuple):
    """A doubt, with the step and the time at which it arose."""

    doubt: CardsMistake | CardsQuestion
    step: Step
    since: float
    stage: Literal["waiting", "told", "answered"] = "waiting"


class CardWatcher:
    """The camera's view of a match with real cards. It only reads the match, which taps may change too."""

    def __init__(self, match: Match) -> None:
        self.match = match
        self.advice: Fault | None = None
        self._tracker = CardTracker(self._game.spots(match.state))
        self._pending: _Pending | None = None
        self._has_news = False
        self._cursor = match.cursor

    @property
    def _game(self) -> CardGame[Any]:
        assert isinstance(self.match.game, CardGame)
        return self.match.game

    @property
    def has_cards(self) -> bool:
        """Whether it has found the game's cards, although it may have lost them since."""
        return bool(self._tracker.cards)

    @property
    def doubt(self) -> CardsMistake | CardsQuestion | None:
        """What people are to be told or asked. It lasts until the table or the match changes."""
        pending = self._pending
        return (
            pending.doubt if pending and pending.stage == "told" and pending.step is self.match.step else None
        )

    @property
    def state(self) -> Literal["seeking", "steady", "covered", "asking"]:
        if self._tracker.strays or not self.has_cards:
            return "seeking"
        return "asking" if self.doubt else "covered" if self._tracker.covered else "steady"

    def outlines(self, places: Sequence[int]) -> tuple[tuple[Point, ...], ...]:
        """The corners of these cards in the frame or, while it is seeking, of all that it sees."""
        tracker = self._tracker
        cards = (
            tracker.strays.cards
            if tracker.strays
            else [c for n, c in enumerate(tracker.cards) if n in places]
        )
        return tuple(tuple((at.real, at.imag) for at in card.points(CORNERS).tolist()) for card in cards)

    def dismiss(self) -> None:
        """People have answered the doubt, so it is not raised again."""
        self._pending = self._pending and self._pending._replace(stage="answered")

    def look(self, frame: Pixels, at: float) -> Job[None]:
        game, state = self._game, self.match.state
        if tuple(game.spots(state)) != tuple(self._tracker.spots):
            self._tracker = CardTracker(game.spots(state))
        self._notice_undo()
        read = yield from self._tracker.look(frame, at, game.in_play(state), game.is_dealing(state))
        self._has_news |= read

    def _notice_undo(self) -> None:
        """What was undone is not played again until the table changes."""
        if self.match.cursor < self._cursor:
            self._has_news = False
        self._cursor = self.match.cursor

    def entries(self, at: float) -> tuple[str, ...]:
        """What the table shows and the match lacks. The caller must play it before the next look."""
        self._notice_undo()
        game, step, tracker = self._game, self.match.step, self._tracker
        if not self._has_news or step.over or tuple(game.spots(step.state)) != tuple(tracker.spots):
            return ()
        if tracker.strays:
            return self._laying()
        self.advice = None
        entries: tuple[str, ...] = ()
        while isinstance(news := self._news_at(step), CardsPlayed):
            if news.turned is not None:
                tracker.told(news.turned)
            step, entries = reduce(Step.after, news.entries, step), entries + news.entries
        self._weigh(None if entries else news, at)
        return entries

    def _news_at(self, step: Step) -> CardsNews | None:
        seen, in_play = self._tracker.seen, self._game.in_play(step.state)
        turned = [place for place in seen.turned if place in in_play]
        return None if step.over else self._game.follow(step.state, seen._replace(turned=turned))

    def _weigh(self, doubt: CardsMistake | CardsQuestion | None, at: float) -> None:
        pending, step = self._pending, self.match.step
        if not (doubt and pending and pending.doubt == doubt and pending.step is step):
            self._pending = doubt and _Pending(doubt, step, at)
        elif pending.stage == "waiting" and not self._tracker.covered and at - pending.since >= PATIENCE:
            self._pending = pending._replace(stage="told")

    def _laying(self) -> tuple[str, ...]:
        """The entry for cards that are new to the game, or else advice."""
        game, state, found = self._game, self.match.state, self._tracker.strays
        assert found
        self._pending, cards = None, [card for n, card in enumerate(found.cards) if n not in found.up]
        if not game.is_dealing(state):
            self.advice = None if len(cards) == len(game.in_play(state)) else Fault(LOST_CARDS)
        else:
            cards = found.cards if len(cards) % 2 and len(found.up) == 1 else cards
            self.advice = _fault_in_deal(len(cards))
        if self.advice or not found.backs:
            return ()
        self._tracker.adopt(cards)
        return (game.laying(self._tracker.spots),)


def _fault_in_deal(count: int) -> Fault | None:
    if count < FEWEST_CARDS - 1:
        return Fault(NO_CARDS)
    if count > MOST_CARDS:
        return Fault(TOO_MANY_CARDS, count=count, most=MOST_CARDS)
    return Fault(ODD_CARDS, count=count) if count % 2 else None
