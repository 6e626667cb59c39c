"""Noticing real dice as they come to rest, anywhere in the frame."""

from collections.abc import Callable

import numpy as np

from prehistoric.core.chance import Die
from prehistoric.vision.dice import DieSeen, read_die
from prehistoric.vision.job import Job
from prehistoric.vision.pixels import Array, Pyramid, blur, grid, spread
from prehistoric.vision.tracking.motion import MotionSensor, changed_cells

_DIE_REACH = 3  # In cells: half the side of the largest die.
_ALONE_REACH, _ALONE = 7, 0.3  # A die fills less than this share of the square round it, and a hand more.
_FEWEST_CELLS = 3
_WHOLE_SCENE = 0.45  # When this share of the frame has changed, it is the light or the camera.
_LONGEST_REST = 5.0  # In seconds: something large that lies still for longer is part of the table.
_MOST_TRIES = 6  # For one frame.
_NEWLY_THERE = 0.3  # The share of a die's cells that must have changed.


class DiceSpotter:
    """The spotter of dice. It reads each small thing that has come to rest, and tells each die once."""

    def __init__(self, motion: MotionSensor) -> None:
        self._motion, self._before = motion, motion.thumbnail.sums.copy()
        self._cells = grid(*motion.moving_cells.shape[::-1])
        self._last_motion = 0.0
        self.lying: list[DieSeen] = []
        """The dice that have been told, and have not been touched since."""

    def spot(self, frame: Callable[[], Pyramid], kind: Die, at: float) -> Job[list[DieSeen]]:
        """The dice that have come to rest since the last frame."""
        motion, now = self._motion, self._motion.thumbnail.sums
        changed, moving = (
            changed_cells(now, self._before),
            np.count_nonzero(motion.moving_cells) >= _FEWEST_CELLS,
        )
        self._last_motion = at if moving else self._last_motion
        if not moving and (changed.mean() > _WHOLE_SCENE or at - self._last_motion > _LONGEST_REST):
            self._before, self.lying = now.copy(), [die for die in self.lying if not self._has(die, changed)]
            return []
        if np.count_nonzero(changed) < _FEWEST_CELLS:
            return []
        ready = (
            changed & (blur(changed, _ALONE_REACH) < _ALONE) & (blur(motion.moving_cells, _DIE_REACH) < 0.03)
        )
        crowd, thrown = blur(ready, 1) * ready, []
        for _ in range(_MOST_TRIES):
            offsets = np.abs(self._cells - self._cells.ravel()[crowd.argmax()])
            if crowd.max() * 9 < _FEWEST_CELLS - 0.5:
                break
            yield 0.0
            patch = ready & (offsets <= _DIE_REACH + 1)
            if die := self._read(frame(), patch, changed, kind):
                thrown.append(die)
            patch = spread(patch)
            self._before[:, patch], crowd[patch], ready[patch] = now[:, patch], 0, False
        return thrown

    def _read(self, frame: Pyramid, patch: Array, changed: Array, kind: Die) -> DieSeen | None:
        """The die in a changed patch, unless it lay there before."""
        step = self._motion.thumbnail.step
        middle = (complex(self._cells[patch].mean()) + 0.25 + 0.25j) * step
        die = read_die(frame, middle, 1.3 * step * float(np.sqrt(patch.sum() / np.pi)), kind)
        if die and any(
            abs(die.at - old.at) < 0.4 * old.radius and die.face in (old.face, None) for old in self.lying
        ):
            return None
        self.lying = [old for old in self.lying if not self._has(old, patch)]
        if not die or not self._has(die, changed):
            return None
        self.lying = [*self.lying[-2:], die]
        return die

    def _has(self, die: DieSeen, cells: Array) -> bool:
        step = self._motion.thumbnail.step
        under = np.abs((self._cells + (0.25 + 0.25j)) * step - die.at) < max(die.radius, step)
        return bool(np.count_nonzero(cells & under) >= _NEWLY_THERE * np.count_nonzero(under))
