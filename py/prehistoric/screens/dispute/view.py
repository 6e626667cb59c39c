"""The page that settles a dispute: the board, the throws, and the answer."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from prehistoric.core.chance import FACES
from prehistoric.drawing import marks
from prehistoric.drawing.boardscene import BoardScene
from prehistoric.drawing.controls import button, hotspot, switch
from prehistoric.drawing.dice import die_face
from prehistoric.drawing.header import header
from prehistoric.drawing.markup import NOTHING, Markup, join, tag
from prehistoric.drawing.moment import Moment
from prehistoric.drawing.pictures import circle, icon
from prehistoric.drawing.words import _, all_of, ngettext
from prehistoric.screens.dispute.findings import Finding
from prehistoric.screens.rules.view import ruling


@dataclass(frozen=True, kw_only=True)
class Dispute:
    """A disputed turn as the desk shows it.

    `state` is the start of the turn. A tap on one of `fields` puts down a piece of the `placing` seat.
    """

    scene: BoardScene[Any, Any]
    state: Any
    turn: str
    placing: str
    fields: Sequence[str]
    faces: Sequence[int]
    findings: Sequence[Finding]


def dispute_page(dispute: Dispute, back: str) -> Markup:
    scene = dispute.scene
    overlay = tag(
        "svg",
        tag("g", _marks(dispute), aria_hidden=True),
        _spots(dispute),
        viewBox="0 0 {:g} {:g}".format(*scene.size),
        class_="overlay",
        role="group",
        aria_label=_("The board"),
    )
    return tag(
        "main",
        header(back, _("Settle a dispute"), button("clear", _("Clear the board"), "ui-bin", look="round")),
        _seats(dispute, "placing", _("Pick a colour, then tap its fields"), dispute.placing),
        tag(
            "div",
            tag("div", scene.stage(Moment(dispute.state), "dispute"), class_="scene", inert=True),
            overlay,
            class_="stage",
        ),
        _seats(dispute, "turn", _("Who is throwing?"), dispute.turn),
        _throws(dispute.faces),
        _answer(dispute),
        id="dispute",
        class_=f"dispute game-{scene.game.setup.title.id}",
    )


def _seats(dispute: Dispute, command: str, label: str, chosen: str) -> Markup:
    scene = dispute.scene
    seats = (
        button(
            command,
            scene.narrator.name(seat),
            scene.mascot(dispute.state, seat),
            value=seat,
            look="round",
            aria_pressed=seat == chosen,
        )
        for seat in scene.game.seats
    )
    return tag("div", switch(label, seats, name=command), class_=f"seats-for-{command}")


def _throws(faces: Sequence[int]) -> Markup:
    six_faces = (
        button("face", str(face), die_face("number", face), value=str(face), look="round", data_repeats=True)
        for face in FACES
    )
    typed = tag(
        "input",
        type="text",
        id="throws",
        name="throws",
        value=", ".join(map(str, faces)),
        placeholder=_("For example 6, 6, 3"),
        inputmode="numeric",
        autocomplete="off",
        aria_labelledby="label-throws",
    )
    return tag(
        "div",
        switch(_("The throws of this turn"), six_faces, name="throws"),
        tag(
            "div",
            typed,
            button("unthrow", _("Take back the last throw"), "ui-undo", look="round"),
            class_="typed",
        ),
        class_="throws",
    )


def _spots(dispute: Dispute) -> Iterator[Markup]:
    scene = dispute.scene
    standing = {piece.field: piece for piece in scene.game.pieces(dispute.state)}
    for field in map(scene.board.__getitem__, dispute.fields):
        piece = standing.get(field.id)
        label = scene.narrator.piece_name(piece) if piece else scene.narrator.place(field.id)
        shape = circle(field.at, field.radius * 1.1)
        yield hotspot(shape, label, f"field-{field.id}", data_command="field", data_value=field.id)


def _numbers(findings: Sequence[Finding]) -> dict[str, int]:
    """The number that ties a piece's line to its field."""
    fields = dict.fromkeys(finding.piece.field for finding in findings if finding.piece)
    return {field: number for number, field in enumerate(fields, 1)}


def _marks(dispute: Dispute) -> Iterator[Markup]:
    board, size = dispute.scene.board, dispute.scene.piece_size
    for finding in dispute.findings:
        if finding.piece and finding.path:
            yield marks.footsteps([board[field].at for field in (finding.piece.field, *finding.path)], size)
            yield marks.destination(board[finding.path[-1]]) if finding.kind == "allowed" else NOTHING
    for field, number in _numbers(dispute.findings).items():
        x, y = board[field].at
        yield marks.number((x + size * 0.42, y - size * 0.42), number, size * 0.23)


def _answer(dispute: Dispute) -> Markup:
    numbers = _numbers(dispute.findings)
    lines = [
        _line(finding, numbers[finding.piece.field] if finding.piece else None)
        for finding in dispute.findings
    ]
    waiting = tag(
        "li",
        _("Place the pieces as they stood before the turn, then enter its throws."),
        class_="finding note",
    )
    return tag("ul", lines or waiting, class_="findings", tabindex=0, aria_label=_("The answer"))


def heading_of(finding: Finding) -> str:
    return {"first": _("First:"), "allowed": _("Allowed:"), "refused": _("Not allowed:"), "note": ""}[
        finding.kind
    ]


def _line(finding: Finding, number: int | None) -> Markup:
    symbol = {"refused": "ui-close", "note": "ui-die"}.get(finding.kind, "ui-check")
    numbers = finding.citation.numbers
    cited = numbers and ngettext(
        "Club rule {rules}", "Club rules {rules}", len(numbers), rules=all_of(numbers)
    )
    words = join(
        tag("p", tag("b", heading_of(finding)), " ", finding.words),
        tag("p", cited, class_="cited") if cited else None,
        ruling(finding.citation.ruling),
    )
    badge = tag("b", number, class_="number") if number else None
    return tag("li", tag("span", icon(symbol), badge), tag("div", words), class_=f"finding {finding.kind}")
