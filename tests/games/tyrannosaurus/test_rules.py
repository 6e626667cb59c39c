import pytest

from prehistoric.core.boardgame import Attempt
from prehistoric.core.events import Piece
from prehistoric.core.fault import Fault
from tests.support.games import make_game

GAME = make_game("tyrannosaurus")


def table(red="", green="", t_rex="30"):
    """Red to throw. Dinosaurs that are not named wait on the Start."""
    herds = {"red": red.split(), "green": green.split()}
    position = {seat: fields + ["start"] * (4 - len(fields)) for seat, fields in herds.items()}
    return GAME.state_from({**position, "t-rex": t_rex}, "red")


def play(state, *actions):
    for action in actions:
        chance = GAME.chance(state)
        assert action in (chance.outcomes if chance else GAME.actions(state))
        state = GAME.apply(state, action)
    return state


def whites(one, other, red="", green=""):
    """With the T-Rex already moved, to field 31."""
    return play(table(red, green), f"throw 1 {one} {other}", "t-rex 31")


def ends(state):
    return {action.split()[1] for action in GAME.actions(state)}


def herd(state, seat):
    return sorted(GAME.position(state)[seat])


def rule(state, field, target=None, owner="red"):
    return GAME.attempt_refusal(state, Attempt(Piece(owner, GAME.field_id(owner, field)), target)).rule


def test_ty_1_the_highest_total_starts_and_ties_throw_again():
    tied = play(GAME.start(), "throw 1 2 6", "throw 3 3 3")
    assert tied.roll_off
    state = play(tied, "throw 6 1 1", "throw 2 3 4")
    assert (GAME.actor(state), state.roll_off, state.turns) == ("green", None, 0)


@pytest.mark.parametrize(
    ("t_rex", "black", "reached"),
    [
        ("den", 1, {"20"}),
        ("den", 3, {"22", "15"}),
        ("2", 3, {"5", "36"}),
        ("14", 2, {"16", "19", "6"}),
        ("18", 2, {"25", "16"}),
        ("21", 2, {"23", "19"}),
    ],
)
def test_ty_2_the_t_rex_goes_one_way_on_orange_fields(t_rex, black, reached):
    assert ends(play(table(t_rex=t_rex), f"throw {black} 1 1")) == reached


def test_ty_2_the_t_rex_moves_first():
    state = play(table("5"), "throw 1 2 3")
    assert rule(state, "5") == rule(state, "30", "33", owner="t-rex") == "TY-2"


@pytest.mark.parametrize(("red", "green", "prey"), [("32", "31", "red"), ("31", "32", "green")])
def test_ty_3_he_catches_whoever_stands_where_he_ends(red, green, prey):
    state = play(table(red, green), "throw 2 1 1", "t-rex 32")
    assert [piece for piece in GAME.pieces(state) if piece.field == "den"] == [Piece(prey, "den")]


def test_ty_4_one_dinosaur_takes_the_sum_or_two_take_a_die_each():
    state = whites(1, 3, "2 24 den den")
    assert set(GAME.actions(state)) == {
        *("move 2 3 by 1", "move 2 5 by 3", "move 2 8 by 3", "move 2 6 by 4", "move 2 9 by 4"),
        *("move 24 25 by 1", "move 24 27 by 3", "move 24 30 by 3", "move 24 28 by 4"),
    }
    assert GAME.actor(play(state, "move 2 9 by 4")) == "green"
    split = play(state, "move 2 8 by 3")
    assert list(GAME.actions(split)) == ["move 24 25 by 1"]
    assert rule(split, "8") == "TY-4"


def test_ty_4_both_dice_must_be_used_if_they_can_be():
    state = whites(1, 2, "13 den den den")
    assert set(GAME.actions(state)) == {"move 13 16 by 3", "move 13 19 by 3"}
    assert "Both" in str(GAME.attempt_refusal(state, Attempt(Piece("red", "13"), "14")))


def test_ty_4_otherwise_either_one_is():
    assert set(GAME.actions(whites(3, 4, "37 den den den"))) == {"move 37 home3 by 3", "move 37 home4 by 4"}


def test_ty_5_no_dinosaur_ends_on_its_own_colour_or_the_t_rex():
    assert rule(whites(1, 1, "35 36 37 den"), "35") == "TY-5"
    state = whites(1, 1, "26 den den den")
    assert list(GAME.actions(state)) == ["move 26 28 by 2"]
    assert rule(state, "26", "31") == "TY-5"


