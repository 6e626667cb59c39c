"""The tournament's place: Člověče's board in a mountain meadow, round a trophy."""

from prehistoric.core.chance import SIX
from prehistoric.drawing import terrain
from prehistoric.drawing.markup import Markup, join, tag
from prehistoric.drawing.moment import Moment
from prehistoric.games.clovece.rules import State
from prehistoric.games.clovece.scene import CloveceScene
from prehistoric.games.clovece_turnaj.narrator import written_sum
from prehistoric.games.clovece_turnaj.rules import in_tournament

ARENA = (("conifer", 0.1), ("boulder", 0.08), ("bush", 0.06), ("rock", 0.05), ("ammonite", 0.04))


class TournamentScene(CloveceScene):
    def backdrop(self) -> Markup:
        return join(
            terrain.ground(self.board, "#7cc4b0"),
            self.clearing("#a8dcc4"),
            terrain.scatter(self.board, ARENA, 36),
            self.centrepiece("emoji-trophy"),
        )

    def remark(self, moment: Moment[State]) -> Markup:
        view = in_tournament(moment.view)
        if not view.sixes:
            return super().remark(moment)
        whole = f"{written_sum(view.sixes, view.throw - SIX * view.sixes)} = {view.throw}"
        return tag("b", whole if view.throw else written_sum(view.sixes, "?"), class_="sum")
