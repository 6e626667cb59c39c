"""What only people can tell Helper about the table: who has won, who is out, and whose turn it is."""

from collections.abc import Iterable

from prehistoric.drawing.controls import button, switch
from prehistoric.drawing.markup import NOTHING, Markup, tag
from prehistoric.drawing.poses import Pose, posed
from prehistoric.drawing.words import _
from prehistoric.screens.table.views.model import Table


def standings(table: Table) -> Markup:
    if table.outcome and table.outcome.final:
        return NOTHING
    asides = table.scene.game.asides(table.moment.view)
    placed = table.outcome.places if table.outcome else ()
    unplaced = [seat for seat in table.setup.seats if seat not in placed]

    def face(command: str, value: str, seat: str, pose: Pose | None, pressed: bool | None = None) -> Markup:
        figure = posed(table.mascot(seat), pose, "icon")
        return button(command, table.scene.narrator.name(seat), figure, value=value, aria_pressed=pressed)

    winners = (face("winner", seat, seat, "cheering") for seat in unplaced if not table.is_out(seat))
    leavers = (
        face("enter", f"{verb} {seat}", seat, "sleeping", pressed=verb == "in")
        for seat in unplaced
        for verb in ("out", "in")
        if f"{verb} {seat}" in asides
    )
    turns = (
        face("enter", f"turn {seat}", seat, None, pressed=seat == table.actor)
        for seat in unplaced
        if f"turn {seat}" in asides and table.status != "over"
    )
    return tag(
        "div",
        _row(_("Who takes the next place?") if placed else _("Who has won?"), winners, "winner"),
        _row(_("Who is out?"), leavers, "out"),
        _row(_("Who plays next?"), turns, "turn"),
        class_="standings",
    )


def _row(question: str, answers: Iterable[Markup], name: str) -> Markup | None:
    return switch(question, faces, name=name) if (faces := list(answers)) else None
