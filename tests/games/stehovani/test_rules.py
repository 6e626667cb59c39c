from dataclasses import replace
from functools import partial
from random import Random

import pytest

from prehistoric.core.board import Link
from prehistoric.core.boardfile import our_board
from prehistoric.core.boardgame import Attempt
from prehistoric.core.colours import PLAYER_COLOURS
from prehistoric.core.fault import Fault
from prehistoric.games.stehovani.layout import Lane, lay_out
from prehistoric.games.stehovani.strategy import StehovaniStrategy
from tests.games.stehovani.invariants import check
from tests.games.stehovani.tables import after, position, table
from tests.support.games import make_game, make_setup, throw

OUT = "water refuge refuge refuge refuge"


def test_two_players_sit_opposite():
    assert make_setup("stehovani", "yellow,blue").seats == ("blue", "yellow")
    with pytest.raises(Fault, match="opposite"):
        make_setup("stehovani", "red,blue")
    with pytest.raises(Fault, match="2, 4"):
        make_setup("stehovani", "red,blue,green")


def test_st_1_three_tries_with_all_at_home_and_no_extra_throw_for_a_six():
    game = make_game("stehovani", first="red")
    assert game.chance(throw(game, game.start(), 2, 5))
    assert game.actions(throw(game, game.start(), 2, 5, 3)) == ["pass"]
    six = throw(game, game.start(), 2, 6)
    assert game.actor(game.apply(six, "mother den red1")) == "green"
    game, state = table(2, "den refuge")
    assert not game.chance(state)


@pytest.mark.parametrize(
    ("face", "red", "actions"),
    [
        (1, "den", {"young den red1"}),
        (6, "den", {"young den red1", "mother den red1"}),
        (1, "den red4", {"young den red1", "young red4 red5"}),
        (4, "den red4", {"young red4 red8"}),
    ],
)
def test_st_2_entering(face, red, actions):
    game, state = table(face, red)
    assert set(game.actions(state)) == actions


def test_st_3_the_mother_goes_both_ways_but_not_home():
    game, state = table(3, "red8 red7")
    assert set(game.actions(state)) == {"mother red8 red5", "mother red8 green7", "young red7 green8"}
    assert "only go forward" in str(game.attempt_refusal(state, Attempt.read("try red red7 young red4")))
    game, state = table(2, "red2")
    assert game.actions(state) == ["mother red2 red4"]
    assert "own den" in str(game.attempt_refusal(state, Attempt.read("try red red2 mother red:den")))


def test_st_4_the_waterhole_has_room_for_all():
    game, state = table(2, "water red7 water", "water water", own_pieces="block")
    assert after(game, state, "young red7 water") == position("water water water", "water water")


@pytest.mark.parametrize(
    ("red", "green", "action", "red_after", "green_after"),
    [
        ("den red2", "den red4", "young red2 red4", "den red4", "den refuge"),
        ("red2", "den red4", "mother red2 red4", "red4", "den refuge"),
        ("den red2", "red4", "young red2 red4", "den refuge", "red4"),
        ("den red2 red4", "den", "young red2 red4", "den red4 refuge", "den"),
        ("red4 red2", "den", "young red2 red4", "red4 refuge", "den"),
    ],
)
def test_st_5_collisions(red, green, action, red_after, green_after):
    assert after(*table(2, red, green), action) == position(red_after, green_after)


def test_st_5_own_family_in_the_way():
    game, state = table(2, "red2 red4")
    assert game.attempt_refusal(state, Attempt.read("try red red2 mother")).rule == "ST-5"
    game, state = table(2, "red7 red2 red4 red5", own_pieces="block")
    assert set(game.actions(state)) == {"young red4 red6", "mother red7 water"}
    assert game.attempt_refusal(state, Attempt.read("try red red7 mother red5")).rule == "ST-5"


def test_st_6_the_refuge_and_its_spur():
    assert after(*table(1, "den refuge"), "young refuge spur1") == position("den spur1")
    assert after(*table(1, "den spur1 spur2"), "young spur1 spur2") == position("den refuge spur2")
    game, state = table(4, "den refuge spur1")
    assert game.actions(state) == ["young spur1 water"]
    assert game.move_of(state, "young spur1 water").path == ("red:spur2", "red7", "red8", "water")
    assert game.attempt_refusal(state, Attempt.read("try red red:refuge young")).rule == "ST-6"


def test_st_7_a_knocked_out_mother_clears_her_den():
    game, state = table(2, "red2 goal goal", "red4 refuge refuge refuge refuge")
    assert after(game, state, "mother red2 red4") == position(
        "red4 refuge refuge", OUT.replace("water", "den")
    )


def test_st_8_obstacles_and_the_pond():
    assert after(*table(2, "den red1"), "young red1 red3") == position("den refuge")
    assert after(*table(2, "red1", "pond"), "mother red1 red3") == position("pond", "water")
    four = table(2, "red1", blue="pond", yellow="den")
    assert after(*four, "mother red1 red3")["blue"]["mother"] == "water"
    assert after(*table(6, "pond"), "mother pond water") == position("water")
    game, state = table(1, "pond")
    assert game.attempt_refusal(state, Attempt.read("try red pond mother")).rule == "ST-8"


