import pytest

from prehistoric.core.boardgame import Attempt
from prehistoric.core.events import Piece
from tests.support.games import make_game, throw

GAME = make_game("clovece-turnaj")


def table(red, green=""):
    named = {"red": red.split(), "green": green.split()}
    return GAME.state_from(
        {seat: fields + ["yard"] * (4 - len(fields)) for seat, fields in named.items()}, "red"
    )


def entered(red, green=""):
    return GAME.apply(throw(GAME, table(red, green), 6), "move yard 1")


def moves(state, *faces):
    return list(GAME.actions(throw(GAME, state, *faces)))


def reason(state, face, field):
    return GAME.attempt_refusal(throw(GAME, state, face), Attempt(Piece("red", field))).rule


def test_to_1_those_tied_for_highest_throw_again():
    game = make_game("clovece-turnaj", "red,blue,green")
    tied = throw(game, game.start(), 5, 2, 5)
    assert tied.roll_off.contenders == (0, 2)
    decided = throw(game, tied, 1, 3)
    assert (game.actor(decided), decided.roll_off, decided.tries) == ("green", None, 3)


@pytest.mark.parametrize(("red", "tries"), [("", 3), ("goal4", 1), ("7", 1)])
def test_to_2_tries_need_all_four_in_the_yard(red, tries):
    assert table(red).tries == tries


def test_to_3_a_first_six_must_enter_and_is_used_up():
    assert moves(table("10"), 6) == ["move yard 1"]
    assert reason(table("10"), 6, "10") == "TO-3"
    assert moves(entered(""), 2) == ["move 1 3"]


def test_to_4_other_sixes_are_summed():
    assert moves(table("1"), 6, 4) == ["move 1 11"]
    assert moves(entered(""), 6, 3) == ["move 1 10"]
    assert moves(table("38 goal2 goal3 goal4"), 6, 3) == ["pass"]


def test_to_5_the_piece_that_entered_moves_unless_it_was_the_last_or_cannot():
    assert moves(entered("10"), 2) == ["move 1 3"]
    assert reason(entered("10"), 2, "10") == "TO-5"
    assert moves(entered("3"), 2) == ["move 3 5"]
    assert len(moves(entered("10 20 30"), 2)) == 4


def test_to_6_capturing_is_a_duty_after_leaving_the_start():
    assert moves(table("5 10", "12"), 2) == ["move 10 12"]
    assert reason(table("5 10", "12"), 2, "5") == "TO-6"
    assert moves(entered("10", "12"), 2) == ["move 1 3"]


def test_to_7_a_first_six_takes_the_last_piece_home():
    state = throw(GAME, table("35 goal2 goal3 goal4"), 6)
    assert GAME.outcome(GAME.apply(state, "move 35 goal1")).winners == ("red",)
    assert GAME.chance(throw(GAME, table("34 goal2 goal3 goal4"), 6))
