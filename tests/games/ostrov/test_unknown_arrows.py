import json
from random import Random

import pytest

from prehistoric.computer.levels import decide
from prehistoric.core.board import Link
from prehistoric.core.fault import Illegal
from prehistoric.core.match import Match
from prehistoric.core.saved import read_match, write_match
from prehistoric.core.strategy import strategy_for
from prehistoric.games.catalogue import find_title
from prehistoric.games.ostrov.board_builder import OstrovBoardBuilder
from tests.games.ostrov.invariants import check
from tests.games.ostrov.traced import traced_board
from tests.support.games import make_game, make_setup

TRACED = traced_board()


def refereed(*log, players="red,green", board=TRACED):
    return Match(make_setup("ostrov", players, mode="referee", board=board, first="red"), 1, log)


def test_an_arrow_is_taught_once_and_moves_the_piece():
    match = refereed("throw 2")
    assert match.game.actions(match.state) == [f"arrow green{n}" for n in range(6)]
    match.play("arrow green4")
    match.play("throw 2")
    assert match.state.fields[0] == "green4"
    assert match.game.actions(match.state) == ("move green4",)


def test_what_is_taught_outlasts_a_correction_and_a_reload_but_not_undo():
    match = refereed("throw 2", "arrow green4")
    match.play(match.correction({"red": "green4", "green": "blue1"}, "red"))
    match = read_match(json.loads(json.dumps(write_match(match))), find_title)
    learned = match.game.learned_board(match.state)
    assert Link("start", "green4", "arrow", number=2) in learned.links
    assert make_game("ostrov", board=learned).island.arrows["start"][2] == "green4"
    match.undo()
    match.undo()
    assert match.game.learned_board(match.state) is None


@pytest.mark.parametrize(("field", "arrow"), [("green1", "green1"), ("start", None), ("outer3", None)])
@pytest.mark.parametrize("meanwhile", [(), ("throw 5", "arrow green0")])
def test_a_fix_of_the_pawn_that_has_just_taught_an_arrow_teaches_it_anew(field, arrow, meanwhile):
    match = refereed("throw 2", "arrow green4", *meanwhile)
    match.play(match.correction(match.game.position(match.state) | {"red": field}))
    arrows = match.game.known(match.state).arrows["start"]
    assert (arrows[2], arrows[5]) == (arrow, "green0" if meanwhile else None)


def test_a_fix_after_a_later_move_leaves_the_earlier_arrow():
    match = refereed("throw 2", "arrow green4", "throw 2", "move green4", "throw 1", "arrow blue0")
    match.play(match.correction({"red": "blue1", "green": "green1"}))
    arrows = match.game.known(match.state).arrows
    assert (arrows["start"][2], arrows["green4"][1]) == ("green4", "blue1")


def test_the_black_fields_ways_out_can_be_traced_but_not_its_other_numbers():
    assert "black" in OstrovBoardBuilder().steps()[-1].on
    board = traced_board(*(Link("outer11", "blue7", "arrow", number=number) for number in (2, 4, 5)))
    assert make_game("ostrov", board=board).island.arrows["black"] == {
        1: None,
        2: "blue7",
        3: None,
        4: "lost",
    }


def test_an_outer_field_may_lack_an_arrow_but_never_its_last():
    match = refereed()
    for number in range(1, 7):
        match.play(match.correction({"red": "outer3", "green": "start"}, "red"))
        match.play(f"throw {number}")
        if number < 6:
            match.play("no-arrow")
    with pytest.raises(Illegal, match="no way to the lagoon"):
        match.play("no-arrow")
    assert [link.number for link in match.game.learned_board(match.state).links_from("outer3")] == [6]


def test_a_person_teaches_the_computers_arrow():
    assert refereed("throw 2", players="red:normal,green").needs_person()
    assert not refereed("throw 2", players="red:normal,green:easy").needs_person()


@pytest.mark.parametrize("level", ["random", "easy", "normal", "hard"])
def test_computers_alone_finish_and_keep_no_guess(level):
    match, random = refereed(players=f"red:{level},green:{level}"), Random(1)
    game, strategy = match.game, strategy_for(match.game)
    while not match.step.over:
        assert match.cursor < 20_000
        match.play(
            match.by_chance() if game.chance(match.state) else decide(strategy, match.state, level, random)
        )
        check(game, match.state)
    game.known(match.state).check()
    assert game.learned_board(match.state) is None


def test_tracing_keeps_arrows_and_gaps_and_leaves_the_rest_unknown():
    board = traced_board(
        Link("outer3", "blue2", "arrow", number=5), Link("outer3", "outer3", "arrow", number=1)
    )
    arrows = make_game("ostrov", board=board).island.arrows
    assert arrows["outer3"] == {2: None, 3: None, 4: None, 5: "blue2", 6: None}
    assert arrows["black"] == {1: None, 2: None, 3: None, 4: "lost"}
    assert arrows["white"] == {6: "lagoon"}
    assert len(list(OstrovBoardBuilder().checks(board))) == 2
    assert len(list(OstrovBoardBuilder().checks(make_game("ostrov").board))) == 4


def test_an_arrow_is_taught_by_one_tap_on_its_field(open_tab):
    tab = open_tab("#/")
    tab.go(f"#/game/{tab.run(tab.app.games.add(refereed('throw 3')))}")
    assert "Where does brown arrow 3 lead" in tab.text
    assert not tab.find(class_="lit-arrow")
    tab.act("arrow green2")
    assert tab.app.screen.board.links != tab.app.screen.match.setup.board.links
