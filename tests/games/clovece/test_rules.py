import pytest

from prehistoric.core.boardgame import Attempt
from prehistoric.core.colours import face_of
from prehistoric.core.events import Piece
from prehistoric.core.fault import Fault
from prehistoric.drawing.words import explain
from tests.support.games import make_game, throw

WHITE, RED, BLUE = face_of("white"), face_of("red"), face_of("blue")


def table(red, green="", **options):
    """Red to throw. Pieces that are not named are in the yard."""
    game = make_game("clovece", **options)
    named = {"red": red.split(), "green": green.split()}
    position = {seat: fields + ["yard"] * (game.count - len(fields)) for seat, fields in named.items()}
    return game, game.state_from(position, "red")


def moves(red, face, green="", **options):
    game, state = table(red, green, **options)
    return list(game.actions(throw(game, state, face)))


def reason(red, face, field, green="", **options):
    game, state = table(red, green, **options)
    return game.attempt_refusal(
        throw(game, state, face), Attempt(Piece("red", game.field_id("red", field)))
    ).rule


def throws_in_turn(game, state):
    """How many twos the player on turn throws before they must play one."""
    count = 0
    while game.chance(state):
        state, count = throw(game, state, 2), count + 1
    return count, state


@pytest.mark.parametrize(
    ("rule", "first", "second"),
    [("first-turn", 3, 1), ("until-entered", 3, 3), ("when-stuck", 3, 3), ("never", 1, 1)],
)
def test_cl_1_tries_on_the_first_and_second_turn(rule, first, second):
    game = make_game("clovece", three_tries=rule)
    state, counts = game.start(), []
    for _ in range(4):
        count, state = throws_in_turn(game, state)
        counts.append(count)
        state = game.apply(state, "pass")
    assert counts == [first, first, second, second]


@pytest.mark.parametrize(("red", "tries"), [("", 3), ("goal4 goal3", 3), ("goal4 goal2", 1), ("7", 1)])
def test_cl_1_when_stuck_needs_the_goal_filled_from_its_end(red, tries):
    assert table(red, three_tries="when-stuck")[1].tries == tries


def test_cl_1_until_entered_is_over_for_a_player_who_was_knocked_out():
    assert table("", three_tries="until-entered")[1].tries == 1


def test_cl_1_tries_stop_at_the_first_six():
    game = make_game("clovece")
    state = game.apply(throw(game, game.start(), 1, 6), "move yard 1")
    assert throws_in_turn(game, state)[0] == 1


@pytest.mark.parametrize(("red", "action"), [("5", "move 5 11"), ("40 goal2 goal3 goal4", "pass")])
def test_cl_2_a_six_earns_a_throw_whether_played_or_not(red, action):
    game, state = table(red)
    state = game.apply(throw(game, state, 6), action)
    assert game.actor(state) == "red"
    assert game.chance(state)


def test_cl_3_only_a_six_enters():
    assert moves("5", 6) == ["move yard 1", "move 5 11"]
    assert moves("5", 5) == ["move 5 10"]
    assert reason("5", 5, "yard") == "CL-3"


def test_cl_4_a_piece_jumps_but_never_lands_on_its_own():
    assert moves("2 5", 4) == ["move 2 6", "move 5 9"]
    assert moves("2 5", 3) == ["move 5 8"]
    assert reason("2 5", 3, "2") == "CL-4"


@pytest.mark.parametrize(
    ("red", "face", "action", "green"), [("18", 3, "move 18 21", "21"), ("", 6, "move yard 1", "1")]
)
def test_cl_5_landing_on_a_rival_sends_it_to_its_yard(red, face, action, green):
    game, state = table(red, green)
    assert game.position(game.apply(throw(game, state, face), action))["green"] == ["yard"] * 4


def test_cl_6_the_goal_needs_an_exact_throw_and_allows_jumping():
    assert moves("39 goal1", 3) == ["move 39 goal2", "move goal1 goal4"]
    assert moves("40", 5) == ["pass"]
    assert reason("40", 5, "40") == "CL-6"


@pytest.mark.parametrize("red", ["40 goal2 goal3 goal4", "40 goal4"])
def test_cl_7_all_pieces_in_the_goal_win(red):
    game, state = table(red, pieces=len(red.split()))
    assert game.outcome(state) is None
    assert game.outcome(game.apply(throw(game, state, 1), "move 40 goal1")).winners == ("red",)


def test_cl_8_the_colour_die_leads_to_the_next_field_of_its_colour():
    assert moves("1", BLUE, die="colour") == ["move 1 2"]
    assert moves("1 2", BLUE, die="colour") == ["move 2 11"]
    assert moves("2", WHITE, die="colour") == ["move yard 1", "move 2 6"]
    assert moves("", RED, die="colour", six_colour="red") == ["move yard 1"]


def test_cl_9_the_own_colour_takes_the_deepest_free_goal_field():
    assert moves("39 goal4", RED, die="colour") == ["move 39 goal3"]
    assert moves("40", BLUE, die="colour") == ["pass"]
    assert reason("40", BLUE, "40", die="colour") == "CL-9"


@pytest.mark.parametrize(
    ("red", "face", "options", "only"),
    [
        ("5", 6, {"must_enter": True}, "move yard 1"),
        ("1 9", 2, {"clear_start": True}, "move 1 3"),
        ("1 9", 2, {"must_capture": True}, "move 9 11"),
        ("1 9", 2, {"must_capture": True, "clear_start": True}, "move 1 3"),
        ("5", 6, {"must_capture": True, "must_enter": True}, "move yard 1"),
    ],
)
def test_cl_10_the_first_house_rule_that_applies_wins(red, face, options, only):
    assert moves(red, face, "11", **options) == [only]
    (other,) = {"yard", *red.split()} - {only.split()[1], "yard"}
    assert reason(red, face, other, "11", **options) == "CL-10"


def test_cl_10_head_start_puts_a_piece_on_the_start():
    game = make_game("clovece", head_start=True, pieces=2)
    assert game.position(game.start()) == {"red": ["yard", "1"], "green": ["yard", "21"]}
    assert game.start().tries == 1


@pytest.mark.parametrize(
    ("red", "green", "words"),
    [("7", "7", "share"), ("41", "", "cannot stand"), ("1 2 3 4 5", "", "number of pieces")],
)
def test_an_impossible_position_is_refused_with_its_cause(red, green, words):
    with pytest.raises(Fault, match=words):
        table(red, green)


def test_allowing_a_forbidden_move_still_knocks_out_and_keeps_a_six():
    game, state = table("5", "9")
    after = game.allow(throw(game, state, 6), Piece("red", "5"), "9")
    assert game.actor(after) == "red"
    assert game.position(after) == {"red": ["yard"] * 3 + ["9"], "green": ["yard"] * 4}


@pytest.mark.parametrize(
    ("red", "field", "words"),
    [
        ("40 goal2 goal3 goal4", "40", "needs exactly 1."),
        ("40 goal2", "40", "needs exactly 1, 3 or 4."),
        ("goal1 goal2 goal3", "goal1", "needs exactly 3."),
        ("goal3 goal4", "goal3", "already home."),
    ],
)
def test_too_far_names_only_the_throws_that_would_do(red, field, words):
    game, state = table(red)
    piece = Piece("red", game.field_id("red", field))
    assert explain(game.piece_refusal(throw(game, state, 5), piece)).endswith(words)
