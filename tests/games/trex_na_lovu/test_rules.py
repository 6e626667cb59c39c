from dataclasses import replace

import pytest

from prehistoric.boardmaking.layout import chain
from prehistoric.computer.simulation import Simulation
from prehistoric.core.board import Link
from prehistoric.core.boardfile import our_board
from prehistoric.core.boardgame import Attempt
from prehistoric.core.chance import throw_of
from prehistoric.core.fault import Fault
from prehistoric.games.trex_na_lovu import TITLE
from prehistoric.games.trex_na_lovu.events import Bounced, Ran
from tests.support.games import lopsided_board, make_game, make_setup, played_match

GAME = "trex-na-lovu"


def table(turn="red", board=None, **position):
    position = {"hunter": "centre", **position}
    game = make_game(GAME, ",".join(position), board=board)
    return game, game.state_from(position, turn)


def play(game, state, *entries):
    """Two digits are a throw. A prey's run follows by itself."""
    for entry in entries:
        state = game.apply(state, throw_of(*divmod(entry, 10)) if isinstance(entry, int) else entry)
        if state.throw and not state.hunting:
            state = game.apply(state, "run")
    return state


def test_tl_1_the_highest_double_hunts_and_moves_after_all_prey():
    game = make_game(GAME, "red,blue,green")
    state = play(game, game.start(), 22, 44, 65)
    assert state.roles == ("red", "hunter", "green")
    assert [game.actor(play(game, state, *[12] * turns)) for turns in range(3)] == ["green", "red", "blue"]


def test_tl_1_without_a_double_all_throw_again_and_equal_doubles_among_themselves():
    game = make_game(GAME, "red,blue,green")
    assert play(game, game.start(), 12, 34, 56).casting.roll_off.contenders == (0, 1, 2)
    tied = play(game, game.start(), 33, 11, 33)
    assert tied.casting.roll_off.contenders == (0, 2)
    assert play(game, tied, 12, 34, 12, 11).roles == ("red", "blue", "hunter")


@pytest.mark.parametrize(
    ("players", "entries", "roles"),
    [
        ("red,blue,green,yellow,brown", (12, 66, 12, 12, 12), "red hunter green yellow blue"),
        ("red,blue,green,yellow,brown", ("hunter brown",), "red blue green yellow hunter"),
        ("hunter,green", (), "green hunter"),
        ("hunter,brown,red", (), "red blue hunter"),
    ],
)
def test_tl_1_every_prey_gets_a_colour_and_a_hunters_seat_needs_no_throw(players, entries, roles):
    game = make_game(GAME, players)
    state = play(game, game.start(), *entries)
    assert (state.roles, state.casting) == (tuple(roles.split()), None)


def test_tl_2_prey_run_the_sum_and_do_not_count_occupied_fields():
    game, state = table(red="1", blue="3", hunter="4")
    assert game.position(play(game, state, 23))["red"] == "8"
    run = game.move_of(game.apply(state, throw_of(1, 2)), "run")
    assert (run.path, run.skips) == (("2", "5", "6"), True)


def test_tl_2_a_colour_follows_a_loop_of_its_own():
    game, state = table("yellow", lopsided_board(GAME), yellow="7", red="1")
    assert game.position(play(game, state, 21))["yellow"] == "yellow:1"


@pytest.mark.parametrize(
    ("origin", "throws", "end", "turn"),
    [("1", [22], "5", "red"), ("1", [22, 33], "11", "hunter"), ("38", [33], "38", "hunter")],
)
def test_tl_3_only_a_first_double_that_does_not_bounce_earns_a_throw(origin, throws, end, turn):
    game, state = table(red=origin)
    after = play(game, state, *throws)
    assert (game.position(after)["red"], game.actor(after)) == (end, turn)


def test_tl_4_the_hunter_goes_by_either_die_their_sum_or_their_difference():
    game, state = table("hunter", red="2", hunter="4")
    ends = {action.removeprefix("hunt ") for action in game.actions(play(game, state, 32))}
    assert ends == {"4a", "4b", "4c", "9d", "39d", "centre"}


def test_tl_4_a_double_lets_him_stay_but_he_never_steps_straight_back():
    game, state = table("hunter", red="2", hunter="4a")
    thrown = play(game, state, 11)
    assert set(game.actions(thrown)) == {"stay", "hunt 4", "hunt 4b", "hunt 4c"}
    assert game.attempt_refusal(thrown, Attempt.read("try hunter 4a piece 4d")).rule == "TL-4"


def test_tl_4_he_catches_only_where_he_ends():
    game, state = table("hunter", red="4", blue="9")
    assert game.position(play(game, state, 52, "hunt 4")) == {"hunter": "4", "red": "caught", "blue": "9"}


def test_tl_4_with_no_length_to_walk_he_stays():
    ours = our_board(GAME)
    fields = tuple(field for field in ours.fields if field.kind != "orange")
    links = [link for link in ours.links if link.kind == "path"]
    links += [Link("centre", star.id, "hunt") for star in ours.of_kind("star")]
    game, state = table("hunter", replace(ours, fields=fields, links=tuple(links)), red="4")
    assert game.actions(play(game, state, 52)) == ("pass",)
    assert game.actor(play(game, state, 52, "pass")) == "red"


