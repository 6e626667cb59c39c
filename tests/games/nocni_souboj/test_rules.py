from dataclasses import replace

import pytest

from prehistoric.core.boardfile import our_board
from prehistoric.core.boardgame import Attempt
from prehistoric.core.colours import face_of
from prehistoric.core.events import LostThrow, Moved
from prehistoric.core.fault import Fault
from prehistoric.games.nocni_souboj.events import PushedBack, PushedOn
from prehistoric.games.nocni_souboj.layout import lay_out
from tests.support.games import make_game, make_setup, played_match, throw

GAME = "nocni-souboj"
SIX_COLOURS = ["red", "blue", "green", "yellow", "brown", "white"]


def four(fields):
    return [*fields.split(), *["waiting"] * 4][:4]


def table(red="", blue="", throws="", **options):
    """Red is on turn against blue. Pieces that are not named wait."""
    game = make_game(GAME, "red,blue", **options)
    state = game.state_from({"red": four(red), "blue": four(blue)}, "red")
    return game, throw(game, state, *map(face_of, throws.split()))


def out(game, state):
    return {seat: " ".join(f for f in own if f != "waiting") for seat, own in game.position(state).items()}


def test_ns_1_a_player_with_nobody_out_has_three_tries_for_white():
    game, state = table(red="goal", throws="red blue")
    assert (game.actor(state), state.tries) == ("red", 1)
    assert game.actions(throw(game, state, face_of("white"))) == ["move waiting"]
    lost = throw(game, state, face_of("green"))
    assert game.actions(lost) == ("pass",)
    assert game.actor(game.apply(lost, "pass")) == "blue"


def test_ns_1_a_piece_on_start_leaves_one_throw_and_white_earns_no_other():
    game, state = table(red="start", throws="white")
    assert game.actor(game.apply(state, "move waiting")) == "blue"
    assert table(red="start")[1].tries == 1


def test_ns_2_white_enters_or_moves_and_start_holds_any_number():
    game, state = table(red="start", blue="start start", throws="white")
    assert game.actions(state) == ["move waiting", "move start"]
    assert out(game, game.apply(state, "move waiting")) == {"red": "start start", "blue": "start start"}


def test_ns_3_a_piece_goes_to_the_next_field_of_the_colour():
    game, state = table(red="2", blue="5", throws="blue")
    assert game.move_of(state, "move 2").path == ("3", "4", "5", "6", "7", "8")
    assert out(game, game.apply(state, "move 2")) == {"red": "8", "blue": "5"}


@pytest.mark.parametrize(
    ("red", "blue", "after"),
    [
        ("3", "7", {"red": "7", "blue": "1"}),
        ("start", "1", {"red": "1", "blue": "start"}),
        ("3 7", "", {"red": "7 13", "blue": ""}),
        ("9", "7 13", {"red": "13", "blue": "1 7"}),
        ("1", "7", {"red": "7", "blue": "1"}),
        ("start 1", "7", {"red": "7 13", "blue": "1"}),
    ],
)
def test_ns_4_own_pieces_are_pushed_on_and_rivals_back(red, blue, after):
    game, state = table(red, blue, "red")
    assert out(game, game.apply(state, f"move {red.split()[0]}")) == after


def test_ns_4_a_chain_is_told_one_push_at_a_time():
    (game, state), events = table("start 1", "7", "red"), []
    game.apply(state, "move start", events)
    assert [(type(event), event.piece.owner, event.piece.field, event.path[-1]) for event in events] == [
        (Moved, "red", "start", "1"),
        (PushedOn, "red", "1", "7"),
        (PushedBack, "blue", "7", "1"),
        (PushedOn, "red", "1", "7"),
        (PushedOn, "red", "7", "13"),
    ]


@pytest.mark.parametrize(("red", "blue"), [("14 19", ""), ("8 13", "19")])
def test_ns_5_nothing_moves_if_a_push_would_leave_the_track(red, blue):
    game, state = table(red, blue, "red")
    behind, ahead = red.split()
    assert game.actions(state) == [f"move {ahead}"]
    assert game.attempt_refusal(state, Attempt.read(f"try red {behind} piece")).rule == "NS-5"


def test_ns_6_a_colour_that_is_no_longer_ahead_leads_into_the_goal():
    game, state = table("20 goal", throws="blue")
    assert game.move_of(state, "move 20").path == ("21", "22", "23", "24", "red:goal3")
    assert out(game, game.apply(state, "move 20"))["red"] == "goal goal"
    assert game.attempt_refusal(state, Attempt.read("try red red:goal4 piece")).rule == "NS-6"


def test_ns_6_under_own_colour_no_other_opens_the_goal():
    (game, state), events = table("20", throws="blue", goal="own-colour"), []
    game.apply(state, "pass", events)
    assert [(type(event), event.reason.rule) for event in events] == [(LostThrow, "NS-6")]
    game, state = table("20", throws="red", goal="own-colour")
    assert out(game, game.apply(state, "move 20"))["red"] == "goal"


def test_ns_7_the_fourth_piece_in_the_goal_wins():
    game, state = table("24 goal goal goal", throws="green")
    assert game.outcome(state) is None
    assert game.outcome(game.apply(state, "move 24")).winners == ("red",)


@pytest.mark.parametrize(
    ("red", "blue", "cause"),
    [
        (four("3"), four("3"), "cannot share"),
        (["3"], four(""), "number of pieces"),
        (four("25"), four(""), "cannot stand"),
    ],
)
def test_an_impossible_position_is_refused(red, blue, cause):
    with pytest.raises(Fault, match=cause):
        make_game(GAME, "red,blue").state_from({"red": red, "blue": blue}, "red")


@pytest.mark.parametrize(
    ("red", "blue", "attempt", "after"),
    [
        ("3", "8", "try red 3 piece 8", {"red": "8", "blue": "2"}),
        ("14 19", "", "try red 14 piece 19", {"red": "14 19", "blue": ""}),
        ("3", "", "try red red:waiting piece start", {"red": "start 3", "blue": ""}),
    ],
)
def test_a_move_that_is_allowed_anyway_pushes_where_it_can(red, blue, attempt, after):
    game, state = table(red, blue, "red")
    landed = game.allow(state, *Attempt.read(attempt))
    assert (out(game, landed), game.actor(landed)) == (after, "blue")


def test_a_board_needs_an_unbroken_track_in_all_six_colours_and_whole_goals():
    ours = our_board(GAME)
    broken = replace(ours, links=tuple(link for link in ours.links if link.origin != "9"))
    short_goal = replace(ours, fields=tuple(field for field in ours.fields if field.id != "red:goal2"))
    for board, cause in (
        (broken, "reach field 10"),
        (lay_out(SIX_COLOURS[1:]), "die: red"),
        (short_goal, "has 3"),
    ):
        with pytest.raises(Fault, match=cause):
            make_game(GAME, board=board)


def test_a_track_ten_times_as_long_is_played_to_the_end():
    assert played_match(make_setup(GAME, board=lay_out(SIX_COLOURS * 40))).step.outcome.winners
