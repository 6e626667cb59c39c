"""All that the play screen shows at one moment."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from prehistoric.core.boardgame import Attempt
from prehistoric.core.chance import Die
from prehistoric.core.fault import Refusal
from prehistoric.core.game import Outcome
from prehistoric.core.setup import Setup
from prehistoric.drawing.markup import NOTHING, Markup
from prehistoric.drawing.moment import Moment
from prehistoric.drawing.poses import Pose, posed
from prehistoric.drawing.scene import Scene
from prehistoric.screens.table.talk import Talk
from prehistoric.screens.table.views.evening import Evening


class Dice(NamedTuple):
    """The dice as the table shows them.

    `offered` is the seat that may throw. For real dice, `by_hand` holds the faces entered so far.
    """

    dice: tuple[Die, ...] = ()
    faces: tuple[int, ...] = ()
    thrown_by: str | None = None
    tumbling: bool = False
    offered: str | None = None
    by_hand: tuple[int, ...] | None = None


class Objection(NamedTuple):
    """Why a tap was not taken: a rule's refusal, or in Fix a position that cannot be held."""

    sentence: str
    refusal: Refusal | None = None
    allowable: Attempt | None = None
    """The refused attempt, if people may allow it anyway."""
    may_be_older: bool = False
    """Whether the piece may have stood there before the throw, which would then still count."""
    answers: Markup = NOTHING
    """Its own buttons, in place of the usual ones."""


@dataclass(frozen=True, kw_only=True)
class Table:
    """Everything that the table's views draw."""

    key: str
    setup: Setup
    scene: Scene[Any, Any]
    moment: Moment[Any]
    step: int
    status: Literal["waiting", "busy", "over"]
    actor: str
    on_turn: str
    """The actor, or beside a printed board whoever has yet to play the last throw."""
    talk: Talk
    poses: Mapping[str, Pose]
    dice: Dice
    outcome: Outcome | None
    objection: Objection | None
    curtain: bool
    can_undo: bool
    can_redo: bool
    can_rejudge: bool
    can_hint: bool
    can_back_out: bool
    assisted: bool
    only_computers_left: bool
    evening: Evening | None
    can_call_last_rounds: bool
    sound: bool
    pace: str
    facing: bool
    scenery_is_drawn: bool
    watching: str | None = None
    """The camera's state, while it is on."""
    camera_control: Markup = NOTHING
    over_stage: Markup = NOTHING

    @property
    def mode(self) -> str:
        """The mode now, which is Helper once people have stopped tracking."""
        return str(self.scene.game.setup.mode)

    @property
    def speaker(self) -> str:
        """Whose colour the bubble wears."""
        return self.actor if self.objection else self.talk.prompt.seat or self.on_turn

    def mascot(self, seat: str) -> str:
        return self.scene.mascot(self.moment.view, seat)

    def figure(self, seat: str, css_class: str = "mascot") -> Markup:
        """A seat's dinosaur, in the pose that it has now."""
        return posed(self.mascot(seat), self.poses.get(seat), css_class)

    def is_out(self, seat: str) -> bool:
        """Whether Helper has this seat as out of the game."""
        return self.mode == "helper" and f"in {seat}" in self.scene.game.asides(self.moment.view)

    def livery(self, seat: str) -> str:
        """The class that colours a seat's things. They match its dinosaur, which a change of roles swaps."""
        return self.mascot(seat).replace("dino-", "seat-")
