"""The photo being traced, and the tools for the step in hand."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from prehistoric.boardmaking.builder import Arrows, Choose, Lay, Mark, Step
from prehistoric.core.board import Board
from prehistoric.core.found_fields import FoundFields
from prehistoric.drawing import marks
from prehistoric.drawing.controls import button, hotspot
from prehistoric.drawing.dice import die_shapes
from prehistoric.drawing.markup import Content, Markup, join, tag
from prehistoric.drawing.pictures import circle, icon, inset
from prehistoric.drawing.words import _
from prehistoric.screens.workshop.tracing import LIFT, Tracing, links_in
from prehistoric.screens.workshop.views import plan
from prehistoric.screens.workshop.views.bench import Bench, bench_page, paging, photo_layer, prompt
from prehistoric.screens.workshop.views.layers import Layers, Parts
from prehistoric.screens.workshop.views.lens import Lens, lens_controls
from prehistoric.screens.workshop.views.parts import canvas, field_count, swatch_tile, tile
from prehistoric.screens.workshop.views.plan import label

FINGER = "emoji-index-pointing-up"


class Hand(NamedTuple):
    """What a tap does now. A `tool` is "insert", "move", "remove" or "pick"; `field` is the one held."""

    tool: str = ""
    field: str = ""
    swatch: str = ""
    face: int = 1


def trace_page(
    bench: Bench, tracing: Tracing, hand: Hand, lens: Lens, layers: Layers, found: FoundFields
) -> Markup:
    step, board = tracing.steps[bench.page], Board(tracing.game, "", tracing.size, (), ())
    ground = tag("rect", width=board.size[0], height=board.size[1], fill="transparent", data_command="photo")
    frame = lens.frame(board.size)
    underlay = join(
        layers.layer(
            "ground", bench.key, lambda: photo_layer(bench, board) if bench.photo else plan.paper(board)
        ),
        layers.layer("found", found.fields, lambda: plan.found_marks(found)),
    )
    links, fields = _links(bench, tracing, layers), _fields(bench, tracing, layers)
    numbers = _numbers(tracing, step, hand, layers)
    # The browser repaints the whole of an SVG in which anything has changed, so each part has its own.
    parts = {
        "settled": (underlay, links.settled, fields.settled, numbers.settled),
        "links": links.fresh,
        "fields": fields.fresh,
        "rings": _rings(tracing, step, hand),
        "numbers": numbers.fresh,
    }
    sheets = (
        canvas(board, part, id=f"{name}-sheet", viewBox=frame, aria_hidden=True)
        for name, part in parts.items()
    )
    glass = canvas(
        board,
        ground,
        tag("g", () if hand.tool == "insert" else _spots(bench, tracing, step, hand, layers)),
        id="tracing",
        viewBox=frame,
        data_pointer=True,
        role="group",
        aria_label=_("The photo of your board"),
    )
    owner = step.owner if isinstance(step, Lay | Choose) else None
    mascot = icon(f"dino-{owner}", "mascot") if owner else None
    instruction = tag("div", mascot, prompt(_instruction(step, hand)), class_="instruction")
    shortcut = tag("p", _shortcut(step), class_="aside") if found.fields and _shortcut(step) else None
    panel = (instruction, shortcut, _tools(tracing, step, hand), lens_controls(lens))
    stage = tag("div", sheets, glass, class_="sheets")
    return bench_page(bench, stage, panel, paging(bench, can_undo=bool(tracing.points)))


def _instruction(step: Step, hand: Hand) -> str:
    instructions = {
        "insert": _("Tap the field that you missed."),
        "move": _("Tap its right place.") if hand.field else _("Tap the field to move."),
        "remove": _("Tap the field to delete."),
        "pick": _("Tap a field to give it arrows, or go on."),
    }
    return instructions.get(hand.tool, step.text)


def _shortcut(step: Step) -> str:
    if isinstance(step, Lay) and step.link and not step.taps:
        return _("You can skip ahead: the app fills in the marked fields between two taps.")
    takes_many = isinstance(step, Mark) or (isinstance(step, Lay) and step.taps != 1)
    return _("One tap also takes the marked fields that look the same.") if takes_many else ""


def _links(bench: Bench, tracing: Tracing, layers: Layers) -> Parts:
    def draw(_origin_looks: object, _target_looks: object, *columns: Sequence[Any]) -> Content:
        return plan.links(list(links_in(*columns)), tracing.field, bool(bench.photo))

    links = tracing.link_columns()
    return layers.rows("links", [*map(layers.looks, links[:2]), *links], draw)


def _fields(bench: Bench, tracing: Tracing, layers: Layers) -> Parts:
    def draw(_looks: object, names: Sequence[str]) -> Content:
        return plan.fields(map(tracing.field, names), bench.kinds, bool(bench.photo))

    names = tuple(tracing.points)
    return layers.rows("fields", [layers.looks(names), names], draw)


def _rings(tracing: Tracing, step: Step, hand: Hand) -> Iterator[Markup]:
    taps = tracing.taps_of(step)
    lit = taps if isinstance(step, Choose) else taps[-1:] if isinstance(step, Lay) and not hand.tool else ()
    return (marks.destination(tracing.field(name)) for name in (*lit, hand.field) if name)


def _numbers(tracing: Tracing, step: Step, hand: Hand, layers: Layers) -> Parts:
    def draw(_looks: object, names: Sequence[str], numbers: Sequence[int]) -> Content:
        return map(label, map(tracing.field, names), numbers)

    numbers: Sequence[int]
    if isinstance(step, Arrows):
        faces = {end: face for face, end in tracing.arrows(step, hand.field).items() if end != hand.field}
        names, numbers = tuple(faces), tuple(faces.values())
    else:
        names = () if isinstance(step, Mark) else tuple(dict.fromkeys(tracing.tapped(step)))
        numbers = range(1, len(names) + 1)
    return layers.rows("numbers", [layers.looks(names), names, numbers], draw)


def _spots(bench: Bench, tracing: Tracing, step: Step, hand: Hand, layers: Layers) -> Iterator[Markup]:
    """Where fields are laid or moved, a tap's point decides; otherwise each field is a control."""
    if isinstance(step, Lay) and (not hand.tool or hand.field):
        return
    kinds = {kind.value: kind.label for kind in bench.kinds}

    def draw(_looks: object, names: Sequence[str], numbers: Sequence[int]) -> Iterator[Markup]:
        for field, number in zip(map(tracing.field, names), numbers, strict=True):
            text, shape = f"{number}: {kinds.get(field.kind, field.kind)}", circle(field.at, field.radius)
            yield hotspot(shape, text, field.id, data_command="field", data_value=field.id)

    names = tracing.names()
    yield from layers.rows("spots", [layers.looks(names), names, range(1, len(names) + 1)], draw)


