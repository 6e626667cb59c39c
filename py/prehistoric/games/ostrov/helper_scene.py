"""What Ostrov's helper shows and says."""

from prehistoric.core.chance import FACES
from prehistoric.core.events import Eliminated, Event, Finished, Threw
from prehistoric.drawing.helperscene import HelperScene, Toggle
from prehistoric.drawing.markup import Markup, classes, tag
from prehistoric.drawing.moment import Cue, Moment
from prehistoric.drawing.narrator import Narrator
from prehistoric.drawing.pictures import icon
from prehistoric.drawing.words import _
from prehistoric.games.ostrov import arrows
from prehistoric.games.ostrov.events import Pointed
from prehistoric.games.ostrov.helper import BLACK, WHITE, OstrovHelper, OstrovHelperState
from prehistoric.games.ostrov.narrator import adventure, arrow_colour, suspense
from prehistoric.games.ostrov.rules import is_safe

WAIT, AWAY = "emoji-hourglass-not-done", "footprint"
FATES: dict[str, tuple[str, ...]] = {
    WHITE: (WAIT,) * 5 + ("lagoon",),
    BLACK: (AWAY,) * 3 + ("volcano", WAIT, WAIT),
}
"""What each face brings on the two fields."""


class OstrovHelperNarrator(Narrator[OstrovHelper, OstrovHelperState]):
    def prompt(self, view: OstrovHelperState, picks: tuple[str, ...] = ()) -> str:
        seat = self.game.actor(view)
        safe = is_safe(self.game.setup, seat)
        return suspense(self.game.standing(view), self.name(seat), safe) or super().prompt(view, picks)

    def tell(self, event: Event) -> str:
        name = self.name(event.seat)
        if isinstance(event, Pointed):
            return _(
                "Follow the {colour} arrow, number {number}.",
                number=event.number,
                colour=arrow_colour(event.number),
            )
        return adventure(event, name) or super().tell(event)


class OstrovHelperScene(HelperScene[OstrovHelper, OstrovHelperState]):
    def toggle(self, name: str) -> Toggle:
        return Toggle(_("On white"), "lagoon") if name == WHITE else Toggle(_("On black"), "volcano")

    def cue(self, event: Event) -> Cue:
        match event:
            case Pointed():
                return Cue(spoken=True)
            case Finished():
                return Cue(1.2, "splash", spoken=True)
            case Eliminated():
                return Cue(2.0, "rumble", spoken=True)
        return super().cue(event)

    def draw(self, moment: Moment[OstrovHelperState]) -> Markup:
        """The six arrows, the thrown one large. On white or black, what each would bring next."""
        state = moment.before or moment.view
        fates = FATES.get(self.game.standing(state))
        if fates and is_safe(self.game.setup, self.game.actor(state)):
            fates = tuple(WAIT if fate == "volcano" else fate for fate in fates)
        # Beside this player's fates, the last player's throw would read as a verdict.
        stale = isinstance(moment.event, Threw) or (fates and not moment.shown)
        thrown = 0 if stale else moment.view.face
        items = (
            tag(
                "li",
                arrows.pair(face),
                icon(fates[face - 1], "icon fate") if fates else None,
                class_=classes("arrow", thrown_arrow=face == thrown),
            )
            for face in FACES
        )
        return tag("ul", items, class_="legend", aria_hidden=True)
