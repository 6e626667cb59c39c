"""Beside the stage: whose turn it is, one sentence, and large buttons for the choices."""

from collections.abc import Sequence

from prehistoric.core.colours import CLOCKWISE
from prehistoric.core.fault import Refusal
from prehistoric.core.game import PASS
from prehistoric.core.rejudging import REJUDGE
from prehistoric.core.step import END, STOP_TRACKING
from prehistoric.drawing.aids import aid_pictures
from prehistoric.drawing.controls import button, camera_button, control_id, link
from prehistoric.drawing.helperscene import HelperScene, out_mark, winner_mark
from prehistoric.drawing.markup import NOTHING, Markup, classes, join, tag
from prehistoric.drawing.moment import Choice
from prehistoric.drawing.overlay import MOST_NUMBERED
from prehistoric.drawing.pictures import icon
from prehistoric.drawing.words import _
from prehistoric.screens.table.recap import Sentence
from prehistoric.screens.table.views.dice import dice
from prehistoric.screens.table.views.evening import sky
from prehistoric.screens.table.views.model import Objection, Table

LONG_SENTENCE, LONG_LABEL = 110, 24


def players(table: Table) -> Markup:
    return tag(
        "ul",
        tag("li", table.setup.table_name, class_="table-name") if table.setup.table_name else None,
        (_player(table, seat) for seat in table.setup.seats),
        class_="players",
        aria_label=_("Players"),
    )


def _player(table: Table, seat: str) -> Markup:
    scene, moment = table.scene, table.moment
    level = scene.game.setup.player(seat).level
    places = table.outcome.places if table.outcome else ()
    come = table.evening.come.get(seat) if table.evening else None
    on_turn = seat == table.actor and table.status != "over"
    return tag(
        "li",
        icon(table.mascot(seat), "mascot"),
        tag(
            "span",
            icon("ui-computer") if level else None,
            tag("bdi", scene.narrator.name(seat)),
            class_="name",
        ),
        tag(
            "span", medal(places.index(seat)) if seat in places else scene.badge(moment, seat), class_="badge"
        ),
        aid_pictures(table.setup, seat),
        tag("b", _("{percent}%", percent=come), class_="come") if come is not None else None,
        tag("span", _marks(table, seat), class_="marks") if table.mode == "helper" else None,
        class_=classes("player", table.livery(seat), on_turn=on_turn),
        aria_current=on_turn or None,
    )


def _marks(table: Table, seat: str) -> Markup:
    scene, name = table.scene, table.scene.narrator.name(seat)
    if table.outcome and table.outcome.final:
        return NOTHING
    if isinstance(scene, HelperScene):
        return scene.marks(table.moment, seat)
    # Beside a full stage there is room for one mark, so leaving is offered in the sheet.
    is_out = f"in {seat}" in scene.game.asides(table.moment.view)
    return out_mark(name, seat, out=True) if is_out else winner_mark(name, seat)


def medal(index: int) -> Markup:
    medals = ("emoji-1st-place-medal", "emoji-2nd-place-medal", "emoji-3rd-place-medal")
    art = icon(medals[index] if index < len(medals) else "emoji-sports-medal")
    return tag("span", art, class_="medal", role="img", aria_label=_("Place {number}", number=index + 1))


def turn(table: Table, instead_of_controls: Markup | None = None) -> Markup:
    """The part that turns to face each seat, where people want that."""
    controls = tag("div", instead_of_controls or _controls(table), class_="controls")
    upright = tag("div", _sentence(table), controls, class_="turn")
    if not table.facing or table.mode == "screen":
        return upright
    side = CLOCKWISE[table.setup.seating.index(table.actor)]  # named after who sits there at our board
    return tag("div", upright, class_=f"turntable facing-{side}")


def _sentence(table: Table) -> Markup:
    if table.objection:
        words = _objection(table, table.objection)
    else:
        words = join(
            (_paragraph(table, told, "told") for told in table.told),
            _paragraph(table, table.prompt, "prompt") if table.prompt.text else None,
            table.scene.remark(table.moment),
            button("enter", _("It was so before the throw"), "ui-undo", value=REJUDGE, look="rejudge")
            if table.can_rejudge
            else None,
        )
    mascot = icon(table.mascot(table.speaker), "mascot")
    refusal = next((each.refusal for each in (table.prompt, *table.told[::-1]) if each.refusal), None)
    if refusal and table.key and table.status == "waiting" and not table.objection:
        mascot = tag("span", mascot, _why(table, refusal), class_="asking")
    wordy = (
        not table.objection and sum(len(each.text) for each in (*table.told, table.prompt)) > LONG_SENTENCE
    )
    look = classes("sentence", table.livery(table.speaker), objecting=table.objection, wordy=wordy)
    return tag("div", mascot, tag("div", words), class_=look)


