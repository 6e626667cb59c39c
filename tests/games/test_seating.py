"""The board says who sits where (ALL-1), and the colours are only names (ALL-2)."""

import re
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings, strategies

from prehistoric.boardmaking.layout import mirrored, reseated
from prehistoric.computer.simulation import Simulation
from prehistoric.core.boardfile import our_board
from prehistoric.core.colours import PLAYER_COLOURS
from prehistoric.core.fault import Fault
from prehistoric.core.match import Match
from prehistoric.core.saved import read_match, write_match
from prehistoric.core.seating import from_red, seating_on, seats_for
from prehistoric.core.setup import Player, set_up
from prehistoric.games.catalogue import GAMES, find_title
from prehistoric.games.clovece.board_builder import lay_out
from tests.support.games import played_match

WOOD = ("red", "blue", "yellow", "green")
SAME_FOR_EVERY_COLOUR = {"nocni-souboj": {"goal": "any-colour"}}


def story(title, seats, seed):
    """Who acted at each step, and who won, by their places at the table."""
    board = our_board(title.board) if title.board else None
    if seating_on(board):
        setup = set_up(title, map(Player, seats), board=reseated(board, seats))
        assert setup.seats == from_red(seats)
    options = SAME_FOR_EVERY_COLOUR.get(title.id)
    board = reseated(board, seats) if seating_on(board) else board
    match, random = (
        Match(set_up(title, map(Player, seats), options, "screen", board, seats[0], seats), seed),
        Random(seed),
    )
    actors = []

    def by_place(action):
        return re.sub("|".join(seats), lambda seat: str(seats.index(seat[0])), action)

    while not match.step.over and match.cursor < 400:
        game, state = match.game, match.state
        actors.append(seats.index(game.actor(state)))
        match.play(
            match.by_chance()
            if game.chance(state)
            else random.choice(sorted(game.actions(state), key=by_place))
        )
    return actors, [seats.index(seat) for seat in match.step.outcome.winners] if match.step.over else None


@pytest.mark.parametrize("game", GAMES)
@settings(max_examples=4)
@given(seats=strategies.permutations(PLAYER_COLOURS), seed=strategies.integers(0, 99))
def test_with_the_colours_permuted_the_same_throws_give_the_same_game(game, seats, seed):
    title = find_title(game)
    assert story(title, tuple(seats), seed) == story(title, PLAYER_COLOURS, seed)


@pytest.mark.parametrize("game", ["clovece", "stehovani", "evoluce", "trex-na-lovu", "tyrannosaurus"])
def test_our_boards_seat_red_blue_green_and_yellow(game):
    assert seating_on(our_board(game)) == PLAYER_COLOURS


def test_turns_go_clockwise_on_a_ring_that_runs_the_other_way():
    assert seating_on(mirrored(our_board("clovece"))) == ("red", "yellow", "green", "blue")


def test_the_board_says_who_is_opposite_but_a_game_under_way_keeps_its_own():
    title, board = find_title("stehovani"), reseated(our_board("stehovani"), WOOD)
    with pytest.raises(Fault, match="opposite is empty: yellow"):
        set_up(title, map(Player, ("red", "green")), board=board)
    assert Simulation(title, ["random"] * 2, board=board).seats == ("red", "yellow")

    old = played_match(
        set_up(title, map(Player, ("red", "green")), board=board, seating=PLAYER_COLOURS), most=300
    )
    assert read_match(write_match(old) | {"version": 1}, find_title).state == old.state


def test_a_colour_that_is_not_ours_takes_the_seat_that_is_left():
    assert seats_for(["yellow", "green", "red", "black"]) == (
        ("red", "blue", "yellow", "green"),
        {"blue": "black"},
    )


@pytest.mark.parametrize("pieces", [4, 5, 6])
def test_a_deeper_goal_takes_more_pieces_and_the_computer_still_beats_chance(pieces):
    title, board = find_title("clovece"), replace(lay_out([12] * 4, depth=pieces), name="deep")
    simulation = Simulation(title, ["normal", "random"], {"pieces": pieces}, board)
    assert sum(simulation.play(number).winners == (0,) for number in range(60)) > 36
    if pieces < 6:
        with pytest.raises(Fault, match=f"holds {pieces} pieces"):
            Simulation(title, ["random"] * 2, {"pieces": pieces + 1}, board)
