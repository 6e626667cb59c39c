"""The computer's levels. Each is given the acting seat's view and nothing else."""

from collections.abc import Sequence
from random import Random
from typing import Any

from prehistoric.computer.search import Thinking, at_once, best_by_search
from prehistoric.core.strategy import Strategy

# How often `easy` follows the rule of thumb instead of a whim, and how often it forgets to be kind.
EASY_SENSE = 0.5
EASY_MISCHIEF = 0.1


def think(strategy: Strategy[Any, Any], state: Any, level: str, random: Random) -> Thinking[str]:
    """Choose the actor's action, in slices."""
    game = strategy.game
    view = game.view(state, game.actor(state))
    if game.setup.player(game.actor(state)).little:
        offered = strategy.offered(view)
        return (
            random.choice(offered) if level == "random" else _highest_rated(strategy, view, offered, random)
        )
    view = strategy.recall(view, level, random)
    if level == "hard":
        return (yield from best_by_search(strategy, view, random))
    if level == "normal":
        return _highest_rated(strategy, view, game.actions(view), random)
    if level == "easy":
        return _gently(strategy, view, random)
    return str(random.choice(game.actions(view)))


def decide(strategy: Strategy[Any, Any], state: Any, level: str, random: Random) -> str:
    """`think`, all at once."""
    return at_once(think(strategy, state, level, random))


def _highest_rated(strategy: Strategy[Any, Any], view: Any, actions: Sequence[str], random: Random) -> str:
    ratings = {action: strategy.rate(view, action) for action in actions}
    best = max(ratings.values())
    return random.choice([action for action, rating in ratings.items() if rating == best])


def _gently(strategy: Strategy[Any, Any], view: Any, random: Random) -> str:
    actions: Sequence[str] = strategy.game.actions(view)
    if random.random() > EASY_MISCHIEF:
        actions = [action for action in actions if not strategy.harms(view, action)] or actions
    if random.random() < EASY_SENSE:
        return _highest_rated(strategy, view, actions, random)
    return random.choice(actions)
