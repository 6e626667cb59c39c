"""What is made of a table, with a perfect eye in place of the camera."""

from itertools import islice

import pytest

from prehistoric.core.match import Match
from prehistoric.watching.mistakes import LEFT_STANDING
from prehistoric.watching.news import Doubt, Mistake, Played, PutRight
from prehistoric.watching.position import table_of
from tests.support.following import RACES, PerfectEye, random_moves, real_match

YARD = ["yard"] * 2


@pytest.fixture
def eye():
    """Člověče, with red on turn."""
    position = {"red": ["3", "12", *YARD], "green": ["7", "25", *YARD]}
    return PerfectEye(Match.at(real_match("clovece", "red,green").setup, position, "red"))


def logged(eye):
    return [entry for entry in eye.match.log[: eye.match.cursor] if not entry.startswith("fix")]


def belongs(mistake):
    return [(piece.owner, piece.field, field) for piece, field in mistake.shifts]


@pytest.mark.parametrize("name", RACES)
@pytest.mark.parametrize("dice", [True, False], ids=["read", "inferred"])
def test_a_game_is_followed_and_nobody_is_accused(name, dice):
    eye = PerfectEye(real_match(name))
    for move in islice(random_moves(eye.game, eye.match.state, seed=2), 20):
        if name == "tyrannosaurus" and not dice and len(move.throws) > 1:  # A fight has too many to guess.
            assert eye.show(move.table).needs_throw
            return
        for faces, _kinds in move.throws if dice else ():
            eye.throw(*faces)
        assert isinstance(eye.show(move.table), Played)
        assert table_of(eye.game, eye.match.state) == move.table


def test_a_fight_whose_dice_were_seen_but_not_read_accuses_nobody():
    eye = PerfectEye(real_match("tyrannosaurus"))
    first, fight = islice(random_moves(eye.game, eye.match.state, seed=0), 2)
    eye.throw(*first.throws[0][0]).show(first.table)
    for _ in fight.throws:
        eye.follower.saw_throw(None)
    assert eye.show(fight.table).needs_throw


def test_a_throw_of_which_a_die_was_overlooked_is_made_up_from_the_move():
    eye = PerfectEye(real_match("tyrannosaurus"))
    move = next(random_moves(eye.game, eye.match.state, seed=0))
    ((faces, _kinds),) = move.throws
    assert isinstance(eye.throw(*faces[1:]).show(move.table), Played)
    assert table_of(eye.game, eye.match.state) == move.table


def test_an_unread_throw_is_inferred_from_the_move(eye):
    eye.shift("red 12 17")
    assert logged(eye) == ["throw 5", "move 12 17"]


def test_two_moves_in_a_row_are_both_taken(eye):
    eye.shift("red 12 14", "green 25 28")
    assert logged(eye) == ["throw 2", "move 12 14", "throw 3", "move 25 28"]


def test_a_piece_that_only_rested_is_moved_on(eye):
    eye.shift("red 12 14")
    eye.shift("red 14 17")
    assert logged(eye) == ["throw 5", "move 12 17"]


def test_a_miscount_is_called_and_counting_on_puts_it_right(eye):
    assert belongs(eye.throw(5).shift("red 12 16")) == [("red", "16", "17")]
    assert logged(eye) == []
    eye.shift("red 16 17")
    assert logged(eye) == ["throw 5", "move 12 17"]


def test_a_miscount_stays_wrong_when_the_die_is_picked_up(eye):
    mistake = eye.throw(5).shift("red 12 16")
    eye.dice_lie = False
    assert eye.shift() is None
    assert eye.follower.open == mistake


def test_a_move_out_of_turn_is_called_and_taking_it_back_settles_it(eye):
    assert belongs(eye.throw(2).shift("green 25 27")) == [("green", "27", "25")]
    assert eye.shift("green 27 25") == PutRight()


@pytest.mark.parametrize("shoved", [(), ("green 7 8",)], ids=["on its field", "onto the next"])
def test_a_victim_left_standing_is_sent_home(eye, shoved):
    mistake = eye.throw(4).shift("red 3 7", *shoved)
    assert (mistake.refusal, belongs(mistake)) == (LEFT_STANDING, [("green", "7", "green:yard")])


def test_a_field_too_far_is_no_turn_unseen_and_can_be_put_right_after_the_next_throw():
    position = {"red": ["3", "12", *YARD], "green": ["yard", "yard", *YARD]}
    eye = PerfectEye(Match.at(real_match("clovece", "red,green").setup, position, "green"))
    assert isinstance(eye.throw(5).shift("red 12 18"), Mistake)  # Green's lost throw was missed.
    eye.throw(2).shift("red 18 17")
    assert logged(eye)[-2:] == ["throw 5", "move 12 17"]


def test_a_miscount_is_called_when_a_piece_has_left_the_board():
    position = {"hunter": "centre", "red": "5", "green": "caught"}
    eye = PerfectEye(Match.at(real_match("trex-na-lovu").setup, position, "red"))
    assert belongs(eye.throw(1, 2).shift("red 5 9")) == [("red", "9", "8")]


def test_a_faint_piece_is_asked_about_and_never_called_wrong(eye):
    assert isinstance(eye.throw(5).shift("red 12 16", strength=0.25), Doubt)


def test_play_goes_on_from_a_mistake_that_people_let_stand(eye):
    assert isinstance(eye.throw(5).shift("red 12 16"), Mistake)
    assert isinstance(eye.throw(3).shift("green 25 28"), Played)
    assert table_of(eye.game, eye.match.state) == eye.follower.table


def test_a_die_that_people_have_overruled_accuses_nobody_until_it_fits_again(eye):
    assert isinstance(eye.throw(5).shift("red 12 16"), Mistake)
    eye.throw(3).shift("green 25 28")
    assert isinstance(eye.throw(1).shift("red 16 20"), Played)
    for move in ("green 28 29", "red 20 21", "green 29 30", "red 21 22"):
        eye.throw(1).shift(move)
    assert isinstance(eye.throw(1).shift("green 30 33"), Mistake)


def test_a_table_that_lags_behind_taps_is_left_to_catch_up(eye):
    for entry in ("throw 2", "move 12 14", "throw 3", "move 25 28"):
        eye.match.play(entry)
    assert eye.shift("red 12 14") is None
    assert not eye.follower.agrees
    assert eye.shift("green 25 28") is None
    assert eye.follower.agrees
