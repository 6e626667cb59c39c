from random import Random

from hypothesis import given, settings, strategies

from prehistoric.core.chance import throw_of
from prehistoric.core.match import Match
from prehistoric.core.step import game_for
from prehistoric.games.trex_na_lovu.events import Bounced, Caught, Sheltered
from tests.support.games import make_setup, setups

GAME = "trex-na-lovu"


def told(helper, notes, events):
    """What people would tap, looking at the printed board."""
    marks = {Caught: "out {}", Sheltered: "winner {}", Bounced: "bounced"}
    for event in events:
        entry = marks.get(type(event), "").format(event.seat)
        if entry in helper.asides(notes):
            notes = helper.apply(notes, entry)
    return notes


@settings(max_examples=15)
@given(setups(GAME), strategies.integers(0, 999))
def test_helper_and_engine_agree_on_whose_turn_it_is_and_on_the_result(setup, seed):
    game, helper, random = game_for(setup), game_for(setup.as_helper()), Random(seed)
    state, notes = game.start(), helper.start()
    while not game.outcome(state):
        events, chance = [], game.chance(state)
        action = random.choice(chance.outcomes if chance else game.actions(state))
        if chance or state.over:
            assert (helper.actor(notes), notes.roles) == (game.actor(state), state.roles)
            notes = helper.apply(notes, action)
        state = game.apply(state, action, events)
        notes = told(helper, notes, events)
    assert helper.outcome(notes) == game.outcome(state)


def test_the_hunter_is_told_his_lengths_and_prey_their_sum(open_tab):
    tab = open_tab("#/")
    match = Match(make_setup(GAME, "red,hunter", mode="helper"), 1, [throw_of(3, 4), throw_of(5, 2)])
    tab.go(f"#/game/{tab.run(tab.app.games.add(match))}")
    assert "The T-Rex can go by 2, 3, 5 or 7." in tab.text
    tab.tap("undo")
    assert "3 + 4 = 7" in tab.text


def test_after_real_dice_people_say_who_hunts():
    match = Match(make_setup(GAME, "red,blue,green", mode="helper"), 1, ["throw 2 2", "by-hand", "throw 1 2"])
    assert match.game.actions(match.state) == ["hunter red", "hunter blue", "hunter green", "no-double"]
    match.play("hunter blue")
    assert (match.state.roles, match.game.actor(match.state)) == (("red", "hunter", "green"), "green")


def test_marking_a_winner_ends_a_hunt_of_two_even_before_the_hunter_is_known():
    for players, seat in (("red,green", "red"), ("red,green", "green"), ("red,hunter", "hunter")):
        match = Match(make_setup(GAME, players, mode="helper"), 1, [f"winner {seat}"])
        assert match.step.outcome.winners == (seat,)


def test_the_series_is_scored_and_a_point_can_be_put_right(open_tab):
    tab = open_tab(f"#/new/{GAME}?players=red,green&mode=helper&series=true&first=red")
    tab.tap_and_confirm("winner", "red")
    assert tab.find(tag="table")
    tab.act("next-hunt")
    for seat in ("red", "green"):
        tab.tap("open", "more")
        tab.tap("enter", f"point 0 {seat}")
    tab.tap_and_confirm("winner", "green")
    assert "Player 2 wins!" in tab.text
