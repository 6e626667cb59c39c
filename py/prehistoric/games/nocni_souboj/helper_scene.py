"""What the night duel's helper shows and says."""

from prehistoric.core.events import Event, Threw
from prehistoric.drawing.controls import button
from prehistoric.drawing.dice import die_face
from prehistoric.drawing.helperscene import HelperScene, Toggle
from prehistoric.drawing.markup import NOTHING, Markup, classes, join, tag
from prehistoric.drawing.moment import Cue, Moment
from prehistoric.drawing.narrator import Narrator
from prehistoric.drawing.pictures import icon
from prehistoric.drawing.scene import tries_left
from prehistoric.drawing.words import _
from prehistoric.games.nocni_souboj.events import GivesWay, NothingMoves
from prehistoric.games.nocni_souboj.helper import (
    NO_ROOM,
    NOBODY_OUT,
    Chain,
    NightDuelHelper,
    NightDuelHelperState,
)
from prehistoric.games.nocni_souboj.rules import ENTERS

PUSHES_ON_VIEW = 4


class NightDuelHelperNarrator(Narrator[NightDuelHelper, NightDuelHelperState]):
    def tell(self, event: Event) -> str:
        name = self.name(event.seat)
        match event:
            case GivesWay(forwards=True):
                return _("{name}, go on to the next field of the same colour.", name=name)
            case GivesWay():
                return _("{name}, go back to the nearest field of that colour, or to START.", name=name)
            case NothingMoves():
                return _("{name}, put all the pieces back, and move another if one can go.", name=name)
        return super().tell(event)


class NightDuelHelperScene(HelperScene[NightDuelHelper, NightDuelHelperState]):
    def toggle(self, name: str) -> Toggle:
        return Toggle(_("Nobody out"), "nest")

    def remark(self, moment: Moment[NightDuelHelperState]) -> Markup:
        return tries_left(self.game.tries_left(moment.view)) if moment.view.has(NOBODY_OUT) else NOTHING

    def cue(self, event: Event) -> Cue:
        match event:
            case GivesWay(forwards=forwards):
                return Cue(0.3, "chime" if forwards else "knock", spoken=True)
            case NothingMoves():
                return Cue(0.3, "oops", spoken=True)
        return super().cue(event)

    def draw(self, moment: Moment[NightDuelHelperState]) -> Markup:
        """The notes keep their place from throw to throw, so that the die does not jump about."""
        view = moment.view
        if view.chain is None or isinstance(moment.event, Threw):
            entering = join(die_face("colour", ENTERS), icon("ui-next"), icon("ui-flag"))
            reminder = tag("p", _("White brings a piece onto START."))
            return tag("div", tag("div", entering, class_="pushes"), reminder, class_="chain")
        question = (
            _("And whose piece is there?")
            if view.chain.pushed
            else _("Is the field taken? Whose piece is there?")
        )
        return tag("div", self._pushes(view.chain), tag("p", question), self._answers(view), class_="chain")

    def _pushes(self, chain: Chain) -> Markup:
        """The chain so far as a picture story: the mover, the colour, and who goes which way."""
        pushes = (self._push(seat, seat == chain.mover) for seat in chain.pushed[-PUSHES_ON_VIEW:])
        mover = icon(f"dino-{self.game.seats[chain.mover]}")
        return tag(
            "div", mover, die_face("colour", chain.face) if chain.face else None, pushes, class_="pushes"
        )

    def _push(self, seat: int, forwards: bool) -> Markup:
        colour = self.game.seats[seat]
        return tag(
            "span",
            icon(f"dino-{colour}"),
            icon("ui-next" if forwards else "ui-back"),
            class_=classes("push", backwards=not forwards),
            role="img",
            aria_label=self.narrator.tell(GivesWay(colour, forwards)),
        )

    def _answers(self, view: NightDuelHelperState) -> Markup:
        owners = (
            button("enter", self.narrator.name(seat), f"dino-{seat}", value=f"there {seat}", look="round")
            for seat in self.game.pushable(view)
        )
        no_room = button("enter", _("No such field ahead"), "emoji-no-entry", value=NO_ROOM)
        return tag("div", owners, no_room if NO_ROOM in self.game.asides(view) else None, class_="row")
