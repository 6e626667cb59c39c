"""The tournament's place: Člověče's board on a sandy arena."""

from prehistoric.core.chance import SIX
from prehistoric.drawing import terrain
from prehistoric.drawing.markup import Markup, join, tag
from prehistoric.drawing.moment import Moment
from prehistoric.drawing.pictures import trail
from prehistoric.games.clovece.rules import State
from prehistoric.games.clovece.scene import CloveceScene
from prehistoric.games.clovece_turnaj.narrator import written_sum

ARENA = (("conifer", 0.1), ("boulder", 0.08), ("emoji-trophy", 0.055), ("rock", 0.05), ("ammonite", 0.04))


class TournamentScene(CloveceScene):
    def backdrop(self) -> Markup:
        return join(
            terrain.ground(self.board, "#7cc4b0"),
            trail(terrain.strokes(self.board, self.board.links), "#a8dcc4", self.piece_size * 2.1),
            terrain.scatter(self.board, ARENA, 30),
        )

    def remark(self, moment: Moment[State]) -> Markup:
        view = moment.view
        if not view.sixes:
            return super().remark(moment)
        whole = f"{written_sum(view.sixes, view.throw - SIX * view.sixes)} = {view.throw}"
        return tag("b", whole if view.throw else written_sum(view.sixes, "?"), class_="sum")
