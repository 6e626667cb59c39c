"""Stěhování's rules page."""

from prehistoric.core.chance import SIX
from prehistoric.core.family import is_short
from prehistoric.drawing.dice import die_face
from prehistoric.drawing.guide import Guide, Paragraph, strip
from prehistoric.drawing.words import _
from prehistoric.games.stehovani.answers import DEN, OWN_MOTHER, OWN_YOUNG, THEN, questions


class StehovaniGuide(Guide):
    turn = ("ST-1", "ST-2", "ST-3")

    def aim(self) -> str:
        return _("Take the mother and all her young past the waterhole to the opposite den.")

    def setting_up(self) -> list[Paragraph]:
        if is_short(self.options):
            text = _(
                "Take one die, and sit opposite each other. "
                "Put one young in your den, and the mother on the field before it."
            )
        else:
            text = _("Take one die, and sit opposite each other. Put the mother and four young in your den.")
        return [Paragraph((), strip("ui-die", OWN_MOTHER, OWN_YOUNG, DEN), text)]

    def paragraphs(self) -> list[Paragraph]:
        return [
            Paragraph(
                ("ST-1",),
                strip(DEN, "ui-die", "ui-die", "ui-die"),
                _(
                    "Throw once a turn, even after a six. "
                    "With the whole family in your den, you have three tries for a one or a six."
                ),
            ),
            Paragraph(
                ("ST-2",),
                strip(die_face("number", 1), OWN_YOUNG, die_face("number", SIX), OWN_MOTHER),
                _("A young steps onto the first field on a one or a six, the mother only on a six."),
                _("You may move another piece instead, but if none can move, someone must step out."),
            ),
            Paragraph(
                ("ST-3",),
                strip("ui-back", OWN_MOTHER, THEN),
                _(
                    "The young go forward only. "
                    "The mother goes the whole throw forward or back, but never back into her den."
                ),
            ),
            *(answer for question in questions(self.options).values() for answer in question.answers),
            Paragraph(
                ("ST-12",),
                strip(OWN_MOTHER, OWN_YOUNG, DEN, "emoji-trophy"),
                _("The first family to have everyone in the opposite den wins."),
            ),
        ]
