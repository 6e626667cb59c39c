"""Last rounds on the play screen: the setting sun, who has come furthest, and the last card's words."""

from collections.abc import Mapping, Sequence
from itertools import cycle
from math import ceil
from typing import Any, NamedTuple

from prehistoric.core import sunset
from prehistoric.core.game import Outcome
from prehistoric.core.helper import Helper
from prehistoric.core.step import Step
from prehistoric.drawing.markup import Markup, join, tag
from prehistoric.drawing.moment import Choice
from prehistoric.drawing.pictures import icon, inset, picture
from prehistoric.drawing.scene import Scene
from prehistoric.drawing.words import _, all_of, ngettext

TIE, WITH = "tie", "with"
DUSK = 0.6
"""The sun's height when the last rounds begin. It is 1 at noon, and 0 once it has gone."""


class Evening(NamedTuple):
    """The last rounds as the table shows them.

    `come` holds each seat's percentage, once it counts and where the app can measure it.
    """

    sun: float
    words: str
    called: bool
    come: dict[str, int]


def evening_at(step: Step, seconds_played: float) -> Evening | None:
    game, seats = step.game, len(step.game.seats)
    if step.last_turn is not None:
        turns = 0 if step.over else max(step.last_turn - step.state.turns, 0)
        words = ngettext("{count} round left", "{count} rounds left", ceil(turns / seats)) if turns else ""
        come = {} if isinstance(game, Helper) else sunset.percentages(game, step.state, step.version)
        return Evening(DUSK * turns / (seats * (sunset.ROUNDS_TO_COME + 1)), words, True, come)
    if not game.setup.minutes:
        return None
    left = max(game.setup.minutes - seconds_played / 60, 0)
    words = _("{count} min", count=ceil(left))
    return Evening(DUSK + (1 - DUSK) * left / game.setup.minutes, words, False, {})


def sky(evening: Evening) -> Markup:
    paint = "#39356b" if not evening.sun else "#b8508f" if evening.called else "#bfe6ff"
    light = picture("sun", (40, 42 - 28 * evening.sun), 38) if evening.sun else picture("moon", (40, 18), 26)
    view = inset(
        tag("rect", width=80, height=48, fill=paint),
        light,
        tag("path", d="M0 48V39Q20 31 40 38T80 36V48Z", fill="#3f7d4a"),
        size=(80, 48),
        css_class="sky",
    )
    return tag("p", view, tag("span", evening.words), class_="evening")


def furthest_choices(scene: Scene[Any, Any], view: Any, picks: Sequence[str]) -> list[Choice]:
    """One tap names the winner. A tie is picked first, and then whoever shares it."""
    seats, name = [scene.game.seats[seat] for seat in scene.game.contenders(view)], scene.narrator.name

    def naming(verb: str, *named: str) -> Choice:
        mascots = join(icon(scene.mascot(view, seat)) for seat in named)
        return Choice(" ".join([verb, *named]), all_of(map(name, named)), mascots)

    if not picks:
        tie = Choice(TIE, _("a tie"), icon("emoji-handshake"))
        ties = [naming(sunset.FURTHEST, *seats) if len(seats) == 2 else tie] if len(seats) > 1 else []
        return [*(naming(sunset.FURTHEST, seat) for seat in seats), *ties]
    tied = [seat for seat in seats if f"{WITH} {seat}" in picks]
    done = [naming(sunset.FURTHEST, *tied)._replace(picture=icon("ui-check"))] if len(tied) > 1 else []
    return [*(naming(WITH, seat) for seat in seats if seat not in tied), *done]


def furthest_question(picks: Sequence[str] = ()) -> str:
    return _("Tap everyone who is level.") if picks else _("Finish the last move. Who has come furthest?")


def _kind_words(seats: Sequence[str], outcome: Outcome) -> dict[str, str]:
    words = cycle(
        (_("It was fun to play with you."), _("You kept going to the end."), _("Thank you for the game."))
    )
    return {seat: _("Well played!") if seat in outcome.winners else next(words) for seat in seats}


def farewells(scene: Scene[Any, Any], view: Any, outcome: Outcome, come: Mapping[str, int]) -> Markup:
    """Everyone with the figures that decided the game, the winners first."""
    seats = sorted(scene.game.seats, key=lambda seat: (seat not in outcome.winners, -come.get(seat, -1)))
    figures = {seat: scene.narrator.score(view, seat) for seat in seats}
    if not any(figures.values()) or _is_level_on(figures, outcome):
        figures = {
            seat: _with_way(figures[seat], come.get(seat)) if come else figures[seat] for seat in seats
        }
    lines = (
        tag(
            "li",
            icon(scene.mascot(view, seat)),
            tag("span", tag("bdi", scene.narrator.name(seat)), " ", tag("small", words)),
            tag("b", figures[seat]) if figures[seat] else None,
        )
        for seat, words in _kind_words(seats, outcome).items()
    )
    return tag("ul", lines, class_="farewells")


def _is_level_on(scores: Mapping[str, str], outcome: Outcome) -> bool:
    """Whether somebody who has not won has a winner's score, so that the way decided."""
    best = {scores[seat] for seat in outcome.winners}
    return any(score in best for seat, score in scores.items() if seat not in outcome.winners)


def _with_way(score: str, percent: int | None) -> str:
    way = _("Out of the game") if percent is None else _("{percent}% of the way", percent=percent)
    return f"{score}, {way}" if score else way
