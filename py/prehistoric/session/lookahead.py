"""Playing ahead of a match with given dice, without logging anything."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple, TypeAlias

from prehistoric.core.chance import Throw, throw_of
from prehistoric.core.events import Event
from prehistoric.core.step import Step


class Line(NamedTuple):
    """One way in which play can go. `steps[n]` is the moment before `entries[n]`."""

    steps: tuple[Step, ...]
    entries: tuple[str, ...] = ()
    faces: tuple[int, ...] = ()
    """The dice that are still to be thrown."""

    @property
    def step(self) -> Step:
        return self.steps[-1]

    def events(self) -> tuple[Event, ...]:
        events: list[Event] = []
        for step, entry in zip(self.steps, self.entries, strict=False):
            step.after(entry, events)
        return tuple(events)

    def after(self, entry: str) -> "Line":
        return Line((*self.steps, self.step.after(entry)), (*self.entries, entry), self.faces)

    def continuations(self) -> list["Line"]:
        """The lines that are one entry longer: none once the game is over or the dice have run out."""
        game, state, faces = self.step.game, self.step.state, self.faces
        if self.step.over:
            return []
        chance = game.chance(state)
        entries: Sequence[str]
        if isinstance(chance, Throw):
            thrown, faces = faces[: len(chance.dice)], faces[len(chance.dice) :]
            entries = [throw_of(*thrown)] if len(thrown) == len(chance.dice) else []
        else:
            entries = chance.outcomes if chance else game.actions(state)
        return [self.after(each)._replace(faces=faces) for each in entries]


Stop: TypeAlias = Callable[[Line], bool]


def lines(start: Line, until: Stop) -> Iterator[Line]:
    """Follow every choice and draw as far as `until` or the dice allow. Lines that meet count once."""
    frontier, seen = [start], set()
    while frontier:
        line = frontier.pop()
        if (line.step.state, len(line.faces)) in seen:
            continue
        seen.add((line.step.state, len(line.faces)))
        onward = [] if until(line) else line.continuations()
        frontier += onward
        if not onward:
            yield line
