"""What holds for the computer in every game with choices."""

from functools import cache
from itertools import islice
from random import Random

import pytest

from prehistoric.computer.levels import decide, think
from prehistoric.computer.simulation import Simulation
from prehistoric.core.chance import TWO_DICE, Luck
from prehistoric.core.match import Match
from prehistoric.core.setup import LEVELS
from prehistoric.core.strategy import strategy_for
from prehistoric.games.catalogue import GAMES, find_title
from prehistoric.session.session import Session
from tests.support.device import awaited
from tests.support.games import make_setup, play_at_random

with_choices = pytest.mark.parametrize("game_id", [game for game in GAMES if find_title(game).has_choices])
MOST_POSITIONS_BETWEEN_PAUSES = 100


@cache
def decisions(game_id, count=8):
    """Matches that stand at a real choice, spread through a game or two."""

    def logs():
        for seed in range(100):
            for match in play_at_random(Match(make_setup(game_id), seed), 300):
                game, state = match.game, match.state
                if not match.step.over and not game.chance(state) and len(game.actions(state)) > 1:
                    yield match.setup, seed, tuple(match.log)

    return [Match(*found) for found in islice(logs(), 0, 5 * count, 5)]


def choices(game, state):
    return [decide(strategy_for(game), state, level, Random(1)) for level in LEVELS]


@with_choices
def test_every_level_chooses_legally_and_every_hint_has_a_reason(game_id):
    for match in decisions(game_id):
        game, state = match.game, match.state
        chosen = choices(game, state)
        assert set(chosen) <= set(game.actions(state))
        assert strategy_for(game).reason(game.view(state, game.actor(state)), chosen[-1])


@with_choices
def test_other_throws_and_face_down_cards_to_come_change_no_choice(game_id, monkeypatch):
    """It goes through the session, which holds the seed and so could look ahead."""

    def chosen():
        return [
            awaited(Session(match).best_action(level)) for match in decisions(game_id) for level in LEVELS
        ]

    def luck_to_come():
        return [match.step.luck.decide(TWO_DICE) for match in decisions(game_id)]

    before, luck, fraction = chosen(), luck_to_come(), Luck._fraction
    monkeypatch.setattr(Luck, "_fraction", lambda *arguments: (fraction(*arguments) + 0.5) % 1)
    assert luck_to_come() != luck
    assert chosen() == before


def test_other_hidden_tiles_change_no_choice():
    changed = 0
    for match in decisions("domino"):
        game, state = match.game, match.state
        view = game.view(state, game.actor(state))
        for seed in range(3):
            other = game.sample(view, Random(seed))
            changed += other.hands != state.hands
            assert game.view(other, game.actor(other)) == view
            assert choices(game, other) == choices(game, state)
    assert changed > 10


@with_choices
def test_hard_pauses_often_and_keeps_to_its_budget(game_id, monkeypatch):
    for match in decisions(game_id):
        strategy, tried, apply = strategy_for(match.game), [0], match.game.apply

        def counting(*arguments, tried=tried, apply=apply):
            tried[-1] += 1
            return apply(*arguments)

        with monkeypatch.context() as patch:
            patch.setattr(match.game, "apply", counting)
            for _ in think(strategy, match.state, "hard", Random(1)):
                tried.append(0)
        assert max(tried) <= MOST_POSITIONS_BETWEEN_PAUSES
        # It pauses once at each position, and a playout once more at its end.
        assert len(tried) <= 2 * strategy.search.positions


@with_choices
def test_easy_seldom_sets_a_rival_back_when_it_need_not(game_id):
    for match in decisions(game_id):
        game, state, strategy = match.game, match.state, strategy_for(match.game)
        view = game.view(state, game.actor(state))
        unkind = {action for action in game.actions(view) if strategy.harms(view, action)}
        if len(unkind) < len(game.actions(view)):
            assert sum(decide(strategy, state, "easy", Random(n)) in unkind for n in range(40)) <= 8


@pytest.mark.parametrize("game_id", GAMES)
def test_a_seed_repeats_a_game_and_another_changes_it(game_id):
    def story(seed):
        chosen = []

        def recording(*arguments):
            chosen.append(decide(*arguments))
            return chosen[-1]

        played = Simulation(find_title(game_id), ["hard", "easy"]).play(0, seed, recording)
        return chosen, played._replace(seconds=0)

    assert story(1) == story(1) != story(2)
