"""Evoluce's rules, number by number."""

from collections import Counter
from dataclasses import replace

import pytest

from prehistoric.core.boardfile import our_board
from prehistoric.core.events import LostThrow
from prehistoric.core.fault import Fault
from prehistoric.core.game import Outcome
from prehistoric.core.match import Match
from prehistoric.games.evoluce import refusals
from prehistoric.games.evoluce.cards import bank
from tests.games.evoluce.table import BEFORE_SWAP, landed, position
from tests.support.games import make_game, make_setup, throw


def sites(game, state, tile):
    return {action.split(maxsplit=2)[2] for action in game.actions(state) if f" {tile} " in action}


@pytest.mark.parametrize(
    ("players", "share", "aside"),
    [("red,green", 14, 0), ("red,blue,green", 9, 1), ("red,blue,green,yellow", 7, 0)],
)
def test_ev_1_the_tiles_are_dealt_evenly_and_the_cards_stay_in_the_bank(players, share, aside):
    match = Match(make_setup("evoluce", players), 1)
    while not match.needs_person():
        match.play(match.by_chance())
    assert {len(hand) for hand in match.state.tiles} == {share}
    assert len(match.game.spare_tiles(match.state)) == aside
    assert len(bank(match.state.cards)) == 14


def test_ev_2_a_fields_action_can_be_declined():
    game, state = landed("evolve", position())
    assert game.actions(state) == ["evolve", "pass"]
    after = game.apply(state, "pass")
    assert (game.actor(after), game.position(after)) == ("green", position(red={"pawn": "2"}))


def test_ev_2_a_start_has_no_action():
    game, state = landed(1, position(red={"pawn": "10"}))
    assert (game.actor(state), state.phase) == ("green", "throw")


def test_ev_2_a_six_earns_another_turn_after_the_action():
    game, state = landed(6, position(red={"pawn": "2"}))
    after = game.apply(game.apply(state, "evolve"), "card 3")
    assert (game.actor(after), after.phase, after.turns, after.cards[0]) == ("red", "throw", 0, (3,))


def test_ev_3_a_taken_field_offers_the_nearest_free_ones_with_their_actions():
    game = make_game("evoluce", "red,blue,green")
    table = position(green={"pawn": "4"})
    state = throw(game, game.state_from({**table, "blue": {**table["green"], "pawn": "5"}}, "red"), 3)
    assert game.actions(state) == ["move 3", "move 6"]
    assert game.apply(state, "move 3").phase == "lay"


def test_ev_3_the_field_that_the_pawn_came_from_is_free():
    game = make_game("evoluce")
    state = throw(game, game.state_from(position(red={"pawn": "2"}, green={"pawn": "3"}), "red"), 1)
    assert game.actions(state) == ["move 2", "move 4"]
    assert game.apply(state, "move 2").phase == "evolve"


def test_ev_4_cards_are_drawn_with_the_banks_odds_and_a_duplicate_goes_back():
    game, state = landed("evolve", position(red={"cards": [1, 2]}, green={"cards": [2]}))
    state = game.apply(state, "evolve")
    assert Counter(game.chance(state).outcomes) == {"card 1": 1, **{f"card {n}": 2 for n in range(3, 8)}}
    assert game.apply(state, "card 1").cards[0] == (1, 2)
    assert game.apply(state, "card 7").cards[0] == (1, 2, 7)


def test_ev_4_a_fourth_card_costs_one_which_can_be_drawn_again():
    game, state = landed("evolve", position(red={"cards": [1, 2, 3]}, green={"cards": [2]}))
    assert game.actions(state) == ["evolve 1", "evolve 2", "evolve 3", "pass"]
    state = game.apply(state, "evolve 2")
    assert game.apply(state, "card 2").cards[0] == (1, 2, 3)
    assert game.apply(state, "card 1").cards[0] == (1, 3)


@pytest.mark.parametrize(
    ("action", "refusal"),
    [
        ("lay 2-3 e1 g1", refusals.APART),
        ("lay 2-3 d2 e2", refusals.UNEVEN),
        ("lay 2-3 d1 d2", refusals.DINOSAUR_IN_THE_WAY),
        ("lay 4-4 e1 e2", refusals.NOT_YOUR_TILE),
    ],
)
def test_ev_5_an_own_tile_lies_flat_on_two_free_cells(action, refusal):
    game, state = landed("lay", position({"d1": 2, "d2": 2}, red={"tiles": ["2-3"], "dinosaur": "d1"}))
    assert action not in game.actions(state)
    assert game.refusal(state, action) == refusal


