"""Last rounds (FA-3): when they end, and who has come furthest."""

from typing import Any

from prehistoric.core.game import Game, Outcome
from prehistoric.core.helper import Helper
from prehistoric.core.strategy import Standing, strategy_for

LAST_ROUNDS, FURTHEST = "last-rounds", "furthest"
ROUNDS_TO_COME = 2
MOST_MINUTES = 180
_RANKED_EXACTLY_SINCE = 3
"""In a save of an earlier version, the rounded percentages of `Strategy.progress` decide."""
_DIGITS = 9  # Equal ways, summed in another order, differ beyond these.


def last_turn(game: Game[Any], state: Any) -> int:
    """`state.turns` once the round in play and those to come are over."""
    seats = len(game.seats)
    return int((state.turns // seats + 1 + ROUNDS_TO_COME) * seats)


def standings(game: Game[Any], state: Any, version: int) -> dict[str, Standing]:
    """How each seat stands, by the rules of this version of the saved game."""
    strategy = strategy_for(game)
    if version < _RANKED_EXACTLY_SINCE:
        return {s: Standing(True, 0, round(100 * strategy.progress(state, s)) / 100) for s in game.seats}
    exact = {seat: strategy.standing(state, seat) for seat in game.seats}
    return {
        seat: Standing(in_play and seat not in game.setup.departed, points, round(progress, _DIGITS))
        for seat, (in_play, points, progress) in exact.items()
    }


def furthest(game: Game[Any], state: Any, version: int) -> Outcome:
    ranked = standings(game, state, version)
    best = max(ranked.values())
    return Outcome(tuple(seat for seat in game.seats if ranked[seat] == best and best.in_play))


def percentages(game: Game[Any], state: Any, version: int) -> dict[str, int]:
    """How far each seat in play has come, as people see it: never below 0, and equal only if level."""
    come = {seat: each.progress for seat, each in standings(game, state, version).items() if each.in_play}
    origin = min([0, *come.values()])
    shown: dict[float, int] = {}
    for progress in sorted(set(come.values())):
        rounded = round(100 * (progress - origin) / (1 - origin))
        shown[progress] = max(rounded, max(shown.values(), default=-1) + 1)
    return {seat: shown[progress] for seat, progress in come.items()}


def by_the_score(helper: Helper[Any], state: Any, version: int) -> Outcome | None:
    """Who has come furthest, where Helper knows that without asking."""
    if not helper.keeps_score or version < _RANKED_EXACTLY_SINCE:
        return None
    return Outcome(tuple(helper.seats[seat] for seat in helper.contenders(state)))


def named_furthest(helper: Helper[Any], state: Any, entry: str, version: int) -> Outcome | None:
    """A helper knows no position, so people say "furthest red", or "furthest red green" for a tie."""
    verb, *named = entry.split(" ")
    possible = range(len(helper.seats)) if version < _RANKED_EXACTLY_SINCE else helper.contenders(state)
    winners = tuple(helper.seats[seat] for seat in possible if helper.seats[seat] in named)
    return Outcome(winners) if verb == FURTHEST and 0 < len(winners) == len(named) else None
