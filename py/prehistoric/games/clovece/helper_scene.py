"""What Člověče's helper shows and says."""

from prehistoric.core.tries import TRIES
from prehistoric.drawing.helperscene import Toggle
from prehistoric.drawing.markup import NOTHING, Markup
from prehistoric.drawing.moment import Moment
from prehistoric.drawing.opening import OpeningNarrator, OpeningScene
from prehistoric.drawing.scene import tries_left
from prehistoric.drawing.words import _
from prehistoric.games.clovece.helper import CloveceHelper, CloveceHelperState


class CloveceHelperNarrator(OpeningNarrator[CloveceHelper, CloveceHelperState]):
    pass


class CloveceHelperScene(OpeningScene[CloveceHelper, CloveceHelperState]):
    def toggle(self, name: str) -> Toggle:
        return Toggle(_("Nobody out"), "nest")

    def remark(self, moment: Moment[CloveceHelperState]) -> Markup:
        view, left = moment.view, self.game.tries_left(moment.view)
        return tries_left(left) if (left > 1 or view.tries < TRIES) and not view.roll_off else NOTHING