def _tools(tracing: Tracing, step: Step, hand: Hand) -> Markup:
    if isinstance(step, Arrows):
        return _arrow_tools(tracing, step, hand)
    if isinstance(step, Mark):
        swatches = (swatch_tile(each, aria_pressed=each.value == hand.swatch) for each in step.palette)
        return tag("div", swatches, class_="palette")
    tally = field_count(len(set(tracing.tapped(step))), step.taps or 0, exactly=bool(step.taps))
    pencil = _pencil_tools(tracing, step, hand) if isinstance(step, Lay) else None
    return join(tag("p", tag("b", tally), class_="aside"), pencil)


def _pencil_tools(tracing: Tracing, step: Lay, hand: Hand) -> Markup:
    taps = tracing.taps_of(step)
    can_insert = bool(step.link) and len(taps) > 1 and not tracing.is_full(step)
    tools = (
        ("insert", _("Insert"), "ui-plus", can_insert),
        ("move", _("Move"), FINGER, bool(tracing.points)),
        ("remove", _("Delete"), "ui-bin", bool(tracing.points)),
    )
    menders = (
        tile("tool", tool, text, symbol, aria_pressed=hand.tool == tool, disabled=not usable)
        for tool, text, symbol, usable in tools
    )
    lift = button("lift", _("Begin another branch"), "ui-link", disabled=not taps or taps[-1] == LIFT)
    return join(lift if step.forks else None, tag("div", menders, class_="palette"))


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
        aria_label=f"{face}: {state}",
        aria_pressed=face == hand.face and bool(hand.field),
        disabled=not hand.field,
    )
