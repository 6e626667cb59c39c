"""A lesson's chapters, played through the engine alone."""

from prehistoric.core.events import LostThrow, Moved
from prehistoric.core.lesson import UNASKED


def transcript(lesson, chapter):
    """A line for each entry: how many actions were legal, and what came of it."""
    match, lines = lesson.begin(chapter), []
    for entry in (entry.removeprefix(UNASKED) for entry in chapter.entries):
        game, state = match.game, match.state
        among = "" if game.chance(state) else f" (of {len(game.actions(state))})"
        lines.append(
            f"{game.actor(state)} {entry}{among}: {' '.join(map(_event, match.play(entry)))}".strip()
        )
    outcome = match.step.outcome
    return [
        *lines,
        f"won by {' '.join(outcome.winners)}" if outcome else f"then {match.game.actor(match.state)}",
    ]


def _event(event):
    if isinstance(event, Moved):
        return f"{type(event).__name__}({event.piece.owner} to {event.path[-1]})"
    return f"LostThrow({event.reason.rule})" if isinstance(event, LostThrow) else type(event).__name__
