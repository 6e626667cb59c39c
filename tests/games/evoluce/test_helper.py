"""Evoluce's helper: turns, the 14 cards, the swap, and the box's own environments."""

from random import Random

from hypothesis import given, settings, strategies

from prehistoric.core.match import Match
from prehistoric.games.evoluce import refusals
from tests.games.evoluce.invariants import check_cards
from tests.support.games import make_game, make_setup, play_at_random, random_entry, setups

SEEDS = strategies.integers(0, 2**32)


def open_helper(open_tab, **query):
    extras = "".join(f"&{name}={value}" for name, value in query.items())
    tab = open_tab(f"#/new/evoluce?players=red,green&mode=helper&seed=1&pace=instant{extras}")
    tab.call(tab.app.screen.taps.enter, "turn red")
    return tab


def after(game, *entries):
    state = game.start()
    for entry in entries:
        state = game.apply(state, entry)
    return state


@settings(max_examples=25)
@given(setups("evoluce", ("helper", "referee")), SEEDS)
def test_the_14_cards_are_always_accounted_for(setup, seed):
    match, random = Match(setup, seed), Random(seed)
    while match.cursor < 120 and not match.step.over:
        game, state = match.game, match.state
        if random.random() < 0.15:
            match.play(random.choice([aside for aside in game.asides(state) if aside.startswith("hold")]))
        elif not game.chance(state) and "field evolve" in game.actions(state):
            match.play("field evolve")
        else:
            match.play(random_entry(match, random))
        check_cards(match.state.cards)
        if match.state.phase == "draw-card":
            assert len(match.game.chance(match.state).outcomes) + sum(map(len, match.state.cards)) == 14
            assert len(match.state.cards[match.state.turn]) < 3


def as_told_to_the_helper(match):
    """The last entry of a tracked game, as the taps of people who only use the helper."""
    verb, *words = match.log[-1].split()
    phase = match.steps[-2].state.phase
    if verb == "move":
        return ["pass"] if match.state.phase == "throw" else []
    if verb == "evolve":
        return ["field evolve", *([match.log[-1]] if words else [])]
    if verb in ("lay", "erode", "migrate", "take"):
        return ["field swap" if phase == "take" else f"field {verb}"]
    return [] if verb in ("deal", "swap") else [match.log[-1]]


@settings(max_examples=15)
@given(setups("evoluce"), SEEDS)
def test_the_helper_agrees_with_the_rules_on_the_turn_and_the_cards(setup, seed):
    match = Match(setup, seed)
    helper = Match(
        make_setup("evoluce", ",".join(setup.seats), mode="helper", first=match.setup.first, draws="real"),
        seed,
    )
    for _ in play_at_random(match, 200):
        for entry in as_told_to_the_helper(match):
            helper.play(entry)
        if match.state.phase == "throw" and not match.step.over:
            assert (helper.state.turn, helper.state.cards) == (match.state.turn, match.state.cards)


def test_a_turn_is_one_tap_for_the_die_and_one_for_the_field(open_tab):
    tab = open_helper(open_tab)
    tab.act("throw")
    tab.act("field evolve")
    assert tab.actions == ["throw"]
    assert len(tab.app.screen.match.state.cards[0]) == 1
    assert "13 cards are in the bank." in tab.text


def test_a_card_goes_back_before_a_fourth_is_drawn():
    game = make_game("evoluce", mode="helper", first="red")
    state = after(game, "hold red 1", "hold red 2", "hold red 3", "throw 2", "field evolve")
    assert game.actions(state) == ["evolve 1", "evolve 2", "evolve 3", "pass"]
    assert game.apply(game.apply(state, "evolve 1"), "card 2").cards == ((2, 3), ())


def test_an_impossible_card_is_questioned_and_the_hands_can_be_put_right(open_tab):
    tab = open_helper(open_tab, draws="real")
    tab.tap("open", "fix")
    tab.tap("enter", "hold red 3")
    tab.tap("enter", "hold green 3")
    tab.tap("close")
    tab.act("throw")
    tab.act("field evolve")
    tab.tap("try", "card 3")
    assert refusals.NOT_IN_BANK.template in tab.text
    tab.tap("open", "fix")
    tab.tap("enter", "hold green 3")
    tab.tap("close")
    tab.act("card 3")
    assert "you already have the card with the mountains" in tab.text


def test_the_app_draws_a_place_in_the_rivals_row_for_a_swap(open_tab):
    tab = open_helper(open_tab)
    for action in ("throw", "field swap", "among 15"):
        tab.act(action)
    place = tab.app.screen.match.state.pointed.place
    assert place in range(1, 16)
    assert f"tile number {place} from the left" in tab.text


def test_a_real_six_can_be_told_for_its_extra_turn():
    game = make_game("evoluce", mode="helper", first="red")
    assert game.actor(after(game, "by-hand", "field lay")) == "green"
    assert game.actor(after(game, "by-hand", "six", "field lay")) == "red"


def test_environments_can_be_renamed_and_repictured_for_good(open_tab):
    tab = open_helper(open_tab, draws="real")
    tab.tap("open", "more")
    tab.tap("remember", "picture-2=13")
    tab.enter(tab.find(id="name-2")[0]["name"], "<b>lake</b>")
    assert not tab.find(data_value="picture-1=13")
    tab.app.games.close()
    tab = open_tab(tab.device.address, storage=tab.device.storage)
    for action in ("throw", "field evolve", "card 2"):
        tab.act(action)
    assert "new card with “<b>lake</b>”!" in tab.text
    assert tab.find(href="#environment-13")
    assert not tab.find(href="#environment-2")


def test_a_picture_has_one_name_wherever_it_is_typed(open_tab):
    tab = open_helper(open_tab, draws="real")
    game = tab.device.address
    tab.tap("open", "more")
    tab.tap("open", "extras")
    tab.enter(tab.find(id="name-2")[0]["name"], "lake")
    tab.go("#/pictures")
    assert tab.find(id="name-2", value="lake")
    tab.enter("name-2", "pond")
    tab.go(game)
    for action in ("throw", "field evolve", "card 2"):
        tab.act(action)
    assert "pond" in tab.text
    assert "lake" not in tab.text
