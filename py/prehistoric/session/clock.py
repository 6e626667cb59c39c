"""A game's time limit: how long it has been played, and when its last rounds must begin."""

from collections import deque
from collections.abc import Callable
from statistics import median_low
from typing import NamedTuple

from prehistoric.core.match import Match
from prehistoric.core.sunset import last_turn

# Set by judgement. tests/session/test_clock.py plays the paces and pauses that they must tell apart.
RECENT_LAPS = 24
LONGEST_TURN = 180
"""Seconds. A longer turn held a pause, however slowly people play."""
PAUSE_RATIO = 4
"""So did one that took this many times as long as the median."""


class _Lap(NamedTuple):
    """Some finished turns, usually a person's and those of the computers after it, and how long they took."""

    turns: int
    seconds: float


class GameClock:
    """The clock of a match with a time limit. A pause uses up time, but does not count towards the pace."""

    def __init__(self, match: Match, now: Callable[[], float]) -> None:
        self._match, self._now = match, now
        self._read_at = now()
        self._laps: deque[_Lap] = deque(maxlen=RECENT_LAPS)
        self._lap_began = _Lap(match.state.turns, match.seconds_played)

    @property
    def seconds_played(self) -> float:
        return self._match.seconds_played + self._now() - self._read_at

    @property
    def seconds_left(self) -> float:
        return max(self._match.setup.minutes * 60 - self.seconds_played, 0)

    def update(self) -> None:
        """Write the time into the match, so that it is saved."""
        if self._match.setup.minutes:
            self._match.seconds_played, self._read_at = self.seconds_played, self._now()

    def is_time_for_last_rounds(self) -> bool:
        """Whether a call in this round ends the game nearest to its limit. Asking also notes the pace."""
        step = self._match.step
        if not (self._match.setup.minutes and step.may_call_last_rounds):
            return False
        self._take_lap(step.state.turns)
        turns_to_come: float = last_turn(step.game, step.state) - step.state.turns + len(step.game.seats) / 2
        return self._seconds_a_turn * turns_to_come >= self.seconds_left

    def _take_lap(self, turns: int) -> None:
        began, now = self._lap_began, _Lap(turns, self.seconds_played)
        if turns > began.turns:
            self._laps.append(_Lap(turns - began.turns, now.seconds - began.seconds))
        if turns != began.turns:  # Undo goes back.
            self._lap_began = now

    @property
    def _seconds_a_turn(self) -> float:
        """0 while all that is known is one early lap, which could be the laying of the table."""
        laps = [lap for lap in self._laps if lap.seconds <= LONGEST_TURN]
        if not laps or (len(laps) == 1 and len(self._laps) <= 2):
            return 0
        longest = PAUSE_RATIO * median_low(lap.seconds for lap in laps)
        played = sorted((lap for lap in laps if lap.seconds <= longest), key=lambda lap: lap.seconds)
        played = played[:-1] or played  # Among few laps, even a short pause would weigh too much.
        return sum(lap.seconds for lap in played) / sum(lap.turns for lap in played)
