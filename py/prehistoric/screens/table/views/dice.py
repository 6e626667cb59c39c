"""The dice: the app's, which are one large button, or six faces for entering a real one."""

from prehistoric.core.chance import FACES, Die, throw_of
from prehistoric.core.helper import BY_HAND, Helper
from prehistoric.drawing.controls import control_id
from prehistoric.drawing.dice import die_face, face_name
from prehistoric.drawing.markup import NOTHING, Content, Markup, classes, tag
from prehistoric.drawing.pictures import icon
from prehistoric.drawing.scene import THROW
from prehistoric.drawing.words import _, all_of
from prehistoric.screens.table.views.model import Table


def dice(table: Table) -> Markup:
    shown = table.dice
    if not shown.dice:
        return NOTHING
    if shown.offered and shown.by_hand is not None:
        game = table.scene.game
        told = game.real_throw(table.moment.view) if isinstance(game, Helper) else "face"
        if told == "face":
            return _six_faces(shown.dice, shown.by_hand, table.livery(shown.offered))
        label = _("Turn finished") if told == "turn" else _("We have thrown")
        return _action(BY_HAND, label, icon("ui-throw"), tag("span", label), look="by-hand")
    faces = [
        _die(die, face, shown.tumbling)
        for die, face in zip(shown.dice, shown.faces or [None] * len(shown.dice), strict=True)
    ]
    look = classes("dice", f"dice-{len(faces)}", relay=table.mode != "screen", tumbling=shown.tumbling)
    finger = icon("emoji-index-pointing-up", "finger") if shown.offered else None
    content: Content = [faces, finger] if table.mode == "screen" else _relay(table, faces, finger)
    if shown.offered:
        return _action(THROW, _("Throw"), content, look=f"{look} {table.livery(shown.offered)}")
    said = all_of(map(face_name, shown.dice, shown.faces)) if shown.faces else _("The die")
    return tag("div", content, class_=look, role="img", aria_label=said)


def _relay(table: Table, faces: list[Markup], finger: Markup | None) -> Content:
    """A throw lies on its thrower's tray, apart from the call for the next. Blank dice are their own call."""
    following = table.dice.offered
    thrower = table.dice.thrown_by or following or table.actor
    call = (
        (icon(table.mascot(following)), die_face("number", None)) if following and table.dice.faces else None
    )
    on_the_tray = faces, icon(table.mascot(thrower), "thrower"), None if call else finger
    return [
        tag("span", on_the_tray, class_=f"tray {table.livery(thrower)}"),
        tag("span", call, class_="call"),
        finger if call else None,
    ]


def _die(die: Die, face: int | None, tumbling: bool) -> Markup:
    """While it tumbles, other faces flicker over the true one."""
    blur = [die_face(die, (face or 0) % 2 + other) for other in (1, 3, 5)] if tumbling else None
    return tag("span", die_face(die, face), blur, class_="cube")


def _six_faces(dice: tuple[Die, ...], entered: tuple[int, ...], livery: str) -> Markup:
    die = dice[len(entered)]
    faces = (
        _action(throw_of(*entered, face), face_name(die, face), die_face(die, face), look="face")
        for face in FACES
    )
    so_far = [die_face(each, entered[n] if n < len(entered) else None) for n, each in enumerate(dice)]
    return tag(
        "div",
        tag("span", so_far, class_="entered") if len(dice) > 1 else None,
        faces,
        class_=f"faces {livery}",
        role="group",
        aria_label=_("What did the die show?"),
    )


def _action(value: str, label: str, *content: Content, look: str) -> Markup:
    return tag(
        "button",
        content,
        type="button",
        id=control_id("do", value),
        class_=look,
        data_action=value,
        aria_label=label,
    )
