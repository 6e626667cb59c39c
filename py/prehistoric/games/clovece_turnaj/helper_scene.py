"""What the tournament's helper shows and says."""

from prehistoric.core.events import Event
from prehistoric.drawing.helperscene import Toggle
from prehistoric.drawing.markup import Markup, tag
from prehistoric.drawing.moment import Moment
from prehistoric.drawing.words import _
from prehistoric.games.clovece.helper import CloveceHelperState
from prehistoric.games.clovece.helper_scene import CloveceHelperNarrator, CloveceHelperScene
from prehistoric.games.clovece_turnaj.helper import CAN_ENTER
from prehistoric.games.clovece_turnaj.narrator import tell_sum, who_starts, written_sum


class TournamentHelperNarrator(CloveceHelperNarrator):
    def prompt(self, view: CloveceHelperState, picks: tuple[str, ...] = ()) -> str:
        if view.roll_off and not view.totals_to_judge:
            return who_starts(self.name(self.game.actor(view)))
        return super().prompt(view, picks)

    def tell(self, event: Event) -> str:
        return tell_sum(event) or super().tell(event)


class TournamentHelperScene(CloveceHelperScene):
    def toggle(self, name: str) -> Toggle:
        return Toggle(_("A piece can come in"), "egg") if name == CAN_ENTER else super().toggle(name)

    def remark(self, moment: Moment[CloveceHelperState]) -> Markup:
        summed = moment.view.summed
        return tag("b", written_sum(summed, "?"), class_="sum") if summed else super().remark(moment)
