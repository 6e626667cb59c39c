"""A timed game ends near its limit, at any pace and whatever pauses people make."""

from dataclasses import replace
from random import Random

import pytest

from prehistoric.core.match import Match
from prehistoric.core.sunset import LAST_ROUNDS
from prehistoric.session.clock import GameClock
from prehistoric.session.session import Presenter, Session
from tests.support.device import awaited
from tests.support.games import make_setup, random_entry

LIMIT = 20 * 60


class TimedTable(Presenter):
    """A table at which each entry takes two seconds to show, and people think once in each of their turns."""

    def __init__(self, players, seed=1):
        self.now = 0.0
        self.match = Match(replace(make_setup("stehovani", players), minutes=LIMIT // 60), seed)
        self.session = Session(self.match, self, clock=GameClock(self.match, lambda: self.now))

    async def show(self, entry, events):
        self.now += 2

    async def _play(self, thinking, pauses):
        random, taps, thought_in = Random(self.match.seed), 0, None
        await self.session.play()
        while not self.match.step.over:
            self.now += pauses.get(taps, 0)
            if thought_in != self.match.state.turns:
                thought_in = self.match.state.turns
                self.now += thinking * random.uniform(0.8, 1.2)
            await self.session.play(random_entry(self.match, random))
            taps += 1

    def play(self, thinking=0, pauses=()):
        awaited(self._play(thinking, dict(pauses)))


@pytest.mark.parametrize("players", ["red,green", "red,green:easy", "red,blue:easy,green,yellow"])
@pytest.mark.parametrize("thinking", [10, 30, 60])
@pytest.mark.parametrize(
    "pauses", [{}, {0: 300}, {1: 150}, {0: 300, 2: 200}, {6: 400}], ids=lambda pauses: f"pauses {pauses}"
)
def test_a_timed_game_ends_within_a_tenth_of_its_limit_or_one_round(players, thinking, pauses):
    table = TimedTable(players)
    table.play(thinking, pauses)
    rounds = table.match.game.rounds(table.match.state)
    a_round = (table.now - sum(pauses.values())) / rounds
    assert LAST_ROUNDS in table.match.log
    assert abs(table.now - LIMIT) <= max(LIMIT / 10, a_round)


def test_time_runs_out_for_computers_too():
    table = TimedTable("red:easy,blue:easy,green:easy,yellow:easy")
    table.play()
    assert LAST_ROUNDS in table.match.log
    assert abs(table.now - LIMIT) <= LIMIT / 10
