"""Evoluce by taps, on screen and in Referee."""

from random import Random

import pytest

from prehistoric.core.match import Match
from prehistoric.core.position import Correction
from prehistoric.core.step import game_for
from prehistoric.core.tiles import TILES
from prehistoric.drawing.moment import Moment
from prehistoric.drawing.scenes import scene_for
from prehistoric.games.evoluce import refusals
from tests.games.evoluce.invariants import check_cards
from tests.games.evoluce.table import BEFORE_SWAP, THROWS, open_match, open_table, position, shown
from tests.support.games import make_setup, play_at_random

FOREST_PATH = {"d1": 1, "d2": 1}


def tap_through(tab, *actions):
    for action in actions:
        tab.act(action)


def test_laying_is_tile_cell_direction_and_confirm_and_can_always_be_declined(open_tab):
    tab = open_table(open_tab, position(FOREST_PATH, red={"tiles": ["1-2", "5-6"]}), "lay")
    step = tab.step
    assert set(tab.actions) == {"pick 1-2", "pass"}
    tab.act("pick 1-2")
    assert set(tab.actions) == {"on c1", "on e1", "on c2", "on e2", "on d3", "pass"}
    tab.act("on d3")
    assert set(tab.actions) == {"towards c3", "towards e3", "towards d4", "pass"}
    tab.act("towards e3")
    assert (set(tab.actions), tab.step) == ({"lay 1-2 d3 e3", "pass"}, step)
    tab.act("lay 1-2 d3 e3")
    assert {"level": 1, "d3": 1, "e3": 2} in shown(tab)["map"]


def test_each_pick_can_be_backed_out_of(open_tab):
    tab = open_table(open_tab, position(FOREST_PATH), "erode")
    offered = []
    for pick in ("pick 1-1", "on d1", "towards e1"):
        offered.append(tab.actions)
        tab.act(pick)
    for actions in reversed(offered):
        tab.tap("back")
        assert tab.actions == actions


def test_a_tile_can_be_turned_round_before_it_is_laid(open_tab):
    tab = open_table(open_tab, position(red={"tiles": ["1-2"]}), "lay")
    tap_through(tab, "pick 1-2", "on d1", "towards d2", "turn-round", "lay 1-2 d2 d1")
    assert shown(tab)["map"] == [{"level": 1, "d2": 1, "d1": 2}]


def test_the_choice_beside_a_taken_field_can_be_backed_out_of(open_tab):
    tab = open_table(open_tab, position(green={"pawn": "3"}), 2)
    tab.act("move 2")
    tab.tap("back")
    assert set(tab.actions) == {"move 2", "move 4"}


def reachable(scene, state, picks=()):
    actions = set()
    for choice in scene.choices(state, picks):
        if not choice.leads_to:
            actions.add(choice.value)
        elif choice.value not in picks:
            beyond = reachable(scene, state, (*picks, choice.value))
            assert choice.leads_to <= beyond
            actions |= beyond
    return actions


def test_picks_reach_every_legal_action_and_no_other():
    match = Match(make_setup("evoluce", "red,blue,green,yellow"), 5)
    scene, phases = scene_for(match.game), set()
    for _ in play_at_random(match, 220):
        if match.state.phase in ("lay", "erode", "swap"):
            phases.add(match.state.phase)
            assert reachable(scene, match.state) == set(match.game.actions(match.state))
    assert len(phases) == 3


def test_everyones_cards_and_tiles_the_bank_and_the_stacks_are_on_view(open_tab):
    table = position(
        FOREST_PATH, {"level": 2, "d1": 2, "d2": 3}, red={"cards": [1, 6]}, green={"tiles": ["2-7"]}
    )
    tab = open_table(open_tab, table)
    for label in ("Cards: forest and ice.", "Tiles: sea–meadow.", "12 cards are in the bank."):
        assert tab.find(aria_label=label)
    tab.tap("open", "more")
    tab.tap("open", "where")
    assert "d1 sea (height 2)" in tab.text


def test_a_swap_is_the_tile_and_then_the_rival(open_tab):
    tab = open_table(
        open_tab, position(red={"pawn": BEFORE_SWAP, "tiles": ["1-1"]}, green={"tiles": ["2-2"]}), 1
    )
    tap_through(tab, "pick 1-1", "swap 1-1 green")
    assert tab.app.screen.match.log[-1] in ("take 1-1", "take 2-2")


