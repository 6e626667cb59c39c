"""What the fixtures note of a match. A change here would change what they promise."""

import json
from zlib import crc32

from prehistoric.core.boardgame import BoardGame
from prehistoric.core.chance import Throw


def observed(step):
    """The table as people see it at one step, and what may be entered next."""
    game, state, outcome = step.game, step.state, step.outcome
    seen = {"actor": game.actor(state), "rounds": game.rounds(state)}
    if isinstance(game, BoardGame):
        seen["position"] = game.position(state)
    if outcome:
        seen["winners"] = list(outcome.winners)
    if not step.over:
        chance = game.chance(state)
        thrown = isinstance(chance, Throw)
        seen["next"] = (
            list(chance.dice) if thrown else sorted(chance.outcomes if chance else game.actions(state))
        )
    return seen


def trail(match):
    """Two hexadecimal digits for each step, so that a difference shows where it begins."""
    sums = (crc32(json.dumps(observed(step), sort_keys=True).encode()) for step in match.steps)
    return "".join(f"{each % 256:02x}" for each in sums)
