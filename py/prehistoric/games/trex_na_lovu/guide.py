"""The hunt's rules page."""

from prehistoric.core.setup import Setup
from prehistoric.drawing.dice import die_face
from prehistoric.drawing.guide import Guide, Paragraph, strip
from prehistoric.drawing.markup import Markup
from prehistoric.drawing.words import _
from prehistoric.games.trex_na_lovu.roles import agreed_hunter


class HuntGuide(Guide):
    turn = ("TL-2", "TL-4")

    def aim(self) -> str:
        return _("Run one lap of the jungle and get safely home. Or, as the T-Rex, catch everyone.")

    def setting_up(self) -> list[Paragraph]:
        placing = _(
            "Take two dice. One player has the T-Rex, in the middle, "
            "and each of the others a dinosaur on its own start."
        )
        return [
            Paragraph((), strip("ui-die", "ui-die", "dino-red", "cave"), placing),
            Paragraph(
                ("TL-1",),
                strip(*_dice(6, 6), "ui-next", "dino-hunter"),
                _(
                    "Everyone throws two dice, and the highest double is the T-Rex. "
                    "He moves after all the others."
                ),
                _(
                    "With no double, everyone throws again. "
                    "Players with equal doubles throw again among themselves."
                ),
            ),
        ]

    def setting_up_for(self, setup: Setup) -> list[Paragraph]:
        placing, throwing = self.setting_up()
        return [placing, throwing] if agreed_hunter(setup) is None else [placing]

    def paragraphs(self) -> list[Paragraph]:
        return [
            Paragraph(
                ("TL-2",),
                strip(*_dice(3, 4), "dino-red", "footprint"),
                _(
                    "Run the sum of both dice along the light fields. "
                    "A field with another piece on it is not counted."
                ),
            ),
            Paragraph(
                ("TL-3",),
                strip(*_dice(2, 2), "dino-red", "ui-repeat"),
                _("After a double, throw and run once more."),
                _("A second double earns nothing, and nor does one that bounces off your start."),
            ),
            Paragraph(
                ("TL-4",),
                strip(*_dice(5, 2), "dino-hunter", "star"),
                _(
                    "The T-Rex takes the orange paths, by one die, "
                    "their sum or their difference: 5 and 2 give "
                    "2, 3, 5 or 7. If he ends on a star with a dinosaur on it, that dinosaur is caught."
                ),
                _(
                    "He never steps straight back within a move. "
                    "He stays put only on a double, or if no length fits."
                ),
            ),
            Paragraph(
                ("TL-5",),
                strip("dino-red", "cave", "ui-undo"),
                _(
                    "After one lap, land exactly on your own start. "
                    "With too much, run there and back by the rest."
                ),
                _("Your own start always counts, even with someone on it."),
            ),
            Paragraph(
                ("TL-6",),
                strip("dino-red", "cave", "emoji-trophy"),
                _("Everyone who gets home wins. The T-Rex wins only by catching them all."),
                _("The hunt goes on until everyone is home or caught."),
            ),
            *([self._series()] if self.options["series"] else []),
        ]

    def _series(self) -> Paragraph:
        return Paragraph(
            ("TL-7",),
            strip("dino-hunter", "ui-repeat", "emoji-trophy"),
            _("There is a hunt for every player, so that everyone is the T-Rex once."),
            _(
                "The role passes clockwise, and the old T-Rex takes the new one's colour. "
                "The player after the "
                "T-Rex begins. A win is a point, and the most points win, together if they are level."
            ),
        )


def _dice(*faces: int) -> list[Markup]:
    return [die_face("number", face) for face in faces]