def _paragraph(table: Table, sentence: Sentence, look: str) -> Markup:
    """Words about another player than the bubble's get that player's dinosaur and colour."""
    text, seat = sentence.text, sentence.seat
    if seat is None or seat == table.speaker:
        return tag("p", text, class_=look)
    return tag("p", icon(table.mascot(seat)), text, class_=f"{look} of-another {table.livery(seat)}")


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


def _controls(table: Table) -> Markup:
    moment = table.moment
    if moment.tool:
        return _tool(table)
    if table.objection and table.objection.answers:
        return tag("div", table.objection.answers, class_="mistake-answers")
    if table.only_computers_left and not moment.errand:
        return join(dice(table), button("rematch", _("Play again"), "ui-rematch", look="primary"))
    back = button("back", _("Back"), "ui-back", look="round") if table.can_back_out else None
    choices = [] if table.dice.offered else [choice for choice in moment.choices if not choice.on_stage_only]
    if hand := table.scene.hand(moment):
        others = (_choice(table, choice) for choice in choices)
        return tag("div", hand, others, back, class_="choices held", role="group", aria_label=_("Moves"))
    if not choices:
        figure = None if table.curtain else icon(table.mascot(table.actor), "on-turn-figure")
        return join(dice(table), back) or join(figure)
    steps = stepped(choices)
    buttons = [_choice(table, choice) for choice in choices if choice not in steps]
    look = classes("choices", many=len(buttons) > 4, stepper=steps)
    return join(
        tag("div", dice(table), back, class_="thrown"),
        tag(
            "div",
            _stepper(table, steps) if steps else None,
            buttons,
            class_=look,
            role="group",
            aria_label=_("Moves"),
        ),
    )


def stepped(choices: Sequence[Choice]) -> list[Choice]:
    """The choices to step through, if there are too many for buttons. Declining keeps its own."""
    in_panel = [choice for choice in choices if not choice.on_stage_only]
    return (
        [each for each in in_panel if each.value not in (PASS, END)] if len(in_panel) > MOST_NUMBERED else []
    )


def _choice(table: Table, choice: Choice) -> Markup:
    return tag(
        "button",
        choice.picture,
        tag("span", choice.label),
        icon("emoji-index-pointing-up", "hand") if table.moment.points_at(choice) else None,
        type="button",
        id=control_id("do", choice.value),
        class_=classes(
            "button", "choice", pointed=table.moment.points_at(choice), wordy=len(choice.label) > LONG_LABEL
        ),
        data_action=choice.value,
    )


def _stepper(table: Table, choices: list[Choice]) -> Markup:
    """Too many for buttons: step through them on the stage, and take the one pointed at."""
    index = next((n for n, choice in enumerate(choices) if table.moment.points_at(choice)), 0)
    previous, following = choices[index - 1], choices[(index + 1) % len(choices)]
    return join(
        button("point", _("Previous move"), "ui-back", value=previous.value, look="round", id="point-back"),
        _choice(table, choices[index]),
        button("point", _("Next move"), "ui-next", value=following.value, look="round", id="point-on"),
    )


def _tool(table: Table) -> Markup:
    scene, moment = table.scene, table.moment
    if moment.tool != "fix" or moment.held:
        return button("back", _("Back"), "ui-back")
    turns = (
        button(
            "give-turn",
            _("It is the turn of: {name}", name=scene.narrator.name(seat)),
            table.mascot(seat),
            value=seat,
            look="round",
            aria_pressed=seat == table.actor,
        )
        for seat in table.setup.seats
    )
    more = button("open", _("Fix more"), "ui-pencil", value="fix") if scene.corrections(moment) else None
    label, back = _("Look at the table"), button("back", _("Back"), "ui-back", look="round")
    by_photo = camera_button("table", icon("ui-camera"), tag("span", label))
    look = button("watch", label, "ui-camera") if table.watching else by_photo
    return tag(
        "div",
        tag("span", _("Whose turn?")),
        tag("div", turns, class_="row"),
        tag("div", back, look, more, class_="row"),
        class_="fixing",
    )


def bar(table: Table) -> Markup:
    """All that lies within a child's reach. The rest is behind the second button."""
    return tag(
        "div",
        button("undo", _("Undo"), "ui-undo", look="round quiet", disabled=not table.can_undo),
        table.camera_control,
        sky(table.evening) if table.evening else None,
        button("open", _("More"), "ui-menu", value="more", look="round quiet"),
        class_="bar",
    )
