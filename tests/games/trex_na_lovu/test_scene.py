from dataclasses import replace

from prehistoric.boardmaking.builder import Sketch
from prehistoric.core.boardfile import our_board
from prehistoric.core.match import Match
from prehistoric.core.position import Correction
from prehistoric.games.checking import engine_on
from prehistoric.games.trex_na_lovu.board_builder import HuntBoardBuilder
from tests.support.games import make_setup

GAME = "trex-na-lovu"


def open_at(open_tab, position, turn, *entries, **details):
    position = {"hunter": "centre", **position}
    match = Match(
        make_setup(GAME, ",".join(position), **details), 1, [Correction(position, turn).entry, *entries]
    )
    tab = open_tab("#/")
    tab.go(f"#/game/{tab.run(tab.app.games.add(match))}")
    return tab


def test_every_field_that_the_hunter_can_reach_is_a_control_and_the_catch_comes_first(open_tab):
    tab = open_at(open_tab, {"red": "34", "blue": "2"}, "hunter", "throw 5 5")
    match = tab.app.screen.match
    on_board = {spot["data-action"] for spot in tab.find(class_="hotspot", data_action=True)}
    assert on_board == set(match.game.actions(match.state)) > {"stay", "hunt 34"}
    assert [button["data-action"] for button in tab.find(tag="button", data_action=True)] == ["hunt 34"]
    assert "0, 5 or 10" in tab.text
    tab.act("hunt 34")
    assert "Red Dino, the T-Rex has got you! Have a rest now" in tab.text


def test_referee_says_a_bounce_in_words_that_work_on_cardboard(open_tab):
    tab = open_at(open_tab, {"red": "38", "blue": "40"}, "red", "throw 3 2", mode="referee")
    assert "Red Dino, you go 2 fields on, not counting taken ones." in tab.text
    assert "From the start you go 3 fields back" in tab.text


def test_people_can_agree_on_the_hunter(open_tab):
    tab = open_tab(f"#/new/{GAME}?players=red,green")
    tab.tap("enter", "hunter red")
    assert "Red Dino, you are the T-Rex!" in tab.text
    assert "Green Dino, throw the dice!" in tab.text


def test_referee_stops_at_the_score_between_hunts_and_fix_puts_a_point_right(open_tab):
    tab = open_at(open_tab, {"red": "38"}, "red", "throw 1 2", mode="referee", series=True)
    assert tab.find(tag="table")
    tab.act("next-hunt")
    tab.tap("fix")
    tab.tap("open", "fix")
    for control in ("point-0-0", "point-0-1", "fate-red-1"):
        tab.tap("enter", tab.find(id=control)[0]["data-value"])
    assert tab.app.screen.match.state.results == ({1}, {1})
    assert "Player 2 wins!" in tab.text


def test_tracing_finds_the_stars_where_the_hunters_paths_meet_the_loop():
    ours, builder = our_board(GAME), HuntBoardBuilder()
    plain = (f._replace(kind="light", owner=None) if f.kind in ("star", "start") else f for f in ours.fields)
    tapped = {
        "loop": ["1"],
        "blue start": ["11"],
        "green start": ["21"],
        "yellow start": ["31"],
        "centre": ["centre"],
    }
    traced = builder.finish(Sketch(replace(ours, fields=tuple(plain)), tapped))
    assert engine_on(traced).network.stars == engine_on(ours).network.stars
    assert [len(check.way) - 1 for check in builder.checks(traced)] == [40, 40, 6]
