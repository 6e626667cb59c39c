from random import Random

from hypothesis import given, settings, strategies

from prehistoric.core.chance import throw_of
from prehistoric.core.step import game_for
from prehistoric.games.nocni_souboj.helper import NOBODY_OUT
from tests.support.games import setups

TABLE = "#/new/nocni-souboj?players=red,blue&mode=helper&first=red&seed=1&pace=instant"


@settings(max_examples=15)
@given(setups("nocni-souboj"), strategies.integers(0, 999))
def test_helper_and_engine_agree_on_whose_turn_it_is(setup, seed):
    game, helper, random = game_for(setup), game_for(setup.as_helper()), Random(seed)
    state, notes = game.start(), helper.start()
    while not game.outcome(state):
        if not game.chance(state):
            state = game.apply(state, random.choice(game.actions(state)))
            continue
        assert helper.actor(notes) == game.actor(state)
        if game.goal in state.pieces[state.turn]:  # Only a piece that gets home needs people's word.
            notes = helper.switch(notes, NOBODY_OUT, game.nobody_out(state.pieces[state.turn]))
        assert helper.tries_left(notes) == state.tries
        face = throw_of(random.randint(1, 6))
        state, notes = game.apply(state, face), helper.apply(notes, face)


def test_people_are_walked_through_a_chain_and_the_next_throw_ends_it(open_tab):
    tab = open_tab(TABLE)
    assert not tab.find(data_value="there blue")
    tab.tap("enter", "toggle red nobody-out")
    tab.act("throw")
    assert "Whose piece is there?" in tab.text

    tab.tap("enter", "there blue")
    assert "Blue Dino, go back to the nearest field" in tab.text
    assert not tab.find(data_value="no-room")
    tab.tap("enter", "there red")
    assert "Red Dino, go on to the next field" in tab.text
    tab.tap("enter", "no-room")
    assert "Red Dino, put all the pieces back, and move another" in tab.text

    assert "Then Blue Dino throws." in tab.text
    tab.act("throw")
    assert not tab.find(data_value="there blue")


def test_real_dice_need_no_entry_and_still_get_the_question(open_tab):
    tab = open_tab(TABLE)
    tab.tap("open", "more")
    tab.tap("real-dice", "red")
    tab.tap("close")
    tab.act("by-hand")
    tab.tap("enter", "there red")
    assert "Red Dino, go on to the next field" in tab.text
