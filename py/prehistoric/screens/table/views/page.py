"""The whole play screen."""

from prehistoric.core.game import Outcome
from prehistoric.core.step import PLAY_ON
from prehistoric.drawing.controls import button, link
from prehistoric.drawing.helperscene import HelperScene
from prehistoric.drawing.markup import NOTHING, Markup, classes, tag
from prehistoric.drawing.pictures import icon
from prehistoric.drawing.poses import posed
from prehistoric.drawing.words import _
from prehistoric.screens.table.memory import had_help
from prehistoric.screens.table.views import panel
from prehistoric.screens.table.views.evening import farewells
from prehistoric.screens.table.views.model import Table
from prehistoric.storage.albums import digs_a_bone

LIFT = "lift"
CONFETTI = 24


def page(table: Table, sheet: Markup = NOTHING) -> Markup:
    title, moment = table.setup.title, table.moment
    in_helper = isinstance(table.scene, HelperScene)
    cover = NOTHING
    if table.curtain:
        cover = _curtain(table)
    elif table.status == "over" and table.outcome and not moment.tool:
        cover = _celebration(table, table.outcome)
    stage = table.scene.stage(moment, table.key, not table.scenery_is_drawn)
    return tag(
        "main",
        tag("h1", _(title.name), class_="unseen"),
        icon("horizon", "hills") if in_helper else None,
        tag("div", stage, table.over_stage, None if in_helper else cover, class_="stage"),
        panel.turn(table),
        cover if in_helper else None,
        panel.players(table),
        panel.bar(table),
        sheet,
        id="table",
        class_=classes(
            "table",
            "helping" if in_helper else "showing",
            f"game-{title.id}",
            f"pace-{table.pace}",
            refereeing=table.mode == "referee",
        ),
        data_game=title.id,
        data_actor=table.dice.offered or table.scene.game.actor(moment.view),
        data_step=table.step,
        data_status=table.status,
        data_watching=table.watching,
    )


def _curtain(table: Table) -> Markup:
    """Between two people with secret hands. The next hand is not in the page until it is lifted."""
    name = table.scene.narrator.name(table.actor)
    return tag(
        "button",
        posed(table.mascot(table.actor), "waiting"),
        tag("strong", _("{name} is next.", name=name)),
        tag("span", icon("ui-eye"), _("Show my tiles"), class_="button primary"),
        type="button",
        id="do-lift",
        class_=f"cover curtain seat-{table.actor}",
        data_action=LIFT,
    )


def _celebration(table: Table, outcome: Outcome) -> Markup:
    scene, view = table.scene, table.moment.view
    winners = [table.figure(seat) for seat in outcome.winners]
    places = (
        tag("li", panel.medal(n), tag("bdi", scene.narrator.name(seat)))
        for n, seat in enumerate(outcome.places)
    )
    memory, bedtime = table.moment.memory, table.evening and table.evening.called
    missed_record = had_help(table.setup, table.assisted) and scene.remember(view, memory) != memory
    card = tag(
        "div",
        tag("div", winners, icon("emoji-trophy" if winners else "emoji-zzz", "mascot"), class_="winners"),
        tag("h2", scene.narrator.verdict(view, outcome)),
        farewells(scene, view, outcome, table.evening.come) if table.evening and bedtime else None,
        tag("ol", places, class_="places") if len(outcome.places) > 2 and not bedtime else None,
        None if bedtime else scene.epilogue(table.moment),
        tag("p", _("With help, it does not count as a record.")) if missed_record else None,
        tag(
            "div",
            button("good-night", _("Good night"), "moon", look="primary", autofocus=True)
            if bedtime
            else None,
            button(
                "rematch",
                _("Play again"),
                "ui-rematch",
                look="" if bedtime else "primary",
                autofocus=not bedtime or None,
            ),
            None if outcome.final else button(PLAY_ON, _("Play on for places"), "emoji-2nd-place-medal"),
            link(f"#/album?game={table.key}", _("A bone for the album"), "emoji-bone")
            if digs_a_bone(table.setup, outcome, view.turns)
            else None,
            link(f"#/replay/{table.key}", _("Look back"), "ui-chart"),
            class_="row",
        ),
        class_="card",
    )
    return tag("div", confetti() if winners else None, card, class_="cover celebration")


def confetti() -> Markup:
    return tag("div", (tag("i") for _ in range(CONFETTI)), class_="confetti")
