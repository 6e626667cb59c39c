"""Noticing real dice as they come to rest, anywhere in the frame."""

from collections import deque
from collections.abc import Callable
from typing import NamedTuple, TypeAlias

import numpy as np

from prehistoric.core.chance import Die, Throw
from prehistoric.vision.dice import DieSeen, read_die
from prehistoric.vision.job import Job
from prehistoric.vision.pixels import Array, Pyramid, blur, grid, spread
from prehistoric.vision.thumbnail import light_between
from prehistoric.vision.tracking.motion import MotionSensor, changed_cells

_DIE_REACH = 3  # In cells: half the side of the largest die.
_ALONE_REACH, _ALONE = 7, 0.3  # A die fills less than this share of the square round it, and a hand more.
_STILL = 0.03  # The share of the cells round a die at rest that may be moving.
_FEWEST_CELLS = 3
_WHOLE_SCENE = 0.45  # When this share of the frame has changed, it is the light or the camera.
_NEW_LIGHT = 0.05
_LONGEST_REST = 5.0  # In seconds: something large that lies still for longer is part of the table.
_MOST_TRIES = 4  # For one frame.
_REACHES = (1.3, 1.9, 1.0, 1.5, 1.3)  # An unread die gets a look a frame, at so many times its patch's size.
_CHANGED = 0.3  # The share of a die's cells that change when it comes or goes.
_NUDGE = 3  # In its radii: a die that shows the same face this near has been pushed, not thrown.
_SAME_SPOT = 0.5  # In its radii: how far apart two readings of a die that has not moved may be.
_MOST_DICE = 3
_LEAST_SIZE = 0.6  # As a share of the largest of the dice that were read last.
_OWN_CELLS = 1.4  # In its radii: what lies further from a die may be the next die.
_APART = 1.2  # In radii: the middles of two dice are at least this far apart.
_FORGOTTEN = -1000  # A sum that is unlike any that a thumbnail has.

Strangers: TypeAlias = Callable[[Array], Array]
"""Says of points in the frame whether they may show something that is neither the board nor a piece."""


class _Told(NamedTuple):
    """A die that has been told, with the thumbnail's sums when it was last read."""

    die: DieSeen
    sums: Array