def test_ev_5_a_tile_may_rest_on_two_others():
    game, state = landed("lay", position({"d1": 2, "d2": 5}, {"e1": 1, "e2": 4}, red={"tiles": ["2-3"]}))
    assert game.position(game.apply(state, "lay 2-3 d2 e2"))["map"][-1] == {"level": 2, "d2": 2, "e2": 3}
    assert "d2 e2" in sites(game, state, "2-3")


def test_ev_6_one_half_must_share_a_side_with_its_picture_outside_the_tile():
    game, state = landed("lay", position({"d1": 2, "d2": 5}, red={"tiles": ["2-3", "6-7"]}))
    assert sites(game, state, "2-3") == {"c1 b1", "c1 c2", "e1 f1", "e1 e2"}
    assert not sites(game, state, "6-7")
    assert game.refusal(state, "lay 2-3 c2 b2") == refusals.NO_MATCH


def test_ev_6_only_tops_count_at_any_height():
    stack = ({"d1": 2, "d2": 5}, {"level": 2, "d1": 4, "d2": 4})
    game, state = landed("lay", position(*stack, red={"tiles": ["2-3", "4-6"]}))
    assert not sites(game, state, "2-3")
    assert "d3 d4" in sites(game, state, "4-6")


def test_ev_7_a_bare_entry_cell_takes_any_tile_and_is_no_duty():
    game, state = landed("lay", position({"a7": 3, "b7": 4}, red={"tiles": ["1-2", "3-3"]}))
    assert sites(game, state, "1-2") == {"d1 c1", "d1 e1", "d1 d2", "c1 d1", "e1 d1", "d2 d1"}
    assert sites(game, state, "3-3") == {"c1 d1", "d1 e1", "d1 d2", "a5 a6", "a6 b6"}


def test_ev_8_a_lifted_tile_must_change_its_position():
    game, state = landed("erode", position({"d1": 2, "d2": 5}))
    assert sites(game, state, "2-5") == {"d2 d1", "d1 c1", "c1 d1", "d1 e1", "e1 d1"}
    assert game.refusal(state, "erode 2-5 d1 d2") == refusals.SAME_PLACE
    game, state = landed("erode", position({"d1": 2, "d2": 2}))
    assert sites(game, state, "2-2") == {"c1 d1", "d1 e1"}


def test_ev_8_a_tile_under_a_tile_or_a_dinosaur_stays():
    stack = ({"a1": 2, "a2": 5}, {"b1": 1, "b2": 1}, {"level": 2, "a1": 4, "b1": 6})
    game, state = landed("erode", position(*stack, green={"dinosaur": "b1"}))
    assert game.actions(state) == ["pass"]
    assert game.refusal(state, "erode 2-5 d1 d2") == refusals.COVERED
    assert game.refusal(state, "erode 4-6 d1 d2") == refusals.STOOD_ON


def test_ev_9_a_step_needs_a_tile_its_card_and_a_free_cell():
    land = ({"d1": 2, "d2": 1}, {"c2": 3, "c3": 3}, {"e2": 1, "e3": 4}, {"level": 2, "e2": 2, "e3": 2})
    game, state = landed(
        "migrate", position(*land, red={"dinosaur": "d2", "cards": [2]}, green={"dinosaur": "d1"})
    )
    assert game.actions(state) == ["migrate e2", "pass"]
    reasons = [game.refusal(state, f"migrate {cell}") for cell in ("d1", "c2", "d3", "e3")]
    no_card = refusals.NO_CARD.given(pictures=(3,))
    assert reasons == [refusals.CELL_TAKEN, no_card, refusals.WASTELAND, refusals.TOO_FAR]


def test_ev_9_the_first_step_is_to_the_entry_cell_and_none_leads_back():
    game, state = landed("migrate", position({"d1": 2, "e1": 2}, red={"cards": [2]}))
    assert game.actions(state) == ["migrate d1", "pass"]
    game, state = landed("migrate", position({"d1": 2, "e1": 3}, red={"cards": [2], "dinosaur": "d1"}))
    events = []
    game.apply(state, *game.actions(state), events)
    assert events == [LostThrow("red", refusals.NO_CARD.given(pictures=(3,)))]


