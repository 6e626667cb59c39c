"""A question about one field that the app is not sure of, which is shown large."""

from prehistoric.drawing.controls import button
from prehistoric.drawing.marks import GLOW
from prehistoric.drawing.markup import Markup, tag
from prehistoric.drawing.pictures import INK, circle
from prehistoric.drawing.words import _, pgettext
from prehistoric.screens.workshop.tracing import Tracing
from prehistoric.screens.workshop.views.bench import Bench, bench_page, photo_layer, prompt
from prehistoric.screens.workshop.views.parts import canvas, swatch_icon, tile

_AROUND = 4.5
"""How much is shown on each side, in the field's radii."""


def doubt_page(bench: Bench, tracing: Tracing, name: str) -> Markup:
    board, field, colours = tracing.sketch.board, tracing.field(name), tracing.colour_step
    reach, width = field.radius * _AROUND, field.radius * 0.07
    frame = f"{field.at[0] - reach:.1f} {field.at[1] - reach:.1f} {2 * reach:.1f} {2 * reach:.1f}"
    others = (
        circle(f.at, f.radius * 0.15, fill="#fff", stroke=INK, stroke_width=width)
        for f in board.fields
        if f != field
    )
    ring = (
        circle(field.at, field.radius * 1.2, fill="none", stroke=paint, stroke_width=width * wide)
        for paint, wide in ((INK, 3), (GLOW, 1.8))
    )
    close_up = canvas(
        board,
        photo_layer(bench, board),
        others,
        ring,
        viewBox=frame,
        id="close-up",
        data_field=name,
        role="img",
        aria_label=_("The photo of your board"),
    )
    answers = [button("undo", pgettext("workshop", "Undo"), "ui-undo", look="round")]
    answers.append(button("no-field", _("It is no field"), "ui-close", value=name))
    if colours and name in tracing.unsure_colours:
        question = _("What colour is this field?")
        tiles = (tile("field-colour", f"{name} {s.value}", s.label, swatch_icon(s)) for s in colours.palette)
        palette = tag("div", tiles, class_="palette")
    else:
        question, palette = _("Is this a field?"), None
        answers.append(button("is-field", _("Yes"), "ui-check", value=name, look="primary", id="onward"))
    left = len(set(tracing.unsure) | set(tracing.unsure_colours.values()))
    count = tag("p", _("Still to ask about: {count}", count=left), class_="aside")
    return bench_page(
        bench, tag("div", close_up, class_="sheets"), (prompt(question), palette, count), answers
    )
