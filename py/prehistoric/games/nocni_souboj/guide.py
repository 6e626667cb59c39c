"""The night duel's rules page."""

from prehistoric.core.colours import face_of
from prehistoric.core.family import is_short
from prehistoric.core.setup import Setup
from prehistoric.drawing.dice import die_face
from prehistoric.drawing.guide import Guide, Paragraph, strip
from prehistoric.drawing.markup import Markup
from prehistoric.drawing.words import _
from prehistoric.games.nocni_souboj import HEAD_START


class NightDuelGuide(Guide):
    turn = ("NS-1", "NS-2", "NS-3")

    def aim(self) -> str:
        return _(
            "Follow the colours through the night, and be first to bring all your dinosaurs to the goal."
        )

    def setting_up(self) -> list[Paragraph]:
        if is_short(self.options):
            text = _("Take the colour die. Everyone puts two pieces of one colour on START.")
        else:
            text = _("Take the colour die. Everyone has four pieces of one colour waiting beside the track.")
        return [Paragraph((), strip(_die("red"), "dino-red"), text)]

    def setting_up_for(self, setup: Setup) -> list[Paragraph]:
        if not any(HEAD_START in setup.help_for(seat) for seat in setup.seats):
            return self.setting_up()
        taking = _("Take the colour die.")
        placing = _("A little player begins differently, so put the pieces as in the picture.")
        return [Paragraph((), strip(_die("red"), "dino-red"), f"{taking} {placing}")]

    def paragraphs(self) -> list[Paragraph]:
        return [
            Paragraph(
                ("NS-1",),
                strip("ui-die", "ui-die", "ui-die"),
                _(
                    "Throw the colour die once. "
                    "With no piece on START or the track, you have three tries for white."
                ),
            ),
            Paragraph(
                ("NS-2",),
                strip(_die("white"), "dino-red", "ui-next", "ui-flag"),
                _(
                    "On white you may put a new piece on START instead of moving. "
                    "There is room there for everyone."
                ),
            ),
            Paragraph(
                ("NS-3",),
                strip(_die("blue"), "dino-red", "footprint", "footprint"),
                _("Move one piece to the next field of the colour that you threw."),
            ),
            Paragraph(
                ("NS-4",),
                strip("ui-back", "dino-blue", "emoji-collision", "dino-red", "ui-next"),
                _(
                    "Whoever stood there is pushed to the nearest field of the same colour: your own "
                    "piece forwards, "
                    "a rival's backwards, or to START if there is none."
                ),
                _("A pushed piece pushes the next in the same way, even the one that you have just moved."),
            ),
            Paragraph(
                ("NS-5",),
                strip("dino-red", "dino-red", "emoji-no-entry"),
                _(
                    "Nobody is pushed into the goal. "
                    "If your piece has no field to be pushed on to, nothing moves."
                ),
                _("Such a move is not allowed, so choose another piece if you can."),
            ),
            Paragraph(("NS-6",), strip(_die("red"), "dino-red", "cloud"), "", self._goal()),
            Paragraph(
                ("NS-7",),
                strip("dino-red", "emoji-trophy"),
                _("The first with every piece in the goal wins."),
            ),
        ]

    def _goal(self) -> str:
        if self.options["goal"] == "own-colour":
            return _(
                "When your own colour is no longer ahead of a piece, "
                "throwing it takes that piece into the goal."
            )
        return _(
            "When the colour that you throw is no longer ahead of a piece, that piece goes into the goal."
        )


def _die(colour: str) -> Markup:
    return die_face("colour", face_of(colour))
