"""Whose throw has yet to be played on the printed board, although the app could take the next one."""

from prehistoric.core.events import Corrected, Eliminated, Finished, Threw, ThrowsAgain
from prehistoric.core.helper import Helper
from prehistoric.core.match import Match
from prehistoric.screens.table import recap
from prehistoric.session.request import Request


def still_to_play(match: Match, cursor: int, request: Request | None) -> str | None:
    """Only the next throw shows that the last has been played, so until then the turn is this seat's."""
    step = match.steps[cursor]
    if request and request.forced:
        return step.game.actor(step.state)
    if not (request and request.throw):
        return None
    index = recap.last_throw_at(match, cursor)
    if not isinstance(step.game, Helper) or index is None or match.steps[index].game is not step.game:
        return None
    since = [event for n in range(index, cursor) for event in match.events_of(n)]
    passed_on = any(entry.startswith("turn ") for entry in match.log[index:cursor])
    if passed_on or any(isinstance(event, Corrected | Finished | Eliminated) for event in since):
        return None
    # A missed try, a fight and the throw for who starts move nothing, and do not end a turn either.
    goes_again = any(isinstance(event, ThrowsAgain) for event in since)
    if not goes_again and match.steps[index].state.turns == step.state.turns:
        return None
    return next(event.seat for event in since if isinstance(event, Threw))
