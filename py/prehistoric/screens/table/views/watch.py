"""The camera while it watches: its button, its sign, its viewfinder, and its question about one field."""

from collections.abc import Sequence

from prehistoric.core.board import Point
from prehistoric.drawing import marks
from prehistoric.drawing.controls import button, choice, sheet
from prehistoric.drawing.markup import Content, Markup, join, tag
from prehistoric.drawing.pictures import INK, icon, inset, trail
from prehistoric.drawing.words import _
from prehistoric.screens.viewfinder.parts import live_picture, turn_camera_button

BY_ITSELF, BY_TAP, REAL = "by-itself", "by-tap", "real"


def outlined(size: tuple[int, int], outlines: Sequence[Sequence[Point]]) -> Markup:
    """The live picture, with a line round whatever has been found in a frame of this size."""
    rings, width = [[*corners, corners[0]] for corners in outlines if corners], max(size) / 160
    lines = join(trail(rings, INK, width * 1.8), trail(rings, marks.GLOW, width)) if rings else None
    return live_picture("watch", inset(lines, size=size, css_class="outlines"))


def indicator(live: Markup) -> Markup:
    """What the camera sees, for as long as it is on. A tap shows it large."""
    label = _("The camera is on. Show what it sees")
    return tag(
        "button",
        live,
        tag("span", class_="on-air"),
        type="button",
        id="camera-sign",
        data_command="open",
        data_value="watch",
        aria_label=label,
        title=label,
    )


def advice_strip(advice: str) -> Markup:
    return tag("p", icon("ui-camera"), advice, id="camera-advice")


def watch_sheet(content: Markup) -> Markup:
    return sheet(_("Watch us play"), content, close_label=_("Close"))


def standing_the_tablet(live: Markup, advice: str) -> Markup:
    how = _("Stand the tablet on the game's box, so that its camera looks down on the whole game.")
    words = tag("div", tag("p", advice or _("Looking…")), role="status", id="findings")
    return _beside(
        live,
        words,
        tag("div", icon("stand-the-tablet", "picture"), tag("p", how), class_="how-to-stand"),
        tag("div", _privacy(), turn_camera_button(), class_="row"),
    )


def other_board(live: Markup, name: str) -> Markup:
    """`name` is that of one of the family's boards. The app's own has none."""
    seen = _("That is your board “{name}”.", name=name) if name else _("That is the app's own board.")
    words = tag("p", seen), tag("p", _("This game is being played on another one."))
    switch = button("that-board", _("Start a game on this board"), "ui-check", look="primary")
    return _beside(live, tag("div", words, role="status", id="findings"), switch)


def following(live: Markup, advice: str, dice: Markup | None) -> Markup:
    words = tag("div", tag("p", advice or _("I am following the game.")), role="status", id="findings")
    stop = button("stop-watching", _("Turn the camera off"), "ui-close")
    return _beside(live, words, dice, stop, tag("div", _privacy(), turn_camera_button(), class_="row"))


def dice_choice(chosen: str) -> Markup:
    ways: dict[str, tuple[str, str | None]] = {
        BY_ITSELF: (_("The app, by itself"), "ui-tablet"),
        BY_TAP: (_("The app, when we tap"), "ui-hand"),
        REAL: (_("We do, with a real die"), "ui-throw"),
    }
    return choice(_("Who throws?"), "dice", ways, chosen)


def _privacy() -> Markup:
    return tag("small", _("Nothing is recorded, and nothing leaves this device."))


def _beside(live: Markup, *words: Content) -> Markup:
    return tag("div", live, tag("div", words), class_="viewfinder watching")
