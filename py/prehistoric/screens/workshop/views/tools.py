"""The tools beside the photo, for the step in hand."""

from typing import NamedTuple

from prehistoric.boardmaking.builder import Arrows, Choose, Lay, Mark, Step
from prehistoric.drawing.controls import button
from prehistoric.drawing.dice import die_shapes
from prehistoric.drawing.markup import Markup, join, tag
from prehistoric.drawing.pictures import inset
from prehistoric.drawing.words import _
from prehistoric.screens.workshop.tracing import LIFT, Tracing
from prehistoric.screens.workshop.views.parts import field_count, swatch_tile, tile

FINGER = "emoji-index-pointing-up"


class Hand(NamedTuple):
    """What a tap does now. A `tool` is "move", "remove" or "pick"; `field` is the one held."""

    tool: str = ""
    field: str = ""
    swatch: str = ""
    face: int = 1


def tools(tracing: Tracing, step: Step, hand: Hand) -> Markup | None:
    if isinstance(step, Arrows):
        return _arrow_tools(tracing, step, hand)
    if isinstance(step, Mark):
        swatches = (swatch_tile(each, aria_pressed=each.value == hand.swatch) for each in step.palette)
        return tag("div", swatches, class_="palette")
    if isinstance(step, Choose) and step.taps > 1:
        return _tally(field_count(len(tracing.tapped(step)), step.taps, exactly=True))
    return _pencil_tools(tracing, step, hand) if isinstance(step, Lay) and tracing.tapped(step) else None


def spacing_buttons(count: int) -> Markup:
    return tag(
        "div",
        button("spacing", _("Fewer"), "ui-minus", value="-1"),
        tag("span", _("Last line: {count}", count=count), role="status"),
        button("spacing", _("More"), "ui-plus", value="1"),
        class_="spacing",
        data_repeats=True,
    )


def _tally(text: str, note: str | None = None) -> Markup:
    return tag("p", tag("b", text), ". " if note else None, note, class_="aside", role="status")


def _pencil_tools(tracing: Tracing, step: Lay, hand: Hand) -> Markup:
    count = len(set(tracing.tapped(step)))
    tally = field_count(count, min(step.counts, default=0), exactly=len(step.counts) == 1)
    if tracing.is_open(step):
        note = _("The ring is not closed yet. Carry on from its last field.")
    elif count > min(step.counts, default=count) and count not in step.counts:
        note = _("That number cannot be right.")
    else:
        note = (
            _("Tap a field that is missing, or draw over a stretch again.") if step.gesture != "tap" else ""
        )
    menders = [
        button("tool", text, symbol, value=tool, aria_pressed=hand.tool == tool)
        for tool, text, symbol in (("move", _("Move"), FINGER), ("remove", _("Delete"), "ui-bin"))
    ]
    if step.forks:
        menders.append(
            button("lift", _("Tap a new branch"), "ui-link", disabled=tracing.taps_of(step)[-1] == LIFT)
        )
    return join(_tally(tally, note), tag("div", menders, class_="row menders"))


def _arrow_tools(tracing: Tracing, step: Arrows, hand: Hand) -> Markup:
    known, idle = tracing.arrows(step, hand.field), not hand.field
    faces = (_face(face, known.get(face), hand) for face in tracing.numbers(step, hand.field))
    others = (
        button("no-arrow", _("No arrow"), "ui-close", look="tile", disabled=idle),
        button("unknown", _("Leave it unknown"), "ui-next", look="tile", disabled=idle),
        tile("tool", "pick", _("Another field"), FINGER, aria_pressed=hand.tool == "pick", disabled=idle),
    )
    return join(tag("div", faces, class_="palette"), tag("div", others, class_="palette"))


def _face(face: int, target: str | None, hand: Hand) -> Markup:
    if target is None:
        state, sign = _("Not known"), "?"
    else:
        state, sign = (_("No arrow"), "×") if target == hand.field else (_("Known"), "✓")
    return button(
        "face",
        sign,
        join(inset(die_shapes("number", face)), inset(die_shapes("colour", face))),
        value=str(face),
        look="arrow-face",
        aria_label=f"{face}, {state}",
        aria_pressed=face == hand.face and bool(hand.field),
        disabled=not hand.field,
    )
