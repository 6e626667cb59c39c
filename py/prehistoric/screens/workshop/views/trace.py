"""The photo being traced, with what has been found on it and what to do next."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from prehistoric.boardmaking.builder import Arrows, Choose, Lay, Mark, Pieces, Step, Stroke
from prehistoric.core.board import Field, Point
from prehistoric.drawing import marks
from prehistoric.drawing.controls import button, hotspot
from prehistoric.drawing.markup import Markup, join, tag
from prehistoric.drawing.pictures import INK, caption, circle, icon
from prehistoric.drawing.words import _, default_name
from prehistoric.screens.workshop.last_line import LastLine
from prehistoric.screens.workshop.tracing import Tracing
from prehistoric.screens.workshop.views import plan
from prehistoric.screens.workshop.views.bench import Bench, bench_page, cross, paging, photo_layer, prompt
from prehistoric.screens.workshop.views.gestures import INK_OF_A_LINE, gesture
from prehistoric.screens.workshop.views.lens import STRONGEST, Lens, lens_controls
from prehistoric.screens.workshop.views.parts import canvas
from prehistoric.screens.workshop.views.tools import Hand, spacing_buttons, tools


class Easel(NamedTuple):
    """What a page of tracing shows. `ink` is a line that is being read, and `onward` the next page."""

    tracing: Tracing
    stroke: Stroke | None
    hand: Hand
    lens: Lens
    ink: Sequence[Point] | None
    last: LastLine | None
    onward: int


def trace_page(bench: Bench, easel: Easel) -> Markup:
    tracing, last = easel.tracing, easel.last
    step, before = tracing.steps[bench.page], tracing.steps[bench.page - 1]
    panel = (
        _instruction(step, easel),
        button("page", before.offer, value=str(bench.page - 1))
        if isinstance(before, Lay) and before.offer
        else None,
        spacing_buttons(_count(tracing, last)) if last else None,
        tools(tracing, step, easel.hand),
        lens_controls(easel.lens),
    )
    is_empty = isinstance(step, Pieces) and not tracing.pieces
    footer = paging(bench, bool(tracing.points), easel.onward, _("The board is empty") if is_empty else "")
    return bench_page(bench, _stage(bench, step, easel), panel, footer, tracing=True)


def _count(tracing: Tracing, last: LastLine) -> int:
    """A branch is counted by the fields that it has added, and anything else whole."""
    step = last.line.along
    return len(set(tracing.tapped(step))) if not step.forks else len(tracing.points) - len(last.before.points)


def _takes_strokes(step: Step, easel: Easel) -> bool:
    return isinstance(step, Lay) and not easel.hand.tool and (step.gesture != "tap" or bool(easel.stroke))


def _instruction(step: Step, easel: Easel) -> Markup:
    hand, stroke = easel.hand, easel.stroke
    whole = stroke if stroke and stroke.begins == step.name else None
    by_tool = {
        "move": _("Tap its right place.") if hand.field else _("Tap the field to move."),
        "remove": _("Tap the field to delete."),
        "pick": _("Tap a field to give it arrows, or go on."),
    }
    text = _("Looking…") if easel.ink else by_tool.get(hand.tool, (whole or step).text)
    shown = (whole or step).gesture if isinstance(step, Lay) and not hand.tool else "tap"
    player = (step.owner or step.about) if isinstance(step, Lay) else getattr(step, "owner", None)
    whose = tag("span", icon(f"dino-{player}"), default_name(player), " ", class_="whose") if player else None
    by_taps = step.text if whole else _("Tap each field in turn.")
    is_new = _takes_strokes(step, easel) and not easel.tracing.tapped(step)
    return join(
        tag("div", gesture(shown, step.name), prompt(join(whose, text)), class_="instruction"),
        tag("p", _("Or without drawing:"), " ", by_taps, class_="aside") if is_new else None,
    )


def _stage(bench: Bench, step: Step, easel: Easel) -> Markup:
    """The browser repaints the whole of an SVG in which anything changes, so the finger's ink has its own."""
    board, frame = easel.tracing.sketch.board, easel.lens.frame(easel.tracing.size)
    width, height = board.size
    ink = " ".join(f"{x},{y}" for x, y in easel.ink or ())
    cursor = circle((width / 2, height / 2), 8, fill="none", stroke=INK_OF_A_LINE, stroke_width=4)
    glass = canvas(
        board,
        tag("rect", width=width, height=height, fill="transparent", data_command="photo"),
        tag("g", _spots(bench, easel.tracing, step, easel.hand)),
        tag(
            "g",
            (tag("polyline", points=ink, stroke=paint) for paint in ("#fff", INK_OF_A_LINE)),
            class_="ink",
        ),
        tag("g", cursor, class_="cursor", data_static=bench.key),
        id="tracing",
        viewBox=frame,
        data_asks=step.name,
        data_pointer=True,
        data_strokes="draw" if _takes_strokes(step, easel) else "tap",
        data_widths=f"{width / STRONGEST:g} {width:g}",
        tabindex=0,
        role="application",
        aria_label=_("The photo of your board. The arrow keys move a pointer, and Enter taps."),
    )
    ground = photo_layer(bench, board) if bench.photo else plan.paper(board)
    parts = {"photo": ground, "marks": _marks(bench, easel.tracing, step, easel.hand)}
    sheets = (
        canvas(board, part, id=f"{name}-sheet", viewBox=frame, aria_hidden=True)
        for name, part in parts.items()
    )
    return tag("div", sheets, glass, class_="sheets", aria_busy=bool(easel.ink))


def _marks(bench: Bench, tracing: Tracing, step: Step, hand: Hand) -> Markup:
    board, taps = tracing.sketch.board, tracing.taps_of(step)
    if isinstance(step, Pieces):  # Nothing may hide a piece.
        return join(cross(Field("", "", at, 2 * tracing.usual_radius)) for at in tracing.pieces)
    lit = taps if isinstance(step, Choose) else taps[-1:] if isinstance(step, Lay) and not hand.tool else ()
    if isinstance(step, Arrows):
        numbers = {end: face for face, end in tracing.arrows(step, hand.field).items() if end != hand.field}
    else:
        counted = () if isinstance(step, Mark) else dict.fromkeys(tracing.tapped(step))
        numbers = {name: number for number, name in enumerate(counted, 1)}
    doubts = {*tracing.unsure, *tracing.unsure_colours}
    return join(
        plan.marks_on_photo(board, bench.kinds),
        (marks.destination(board[name]) for name in (*lit, hand.field) if name),
        (_question_mark(field) for field in board.fields if field.id in doubts),
        (plan.label(board[name], number) for name, number in numbers.items()),
    )


def _question_mark(field: Field) -> Markup:
    disc = circle(field.at, field.radius * 0.6, fill=marks.GLOW, stroke=INK, stroke_width=1.5)
    return join(disc, caption("?", field.at, field.radius))


def _spots(bench: Bench, tracing: Tracing, step: Step, hand: Hand) -> Iterator[Markup]:
    """Where fields are laid or moved, a tap's point decides; otherwise each field is a control."""
    if isinstance(step, Pieces) or (isinstance(step, Lay) and (not hand.tool or hand.field)):
        return
    kinds = {kind.value: kind.label for kind in bench.kinds}
    for number, field in enumerate(tracing.sketch.board.fields, 1):
        text, shape = f"{number}, {kinds.get(field.kind, field.kind)}", circle(field.at, field.radius)
        yield hotspot(shape, text, field.id, data_command="field", data_value=field.id)
