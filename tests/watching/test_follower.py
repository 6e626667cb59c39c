"""What is made of a table, with a perfect eye in place of the camera."""

from dataclasses import replace
from itertools import islice

import pytest

from prehistoric.core.match import Match
from prehistoric.drawing.scenes import scene_for
from prehistoric.screens.tally.throws import throws_in
from prehistoric.session.session import Session
from prehistoric.watching.mistakes import LEFT_STANDING
from prehistoric.watching.news import Doubt, Mistake, Played, PutRight
from prehistoric.watching.position import table_of
from tests.support.device import awaited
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
        for faces, _kinds in move.throws if dice else ():
            eye.throw(*faces)
        assert isinstance(eye.show(move.table), Played)
        assert table_of(eye.game, eye.match.state) == move.table


@pytest.mark.parametrize("name", RACES)
def test_no_throw_that_was_inferred_is_counted(name):
    eye = PerfectEye(real_match(name))
    for move in islice(random_moves(eye.game, eye.match.state, seed=2), 5):
        eye.show(move.table)
    assert any(entry.startswith("throw ") for entry in logged(eye))
    assert throws_in(eye.match) == []


def in_the_canyon(red="14", t_rex="30"):
    """Tyrannosaurus Rex, with red on turn and green on field 16."""
    position = {"t-rex": t_rex, "red": [red, *["start"] * 3], "green": ["16", *["start"] * 3]}
    return PerfectEye(Match.at(real_match("tyrannosaurus", "red,green").setup, position, "red"))


@pytest.mark.parametrize("throws", [[], [None] * 3, [(1, 1, 1)], [(1, 1, 1), (3, 3, 3)], [(1, 1, 1), (3, 3)]])
@pytest.mark.parametrize("moves", [["red 14 16", "green 16 9"], ["red 14 9"]], ids=["won", "lost"])
def test_the_pieces_tell_who_won_a_fight_whose_dice_were_not_all_read(throws, moves):
    eye = in_the_canyon()
    for faces in throws:
        eye.throw(*faces) if faces else eye.follower.saw_throw(None)
    assert isinstance(eye.shift("t-rex 30 31", *moves), Played)
    assert (eye.follower.agrees, eye.match.state.turn) == (True, 1)


def test_of_a_fight_only_the_dice_that_were_read_are_counted():
    eye = in_the_canyon().throw(1, 2, 3)
    eye.shift("t-rex 30 31")
    eye.shift("red 14 16", "green 16 9")
    assert sum(entry.startswith("throw ") for entry in logged(eye)) == 3
    assert [throw.faces for throw in throws_in(eye.match)] == [(1, 2, 3)]


@pytest.mark.parametrize(
    ("throws", "result"),
    [
        ([], "Red Dino, you keep the field!"),
        ([(6, 6, 5)], "Red Dino, you keep the field!"),
        ([(6, 6, 5), (1, 2)], "Red Dino, it is 17 to 3! You keep the field."),
    ],
)
def test_a_fights_score_is_told_only_if_all_its_dice_were_read(throws, result):
    eye = in_the_canyon().throw(1, 1, 1)
    for faces in throws:
        eye.throw(*faces)
    eye.shift("t-rex 30 31", "red 14 16", "green 16 9")
    tell = scene_for(eye.game).narrator.tell
    told = [tell(event) for index in range(eye.match.cursor) for event in eye.match.events_of(index)]
    assert [sentence for sentence in told if "keep" in sentence] == [result]
    assert sum("you throw" in sentence for sentence in told) == 1 + len(throws)


def test_the_retreat_of_a_fights_known_winner_is_not_taken():
    eye = in_the_canyon().throw(1, 1, 1).throw(6, 6, 5).throw(1, 2)
    assert isinstance(eye.shift("t-rex 30 31", "red 14 9"), Mistake | Doubt)


def test_a_beaten_attacker_may_end_where_it_began():
    eye = in_the_canyon(red="9").throw(1, 1, 6).throw(1, 1, 2).throw(6, 5)
    eye.shift("t-rex 30 31")
    assert isinstance(eye.throw(1, 1, 1).shift("t-rex 31 32", "green 16 18"), Played)
    assert "retreat 9" in eye.match.log


def test_a_die_that_was_guessed_is_guessed_again_for_the_next_dinosaur():
    eye = in_the_canyon()
    for move in ("t-rex 30 31", "red 14 15", "red start 4"):
        assert isinstance(eye.shift(move), Played)
    assert logged(eye)[0] == "throw 1 1 4"


def test_a_forced_move_by_the_wrong_black_die_is_taken_back():
    eye = in_the_canyon(t_rex="den").throw(1, 2, 2)
    eye.match.play("throw 1 2 2")
    eye.match.play(eye.game.actions(eye.match.state)[0])
    field = next(iter(eye.game.prowl.ways("den", 2)))
    assert isinstance(eye.shift(f"t-rex den {field}"), Played)
    assert logged(eye) == ["throw 2 1 2", f"t-rex {field}"]


def test_a_forced_move_that_is_logged_already_is_not_told_again():
    position = {"red": ["12", "yard", *YARD], "green": ["7", "25", *YARD]}
    eye = PerfectEye(Match.at(real_match("clovece", "red,green").setup, position, "red")).throw(5)
    for entry in ("throw 5", "move 12 17"):
        eye.match.play(entry)
    assert eye.shift("red 12 17") is None
    assert (eye.follower.agrees, eye.follower.has_unplayed_throws) == (True, False)


def test_an_unseen_double_throws_again():
    position = {"hunter": "centre", "red": "5", "green": "20"}
    eye = PerfectEye(Match.at(real_match("trex-na-lovu").setup, position, "red"))
    eye.shift("red 5 9")
    eye.dice_lie = False
    assert isinstance(eye.throw(1, 2).shift("red 9 12"), Played)
    assert logged(eye) == ["throw 2 2", "run", "throw 1 2", "run"]


def test_a_piece_that_only_rested_is_moved_on_after_the_computer_has_thrown():
    setup = real_match("clovece", "red,green:easy").setup
    setup = replace(setup, players=(setup.players[0], replace(setup.players[1], real_dice=False)))
    eye = PerfectEye(Match.at(setup, {"red": ["3", "12", *YARD], "green": ["7", "25", *YARD]}, "red"))
    eye.shift("red 12 14")
    awaited(Session(eye.match).play())
    eye.shift("red 14 17")
    assert logged(eye) == ["throw 5", "move 12 17"]


def test_a_computers_move_by_a_real_die_is_taken():
    setup = real_match("clovece", "red,green:easy").setup
    eye = PerfectEye(Match.at(setup, {"red": ["3", "12", *YARD], "green": ["7", "25", *YARD]}, "green"))
    eye.throw(2).match.play("throw 2")
    eye.match.intend("move 25 27")
    assert eye.shift("green 25 27") == Played(1, ("move 25 27",))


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
