"""A game as a picture: what is drawn on the stage, and what can be tapped."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from functools import cached_property
from typing import Any, Generic

from prehistoric.core import events
from prehistoric.core.board import Point
from prehistoric.core.chance import Draw
from prehistoric.core.events import Event
from prehistoric.core.game import Game, S
from prehistoric.core.strategy import G, offered
from prehistoric.drawing.controls import hotspot
from prehistoric.drawing.markup import NOTHING, Markup, tag, with_own_ids
from prehistoric.drawing.moment import Choice, Cue, Moment
from prehistoric.drawing.narrator import Narrator
from prehistoric.drawing.pictures import icon
from prehistoric.drawing.words import _

THROW, DRAW = "throw", "draw"
HOP_SECONDS, LONGEST_WALK = 0.22, 2.2


class Scene(ABC, Generic[G, S]):
    """A game's picture on the stage, and the choices that it offers.

    The panel beside the stage (dice, players, sentence, large buttons) is the same for every game.

    Besides its choices a scene may offer these commands: `try` with an attempt, for its refusal;
    `enter` with an aside or a correction; `pick` with another first pick; and `remember` with
    "KEY=TEXT", or an input named "memory:KEY", for its memory.
    """

    def __init__(self, game: G, narrator: Narrator[G, S]) -> None:
        self.game = game
        self.narrator = narrator

    @property
    def size(self) -> Point:
        """The stage is about square, either way up."""
        return (1000, 1000)

    def scenery(self) -> Markup:
        """What never changes. It is drawn once, so it holds no words."""
        return NOTHING

    @abstractmethod
    def draw(self, moment: Moment[S]) -> Markup:
        """Everything else on the stage, with a `control` for each choice that belongs there."""

    def stage(self, moment: Moment[S], scenery_key: str, with_scenery: bool = True) -> Markup:
        """The scenery is an SVG of its own, so that moving pieces never repaint it."""
        frame = "0 0 {:g} {:g}".format(*self.size)
        scenery = self._scenery if with_scenery else None
        return tag(
            "div",
            tag("svg", scenery, viewBox=frame, class_="scenery", data_static=scenery_key, aria_hidden=True),
            tag(
                "svg",
                self.draw(moment),
                viewBox=frame,
                class_="play",
                role="group",
                aria_label=_("The board"),
            ),
            class_="scene",
        )

    def laid_out(self, ongoing: Any = None) -> S:
        """The table as people set it. `ongoing` is the state of a game under way, or of its helper."""
        game: Game[S] = self.game
        state = game.start()
        while isinstance(chance := game.chance(state), Draw) and chance.by == "app":
            state = game.apply(state, chance.outcomes[0])
        return game.view(state, None)

    def preview(self, view: S) -> Markup:
        """The stage as a mere picture, for a sheet that may lie over the real one."""
        return tag(
            "div", with_own_ids(self.stage(Moment(view), "preview"), "preview"), class_="stage", inert=True
        )

    def choices(self, view: S, picks: tuple[str, ...]) -> list[Choice]:
        """What a person may tap, after these picks. Not asked before a throw."""
        game: Game[S] = self.game
        chance = game.chance(view)
        if not isinstance(chance, Draw):
            return [self.choice(view, action) for action in offered(game, view)]
        if chance.by == "hand":
            return [self.choice(view, action) for action in dict.fromkeys(chance.outcomes)]
        return [self.choice(view, DRAW)]

    def on_the_board(self, view: S, choices: tuple[Choice, ...]) -> tuple[Choice, ...]:
        """On a roomy stage: the choices, with those that a finger can make there needing no button."""
        return choices

    def hand(self, moment: Moment[S]) -> Markup:
        """Things that the player holds and may choose among, shown large in place of the buttons."""
        return NOTHING

    def choice(self, view: S, action: str) -> Choice:
        return Choice(action, self.narrator.label(view, action), self.illustrate(view, action))

    def illustrate(self, view: S, action: str) -> Markup:
        """The picture on an action's button, for those who cannot read."""
        return icon("ui-next")

    def control(self, choice: Choice, shape: Markup, key: str = "") -> Markup:
        return choice_spot(choice, shape, key)

    def can_back_out(self, view: S) -> bool:
        """Whether the last decision only prepared this one, so that "back" may take it back."""
        return False

    def cue(self, event: Event) -> Cue:
        match event:
            case events.Threw():
                return Cue(0.8, "die")
            case events.KnockedOut():
                return Cue(0.8, "knock", spoken=True)
            case events.Moved(path=path, manner="hop"):
                return Cue(min(HOP_SECONDS * len(path), LONGEST_WALK), "hop", len(path))
            case events.Moved():
                return Cue(0.5, "hop")
            case events.LostThrow():
                return Cue(1.0, "oops", spoken=True, pose="sulking")
            case events.Obliged():
                return Cue(1.2, spoken=True)
            case events.Eliminated():
                return Cue(2.0, "oops", spoken=True, pose="sulking")
            case events.Starts() | events.Finished():
                return Cue(0.9, "chime", spoken=True, pose="cheering")
            case events.ThrowsAgain():
                return Cue(pose="cheering")
        return Cue()

    def mascot(self, view: S, seat: str) -> str:
        """The picture that stands for a seat."""
        return f"dino-{seat}"

    def badge(self, moment: Moment[S], seat: str) -> Markup:
        """A seat's score or standing, small, beside its name."""
        return NOTHING

    def remark(self, moment: Moment[S]) -> Markup:
        """Small extras under the sentence: the tries left, a sum, an offer."""
        return NOTHING

    def corrections(self, moment: Moment[S]) -> Markup:
        """Referee's controls for whatever Fix cannot reach on the board: cards, tiles, a score."""
        return NOTHING

    def preferences(self, moment: Moment[S]) -> Markup:
        """The game's own part of the sheet behind the menu button."""
        return NOTHING

    def epilogue(self, moment: Moment[S]) -> Markup:
        """What the celebration adds: a score table, a record."""
        return NOTHING

    def remember(self, view: S, memory: Mapping[str, Any]) -> Mapping[str, Any]:
        """The game's memory once a match is over."""
        return memory

    @cached_property
    def _scenery(self) -> Markup:
        return self.scenery()


def choice_spot(choice: Choice, shape: Markup, key: str = "") -> Markup:
    """A choice's place on the stage. A second place for the same choice needs a `key`."""
    return hotspot(shape, choice.label, f"{choice.value}-{key}", focusable=not key, data_action=choice.value)


def tries_left(left: int, of: int = 3) -> Markup:
    """A row of small dice, the spent ones faded."""
    dice = (icon("ui-die", "icon" if n < left else "icon spent") for n in range(of))
    return tag("span", dice, class_="tries", role="img", aria_label=_("Tries left: {count}", count=left))
