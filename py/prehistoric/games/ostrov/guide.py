"""Ostrov's rules page."""

from prehistoric.core.chance import SIX
from prehistoric.drawing.dice import die_face
from prehistoric.drawing.guide import Guide, Paragraph, strip
from prehistoric.drawing.words import _
from prehistoric.games.ostrov.board_tables import ERUPTION
from prehistoric.games.ostrov.rules import die_of


class OstrovGuide(Guide):
    turn = ("OS-1",)

    def setting_up(self) -> list[Paragraph]:
        (die,) = die_of(self.options).dice
        taking = _("Take the colour die.") if die == "colour" else _("Take one die.")
        placing = _("Everyone puts one dinosaur on the start.")
        return [Paragraph((), strip(die_face(die, SIX), "dino-red"), f"{taking} {placing}")]

    def aim(self) -> str:
        return _("Follow the arrows across the island, and be the first to reach the lagoon.")

    def paragraphs(self) -> list[Paragraph]:
        (die,) = die_of(self.options).dice
        if die == "colour":
            moving = _("Throw once, and follow the arrow of that colour to the next field.")
        else:
            moving = _("Throw once, and follow the arrow with that number to the next field.")
        return [
            Paragraph(("OS-1",), strip(die_face(die, 2), "dino-red", "ui-next"), moving),
            Paragraph(
                ("OS-1",),
                strip("dino-red", "dino-blue", "emoji-hourglass-not-done"),
                _(
                    "Outer fields lack some arrows: throw one of those, and you stay. "
                    "Every field has room for all."
                ),
            ),
            Paragraph(
                ("OS-2",),
                strip(die_face(die, SIX), "dino-red", "ui-next", "lagoon"),
                _("On the white field, wait for the red six. It takes you into the lagoon, and you win."),
            ),
            Paragraph(
                ("OS-3",),
                strip(die_face(die, ERUPTION), "dino-red", "ui-next", "volcano"),
                _(
                    "On the black field, the white four puts you out of the game. "
                    "Yellow one, green two and brown three lead away; on blue five and red six you stay."
                ),
            ),
            Paragraph(
                ("OS-4",),
                strip("dino-red", "lagoon", "emoji-trophy"),
                _("Even the last one left must reach the lagoon. If everyone gets lost, nobody wins."),
            ),
        ]
