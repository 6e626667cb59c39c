"""What Domino's helper shows and says."""

from prehistoric.core.events import Event
from prehistoric.core.game import PASS
from prehistoric.drawing.helperscene import HelperScene
from prehistoric.drawing.markup import NOTHING, Markup, tag
from prehistoric.drawing.moment import Cue, Moment
from prehistoric.drawing.narrator import Narrator
from prehistoric.drawing.pictures import icon
from prehistoric.drawing.words import _, ngettext
from prehistoric.games.domino.events import Drew, Laid, Opens, Passed
from prehistoric.games.domino.helper import DEALT, LAY, NO_MORE, TAKE, DominoHelper, DominoHelperState
from prehistoric.games.domino.narrator import ask_to_open, count_tiles, tell_play, tiles_left
from prehistoric.games.domino.pictures import line_icon, stock_icon, tally


class DominoHelperNarrator(Narrator[DominoHelper, DominoHelperState]):
    def label(self, view: DominoHelperState, action: str) -> str:
        labels = {
            DEALT: _("they are dealt"),
            NO_MORE: _("nobody else") if view.doubles else _("nobody"),
            LAY: _("a tile is laid"),
            TAKE: _("draw another") if view.drawn else _("draw a tile"),
            PASS: _("pass"),
        }
        return labels.get(action) or self.name(action.split()[-1])

    def ask(self, view: DominoHelperState, picks: tuple[str, ...], name: str) -> str:
        match view.phase:
            case "deal" if len(set(view.held)) > 1:
                return _("Shuffle, and deal each player the number of tiles beside their name.")
            case "deal":
                return ngettext(
                    "Shuffle, and deal {count} tile to each player.",
                    "Shuffle, and deal {count} tiles to each player.",
                    view.held[0],
                )
            case "ask" | "lot":
                return _("Who else has a double?") if view.doubles else _("Who has a double?")
            case "double" | "no-double":
                return ask_to_open(view.phase == "double", view.drawn, name)
        if view.drawn:
            return _("{name}, does the new tile fit?", name=name)
        return _("{name}, lay a tile!", name=name)

    def tell(self, event: Event) -> str:
        return tell_play(event, self.name(event.seat)) or super().tell(event)

    def score(self, view: DominoHelperState, seat: str) -> str:
        return tiles_left(view.held[self.game.seats.index(seat)])

    def whereabouts(self, view: DominoHelperState) -> list[str]:
        return [
            _("{name}: {tiles}.", name=self.name(seat), tiles=count_tiles(count))
            for seat, count in zip(self.game.seats, view.held, strict=True)
        ]


class DominoHelperScene(HelperScene[DominoHelper, DominoHelperState]):
    def illustrate(self, view: DominoHelperState, action: str) -> Markup:
        pictures = {
            DEALT: icon("ui-check"),
            NO_MORE: icon("ui-check" if view.doubles else "ui-close"),
            LAY: line_icon((4, 4)) if view.phase == "double" else line_icon((1, 4), (4, 2)),
            TAKE: stock_icon(),
            PASS: icon("emoji-zzz"),
        }
        return pictures.get(action) or icon(self.mascot(view, action.split()[-1]))

    def cue(self, event: Event) -> Cue:
        match event:
            case Opens():
                return Cue(0.9, "chime", spoken=True, pose="cheering")
            case Laid():
                return Cue(0.4, "tile")
            case Drew() | Passed():
                return Cue(0.4, "flip")
        return super().cue(event)

    def remark(self, moment: Moment[DominoHelperState]) -> Markup:
        return line_icon((4, 4)) if moment.view.phase == "ask" else NOTHING

    def draw(self, moment: Moment[DominoHelperState]) -> Markup:
        words = _("In the stock: {tiles}", tiles=count_tiles(moment.view.stock))
        return tag("span", stock_icon(), words, class_="tally")

    def badge(self, moment: Moment[DominoHelperState], seat: str) -> Markup:
        return tally(moment.view.held[self.game.seats.index(seat)])