@pytest.mark.parametrize(
    ("face", "green", "reason"), [(3, OUT, "exact"), (2, "water", "other family"), (2, "den", "other family")]
)
def test_st_9_young_need_an_exact_throw_and_an_open_den(face, green, reason):
    game, state = table(face, "den green2", green)
    assert game.actions(state) == ["pass"]
    assert reason in str(game.attempt_refusal(state, Attempt.read("try red green2 young")))
    assert after(*table(2, "den green2", OUT), "young green2 goal") == position("den goal", OUT)


def test_st_10_a_mother_clears_the_den_unless_its_mother_is_there():
    assert after(*table(2, "green2", "water"), "mother green2 goal") == position("goal", OUT)
    game, state = table(2, "green2")
    assert game.actions(state) == ["mother green2 green4"]
    assert game.attempt_refusal(state, Attempt.read("try red green2 mother green:den")).rule == "ST-10"


def test_st_11_she_may_stay_and_having_left_returns_last():
    game, state = table(2, "goal", OUT)
    assert game.actions(state) == ["pass", "mother goal green2"]
    assert after(game, state, "mother goal green2") == position("green2!", OUT)
    game, state = table(2, "goal red2", OUT)
    assert "pass" not in game.actions(state)
    game, state = table(2, "green2 goal goal goal!", OUT)
    assert game.attempt_refusal(state, Attempt.read("try red green2 mother green:den")).rule == "ST-11"
    assert after(*table(2, "red2", "red4!"), "mother red2 red4") == position("red4", "den!")


def test_st_12_all_five_win():
    game, state = table(2, "green2 goal goal goal goal!", OUT)
    assert game.outcome(game.apply(state, "mother green2 goal")).winners == ("red",)


def test_all_5_a_finished_family_is_not_sent_from_the_den():
    game, state = table(2, "red2", "goal goal goal goal goal", blue="den", yellow="den")
    assert state.finished == (2,)
    assert after(game, state, "mother red2 red4")["green"]["young"] == ["goal"] * 4


@pytest.mark.parametrize(
    ("red", "green", "reason"),
    [
        ("red3", "den", "obstacle"),
        ("red4", "den red4", "share"),
        ("pond", "pond", "share"),
        ("refuge", "den", "cannot stand"),
        ("den pond", "den", "cannot stand"),
        ("den blue2", "den", "cannot stand"),
        ("den den den den den den", "den", "must be 5"),
    ],
)
def test_impossible_positions_are_refused(red, green, reason):
    with pytest.raises(Fault, match=reason):
        make_game("stehovani").state_from(position(red, green), "red")


def test_allowing_a_move_anyway_still_knocks_out_and_trips():
    game, state = table(2, "red2 red1 red4", "den red7")
    for attempt, expected in {
        "try red red2 mother red4": position("red4 red1 refuge", "den red7"),
        "try red red1 young red7": position("red2 red4 red7", "den refuge"),
        "try red red2 mother red6": position("pond red1 red4", "den red7"),
    }.items():
        after = game.allow(state, *Attempt.read(attempt))
        assert after._replace(turns=0) == game.state_from(expected, "green")


def relinked(origin, target):
    board = our_board("stehovani")
    links = [link for link in board.links if link.origin != origin]
    return replace(board, links=(*links, *([Link(origin, target)] if target else [])))


@pytest.mark.parametrize(
    ("board", "field"),
    [
        (relinked("blue4", None), "blue4"),
        (relinked("red4", "blue5"), "blue5"),
        (relinked("red4", "red7"), "red5"),
        (relinked("red:spur2", "green7"), "green7"),
        (relinked("red:refuge", "red7"), "red7"),
        (lay_out("", dict.fromkeys(PLAYER_COLOURS, Lane(9, (2, 3, 4, 5, 6, 7), 1, 1))), "green8"),
    ],
)
def test_a_faulty_board_is_refused_at_its_field(board, field):
    with pytest.raises(Fault) as refused:
        make_game("stehovani", board=board)
    assert refused.value.facts["field"] == field


@pytest.mark.parametrize("lane", [Lane(1, (), 1, 1), Lane(2, (1,), 1, 1), Lane(80, (3, 60), 20, 70)])
def test_on_tiny_and_huge_boards_a_family_gets_home_by_the_rules(lane):
    game = make_game("stehovani", board=lay_out("", dict.fromkeys(PLAYER_COLOURS, lane)))
    state, random, strategy = game.start(), Random(1), StehovaniStrategy(game)
    for _ in range(50_000):
        if chance := game.chance(state):
            state = game.apply(state, random.choice(chance.outcomes))
        else:
            state = game.apply(state, max(game.actions(state), key=partial(strategy.rate, state)))
        if game.outcome(state):
            break
    check(game, state)
    (winner,) = game.outcome(state).winners
    family = game.position(state)[winner]
    assert (family["mother"], family["young"]) == ("goal", ["goal"] * 4)
