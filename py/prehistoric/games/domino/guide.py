"""Domino's rules page."""

from prehistoric.core.setup import Setup
from prehistoric.drawing.guide import Guide, Paragraph, strip
from prehistoric.drawing.words import _, ngettext
from prehistoric.games.domino.pictures import line_icon, stock_icon
from prehistoric.games.domino.rules import hand_sizes


class DominoGuide(Guide):
    turn = ("DO-3", "DO-4")

    def aim(self) -> str:
        return _("Match picture to picture, and be the first with no tiles left.")

    def setting_up(self) -> list[Paragraph]:
        return [
            Paragraph(
                ("DO-1",),
                strip("dino-red", stock_icon()),
                _("Two players get seven tiles each; three or four get five. The rest are the stock."),
                _("A player alone gets seven."),
            ),
            self._hands(),
            Paragraph(
                ("DO-2",),
                strip(line_icon((4, 4))),
                _("Whoever has a double opens with one. If several players have a double, the lot decides."),
                _("If nobody has one, a player chosen by lot draws a tile and opens with any tile."),
            ),
        ]

    def setting_up_for(self, setup: Setup) -> list[Paragraph]:
        dealing, *rest = self.setting_up()
        sizes = hand_sizes(setup)
        if min(sizes) == max(sizes):
            text = ngettext(
                "Deal {count} tile to each player. The rest are the stock.",
                "Deal {count} tiles to each player. The rest are the stock.",
                sizes[0],
            )
        else:
            text = _(
                "Deal {count} tiles to each player, but {fewer} to a little one. The rest are the stock.",
                count=max(sizes),
                fewer=min(sizes),
            )
        return [dealing._replace(text=text), *rest]

    def paragraphs(self) -> list[Paragraph]:
        return [
            Paragraph(
                ("DO-3",),
                strip(line_icon((1, 4), (4, 2))),
                _("Add one tile to either end of the line, picture to matching picture. It never branches."),
            ),
            Paragraph(
                ("DO-4",),
                strip(stock_icon(), stock_icon(), "emoji-zzz"),
                _(
                    "Nothing fits? Draw a tile, and lay it if it fits. If not, draw a second. "
                    "If that does not fit either, or the stock is empty, you pass."
                ),
            ),
            Paragraph(
                ("DO-5",),
                strip("dino-red", "emoji-trophy"),
                _("The first with no tiles wins."),
                _(
                    "If the stock is empty and nobody can play, the fewest tiles win, and a tie is shared. "
                    "Alone, that is a loss."
                ),
            ),
        ]

    def _hands(self) -> Paragraph:
        if self.options["open_hands"]:
            ruling = _("The book keeps hands secret. Open hands are easier for small children.")
            return Paragraph(("DO-1",), strip("emoji-eyes"), _("All hands lie face up."), ruling)
        return Paragraph(("DO-1",), strip("emoji-see-no-evil-monkey"), _("Keep your tiles secret."))
