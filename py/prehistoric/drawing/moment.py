"""What a scene is asked to draw, and what it answers with."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Generic, Literal, NamedTuple, TypeAlias

from prehistoric.core.events import Event, Piece
from prehistoric.core.game import S
from prehistoric.drawing.markup import NOTHING, Markup
from prehistoric.drawing.poses import Pose

# In Referee, the next taps on the board put a piece right, try a move, or make a forbidden one.
Tool: TypeAlias = Literal["fix", "allow"]
Sound: TypeAlias = Literal[
    "die", "hop", "knock", "oops", "chime", "flip", "pair", "tile", "splash", "rumble", "roar", "win"
]


class Choice(NamedTuple):
    """A control that takes play forward. Its `value` is an action, or a pick on the way to one of `leads_to`.

    The panel shows a few choices as large buttons, and steps through many. With `on_stage_only` the
    scene's own control is large enough.
    """

    value: str
    label: str
    picture: Markup = NOTHING
    leads_to: frozenset[str] = frozenset()
    on_stage_only: bool = False


class Cue(NamedTuple):
    """How an event is staged: its length at the normal pace, its sound, and whether it is spoken.

    `pose` is how the dinosaur of the event's seat takes it.
    """

    seconds: float = 0.0
    sound: Sound | None = None
    times: int = 1
    spoken: bool = False
    pose: Pose | None = None


@dataclass(frozen=True)
class Moment(Generic[S]):
    """One seat's view of the game, with the interface's own state beside it."""

    view: S
    viewer: str | None = None
    live: bool = False
    """Whether play waits for a person, so that controls are offered."""
    picks: tuple[str, ...] = ()
    choices: tuple[Choice, ...] = ()
    pointed: str | None = None
    """The action or pick that a hint, or stepping through the choices, points at."""
    before: S | None = None
    shown: tuple[Event, ...] = ()
    """While an action is animated from `before` to `view`: its events so far, the current one last."""
    seconds: float = 0.0
    errand: tuple[Event, ...] = ()
    """What people are asked to carry out on their printed board, and then to confirm as done."""
    tool: Tool | None = None
    held: Piece | None = None
    portrait: bool = False
    memory: Mapping[str, Any] = field(default_factory=dict)
    """What the device remembers for this game from match to match."""

    @property
    def event(self) -> Event | None:
        return self.shown[-1] if self.shown else None

    def points_at(self, choice: Choice) -> bool:
        return self.pointed == choice.value or self.pointed in choice.leads_to
