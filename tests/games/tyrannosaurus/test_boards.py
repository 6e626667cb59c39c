from dataclasses import replace
from itertools import combinations
from math import dist

import pytest

from prehistoric.boardmaking.builder import Sketch
from prehistoric.boardmaking.interview import Interview
from prehistoric.boardmaking.layout import renamed
from prehistoric.core.boardfile import our_board
from prehistoric.core.fault import Fault
from prehistoric.games.tyrannosaurus.board_builder import TyrannosaurusBoardBuilder
from prehistoric.games.tyrannosaurus.layout import Fork, Plan, lay_out
from tests.support.games import lopsided_board, make_game, make_setup, played_match

OURS = our_board("tyrannosaurus")


def test_the_usual_answers_describe_our_board():
    described = TyrannosaurusBoardBuilder().describe(Interview({}))
    assert (described.fields, described.links) == (OURS.fields, OURS.links)


def test_the_checks_count_the_shortest_and_the_longest_way():
    assert [len(check.way) - 1 for check in TyrannosaurusBoardBuilder().checks(OURS)] == [22, 29, 1]


def sketch_of_ours(without=None):
    """Our board as tracing leaves it: under other ids, and with only the links that are tapped."""
    links = [k for k in OURS.links if k.kind == "path" and (not k.owner or OURS[k.origin].kind == "home")]
    board = replace(OURS, links=tuple(link for link in links if link[:2] != without))
    tapped = {"den": ["x-den"], "doorstep": ["x-20"]}
    for field in OURS.of_kind("start", "home"):
        tapped.setdefault(f"{field.owner} {field.kind}", []).append(f"x-{field.id}")
    return Sketch(renamed(board, {field.id: f"x-{field.id}" for field in OURS.fields}), tapped)


def test_tracing_infers_the_starts_the_homes_and_the_t_rex_s_own_steps():
    traced = TyrannosaurusBoardBuilder().finish(sketch_of_ours())
    assert (traced.fields, set(traced.links)) == (OURS.fields, set(OURS.links))


def test_a_traced_fork_must_join_again():
    with pytest.raises(Fault, match="end in one place") as refused:
        TyrannosaurusBoardBuilder().finish(sketch_of_ours(without=("12", "13")))
    assert refused.value.facts["field"] == "x-12"


@pytest.mark.parametrize("board", [OURS, lopsided_board("tyrannosaurus")], ids=["ours", "lopsided"])
def test_no_two_fields_overlap(board):
    for one, other in combinations(board.fields, 2):
        assert dist(one.at, other.at) >= one.radius + other.radius, (one.id, other.id)


@pytest.mark.parametrize("plan", [Plan(1, [Fork(1, 1, 1)], 0), Plan(30, [Fork(30, 55, 30)] * 3, 1)])
def test_the_smallest_board_and_one_ten_times_ours_both_play(plan):
    match = played_match(make_setup("tyrannosaurus", board=lay_out(plan, 1)), most=20_000)
    assert match.step.outcome


@pytest.mark.parametrize(
    ("origin", "target", "instead", "blamed"),
    [
        ("9", "10", None, "9"),
        ("37", "1", None, "1"),
        ("den", "20", "8", "den"),
        ("red:home3", "red:home4", None, "red:home3"),
        ("37", "red:home1", "red:home2", "red:home4"),
        ("9", "10", "8", "8"),
    ],
)
def test_a_broken_way_is_refused_at_its_field(origin, target, instead, blamed):
    links = (k._replace(target=instead) if k[:2] == (origin, target) else k for k in OURS.links)
    with pytest.raises(Fault) as refused:
        make_game("tyrannosaurus", board=replace(OURS, links=tuple(link for link in links if link.target)))
    assert refused.value.facts["field"] in (blamed, origin)
