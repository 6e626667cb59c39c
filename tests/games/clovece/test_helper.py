from random import Random

import pytest
from hypothesis import given, settings, strategies

from prehistoric.core.chance import throw_of
from prehistoric.core.step import game_for
from prehistoric.games.clovece.board_tables import START, YARD
from prehistoric.games.clovece.helper import NOBODY_OUT
from prehistoric.games.clovece_turnaj.helper import CAN_ENTER
from tests.support.games import make_game, setups, throw


def told_the_truth(helper, notes, game, state):
    """The toggles as people would set them, looking at the printed board."""
    own = state.pieces[state.turn]
    if NOBODY_OUT in helper.toggles_of(notes, notes.turn):
        notes = helper.switch(
            notes, NOBODY_OUT, game.has_tries(own, state.turn, state.turns, state.newcomers)
        )
    return helper.switch(notes, CAN_ENTER, YARD in own and START not in own)


@pytest.mark.parametrize("game_id", ["clovece", "clovece-turnaj"])
@settings(max_examples=15)
@given(data=strategies.data(), seed=strategies.integers(0, 999))
def test_helper_and_engine_agree_on_whose_turn_it_is(game_id, data, seed):
    setup, random = data.draw(setups(game_id)), Random(seed)
    game, helper = game_for(setup), game_for(setup.as_helper())
    state, notes = game.start(), helper.start()
    while not game.outcome(state) and state.turns < 150:
        if not game.chance(state):
            state = game.apply(state, random.choice(game.actions(state)))
            continue
        assert helper.actor(notes) == game.actor(state)
        if notes.tries == 3 and not notes.sixes:
            notes = told_the_truth(helper, notes, game, state)
        face = throw_of(random.randint(1, 6))
        state, notes = game.apply(state, face), helper.apply(notes, face)


def test_the_tournaments_helper_sums_the_sixes_that_do_not_enter():
    helper, events = make_game("clovece-turnaj", mode="helper", first="red"), []
    after = helper.apply(throw(helper, helper.start(), 6, 6), throw_of(3), events)
    assert [event.total for event in events] == [9]
    assert helper.actor(after) == "green"