class DiceSpotter:
    """The spotter of dice. It reads each small thing that has come to rest, and tells each die once."""

    def __init__(self, motion: MotionSensor) -> None:
        self._motion, self._before = motion, motion.thumbnail.sums.copy()
        self._cells = grid(*motion.moving_cells.shape[::-1])
        self._looks = np.zeros(self._cells.shape, np.int8)
        self._last_motion = 0.0
        self._radii: deque[float] = deque(maxlen=5)
        self._told: list[_Told] = []
        self._handled: set[DieSeen] = set()
        """Those of several dice over which something has moved since they were last read."""

    @property
    def lying(self) -> list[DieSeen]:
        """The dice that have been told, and are to be seen where they fell."""
        now = self._motion.thumbnail.sums
        return [die for die, sums in self._told if not self._is_under(die, changed_cells(now, sums))]

    @property
    def last_lies(self) -> bool:
        """Whether the die that was told last is still there, so that no throw can have been missed since."""
        return bool(self._told) and self._told[-1].die in self._left_alone

    @property
    def _left_alone(self) -> list[DieSeen]:
        return [die for die in self.lying if die not in self._handled]

    def spot(
        self, frame: Pyramid, throw: Throw, at: float, strangers: Strangers | None
    ) -> Job[list[DieSeen]]:
        """The dice that have come to rest since the last frame, and can be read surely."""
        kind, several = throw.dice[-1], len(throw.dice) > 1
        if several:
            self._forget_lifted()
        changed, dice = self._changed(at), list[DieSeen]()
        if np.count_nonzero(changed) < _FEWEST_CELLS:
            return dice
        ready = self._at_rest(changed, strangers)
        crowd = blur(ready, 1) * ready
        reach = _DIE_REACH if several else _DIE_REACH + 1  # Dice that fall together lie close.
        for _ in range(_MOST_TRIES):
            if crowd.max() * 9 < _FEWEST_CELLS - 0.5:
                break
            yield 0.0
            patch = ready & (np.abs(self._cells - self._cells.ravel()[crowd.argmax()]) <= reach)
            die = self._read(frame, patch, kind)
            patch = self._without_next_die(patch, die) if several else spread(patch)
            crowd[patch], ready[patch] = 0, False
            self._looks[patch] += 1
            if die and strangers and not strangers(np.array([die.at]))[0]:
                die = None
            if not (die and die.face) and self._looks[patch].max() < (len(_REACHES) if die else 2):
                continue
            self._pass_over(patch)
            if not die:
                self._told = [each for each in self._told if not self._has_left(each, patch)]
            elif die.face and self._is_large_enough(die) and self._is_new(die, changed, several=several):
                dice.append(die)
        return dice

    def overlook_changes(self) -> None:
        """Take nothing that has changed so far for a die."""
        self._pass_over(np.ones(self._cells.shape, bool))

    def _forget_lifted(self) -> None:
        """Of several dice, one often falls where another lay, and would differ from it only by its pips."""
        self._handled &= {die for die, _ in self._told}
        for die, _ in self._told:
            if self._is_under(die, self._motion.moving_cells):
                self._handled.add(die)
                self._before[:, self._under(die)] = _FORGOTTEN

    def _changed(self, at: float) -> Array:
        """The cells that have changed since they were last looked at."""
        now = self._motion.thumbnail.sums
        changed = changed_cells(now, self._before)
        # In a new light only the pale spots of a dark cloth change enough to count, and each is like a die.
        if changed.any() and np.abs((light := light_between(self._before, now)) - 1).max() > _NEW_LIGHT:
            self._before = (self._before * light).astype(now.dtype)
            changed = changed_cells(now, self._before)
        if np.count_nonzero(self._motion.moving_cells) >= _FEWEST_CELLS:
            self._last_motion = at
        elif changed.mean() > _WHOLE_SCENE or at - self._last_motion > _LONGEST_REST:
            self.overlook_changes()
            return changed & False
        return changed

    def _at_rest(self, changed: Array, strangers: Strangers | None) -> Array:
        """Those of the changed cells that may show a die at rest."""
        motion = self._motion
        ready: Array = changed & (blur(changed, _ALONE_REACH) < _ALONE)
        ready &= blur(motion.moving_cells, _DIE_REACH) < _STILL
        if strangers and motion.stirred:  # A pawn's gleam is like a pip, so the pieces are read first.
            ready &= ~motion.zone
        elif strangers:
            known = ready.copy()
            known[ready] = ~strangers(self._in_frame(self._cells[ready]))
            self._pass_over(known)
            ready &= ~known
        return ready

    def _pass_over(self, cells: Array) -> None:
        self._before[:, cells], self._looks[cells] = self._motion.thumbnail.sums[:, cells], 0

    def _in_frame(self, cells: Array) -> Array:
        return np.asarray((cells + (0.25 + 0.25j)) * self._motion.thumbnail.step)

    def _read(self, frame: Pyramid, patch: Array, kind: Die) -> DieSeen | None:
        radius = self._motion.thumbnail.step * float(np.sqrt(patch.sum() / np.pi))
        reach = radius * _REACHES[min(self._looks[patch].max(), len(_REACHES) - 1)]
        return read_die(frame, complex(self._in_frame(self._cells[patch]).mean()), reach, kind)

    def _without_next_die(self, patch: Array, die: DieSeen | None) -> Array:
        """The cells that a look at this patch has dealt with."""
        if die and die.face and (patch & (own := self._under(die, _OWN_CELLS))).any():
            return np.asarray(spread(patch) & own)
        return spread(patch)

    def _is_large_enough(self, die: DieSeen) -> bool:
        """A cloth's spot can pass for a small die. Each one counts, so a smaller die is soon accepted."""
        self._radii.append(die.radius)
        return die.radius >= _LEAST_SIZE * max(self._radii)

    def _is_new(self, die: DieSeen, changed: Array, *, several: bool) -> bool:
        """Note a die that has been read, and say whether it was thrown."""
        told, lying = _Told(die, self._motion.thumbnail.sums), self._left_alone
        if several and any(_overlap(die, old) for old in lying):  # It may be that die's side.
            return False
        # A push would have left the other dice where they were.
        nudge = _SAME_SPOT if several and not lying else _NUDGE
        for number, (old, _) in enumerate(self._told):
            reach = old.radius * (1 if old in lying else nudge)
            if old.face == die.face and abs(die.at - old.at) < reach:
                self._told[number] = told
                self._handled.discard(die)
                return False
        if not self._is_under(die, changed):  # It lay there before watching began.
            return False
        self._told = [*(each for each in self._told if each.die in self.lying), told][-_MOST_DICE:]
        return True

    def _has_left(self, told: _Told, patch: Array) -> bool:
        return self._is_under(told.die, patch) and told.die not in self.lying

    def _under(self, die: DieSeen, radii: float = 1) -> Array:
        reach = max(die.radius * radii, self._motion.thumbnail.step)
        return np.asarray(np.abs(self._in_frame(self._cells) - die.at) < reach)

    def _is_under(self, die: DieSeen, cells: Array) -> bool:
        under = self._under(die)
        return bool(np.count_nonzero(cells & under) >= _CHANGED * np.count_nonzero(under))


def _overlap(one: DieSeen, other: DieSeen) -> bool:
    return abs(one.at - other.at) < _APART * max(one.radius, other.radius)