def test_ev_12_a_draw_is_offered_after_100_rounds(open_tab):
    match = Match(make_setup("evoluce"), 1)
    while match.state.turns < 199:
        game, state = match.game, match.state
        match.play(match.by_chance() if game.chance(state) else game.actions(state)[-1])
    tab = open_match(open_tab, match)
    assert "Call it a draw" not in tab.text
    while "end" not in tab.actions:
        tab.act("pass" if "pass" in tab.actions else None)
    assert tab.app.screen.match.state.turns in range(200, 210)
    tab.act("end")
    tab.tap("confirm")
    assert tab.main["data-status"] == "over"
    assert "Nobody wins" in tab.text


@pytest.mark.parametrize("mode", ["screen", "referee"])
@pytest.mark.parametrize("field", ["evolve", "lay", "migrate", "erode", "swap"])
def test_after_100_rounds_a_player_with_no_tiles_plays_on_from_every_field(open_tab, mode, field):
    match = Match(make_setup("evoluce", mode=mode), 1)
    while match.state.turns < 200:
        game, state = match.game, match.state
        match.play(match.by_chance() if game.chance(state) else game.actions(state)[-1])
    table = position(red={"pawn": BEFORE_SWAP}) if field == "swap" else position()
    match.play(Correction(table, "red").entry)
    match.play(f"throw {THROWS.get(field, 1)}")
    match.play(*match.game.actions(match.state))
    assert match.state.phase == field
    tab = open_match(open_tab, match)
    scene, view = scene_for(match.game), match.state
    assert scene.draw(Moment(view, live=True, choices=scene.choices(view, ())))
    assert tab.main["data-status"] != "over"
    assert tab.actions


def test_on_screen_a_wrong_cell_only_gets_its_reason(open_tab):
    tab = open_table(open_tab, position(FOREST_PATH, red={"tiles": ["1-2"]}), "lay")
    tab.act("pick 1-2")
    tab.tap("try", "try tile a7 1-2")
    assert refusals.NO_MATCH.template in tab.text
    assert not tab.find(data_command="allow")


# Referee


def test_a_tile_without_a_match_can_be_allowed_either_way_round(open_tab):
    tab = open_table(open_tab, position(FOREST_PATH, red={"tiles": ["1-2"]}), "lay", "referee")
    tab.act("pick 1-2")
    tab.tap("try", "try tile a7 1-2")
    tab.tap("allow")
    tab.tap("hold", "try tile a7 2-1")
    tab.tap("put", "b7")
    assert {"level": 1, "a7": 2, "b7": 1} in shown(tab)["map"]
    assert shown(tab)["red"]["tiles"] == []
    assert "Green Dino, the turn goes to you. Throw the die!" in tab.text


def test_a_laying_can_be_tried_where_the_referee_saw_none(open_tab):
    tab = open_table(open_tab, position(FOREST_PATH, red={"tiles": ["5-6"]}), "lay", "referee")
    tab.tap("fix")
    tab.tap("hold", "try tile - 5-6")
    tab.tap("hold", "try tile d3 5-6")
    tab.tap("put", "e3")
    assert refusals.NO_MATCH.template in tab.text
    tab.tap("allow")
    assert shown(tab) == position(FOREST_PATH, {"d3": 5, "e3": 6}, red={"pawn": "3"})
    assert "Green Dino, throw" in tab.text


def test_a_legal_erosion_that_is_tried_is_simply_played(open_tab):
    tab = open_table(open_tab, position({"d1": 1, "d2": 2}), "erode", "referee")
    tab.tap("fix")
    tab.tap("hold", "try tile - 1-2")
    tab.tap("hold", "try tile e1 1-2")
    tab.tap("put", "d1")
    assert tab.app.screen.match.log[-1] == "erode 1-2 e1 d1"


@pytest.mark.parametrize(("pawn", "face", "next_up"), [("1", 3, "Green Dino"), ("38", 6, "Red Dino")])
def test_a_step_without_the_card_can_be_allowed_and_a_six_still_counts(open_tab, pawn, face, next_up):
    red = {"pawn": pawn, "dinosaur": "d2", "cards": [1]}
    tab = open_table(open_tab, position(FOREST_PATH, {"d3": 2, "e3": 2}, red=red), face, "referee")
    tab.tap("try", "try red d2 dinosaur d3")
    assert "You need the card with the sea." in tab.text
    tab.tap("allow")
    assert shown(tab)["red"]["dinosaur"] == "d3"
    assert tab.main["data-actor"] == next_up.split()[0].lower()


def test_a_pawn_that_is_put_right_gets_its_new_fields_action(open_tab):
    tab = open_table(open_tab, position(red={"tiles": ["1-2"]}), "evolve", "referee")
    tab.tap("fix")
    tab.tap("hold", "try red 2 pawn")
    tab.tap("put", "3")
    tab.tap("allow")
    assert "pick 1-2" in tab.actions


