"""What Stěhování's helper shows and says."""

from prehistoric.core.chance import SIX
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
from prehistoric.games.stehovani.answers import BARRED, questions
from prehistoric.games.stehovani.board_tables import YOUNG_ENTER
from prehistoric.games.stehovani.events import MayEnter
from prehistoric.games.stehovani.helper import ALL_AT_HOME, StehovaniHelper, StehovaniHelperState

ASKED = "asked"


class StehovaniHelperNarrator(Narrator[StehovaniHelper, StehovaniHelperState]):
    def tell(self, event: Event) -> str:
        if not isinstance(event, MayEnter):
            return super().tell(event)
        return _("The mother or a young may enter.") if event.mother else _("A young may enter.")


class StehovaniHelperScene(HelperScene[StehovaniHelper, StehovaniHelperState]):
    def toggle(self, name: str) -> Toggle:
        return Toggle(_("All in the den"), "nest")

    def cue(self, event: Event) -> Cue:
        return (
            Cue(0.3, "chime", spoken=True, pose="cheering")
            if isinstance(event, MayEnter)
            else super().cue(event)
        )

    def remark(self, moment: Moment[StehovaniHelperState]) -> Markup:
        shown = moment.before or moment.view
        return tries_left(self.game.tries_left(shown)) if shown.has(ALL_AT_HOME) else NOTHING

    def draw(self, moment: Moment[StehovaniHelperState]) -> Markup:
        topics, asked = questions(self.game.options), moment.memory.get(ASKED)
        tabs = (
            button(
                "remember",
                topic.label,
                topic.symbol,
                value=f"{ASKED}={'' if name == asked else name}",
                id=f"ask-{name}",
                aria_pressed=name == asked,
            )
            for name, topic in topics.items()
        )
        answers = [
            tag("li", answer.picture, tag("p", f"{answer.text} {answer.ruling}".strip()))
            for name, topic in topics.items()
            if name == asked
            for answer in topic.answers
        ]
        return join(
            tag("ul", answers, class_="answers") if answers else self._entering(moment),
            tag("h2", _("What happens if…"), id="what-if"),
            tag("div", tabs, class_="questions", role="group", aria_labelledby="what-if"),
        )

    def _entering(self, moment: Moment[StehovaniHelperState]) -> Markup:
        """Who may enter on the throw that lies on the table."""
        last = None if isinstance(moment.event, Threw) else moment.view.last
        seat, face = last or (self.game.actor(moment.before or moment.view), None)
        may = {f"young-{seat}": face in YOUNG_ENTER, f"dino-{seat}": face == SIX}
        figures = (
            tag(
                "span",
                icon(figure),
                icon("emoji-check-mark-button" if allowed else BARRED, "icon verdict") if face else None,
                class_=classes("entrant", allowed=allowed),
            )
            for figure, allowed in may.items()
        )
        heading = tag("b", _("Who may enter?"))
        return tag("div", heading, die_face("number", face), figures, class_="entering", aria_hidden=True)
