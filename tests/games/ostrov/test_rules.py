from dataclasses import replace

import pytest

from prehistoric.core.board import Link
from prehistoric.core.boardfile import our_board
from prehistoric.core.boardgame import Attempt
from prehistoric.core.fault import Fault
from tests.support.games import make_game, throw

WHITE, BLACK = "outer17", "outer11"


def play(game, state, *faces):
    for face in faces:
        state = throw(game, state, face)
        (action,) = game.actions(state)
        state = game.apply(state, action)
    return state


def table(**position):
    game = make_game("ostrov", ",".join(position))
    return game, game.state_from(position, "red")


def test_our_board_has_162_arrows_and_a_win_in_four():
    game = make_game("ostrov", first="red")
    assert len(game.board.links) == 162
    assert game.outcome(play(game, game.start(), 1, 2, 1, 5, 6, 2, 6)).winners == ("red",)


def test_os_1_follow_the_arrow_or_stay_and_share_fields():
    game, state = table(red="start", green="green2")
    assert play(game, state, 3).fields == ("green2", "green2")
    game, state = table(red="outer12", green="start")
    stayed = play(game, state, 6)
    assert (stayed.fields, game.actor(stayed)) == (state.fields, "green")
    assert game.attempt_refusal(throw(game, state, 6), Attempt.read("try red outer12 piece")).rule == "OS-1"


def test_os_2_only_a_six_leaves_the_white_field():
    game, state = table(red=WHITE, green="start")
    assert [play(game, state, face).fields[0] for face in range(1, 7)] == [WHITE] * 5 + ["lagoon"]
    assert game.attempt_refusal(throw(game, state, 5), Attempt.read(f"try red {WHITE} piece")).rule == "OS-2"


def test_os_3_the_black_field():
    game, state = table(red=BLACK, green="start")
    ends = [play(game, state, face).fields[0] for face in range(1, 7)]
    assert ends == ["blue8", "blue7", "outer10", "lost", BLACK, BLACK]
    assert game.actor(play(game, state, 4, 1)) == "green"


def test_os_4_the_last_must_still_arrive_and_nobody_may_win():
    game, state = table(red=BLACK, green=WHITE)
    assert game.outcome(play(game, state, 4, 1)) is None
    outcome = game.outcome(play(game, state, 4, 1, 6))
    assert (outcome.winners, outcome.final) == (("green",), True)
    game, state = table(red=BLACK, green=BLACK)
    assert game.outcome(play(game, state, 4, 4)).winners == ()


def test_all_5_the_others_play_on_for_places():
    game, state = table(red=WHITE, blue=BLACK, green=WHITE)
    assert not game.outcome(play(game, state, 6, 4)).final
    outcome = game.outcome(play(game, state, 6, 4, 6))
    assert (outcome.places[:2], outcome.final) == (("red", "green"), True)


def test_the_colour_die_is_thrown_when_chosen():
    game = make_game("ostrov", die="colour")
    assert game.chance(game.start()).dice == ("colour",)


@pytest.mark.parametrize("red", ["nowhere", ["start", "start"], [], 3, None, {"pawn": "start"}])
def test_a_position_that_is_not_one_field_is_refused(red):
    with pytest.raises(Fault):
        table(red=red, green="start")


def changed(*arrows):
    """Our board with these (field, number, target) in place of its own. No target takes the arrow away."""
    board, keys = our_board("ostrov"), {arrow[:2] for arrow in arrows}
    kept = [link for link in board.links if (link.origin, link.number) not in keys]
    return replace(
        board, links=(*kept, *(Link(f, target, "arrow", number=n) for f, n, target in arrows if target))
    )


@pytest.mark.parametrize(
    ("arrows", "reason", "field"),
    [
        ([("blue3", 2, None)], "lacks arrow 2", "blue3"),
        ([(WHITE, 1, "outer0")], "must not have arrow 1", WHITE),
        ([(WHITE, 6, "outer0")], "lagoon is reached", WHITE),
        ([("outer3", 1, "lost")], "volcano is reached", "outer3"),
        ([("blue3", 2, "blue4"), ("blue3", 2, "blue2")], "two arrows", "blue3"),
        ([("blue3", 2, "blue3")], "another field", "blue3"),
        ([("outer3", n, None) for n in range(1, 7)], "No arrows lead", "outer3"),
        ([("start", 1, WHITE)], "not 2", WHITE),
    ],
)
def test_a_faulty_board_is_refused_at_its_field(arrows, reason, field):
    with pytest.raises(Fault, match=reason) as refused:
        make_game("ostrov", board=changed(*arrows))
    assert refused.value.facts["field"] == field


def test_a_board_of_ten_times_the_size_plays():
    """The outer ring grows by a long one-way detour."""
    board = changed(("outer3", 1, "far0"))
    detour = [f"far{n}" for n in range(350)]
    fields = (*board.fields, *(board["outer3"]._replace(id=field) for field in detour))
    ways = zip(detour, [*detour[1:], "outer2"], strict=True)
    links = (*board.links, *(Link(*way, "arrow", number=n) for way in ways for n in range(1, 7)))
    game = make_game("ostrov", board=replace(board, fields=fields, links=links))
    state = game.state_from({"red": "outer3", "green": "outer17"}, "red")
    assert play(game, state, *[1] * 701).fields[0] == "outer2"
