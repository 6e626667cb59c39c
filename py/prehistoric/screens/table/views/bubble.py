"""The table's words: one bubble for one player, with lines about the others above and below it."""

from prehistoric.core.fault import Refusal
from prehistoric.core.rejudging import REJUDGE
from prehistoric.core.step import STOP_TRACKING
from prehistoric.drawing.controls import button, link
from prehistoric.drawing.markup import NOTHING, Markup, classes, join, tag
from prehistoric.drawing.words import _
from prehistoric.screens.table.recap import Sentence
from prehistoric.screens.table.views.model import Objection, Table

LONG_SENTENCE = 110


def speech(table: Table) -> Markup:
    talk, mascot = table.talk, table.figure(table.speaker)
    if table.objection:
        words = tag("div", _objection(table, table.objection))
        look = classes("sentence", table.livery(table.speaker), "objecting")
        return tag("div", tag("div", mascot, words, class_=look), class_="talk")
    why = next(filter(None, (_why_of(table, each) for each in (talk.prompt, talk.lead) if each)), None)
    wordy = sum(len(each.text) for each in talk.sentences) > LONG_SENTENCE
    # A scene's remark, such as the tries left, is for whoever the rules wait for.
    remark, in_bubble = table.scene.remark(table.moment), table.on_turn == table.actor or not talk.after
    bubble = tag(
        "div",
        tag("span", mascot, why, class_="asking") if why else mascot,
        _in_the_bubble(table, remark if in_bubble else NOTHING),
        class_=classes("sentence", table.livery(table.speaker), wordy=wordy),
    )
    before = (_aside(table, sentence) for sentence in talk.before)
    after = (
        _aside(table, sentence, remark if sentence is talk.after[-1] and not in_bubble else NOTHING)
        for sentence in talk.after
    )
    return tag("div", before, bubble, after, class_="talk")


def _in_the_bubble(table: Table, remark: Markup) -> Markup:
    talk = table.talk
    return tag(
        "div",
        tag("p", talk.lead.text, class_="told") if talk.lead else None,
        tag("p", talk.prompt.text, class_="prompt") if talk.prompt.text else None,
        tag("p", talk.more, class_="told") if talk.more else None,
        remark,
        button("enter", _("It was so before the throw"), "ui-undo", value=REJUDGE, look="rejudge")
        if table.can_rejudge
        else None,
    )


def _aside(table: Table, sentence: Sentence, remark: Markup = NOTHING) -> Markup:
    """A plain line, with the dinosaur of the player whom it is about."""
    seat = sentence.seat
    mascot, look = (table.figure(seat, "icon"), f"aside {table.livery(seat)}") if seat else (None, "aside")
    return tag(
        "div", mascot, tag("p", sentence.text, class_="told"), _why_of(table, sentence), remark, class_=look
    )


def _why_of(table: Table, sentence: Sentence) -> Markup:
    """The one "?" stands by the last sentence that has a rule behind it."""
    last = next((each for each in reversed(table.talk.sentences) if each.refusal), None)
    offered = sentence is last and table.key and table.status == "waiting"
    return _why(table, sentence.refusal) if offered and sentence.refusal else NOTHING


def _objection(table: Table, objection: Objection) -> Markup:
    if objection.answers:
        refusal = None if table.watching else objection.refusal  # Its lesson would turn the camera off.
        way_out = join(objection.answers, _why(table, refusal) if refusal else None)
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
