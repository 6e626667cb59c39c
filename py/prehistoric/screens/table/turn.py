"""What a match asks of people at one step: a throw, a choice, or in Referee both at once."""

from typing import NamedTuple

from prehistoric.core.chance import Throw
from prehistoric.core.events import Event
from prehistoric.core.match import Match


class Turn(NamedTuple):
    """`forced` are the moves that the throw confirms, and `foreseen` what they will make happen."""

    thrower: str | None = None
    throw: Throw | None = None
    forced: tuple[str, ...] = ()
    foreseen: tuple[Event, ...] = ()


def turn_of(match: Match) -> Turn | None:
    """None while the app can carry on by itself."""
    step = match.step
    game, chance = step.game, step.game.chance(step.state)
    if match.needs_person():
        return Turn(game.actor(step.state), chance) if isinstance(chance, Throw) and not step.over else Turn()
    if game.setup.mode != "referee":
        return None
    forced: list[str] = []
    foreseen: list[Event] = []
    while not step.over and chance is None and len(actions := game.actions(step.state)) == 1:
        if game.waits(step.state):
            return None
        forced.append(actions[0])
        step = step.after(actions[0], foreseen)
        chance = game.chance(step.state)
    if isinstance(chance, Throw) and not step.over:
        return Turn(game.actor(step.state), chance, tuple(forced), tuple(foreseen))
    return None
