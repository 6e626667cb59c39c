"""`prehistoric watch --cards`: follows a game of memory in a video."""

from collections.abc import Iterable, Iterator
from typing import Any

from prehistoric.computer.search import at_once
from prehistoric.core.cardgame import CardGame, CardsMistake, CardsQuestion
from prehistoric.core.device import Pixels
from prehistoric.core.match import Match
from prehistoric.core.setup import Player, set_up
from prehistoric.games.catalogue import titles
from prehistoric.watching.cards import CardWatcher

GRACE = 8.0
"""Nobody can answer a video, so what has not been put right in so many seconds stands."""


def card_match(seats: list[str], first: str | None, options: dict[str, object]) -> Match:
    title = next(title for title in titles() if title.has_cards)
    return Match(set_up(title, map(Player, seats), options, "referee", first=first or seats[0]), seed=0)


def card_lines(
    match: Match, frames: Iterable[tuple[float, Pixels]]
) -> Iterator[tuple[float, dict[str, Any]]]:
    """A line, with its time, whenever there is something else to say."""
    watcher, last, since = CardWatcher(match), None, 0.0
    for at, frame in frames:
        at_once(watcher.look(frame, at))
        entries = watcher.entries(at)
        if (doubt := watcher.doubt) and _line(watcher) == last and at - since >= GRACE:
            entries = doubt.allow if isinstance(doubt, CardsMistake) else doubt.yes
        for entry in entries:
            match.play(entry)
        if (line := _line(watcher)) and line != last:
            last, since = line, at
            yield at, line
        if match.step.over:
            return


def _line(watcher: CardWatcher) -> dict[str, Any] | None:
    game, state = watcher.match.game, watcher.match.state
    assert isinstance(game, CardGame)
    match watcher.doubt:
        case CardsMistake(refusal, places):
            return {"mistake": str(refusal), "cards": [place + 1 for place in places]}
        case CardsQuestion(places=places):
            return {"unsure": [place + 1 for place in places]}
    if watcher.advice:
        return {"lost": str(watcher.advice)}
    return {"position": game.position(state), "legal": True} if game.spots(state) else None
