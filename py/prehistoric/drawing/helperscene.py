"""Helper's stage: no board, just whose turn it is, large enough to read across a table."""

from typing import Any, NamedTuple, TypeVar

from prehistoric.core.events import Enters, Event, Threw, ThrowsAgain
from prehistoric.core.helper import H, Helper
from prehistoric.drawing.controls import button
from prehistoric.drawing.markup import NOTHING, Markup, join, tag
from prehistoric.drawing.moment import Cue, Moment
from prehistoric.drawing.scene import Scene
from prehistoric.drawing.words import _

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
        """The buttons on a player's card: their toggles, "has won" and "is out"."""
        view, index, name = moment.view, self.game.seats.index(seat), self.narrator.name(seat)
        if index in view.finished:
            return NOTHING
        out = index in view.out
        if out:
            return out_mark(name, seat, out)
        toggles = [
            button(
                "enter",
                *self.toggle(toggle),
                value=f"toggle {seat} {toggle}",
                look="toggle",
                aria_pressed=view.has(toggle, index),
            )
            for toggle in self.game.toggles_of(view, index)
        ]
        return join(toggles, winner_mark(name, seat), out_mark(name, seat, out))


def out_mark(name: str, seat: str, out: bool) -> Markup:
    label, entry = _("{name} is out", name=name), f"in {seat}" if out else f"out {seat}"
    return button("enter", label, "emoji-zzz", value=entry, look="round", aria_pressed=out)


def winner_mark(name: str, seat: str) -> Markup:
    return button("winner", _("{name} has won", name=name), "emoji-trophy", value=seat, look="round")
