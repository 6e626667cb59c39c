"""Looking back at a game: its stage, what happened, the chart, and buttons like a music player's."""

from dataclasses import dataclass
from typing import Any

from prehistoric.core.events import Threw
from prehistoric.drawing.controls import button, link
from prehistoric.drawing.dice import die_face
from prehistoric.drawing.header import header
from prehistoric.drawing.helperscene import HelperScene
from prehistoric.drawing.markup import Markup, classes, join, tag
from prehistoric.drawing.moment import Moment
from prehistoric.drawing.pictures import box, icon, inset
from prehistoric.drawing.scene import Scene
from prehistoric.drawing.words import _
from prehistoric.screens.replay.chart import ProgressChart, chart


@dataclass(frozen=True, kw_only=True)
class Still:
    """One moment of a replay, ready to draw."""

    key: str
    scene: Scene[Any, Any]
    moment: Moment[Any]
    cursor: int
    actor: str
    words: str
    throw: Threw | None
    playing: bool
    scenery_is_drawn: bool


def replay_page(still: Still, race: ProgressChart) -> Markup:
    scene, moment = still.scene, still.moment
    mascots = {seat: scene.mascot(moment.view, seat) for seat in scene.game.seats}
    in_helper = isinstance(scene, HelperScene)
    tally = link(f"#/tally/{still.key}?from=replay", _("Are the dice fair?"), "ui-die", look="round")
    stage = scene.stage(moment, still.key, not still.scenery_is_drawn)
    whereabouts = [tag("li", line) for line in scene.narrator.whereabouts(moment.view)]
    return tag(
        "main",
        header(f"#/game/{still.key}", _("Look back"), tally if scene.game.setup.title.has_dice else None),
        tag("div", _thrown(still) if in_helper else None, stage, class_="stage", inert=True),
        tag(
            "div",
            icon(mascots[still.actor], "mascot"),
            tag("div", tag("p", still.words, class_="told")),
            None if in_helper else _thrown(still),
            class_=f"sentence seat-{still.actor}",
        ),
        tag("ul", whereabouts, class_="unseen", aria_label=_("Where is everyone?")) if whereabouts else None,
        chart(race, still.cursor, mascots) if race.lines else None,
        _transport(still, race.length),
        id="replay",
        class_=classes("replay", f"game-{scene.game.setup.title.id}", boardless=in_helper),
        data_step=still.cursor,
    )


def _thrown(still: Still) -> Markup:
    """The last dice, while they are those of the player on show."""
    throw = still.throw
    faces = map(die_face, throw.dice, throw.faces) if throw and throw.seat == still.actor else None
    return tag("span", faces, class_="lying")


def _transport(still: Still, length: int) -> Markup:
    # A disabled button would drop the keyboard's focus at either end.
    at_start, at_end = still.cursor == 0, still.cursor == length
    pause = inset(join(box((x, 50), (20, 64), 6, fill="currentColor") for x in (34, 66)))
    label, symbol = (_("Pause"), pause) if still.playing else (_("Play it back"), "ui-play")
    buttons = (
        button("first", _("To the start"), "ui-first", look="round", aria_disabled=at_start),
        button(
            "previous", _("A step back"), "ui-back", look="round", aria_disabled=at_start, data_repeats=True
        ),
        button("play", label, symbol, look="round primary"),
        button("next", _("A step on"), "ui-next", look="round", aria_disabled=at_end, data_repeats=True),
        button("last", _("To the end"), "ui-last", look="round", aria_disabled=at_end),
    )
    slider = tag(
        "input",
        type="range",
        id="step",
        name="step",
        min=0,
        max=length,
        value=still.cursor,
        aria_label=_("Step {number} of {length}", number=still.cursor, length=length),
    )
    return tag("div", slider, tag("div", buttons), class_="transport")