def test_fix_moves_a_tile_on_the_map_or_into_a_hand(open_tab):
    tab = open_table(open_tab, position(FOREST_PATH), mode="referee")
    for command, value in (
        ("fix", None),
        ("hold", "try tile - 1-1"),
        ("hold", "try tile a1 1-1"),
        ("put", "b1"),
    ):
        tab.tap(command, value)
    assert shown(tab)["map"] == [{"level": 1, "a1": 1, "b1": 1}]
    for command, value in (("fix", None), ("hold", "try tile - 1-1"), ("put", "green")):
        tab.tap(command, value)
    assert shown(tab) == position(green={"tiles": ["1-1"]})


def test_fix_changes_cards_and_hands_without_costing_the_turn(open_tab):
    tab = open_table(open_tab, position(red={"cards": [1, 2]}, green={"tiles": ["3-4"]}), "evolve", "referee")
    tab.tap("fix")
    tab.tap("open", "fix")
    for entry in ("hold red 1", "hold red 5", "hold red 6", "tile red 3-4"):
        tab.tap("enter", entry)
    assert shown(tab) == position(red={"pawn": "2", "cards": [2, 5, 6], "tiles": ["3-4"]})
    tab.tap("enter", "hold red 7")
    assert refusals.HAND_FULL.template in tab.text
    assert "evolve 5" in tab.actions


def test_real_hands_are_tapped_in_and_the_last_one_follows(open_tab):
    tab = open_tab("#/new/evoluce?players=red,green&mode=referee&draws=real&pace=instant")
    hand = sorted(Random(1).sample(tab.actions, 14))
    tap_through(tab, *hand)
    assert shown(tab)["red"]["tiles"] == [action.split()[1] for action in hand]
    assert (len(shown(tab)["green"]["tiles"]), tab.actions) == (14, ["throw"])


def test_a_real_card_that_cannot_be_in_the_bank_is_questioned(open_tab):
    table = position(red={"cards": [1]}, green={"cards": [1]})
    tab = open_table(open_tab, table, "evolve", "referee", draws="real")
    tab.act("evolve")
    assert tab.actions == [f"card {card}" for card in range(2, 8)]
    tab.tap("try", "card 1")
    assert refusals.NOT_IN_BANK.template in tab.text


def test_stopping_tracking_keeps_the_cards_and_the_turn(open_tab):
    tab = open_table(open_tab, position(red={"cards": [4]}, green={"cards": [2, 7]}), "evolve", "referee")
    tab.tap("open", "more")
    tab.tap_and_confirm("enter", "stop-tracking")
    assert tab.app.screen.match.state.cards == ((4,), (2, 7))
    assert "Red Dino, which field" in tab.text


def test_the_screen_never_asks_for_real_cards():
    game = game_for(make_setup("evoluce", draws="real"))
    assert game.chance(game.start()).by == "app"


def test_a_deal_ends_when_a_correction_has_used_the_tiles_up():
    match = Match(make_setup("evoluce", mode="referee", draws="real"), 1)
    for tile in TILES[:20]:
        match.play(f"tile red {tile}")
    while match.state.phase == "deal":
        match.play(match.by_chance())
    assert [len(hand) for hand in match.state.tiles] == [20, 8]


@pytest.mark.long
@pytest.mark.parametrize("draws", ["app", "real"])
def test_no_flurry_of_tries_and_fixes_loses_a_card_or_stops_play(open_tab, draws):
    tab = open_tab(f"#/new/evoluce?players=red,blue:normal,green&mode=referee&seed=4&draws={draws}")
    random = Random(draws)
    for _ in range(300):
        commands = {"try", "allow", "hold", "put", "back", "give-turn"}
        controls = [
            each
            for each in tab.find(data_command=True)
            if each["data-command"] in commands and "disabled" not in each
        ]
        if tab.main["data-status"] == "over":
            tab.tap("undo")
        elif tab.actions and random.random() < 0.6:
            tab.act(random.choice(tab.actions))
        else:
            if not controls or random.random() < 0.4:
                tab.tap(random.choice(["fix", "hint"]))
                if tab.find(data_command="close"):
                    tab.tap("close")
                continue
            command = random.choice(sorted({each["data-command"] for each in controls}))
            control = random.choice([each for each in controls if each["data-command"] == command])
            tab.tap(command, control.get("data-value"))
        check_cards(tab.app.screen.match.state.cards)
    assert any(entry.startswith("fix ") for entry in tab.app.screen.match.log)
