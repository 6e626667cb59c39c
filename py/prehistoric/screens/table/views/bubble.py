"""The table's words: one bubble for one player, with lines about the others above and below it."""

from prehistoric.core.fault import Refusal
from prehistoric.core.rejudging import REJUDGE
from prehistoric.core.step import STOP_TRACKING
from prehistoric.drawing.controls import button, link
from prehistoric.drawing.markup import NOTHING, Markup, classes, join, tag
from prehistoric.drawing.pictures import icon
from prehistoric.drawing.words import _
from prehistoric.screens.table.recap import Sentence
from prehistoric.screens.table.views.model import Objection, Table

LONG_SENTENCE = 110


def speech(table: Table) -> Markup:
    talk, mascot = table.talk, icon(table.mascot(table.speaker), "mascot")
    if table.objection:
        words = tag("div", _objection(table, table.objection))
        look = classes("sentence", table.livery(table.speaker), "objecting")
        return tag("div", tag("div", mascot, words, class_=look), class_="talk")
    refusal = next((each.refusal for each in reversed(talk.sentences) if each.refusal), None)
    if refusal and table.key and table.status == "waiting":
        mascot = tag("span", mascot, _why(table, refusal), class_="asking")
    wordy = sum(len(each.text) for each in talk.sentences) > LONG_SENTENCE
    look = classes("sentence", table.livery(table.speaker), wordy=wordy)
    return tag(
        "div",
        (_aside(table, sentence) for sentence in talk.before),
        tag("div", mascot, _in_the_bubble(table), class_=look),
        (_aside(table, sentence) for sentence in talk.after),
        class_="talk",
    )


def _in_the_bubble(table: Table) -> Markup:
    talk = table.talk
    return tag(
        "div",
        tag("p", talk.lead.text, class_="told") if talk.lead else None,
        tag("p", talk.prompt.text, class_="prompt") if talk.prompt.text else None,
        tag("p", talk.more, class_="told") if talk.more else None,
        table.scene.remark(table.moment),
        button("enter", _("It was so before the throw"), "ui-undo", value=REJUDGE, look="rejudge")
        if table.can_rejudge
        else None,
    )


def _aside(table: Table, sentence: Sentence) -> Markup:
    """A plain line, with the dinosaur of the player whom it is about."""
    seat = sentence.seat
    look = classes("told", "aside", *([table.livery(seat)] if seat else []))
    return tag("p", icon(table.mascot(seat)) if seat else None, tag("span", sentence.text), class_=look)


def _objection(table: Table, objection: Objection) -> Markup:
    if objection.answers:
        way_out = _why(table, objection.refusal) if objection.refusal else NOTHING
    elif objection.refusal is None:
        way_out = button("enter", _("Stop tracking"), "ui-die", value=STOP_TRACKING)
    else:
        allow = button("allow", _("Allow anyway"), "ui-check") if objection.allowable else None
        older = button("stood-before", _("It was so before the throw")) if objection.may_be_older else None
        way_out = join(allow, older, _why(table, objection.refusal) if table.key else None)
    return join(tag("p", objection.sentence, class_="prompt"), tag("div", way_out, class_="row"))


def _why(table: Table, refusal: Refusal) -> Markup:
    address = f"#/lesson/{table.setup.title.id}?game={table.key}&rule={refusal.rule}&refusal={refusal.key}"
    return link(address, _("Why?"), "emoji-red-question-mark", look="round", id="why")
