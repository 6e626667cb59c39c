"""Last rounds (FA-3): when they end, when a time limit calls them, and who has come furthest."""

from typing import Any

from prehistoric.core.game import Game, Outcome
from prehistoric.core.strategy import strategy_for

LAST_ROUNDS, FURTHEST = "last-rounds", "furthest"
ROUNDS_TO_COME = 2
MOST_MINUTES = 180


def last_turn(game: Game[Any], state: Any) -> int:
    """`state.turns` once the round in play and those to come are over."""
    seats = len(game.seats)
    return int((state.turns // seats + 1 + ROUNDS_TO_COME) * seats)


def is_time(game: Game[Any], state: Any, seconds_played: float) -> bool:
    """Whether the last rounds must begin now to end within the limit, at the pace of play so far."""
    limit, turns = game.setup.minutes * 60, state.turns
    a_turn = seconds_played / turns if turns >= len(game.seats) else 0
    return bool(limit) and seconds_played + a_turn * (last_turn(game, state) - turns) >= limit


def percentages(game: Game[Any], state: Any) -> dict[str, int]:
    """How far each seat has come. These rounded figures decide, because they are what people see."""
    strategy = strategy_for(game)
    return {seat: round(100 * strategy.progress(state, seat)) for seat in game.seats}


def furthest(game: Game[Any], state: Any) -> Outcome:
    come = percentages(game, state)
    return Outcome(tuple(seat for seat in game.seats if come[seat] == max(come.values())))


def named_furthest(game: Game[Any], entry: str) -> Outcome | None:
    """A helper knows no position, so people say "furthest red", or "furthest red green" for a tie."""
    verb, *named = entry.split(" ")
    winners = tuple(seat for seat in game.seats if seat in named)
    return Outcome(winners) if verb == FURTHEST and 0 < len(winners) == len(named) else None
