from prehistoric.boardmaking.interview import Interview
from prehistoric.core.match import Match
from prehistoric.core.position import Correction
from prehistoric.games.checking import engine_on
from prehistoric.games.nocni_souboj.board_builder import NightDuelBoardBuilder
from tests.support.games import make_setup

CHAIN = {"red": ["start", "1", "waiting", "waiting"], "blue": ["7", "waiting", "waiting", "waiting"]}


def test_a_chain_of_pushes_plays_one_push_at_a_time(open_tab):
    tab = open_tab("#/")
    match = Match(make_setup("nocni-souboj", "red,blue"), 1, [Correction(CHAIN, "red").entry, "throw 6"])
    tab.go(f"#/game/{tab.run(tab.app.games.add(match))}")
    frames, paint = [], tab.device.paint
    tab.device.paint = lambda markup: (frames.append(markup), paint(markup))
    tab.act("move start")
    assert [frame.count("data-route") for frame in frames if "data-route" in frame] == [1] * 5
    assert [sound for sound, _ in tab.device.speaker.played] == ["hop", "chime", "knock", "chime", "chime"]
    assert "Blue Dino, you are pushed back to red." in tab.device.announced


def test_tapped_colours_become_a_board_whose_checks_are_true_moves():
    colours = ["white", "red", "red", "blue", "green", "brown", "yellow", "blue", "white"]
    builder = NightDuelBoardBuilder()
    board = builder.describe(Interview({"colours": colours}))
    assert [board[field].colour for field in engine_on(board).track.fields] == colours
    assert [(check.way[0], check.way[-1]) for check in builder.checks(board)] == [
        ("2", "3"),
        ("start", "6"),
        ("1", "9"),
    ]
    assert not builder.describe(Interview({})).of_kind("track")
