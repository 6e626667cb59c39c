"""Helper's stage: no board, just whose turn it is, large enough to read across a table."""

from typing import Any, NamedTuple, TypeVar

from prehistoric.core.events import Enters, Event, Threw, ThrowsAgain
from prehistoric.core.helper import H, Helper
from prehistoric.drawing.controls import button
from prehistoric.drawing.markup import NOTHING, Markup, join, tag
from prehistoric.drawing.moment import Cue, Moment
from prehistoric.drawing.scene import Scene

P = TypeVar("P", bound=Helper[Any])


class Toggle(NamedTuple):
    """The words and picture of a switch on a player's card in Helper."""

    label: str
    symbol: str


class HelperScene(Scene[P, H]):
    """The base of Helper's scene, which has no board.

    `draw` and `badge` give HTML here: the dice and the players' cards are the picture.
    """

    def toggle(self, name: str) -> Toggle:
        """The words and picture for one of the helper's toggles."""
        raise KeyError(name)

    def draw(self, moment: Moment[H]) -> Markup:
        return NOTHING

    def stage(self, moment: Moment[H], scenery_key: str, with_scenery: bool = True) -> Markup:
        drawn = self.draw(moment)
        return tag("div", drawn, class_="helper-notes") if drawn else NOTHING

    def cue(self, event: Event) -> Cue:
        """People look at their board, so the throw is spoken."""
        cue = super().cue(event)
        return cue._replace(spoken=True) if isinstance(event, Threw | Enters | ThrowsAgain) else cue

    def marks(self, moment: Moment[H], seat: str) -> Markup:
        """The buttons on a racing player's card, for what the rules must know of their pieces."""
        view, index = moment.view, self.game.seats.index(seat)
        toggles = self.game.toggles_of(view, index) if index in self.game.racing(view) else ()
        return join(
            button(
                "enter",
                *self.toggle(toggle),
                value=f"toggle {seat} {toggle}",
                look="toggle",
                aria_pressed=view.has(toggle, index),
            )
            for toggle in toggles
        )
