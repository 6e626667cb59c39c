from dataclasses import replace

from prehistoric.boardmaking import layout
from prehistoric.boardmaking.builder import Sketch
from prehistoric.boardmaking.interview import Interview
from prehistoric.core.boardfile import our_board
from prehistoric.core.colours import PLAYER_COLOURS
from prehistoric.games.stehovani.board_builder import StehovaniBoardBuilder
from prehistoric.games.stehovani.board_tables import courses_of

OURS = our_board("stehovani")


def test_the_usual_answers_describe_our_board():
    assert replace(StehovaniBoardBuilder().describe(Interview({})), name=OURS.name) == OURS


def test_lanes_may_differ():
    answers = {"red lane": 5, "red obstacles": [2], "alike": False, "green lane": 12, "green spur": 3}
    board = StehovaniBoardBuilder().describe(Interview(answers))
    red, green = (courses_of(board)[colour] for colour in ("red", "green"))
    assert (red.water, red.goal, red.junction, red.obstacles) == (6, 19, 5, {2, 17})
    assert green.pond - green.refuge - 1 == 3
    assert [len(check.way) - 1 for check in StehovaniBoardBuilder().checks(board)] == [18, 11, 11, 3]


def test_a_traced_board_gets_its_names_links_and_pond():
    names = {field.id: f"f{n}" for n, field in enumerate(OURS.fields)}
    tapped = {"water": [names["water"]]}
    for colour in PLAYER_COLOURS:
        parts = {"den": [":den"], "lane": "12345678", "refuge": [":refuge"], "spur": [":spur1", ":spur2"]}
        for part, ends in {**parts, "junction": "7"}.items():
            tapped[f"{colour} {part}"] = [names[colour + end] for end in ends]
    bare = replace(OURS, fields=tuple(field for field in OURS.fields if field.kind != "pond"), links=())
    board = StehovaniBoardBuilder().finish(Sketch(layout.renamed(bare, names), tapped))
    assert set(board.links) == set(OURS.links)
    assert courses_of(board)["blue"].fields == courses_of(OURS)["blue"].fields
