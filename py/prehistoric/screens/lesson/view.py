"""A lesson's page: the table's own stage and panel, with a chapter's sentence and controls."""

from dataclasses import replace
from typing import NamedTuple

from prehistoric.core.lesson import Chapter
from prehistoric.drawing.controls import button, link
from prehistoric.drawing.markup import Markup, classes, tag
from prehistoric.drawing.moment import Choice, Moment
from prehistoric.drawing.pictures import icon
from prehistoric.drawing.words import _
from prehistoric.screens.table.recap import Sentence
from prehistoric.screens.table.talk import Talk
from prehistoric.screens.table.views import panel
from prehistoric.screens.table.views.model import Dice, Table
from prehistoric.screens.table.views.page import confetti

NEXT = "next"


class Place(NamedTuple):
    """The learner's place in a lesson. `game` is the address of the game that asked "Why?", if one did."""

    number: int
    total: int
    finished: bool
    game: str

    @property
    def at_the_end(self) -> bool:
        return self.finished and self.number + 1 == self.total


def lesson_page(table: Table, chapter: Chapter, place: Place) -> Markup:
    title = table.setup.title
    stage = table.scene.stage(table.moment, f"lesson-{title.id}-{place.number}")
    return tag(
        "main",
        tag("h1", _("Lesson: {game}", game=_(title.name)), class_="unseen"),
        tag("div", stage, confetti() if place.at_the_end and table.outcome else None, class_="stage"),
        panel.turn(_taught(table, chapter, place), _way_out(table, place) if place.at_the_end else None),
        panel.players(table),
        _bar(table, place),
        id="table",
        class_=classes("table", "showing", "lesson", f"game-{title.id}", f"pace-{table.pace}"),
        data_lesson=True,
        data_game=title.id,
        data_actor=table.actor,
        data_step=table.step,
        data_status="busy" if table.status == "busy" else "over" if place.at_the_end else "waiting",
    )


def _taught(table: Table, chapter: Chapter, place: Place) -> Table:
    """The chapter's sentence stands, until a wrong tap or a lost throw has something to add."""
    facts = {"number": place.number + 1, "total": place.total}
    if table.setup.title.has_dice:
        label = _("Lesson {number}/{total}, with prepared throws", **facts)
    else:
        label = _("Lesson {number}/{total}, with a prepared deal", **facts)
    lost = [sentence.text for sentence in table.talk.sentences if sentence.refusal and place.finished]
    words = table.objection.sentence if table.objection else lost[-1] if lost else _(chapter.text)
    table = replace(
        table,
        talk=Talk(Sentence(words, chapter.learner), lead=Sentence(label)),
        objection=None,
        can_back_out=False,
    )
    if not place.finished:
        return table
    onward = Moment(table.moment.view, choices=(Choice(NEXT, _("carry on"), icon("ui-next")),), pointed=NEXT)
    return replace(table, moment=onward, dice=Dice(), only_computers_left=False)


def _way_out(table: Table, place: Place) -> Markup:
    if place.game:
        return link(place.game, _("Back to the game"), "ui-play", look="primary", id="way-out")
    return link(f"#/setup/{table.setup.title.id}", _("Play"), "ui-play", look="primary", id="way-out")


def _bar(table: Table, place: Place) -> Markup:
    def to(step: int, label: str, symbol: str) -> Markup:
        number, key = place.number + step, f"chapter{step:+}"
        beyond = not 0 <= number < place.total
        return button(
            "chapter", label, symbol, value=str(number), look="round quiet", id=key, disabled=beyond
        )

    leave = place.game or f"#/setup/{table.setup.title.id}"
    return tag(
        "div",
        link(leave, _("Leave the lesson"), "ui-close", look="round quiet", id="way-back"),
        to(-1, _("Previous chapter"), "ui-first") if place.total > 1 else None,
        to(0, _("Repeat this chapter"), "ui-repeat"),
        to(1, _("Skip this chapter"), "ui-last") if place.total > 1 else None,
        class_="bar",
    )