def test_ev_10_the_tile_given_is_among_those_drawn_from():
    game, state = landed(1, position(red={"pawn": BEFORE_SWAP, "tiles": ["1-1"]}, green={"tiles": ["2-2"]}))
    assert game.actions(state) == ["swap 1-1 green", "pass"]
    state = game.apply(state, "swap 1-1 green")
    assert game.chance(state).outcomes == ("take 1-1", "take 2-2")
    assert game.apply(state, "take 2-2").tiles == (("2-2",), ("1-1",))


def test_ev_10_a_rival_without_tiles_cannot_swap():
    game, state = landed(1, position(red={"pawn": BEFORE_SWAP, "tiles": ["1-1"]}))
    assert game.actions(state) == ["pass"]


def test_ev_11_a_bare_oasis_needs_no_card_and_a_covered_one_does():
    game, state = landed("migrate", position({"d2": 1, "d3": 1}, red={"dinosaur": "d3"}))
    assert game.outcome(game.apply(state, "migrate d4")) == Outcome(("red",))
    assert "migrate d4" in game.actions(state)
    game, state = landed("migrate", position({"d3": 1, "d4": 2}, red={"dinosaur": "d3", "cards": [1]}))
    assert game.actions(state) == ["pass"]


@pytest.mark.parametrize(("oasis", "allowed"), [("coverable", True), ("open", False)])
def test_ev_11_tiles_may_cover_the_oasis_unless_it_is_open(oasis, allowed):
    game, state = landed("lay", position({"d1": 2, "d2": 2}, red={"tiles": ["2-3"]}), oasis=oasis)
    assert ("lay 2-3 d3 d4" in game.actions(state)) == allowed


def test_ev_12_only_computers_alone_are_stopped_at_300_rounds():
    alone, mixed = make_game("evoluce", "red:easy,green:easy"), make_game("evoluce", "red,green:easy")
    state = alone.state_from(position(), "red")
    assert alone.outcome(state._replace(turns=599)) is None
    assert alone.outcome(state._replace(turns=600)) == Outcome(())
    assert mixed.outcome(state._replace(turns=600)) is None


@pytest.mark.parametrize(
    ("table", "reason"),
    [
        (position(green={"pawn": "1"}), "cannot share"),
        (position(red={"dinosaur": "d1"}, green={"dinosaur": "d1"}), "cannot share"),
        (position(red={"dinosaur": "7"}), "cannot stand"),
        (position(red={"cards": [1, 2, 3, 4]}), "at most three"),
        (position(red={"cards": [1, 1]}), "all different"),
        (position(red={"cards": [8]}), "no environment"),
        (position(red={"tiles": ["1-9"]}), "no tile"),
        (position(red={"tiles": "1-1"}), "notation"),
        (position({"a1": 1, "a2": 2}, red={"tiles": ["1-2"]}), "only one tile"),
        (position({"a1": 1, "b2": 2}), "share a side"),
        (position({"a1": 1, "h1": 2}), "no cell"),
        (position({"a1": 1}), "notation"),
        (position({"level": 2, "a1": 1, "a2": 2}), "lie flat"),
        (position({"a1": 1, "a2": 2}, {"a1": 3, "b1": 3}), "lie flat"),
    ],
)
def test_an_impossible_position_is_refused_with_its_reason(table, reason):
    with pytest.raises(Fault, match=reason):
        make_game("evoluce").state_from(table, "red")


def changed(**kinds):
    board = our_board("evoluce")
    return replace(
        board, fields=tuple(f._replace(kind=kinds.get(f.id, kinds.get(f.kind, f.kind))) for f in board.fields)
    )


@pytest.mark.parametrize(
    ("board", "reason"),
    [
        (changed(migrate="swap"), "Nobody could finish"),
        (changed(d4="wasteland", d3="oasis"), "centre cell"),
        (changed(a1="lay"), "see field a1"),
        (changed(a1="volcano"), "does not have"),
        (changed(start="lay"), "four starts, but has 0"),
        (changed(swap="start"), "must belong"),
        (changed(a1="dinosaur-start"), "must belong"),
        (replace(changed(), links=changed().links[1:]), "lead back"),
        (replace(changed(), links=changed().links[:-1]), "edge of the map"),
        (replace(changed(), fields=tuple(f for f in changed().fields if f.id != "a1")), "square"),
    ],
)
def test_a_board_that_cannot_be_played_is_refused(board, reason):
    with pytest.raises(Fault, match=reason):
        make_game("evoluce", board=board)