def test_tl_5_too_much_bounces_back_over_occupied_fields():
    (game, state), events = table(red="38", blue="40"), []
    after = game.apply(game.apply(state, throw_of(3, 2)), "run", events)
    assert [(type(event), event.path) for event in events] == [
        (Ran, ("39", "1")),
        (Bounced, ("39", "38", "37")),
    ]
    assert game.position(after)["red"] == "37"


def test_tl_5_the_own_start_counts_even_with_a_rival_on_it():
    game, state = table(red="38", blue="1")
    assert game.position(play(game, state, 21)) == {"hunter": "centre", "red": "home", "blue": "1"}


def test_tl_6_play_goes_on_until_no_prey_is_left_and_all_who_are_home_win():
    game, state = table(red="38", blue="8", green="4")
    two_home = play(game, state, 21, 21)
    assert game.outcome(two_home) is None
    assert game.outcome(play(game, two_home, 32, 52, "hunt 9")).winners == ("red", "blue")


def test_tl_6_the_hunter_wins_by_catching_all():
    game, state = table("hunter", red="4", blue="caught")
    assert game.outcome(play(game, state, 52, "hunt 4")).winners == ("hunter",)


def test_tl_7_the_role_passes_clockwise_and_the_most_points_win():
    game = make_game(GAME, "red,blue,green", series=True)
    state, hunts = play(game, game.start(), "hunter blue"), []
    for fates in (
        {"red": "home", "green": "home"},
        {"red": "caught", "green": "caught"},
        {"red": "home", "green": "caught"},
    ):
        state = play(game, state, "next-hunt") if hunts else state
        hunts.append((state.roles, game.actor(state)))
        assert game.outcome(state) is None
        state = game.state_from({"hunter": "centre", **fates}, "red", state)
    assert hunts == [
        (("red", "hunter", "green"), "green"),
        (("red", "green", "hunter"), "red"),
        (("hunter", "green", "red"), "blue"),
    ]
    assert state.results == ({0, 2}, {2}, {2})
    assert game.outcome(state).winners == ("green",)


def test_tl_7_a_tie_is_shared():
    game = make_game(GAME, "red,green", series=True, first="red")
    first = game.state_from({"hunter": "centre", "red": "home"}, "red", game.start())
    second = game.state_from({"hunter": "centre", "red": "home"}, "red", play(game, first, "next-hunt"))
    assert game.outcome(second).winners == ("red", "green")


def test_a_simulation_plays_single_hunts_with_the_first_player_hunting():
    simulation = Simulation(TITLE, ["normal", "random", "random"], {"series": "true"})
    assert {
        (game.hunts, game.start().roles[game.seats.index(simulation.seats[0])]) for game in simulation.games
    } == {(1, "hunter")}


@pytest.mark.parametrize(
    ("position", "cause"),
    [
        ({"red": "4", "hunter": "4"}, "cannot share"),
        ({"red": "4a"}, "cannot stand"),
        ({"red": "3", "hunter": "5"}, "cannot stand"),
        ({"red": ["3", "5"]}, "notation"),
    ],
)
def test_an_impossible_position_is_refused(position, cause):
    with pytest.raises(Fault, match=cause):
        table(**position)


@pytest.mark.parametrize(
    ("turn", "attempt", "change"),
    [
        ("hunter", "try hunter centre piece 9", {"hunter": "9", "blue": "caught"}),
        ("red", "try red 2 piece 9", {"red": "10"}),
        ("red", "try red 2 piece 1", {"red": "home"}),
    ],
)
def test_a_move_that_is_allowed_anyway_has_its_usual_effect(turn, attempt, change):
    game, state = table(turn, red="2", blue="9")
    after = game.allow(game.apply(state, throw_of(1, 2)), *Attempt.read(attempt))
    assert game.position(after) == game.position(state) | change


@pytest.mark.parametrize(
    ("cut", "added", "field"),
    [(("40", "1"), (), "40"), (("9", "9a"), (), "9"), ((), (Link("4a", "5", "hunt"),), "5")],
)
def test_a_faulty_board_is_refused_at_its_field(cut, added, field):
    ours = our_board(GAME)
    board = replace(ours, links=(*(link for link in ours.links if link[:2] != cut), *added))
    with pytest.raises(Fault) as refused:
        make_game(GAME, "red,hunter", board=board)
    assert refused.value.facts["field"] == field


def test_a_loop_ten_times_as_long_is_played_to_the_end():
    ours = our_board(GAME)
    detour = [ours["2"]._replace(id=f"2.{n}") for n in range(360)]
    way = chain(["2", *(field.id for field in detour), "3"])
    links = (*(link for link in ours.links if link.origin != "2"), *way)
    board = replace(ours, fields=(*ours.fields, *detour), links=links)
    assert played_match(make_setup(GAME, "red,green,hunter", board=board)).step.outcome.winners
