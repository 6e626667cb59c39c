"""Pexeso's rules page."""

from prehistoric.core.setup import Setup
from prehistoric.drawing.guide import Guide, Paragraph, strip
from prehistoric.drawing.words import _, ngettext
from prehistoric.games.pexeso import pairs_with
from prehistoric.games.pexeso.cards import card_icon


class PexesoGuide(Guide):
    turn = ("PE-1", "PE-2")

    def aim(self) -> str:
        return _("Remember where the pictures lie, and find the most pairs.")

    def setting_up(self) -> list[Paragraph]:
        spread = ngettext(
            "Shuffle {count} pair of cards, and lay them out face down.",
            "Shuffle {count} pairs of cards, and lay them out face down.",
            pairs_with(self.options),
        )
        return [Paragraph((), strip("pexeso-back", "pexeso-back", "pexeso-back"), spread)]

    def setting_up_for(self, setup: Setup) -> list[Paragraph]:
        if setup.mode == "referee" or self.options["deck"] == "cardboard":
            return self.setting_up()
        words = _(
            "Lay the tablet flat, within everyone's reach. It is the deck, so the cards stay in the box."
        )
        return [Paragraph((), strip("ui-tablet"), words)]

    def paragraphs(self) -> list[Paragraph]:
        return [
            Paragraph(
                ("PE-1",),
                strip("pexeso-back", "emoji-index-pointing-up", card_icon(1)),
                _("Turn up one card, then another, for all to see."),
                _("Up to six can play, or one alone."),
            ),
            Paragraph(
                ("PE-2",),
                strip(card_icon(1), card_icon(1), "emoji-sparkles"),
                _("Two the same? The pair is yours, and you go again."),
            ),
            Paragraph(
                ("PE-2",),
                strip(card_icon(1), card_icon(3), "ui-next", "pexeso-back"),
                _("Two different cards go back face down in their places, and the next player has a turn."),
                _("Nobody may pass."),
            ),
            Paragraph(
                ("PE-3",),
                strip("dino-red", "emoji-trophy"),
                _("When no cards are left, whoever has the most pairs wins."),
                _("A tie is a shared win. Alone, try to find every pair in as few attempts as you can."),
            ),
        ]
