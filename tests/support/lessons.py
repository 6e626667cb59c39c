"""A lesson's chapters, played through the engine alone.

`make lessons` runs this file, which records what they play in `tests/fixtures/lessons.json`. Read its diff.
"""

import json
from pathlib import Path

from prehistoric.core.events import LostThrow, Moved
from prehistoric.core.lesson import UNASKED, lesson_for
from prehistoric.games.catalogue import titles

RECORDED = Path(__file__).parents[1] / "fixtures" / "lessons.json"


def transcripts(lesson):
    return [transcript(lesson, chapter) for chapter in (*lesson.chapters, *lesson.answers)]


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


if __name__ == "__main__":
    games = []
    for title in titles():
        lines = ",\n".join(f"  {json.dumps(chapter)}" for chapter in transcripts(lesson_for(title)))
        games.append(f'"{title.id}": [\n{lines}\n]')
    RECORDED.write_text("{\n" + ",\n".join(games) + "\n}\n", "utf-8")
