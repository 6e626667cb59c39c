"""The tournament's rules page."""

from prehistoric.drawing.dice import die_face
from prehistoric.drawing.guide import Paragraph, strip
from prehistoric.drawing.words import _
from prehistoric.games.clovece.guide import CloveceGuide


class TournamentGuide(CloveceGuide):
    turn = ("TO-2", "TO-3", "TO-5", "CL-4")

    def setting_up(self) -> list[Paragraph]:
        starting = _("Everyone throws once, and the highest starts. Those who tie throw again.")
        return [
            *super().setting_up(),
            Paragraph(("TO-1",), strip(die_face("number", 6), "ui-flag"), starting),
        ]

    def paragraphs(self) -> list[Paragraph]:
        four, six = die_face("number", 4), die_face("number", 6)
        return [
            Paragraph(
                ("TO-2", "CL-3"),
                strip("nest", "ui-die", "ui-die", "ui-die"),
                _(
                    "With all four pieces in your yard you have three tries for a six. "
                    "Otherwise you throw once."
                ),
            ),
            Paragraph(
                ("TO-3",),
                strip(six, "nest", "ui-next", "dino-red"),
                _(
                    "If your turn begins with a six, a waiting piece must come in, "
                    "unless your own stands on the start. Then throw again."
                ),
            ),
            Paragraph(
                ("TO-5",),
                strip("dino-red", "footprint", "footprint"),
                _(
                    "The piece that came in must make the next move, "
                    "unless it was the last in the yard or cannot go that far."
                ),
                _("That duty ends with the turn."),
            ),
            self.moving(),
            Paragraph(
                ("TO-4",),
                strip(six, "ui-plus", four),
                _("Any other six is added to what falls next, and one piece moves the whole sum."),
                _(
                    "With pieces waiting, 6, 6, 3 brings one in and moves it 9. "
                    "A sum that no piece can move is lost whole."
                ),
            ),
            self.knocking_out(),
            Paragraph(
                ("TO-6",),
                strip("emoji-collision", "emoji-red-exclamation-mark"),
                _("If you can knock someone out, you must."),
                _("Coming in and leaving the start go first."),
            ),
            self.reaching_the_goal(),
            Paragraph(
                ("TO-7",),
                strip(six, "dino-red", "ui-home"),
                _(
                    "If your last piece is exactly six from the free goal field, "
                    "a first throw of six takes it there."
                ),
            ),
            self.winning(),
        ]