def test_ty_6_a_white_six_frees_a_dinosaur_and_that_is_its_move():
    state = play(whites(6, 2, "den den den 13"), "free")
    assert herd(state, "red") == ["13", "den", "den", "start"]
    assert list(GAME.actions(state)) == ["move 13 15 by 2"]
    assert herd(play(whites(6, 6, "den den den den"), "free", "free"), "red").count("start") == 2


def test_ty_6_neither_a_sum_nor_a_black_six_nor_a_fresh_catch_will_do():
    assert rule(whites(2, 4, "den"), "den") == "TY-6"
    assert rule(play(table("den"), "throw 6 1 1", "t-rex 36"), "den") == "TY-6"
    assert rule(whites(6, 1, "31"), "den") == "TY-6"
    assert "free" in GAME.actions(whites(6, 1, "31 den"))


@pytest.mark.parametrize(("defence", "loser", "winner"), [("4 4", "green", "red"), ("4 5", "red", "green")])
def test_ty_7_the_loser_chooses_a_riverbed_field_and_a_tie_goes_to_the_defender(defence, loser, winner):
    attacked = play(whites(1, 2, "13 8", "14"), "move 13 14 by 1", "throw 3 3 3")
    assert GAME.actor(attacked) == "green"
    state = play(attacked, f"throw {defence}")
    assert (GAME.actor(state), ends(state)) == (loser, {"7", "9", "10", "11", "12"})
    state = play(state, "retreat 11")
    assert ("11" in herd(state, loser), "14" in herd(state, winner)) == (True, True)
    assert (GAME.actor(state), state.whites) == ("green", ())


def test_ty_7_a_full_riverbed_sends_the_loser_to_the_start():
    state = play(whites(1, 2, "13 7 8 9", "14 10 11 12"), "move 13 14 by 1", "throw 6 6 6", "throw 1 1")
    assert herd(play(state, "retreat start"), "green") == ["10", "11", "12", "start"]


def test_ty_7_a_fight_with_the_first_die_is_allowed():
    assert "move 13 14 by 1" in GAME.actions(whites(1, 2, "13 den den den", "14"))


def test_ty_8_home_needs_the_exact_count_and_the_first_with_four_there_wins():
    assert rule(whites(5, 6, "37 home2 home3 home4"), "37") == "TY-8"
    assert str(GAME.why_lost(whites(5, 6, "37 home2 home3 home4"))).endswith("needs exactly 1.")
    assert "move home1 home4 by 3" in GAME.actions(whites(3, 2, "home1 home2 13"))
    assert GAME.outcome(play(whites(1, 6, "37 home2 home3 home4"), "move 37 home1 by 1")).winners == ("red",)


@pytest.mark.parametrize(
    ("red", "green", "t_rex"),
    [("5", "5", "30"), ("5", "", "5"), ("", "", "8"), ("home1 home1", "", "den"), ("1 2 3 4 5", "", "den")],
)
def test_impossible_positions_are_refused(red, green, t_rex):
    with pytest.raises(Fault):
        table(red, green, t_rex)


def test_a_fix_in_mid_turn_keeps_the_die_that_is_left():
    state = play(whites(1, 2, "13 24"), "move 13 14 by 1")
    position = GAME.relocate(GAME.position(state), Piece("green", "green:start"), "5")
    assert GAME.state_from(position, "red", state).whites == (2,)
    assert GAME.state_from(position, "green", state).whites == ()


def overruled(state, piece, target):
    return GAME.allow(state, piece, target)


def test_an_overruled_t_rex_still_catches_and_leaves_the_white_dice():
    state = overruled(play(table(green="5"), "throw 1 2 3"), Piece("t-rex", "30"), "5")
    assert (state.t_rex, state.black, state.whites, herd(state, "green")[0]) == ("5", 0, (2, 3), "den")


def test_a_dinosaur_that_is_allowed_onto_a_rival_fights():
    state = overruled(whites(1, 2, "13", "20"), Piece("red", "13"), "20")
    assert (GAME.actor(state), herd(state, "red")[0], herd(state, "green")[0]) == ("red", "20", "20")
    assert state.fight.field == "20"
