"""Describing, tracing and printing an Evoluce board."""

from dataclasses import replace

import pytest

from prehistoric.boardmaking import layout
from prehistoric.boardmaking.builder import Sketch
from prehistoric.boardmaking.interview import Interview
from prehistoric.core.board import Field
from prehistoric.core.boardfile import our_board
from prehistoric.core.colours import PLAYER_COLOURS
from prehistoric.core.fault import Fault
from prehistoric.core.match import Match
from prehistoric.games.evoluce.board_builder import EvoluceBoardBuilder
from prehistoric.games.evoluce.cutouts import EvoluceCutOuts
from tests.games.evoluce.invariants import check
from tests.support.games import make_setup, play_at_random

QUARTER = ["start", "evolve", "lay", "migrate", "erode", "lay", "migrate", "evolve", "swap", "migrate"]
OURS = our_board("evoluce")


def described(**answers):
    return EvoluceBoardBuilder().describe(Interview(answers))


def test_describing_our_board_gives_our_board():
    assert replace(described(ring=QUARTER * 4), name=OURS.name) == OURS


def test_there_is_a_map_to_draw_before_any_tap():
    assert len(described().of_kind("wasteland")) == 48


def test_entries_are_counted_clockwise_along_each_side():
    board = described(ring=QUARTER * 4, reach=2, middle=False, red=1, blue=2, green=2, yellow=5)
    entries = [board.onward(f"{colour}:start", "entry", colour) for colour in PLAYER_COLOURS]
    assert entries == [["a1"], ["e2"], ["d5"], ["a1"]]


def test_a_board_ten_times_the_size_plays():
    match = Match(make_setup("evoluce", board=described(ring=(QUARTER + QUARTER[1:] * 10) * 4, reach=11)), 1)
    for _ in play_at_random(match, 150):
        check(match.game, match.state)
    assert match.state.land


def sketch(top):
    cells = [OURS[cell] for cell in (*top, "g7", "a7")]
    ring = [
        f._replace(kind="migrate" if f.owner else f.kind, owner=None) for f in OURS.fields if f.id.isdigit()
    ]
    homes = [
        Field(colour, "dinosaur-start", OURS[f"{colour}:start"].at, 36, colour) for colour in PLAYER_COLOURS
    ]
    tapped = {"ring": [f.id for f in ring], "starts": ["11", "21", "31"], "top": top, "bottom": ["g7", "a7"]}
    links = tuple(layout.chain(tapped["ring"], closed=True))
    board = replace(OURS, fields=(*ring, *cells, *homes), links=links)
    return Sketch(board, tapped | {colour: [colour] for colour in PLAYER_COLOURS})


def test_tracing_fills_the_map_in_from_its_top_row_and_corners():
    assert EvoluceBoardBuilder().finish(sketch([f"{column}1" for column in "abcdefg"])) == OURS


def test_a_traced_map_needs_a_centre():
    with pytest.raises(Fault, match="odd number"):
        EvoluceBoardBuilder().finish(sketch(["a1", "b1", "c1", "g1"]))


def test_the_checks_count_the_whole_ring_and_the_way_in():
    ways = [check.way for check in EvoluceBoardBuilder().checks(OURS)]
    assert [len(way) - 1 for way in ways] == [20, 20, 4, 4]
    assert ways[2] == ["blue:start", "g4", "f4", "e4", "d4"]


def test_the_cut_out_tiles_fit_the_printed_cells():
    cards, tiles = EvoluceCutOuts().batches(OURS, 0.2)
    assert (len(cards.pieces), len(set(cards.pieces)), len(set(tiles.pieces))) == (14, 7, 28)
    assert tiles.size == pytest.approx((36, 18), rel=0.05)
