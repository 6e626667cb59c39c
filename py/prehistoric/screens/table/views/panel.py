"""Beside the stage: whose turn it is, one sentence, and large buttons for the choices."""

from collections.abc import Sequence

from prehistoric.core.colours import CLOCKWISE
from prehistoric.core.game import PASS
from prehistoric.core.step import END
from prehistoric.drawing.aids import aid_pictures
from prehistoric.drawing.controls import button, camera_button, control_id
from prehistoric.drawing.helperscene import HelperScene
from prehistoric.drawing.markup import Markup, classes, join, tag
from prehistoric.drawing.moment import Choice
from prehistoric.drawing.overlay import MOST_NUMBERED
from prehistoric.drawing.pictures import icon
from prehistoric.drawing.words import _
from prehistoric.screens.table.views.bubble import speech
from prehistoric.screens.table.views.dice import dice
from prehistoric.screens.table.views.evening import sky
from prehistoric.screens.table.views.model import Table

LONG_LABEL = 24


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
    come = table.evening.come.get(seat) if table.evening and table.status != "over" else None
    on_turn = seat == table.on_turn and table.status != "over"
    out = table.is_out(seat)
    return tag(
        "li",
        table.figure(seat),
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
        _marks(table, seat),
        tag("span", _("Out of the game"), class_="unseen") if out else None,
        class_=classes("player", table.livery(seat), on_turn=on_turn, out=out),
        aria_current=on_turn or None,
    )


def _marks(table: Table, seat: str) -> Markup | None:
    scene, decided = table.scene, table.outcome and table.outcome.final
    marks = scene.marks(table.moment, seat) if isinstance(scene, HelperScene) and not decided else None
    return tag("span", marks, class_="marks") if marks else None


def medal(index: int) -> Markup:
    medals = ("emoji-1st-place-medal", "emoji-2nd-place-medal", "emoji-3rd-place-medal")
    art = icon(medals[index] if index < len(medals) else "emoji-sports-medal")
    return tag("span", art, class_="medal", role="img", aria_label=_("Place {number}", number=index + 1))


def turn(table: Table, instead_of_controls: Markup | None = None) -> Markup:
    """The part that turns to face each seat, where people want that."""
    controls = tag("div", instead_of_controls or _controls(table), class_="controls")
    upright = tag("div", speech(table), controls, class_="turn")
    if not table.facing or table.mode == "screen":
        return upright
    side = CLOCKWISE[table.setup.seating.index(table.on_turn)]  # named after who sits there at our board
    return tag("div", upright, class_=f"turntable facing-{side}")


def _controls(table: Table) -> Markup:
    moment = table.moment
    if moment.tool:
        return _tool(table)
    if table.only_computers_left and not moment.errand:
        return join(dice(table), button("rematch", _("Play again"), "ui-rematch", look="primary"))
    back = button("back", _("Back"), "ui-back", look="round") if table.can_back_out else None
    choices = [] if table.dice.offered else [choice for choice in moment.choices if not choice.on_stage_only]
    if hand := table.scene.hand(moment):
        others = (_choice(table, choice) for choice in choices)
        return tag("div", hand, others, back, class_="choices held", role="group", aria_label=_("Moves"))
    if not choices:
        figure = None if table.curtain else table.figure(table.actor, "on-turn-figure")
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
            _("It is {name}'s turn", name=scene.narrator.name(seat)),
            table.mascot(seat),
            value=seat,
            look="round",
            aria_pressed=seat == table.actor,
        )
        for seat in table.setup.seats
    )
    more = button("open", _("Fix more"), "ui-pencil", value="fix") if scene.corrections(moment) else None
    label, back = _("Look at the table"), button("back", _("Back"), "ui-back", look="round")
    by_photo = camera_button("table", icon("ui-camera"), tag("span", label), id="fix-by-photo")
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
