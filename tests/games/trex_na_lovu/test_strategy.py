from collections import Counter
from functools import cache
from random import Random

import pytest

from prehistoric.computer.levels import decide
from prehistoric.core.strategy import strategy_for
from prehistoric.games.trex_na_lovu.odds import LENGTHS, THROWS, landings, pounces
from tests.support.games import make_game

GAME = make_game("trex-na-lovu", "red,blue,hunter")
LOOP, NETWORK = GAME.loops["red"], GAME.network


def table(red, turn, hunter="centre", blue="caught"):
    return GAME.state_from({"red": red, "blue": blue, "hunter": hunter}, turn)


def ends_of_turn(state):
    """Where red's turn ends and how often, by the rules themselves."""
    if GAME.actor(state) != "red":
        return Counter({state.fields[0]: 1.0})
    ends = Counter()
    for throw in GAME.chance(state).outcomes:
        for field, odds in ends_of_turn(GAME.apply(GAME.apply(state, throw), "run")).items():
            ends[field] += odds / len(THROWS)
    return ends


@pytest.mark.parametrize("origin", ["1", "27", "38"])
def test_the_odds_of_a_run_are_those_of_the_rules(origin):
    ends = ends_of_turn(table(origin, "red", hunter="39", blue="30"))
    ends.pop("home", None)
    assert dict(landings(LOOP, origin, frozenset({"39", "30"}))) == pytest.approx(dict(ends))


def test_the_odds_of_a_pounce_are_those_of_the_rules():
    state = table("2", "hunter", hunter="9c")
    thrown = [GAME.actions(GAME.apply(state, throw)) for throw in GAME.chance(state).outcomes]
    for star in NETWORK.stars:
        reached = sum(f"hunt {star}" in actions for actions in thrown)
        assert pounces(NETWORK, "9c").get(star, 0) == pytest.approx(reached / len(THROWS))


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_the_hunter_takes_a_catch(level):
    state = GAME.apply(table("24", "hunter", blue="12"), "throw 5 2")
    assert decide(strategy_for(GAME), state, level, Random(1)) == "hunt 24"


def odds_of_a_catch(preference=None):
    """The exact odds against a lone prey, by value iteration. With no preference the hunter is perfect."""
    lairs = list(NETWORK.neighbours)
    before_hunter = {prey: dict.fromkeys(lairs, 0.0) for prey in LOOP.fields}
    for _ in range(40):
        for prey in reversed(LOOP.fields):
            runs = {lair: landings(LOOP, prey, NETWORK.stars & {lair}) for lair in lairs if lair != prey}
            odds = {
                lair: sum(p * before_hunter[end][lair] for end, p in run.items())
                for lair, run in runs.items()
            }
            odds[prey] = 1.0
            rank = {lair: (preference(prey, lair) if preference else 0, odds[lair]) for lair in lairs}
            for lair in lairs:
                best = [max(rank[end] for end in walks) for walks in NETWORK.walks(lair)]
                total = sum(ways * max(best[n] for n in allowed)[1] for allowed, ways in LENGTHS.items())
                before_hunter[prey][lair] = total / len(THROWS)
    return odds[NETWORK.centre]


@pytest.mark.long
def test_no_hunter_catches_a_lone_prey_more_often_than_hard():
    strategy = strategy_for(GAME)

    @cache
    def as_hard(prey, lair):
        return strategy.value(table("caught" if prey == lair else prey, "red", lair), "hunter")

    perfect = odds_of_a_catch()
    assert perfect == pytest.approx(0.758, abs=0.0005)
    assert odds_of_a_catch(as_hard) == pytest.approx(perfect, abs=0.0001)
