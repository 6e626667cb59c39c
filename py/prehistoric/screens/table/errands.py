"""Moves that people make on their printed board and confirm as done: a computer's, or their own before it."""

from typing import Any

from prehistoric.core.match import Match
from prehistoric.drawing.addressing import named_once
from prehistoric.drawing.moment import Choice
from prehistoric.drawing.narrator import Narrator
from prehistoric.drawing.pictures import icon
from prehistoric.drawing.words import _
from prehistoric.screens.table.recap import Sentence
from prehistoric.session.request import Request


def done(errand: Request) -> Choice:
    """It has the first move's value, so that the stage lights that move."""
    return Choice(errand.forced[0], _("Done"), icon("ui-check", "icon done"))


def called_aloud(narrator: Narrator[Any, Any], request: Request) -> str:
    """The moves that a request calls, as they are spoken."""
    if request.asker:
        return narrator.errand(request.asker, request.foreseen)
    told = filter(None, map(narrator.tell, request.foreseen))
    return " ".join(named_once(told, map(narrator.name, narrator.game.seats)))


def thanks(match: Match, cursor: int, narrator: Narrator[Any, Any]) -> list[Sentence]:
    """In place of a computer's move that has just been made, which people might otherwise make again."""
    for index in reversed(range(cursor)):
        game, state = match.steps[index].game, match.steps[index].state
        if match.was_errand(index):
            asker = game.actor(state)
            return [Sentence(_("{name} says thank you.", name=narrator.name(asker)), asker)]
        if not (chance := game.chance(state)) or chance.by != "app":
            break
    return []
