"""Evoluce's rules page."""

from prehistoric.core.setup import Setup
from prehistoric.core.tiles import TILES
from prehistoric.drawing.dice import die_face
from prehistoric.drawing.guide import Guide, Paragraph, strip
from prehistoric.drawing.words import _
from prehistoric.games.evoluce.appearance import Appearance
from prehistoric.games.evoluce.cards import draws_by_hand


class EvoluceGuide(Guide):
    turn = ("EV-2", "EV-4", "EV-5", "EV-8", "EV-9", "EV-10")

    def setting_up(self) -> list[Paragraph]:
        appearance = Appearance()
        return [
            Paragraph(
                (),
                strip("evoluce-pawn-red", "dino-red", "ui-die"),
                _(
                    "Take one die. You have two figures: a pawn for your start on the ring, "
                    "and a dinosaur for your start by the desert."
                ),
            ),
            Paragraph(
                ("EV-1",),
                strip(appearance.tile_icon("1-2"), appearance.tile_icon("4-7")),
                _(
                    "The tiles are the 28 dominoes: share them out, "
                    "face up. The 14 cards lie face down in the bank."
                ),
                _("Three players get nine tiles each, and one is set aside."),
            ),
        ]

    def setting_up_for(self, setup: Setup) -> list[Paragraph]:
        figures, dealing = self.setting_up()
        share, spare = divmod(len(TILES), len(setup.seats))
        if setup.mode == "referee" and not draws_by_hand(setup):
            tiles = _(
                "The app deals the tiles: everyone takes the {count} that it shows by their name.",
                count=share,
            )
        else:
            tiles = _("Deal {count} tiles to each player, face up.", count=share)
        if draws_by_hand(setup):
            cards = _("Shuffle the 14 cards, and lay them face down as the bank.")
        else:
            cards = _("The app draws the cards, so leave them in the box.")
        text = " ".join([tiles, *([_("One tile is set aside.")] if spare else []), cards])
        return [figures, dealing._replace(text=text)]

    def aim(self) -> str:
        return _("Lay a way across the desert, and be the first to bring your dinosaur to the oasis.")

    def paragraphs(self) -> list[Paragraph]:
        return [*self._ring(), *self._tiles(), *self._journey()]

    def _ring(self) -> list[Paragraph]:
        appearance = Appearance()
        return [
            Paragraph(
                ("EV-2",),
                strip(die_face("number", 3), "evoluce-pawn-red", "ui-next", "evoluce-lay"),
                _(
                    "Throw, and move your pawn round the ring. "
                    "Do what its field shows, if you like. A six earns another turn."
                ),
                _("Nothing happens on a start."),
            ),
            Paragraph(
                ("EV-3",),
                strip("evoluce-erode", "evoluce-pawn-blue", "evoluce-lay"),
                _("If the field is taken, stop on the nearest free one before it or after it."),
                _(
                    "You get the action of the field where you stop, "
                    "even if it is the one that you came from."
                ),
            ),
            Paragraph(
                ("EV-4",),
                strip("evoluce-evolve", appearance.card_icon(1), appearance.card_icon(2)),
                _(
                    "Evolution: draw a card, which shows where your "
                    "dinosaur can live. If you have it already, "
                    "it goes back. With three cards, first put one back into the bank."
                ),
                _("The card that you put back can be drawn again at once."),
            ),
        ]

    def _tiles(self) -> list[Paragraph]:
        appearance = Appearance()
        return [
            Paragraph(
                ("EV-5", "EV-6"),
                strip("evoluce-lay", appearance.tile_icon("1-2"), appearance.tile_icon("2-7")),
                _(
                    "Lay a tile flat on two cells without a dinosaur, "
                    "even on top of other tiles. One half must share a side with the same picture."
                ),
                _("The matching picture may lie higher or lower."),
            ),
            Paragraph(
                ("EV-7",),
                strip("dino-red", "ui-next", appearance.tile_icon("4-7")),
                "",
                _(
                    "While the cell in front of your dinosaur's start is bare, "
                    "you may lay any tile on it, with no match."
                ),
            ),
            Paragraph(
                ("EV-8",),
                strip("evoluce-erode", appearance.tile_icon("3-6")),
                _(
                    "Erosion: lift any tile that has no tile or dinosaur on it, "
                    "and lay it again in another position."
                ),
                _("Turning it round counts, unless it is a double. The tiles left behind need not match."),
            ),
            Paragraph(
                ("EV-10",),
                strip("dino-red", "evoluce-swap", "dino-blue"),
                _(
                    "Swap: give a tile to a rival who has some, "
                    "then draw one of theirs without looking. It may be the same one."
                ),
            ),
        ]

    def _journey(self) -> list[Paragraph]:
        if self.options["oasis"] == "open":
            oasis = _("No tile may lie on the oasis, and entering it needs no card.")
        else:
            oasis = _("A bare oasis needs no card. If a tile covers it, you need the card for its picture.")
        return [
            Paragraph(
                ("EV-9",),
                strip("evoluce-migrate", Appearance().card_icon(2), "dino-red", "environment-2"),
                _(
                    "Migration: your dinosaur takes one step across a side, "
                    "onto a free picture that you have the card for."
                ),
                _("Height does not matter. There is no way back to the start."),
            ),
            Paragraph(
                ("EV-11",),
                strip("dino-red", "evoluce-oasis", "emoji-trophy"),
                _("The first dinosaur in the oasis wins."),
                oasis,
            ),
            Paragraph(
                ("EV-12",),
                strip("emoji-handshake"),
                "",
                _("After 100 rounds the app offers a draw. Computers playing alone stop after 300."),
            ),
        ]
