"""Referee takes a game over from Helper, and Helper's last turn is played out."""

from dataclasses import replace

import pytest

from prehistoric.core.boardfile import our_board, write_board
from prehistoric.core.events import Piece
from prehistoric.core.fault import Fault
from prehistoric.core.match import Match
from prehistoric.core.seating import seating_in
from prehistoric.core.setup import Player, set_up
from prehistoric.core.step import START_TRACKING, STOP_TRACKING
from prehistoric.games.catalogue import find_title
from prehistoric.screens.table.rematch import rematch_of
from tests.support.games import lopsided_board, make_setup
from tests.support.shelved import open_page

THREE = "red,blue,green"


def helping(game, *log, players="red,green", version=3, **options):
    return Match(make_setup(game, players, mode="helper", first="red", **options), 1, log, version=version)


def tracked(match):
    match.use_board(our_board(match.setup.title.board))
    match.play(START_TRACKING)
    return match


def ask_referee(open_tab, match, own_board=None):
    tab = open_page(open_tab, match, "#/game/{key}")
    if own_board:
        tab.run(tab.app.boards.documents.put("ours", write_board(own_board)))
        tab.run(tab.app.boards.put_on_table(own_board.game, "ours"))
    tab.tap("open", "more")
    tab.tap("take-over")
    return tab


def test_referee_goes_on_in_the_same_match_and_undo_takes_that_back(open_tab):
    seats = ["red", "green", "blue"]
    setup = set_up(
        find_title("clovece"), map(Player, seats), {}, "helper", None, "red", seating_in(seats, seats)
    )
    match = Match(replace(setup, table_name="Final", minutes=20), 1, ["turn green", "last-rounds"])
    tab = ask_referee(open_tab, match)
    address = tab.device.address
    assert "Does your board look like this?" in tab.text
    tab.tap("start-tracking", "photo")
    assert tab.find(data_command="viewfinder")

    tab.app.games.close()
    tab = open_tab(address, storage=tab.device.storage)
    (summary,), match = tab.run(tab.app.games.summaries()), tab.app.screen.match
    assert (summary.mode, summary.table_name, tab.main["data-actor"]) == ("referee", "Final", "green")
    assert (match.game.seats, match.step.last_turn, match.setup.minutes) == (tuple(seats), 9, 20)
    tab.tap("undo")
    assert (match.game.setup.mode, tab.main["data-actor"]) == ("helper", "green")
    tab.tap("redo")
    assert rematch_of(match, None, ()).mode == "referee"


def test_a_board_with_no_picture_says_so_and_is_set_by_tapping(open_tab):
    tab = ask_referee(open_tab, helping("clovece"), lopsided_board("clovece"))
    assert "no picture of your board" in tab.text
    assert tab.find(href=f"#/photo/clovece?for={tab.device.address[2:]}")
    tab.tap("start-tracking", "fix")
    assert tab.find(data_command="hold")
    assert tab.app.screen.match.game.board == lopsided_board("clovece")


def test_a_board_with_no_colours_for_the_colour_die_leads_to_its_page(open_tab):
    board = our_board("clovece")
    plain = replace(board, fields=tuple(field._replace(colour=None) for field in board.fields))
    tab = ask_referee(open_tab, helping("clovece", die="colour"), plain)
    assert "needs a colour" in tab.device.markup.partition("<dialog")[2]
    assert tab.find(href="#/board/clovece/ours")
    assert (tab.step, tab.app.screen.match.setup.board) == (0, None)


def test_the_hunter_and_the_points_stay():
    match = helping(
        "trex-na-lovu", "winner red", "out blue", "next-hunt", "out green", players=THREE, series=True
    )
    known = match.state
    state = tracked(match).state
    assert (state.roles, state.record, state.turn) == (known.roles, (frozenset({0}),), known.turn)
    assert state.fields[2] == "caught"


def test_evoluces_cards_stay_and_no_tiles_are_dealt():
    state = tracked(helping("evoluce", "hold green 3", "hold red 5")).state
    assert (state.cards, state.tiles, state.phase) == (((5,), (3,)), ((), ()), "throw")


def test_a_turn_that_only_helper_can_finish_is_finished_first(open_tab):
    assert "Finish this turn first" in ask_referee(open_tab, helping("evoluce", "throw 3")).text


@pytest.mark.parametrize("game", ["clovece", "clovece-turnaj", "nocni-souboj", "stehovani"])
def test_the_tries_that_are_left_outlast_the_photo(game):
    match = tracked(helping(game, "throw 2", "throw 3"))
    match.play(match.correction(match.game.position(match.state)))
    assert (match.state.turn, match.state.tries) == (0, 1)


def test_the_tournaments_sixes_are_summed_on_the_real_position():
    match = tracked(
        helping("clovece-turnaj", "toggle red nobody-out", "toggle red can-enter", *["throw 6"] * 2)
    )
    match.play(match.correction({"red": ["1", "goal2", "goal3", "goal4"], "green": ["yard"] * 4}))
    match.play("throw 3")
    assert match.game.actions(match.state) == ("move 1 16",)


def test_whoever_has_left_is_skipped_and_the_pieces_are_where_referee_last_had_them():
    match = Match(make_setup("clovece", THREE, mode="referee", first="red"), 1)
    for entry in ("throw 6", "move yard 1", STOP_TRACKING, "out blue", START_TRACKING, "throw 2", "move 1 3"):
        match.play(entry)
    assert Piece("red", "3") in match.game.pieces(match.state)
    assert match.game.actor(match.state) == "green"


def at_sunset(match, entry):
    match.play("last-rounds")
    while not match.step.sun_has_set:
        match.play(entry)
    return match


def test_the_last_throw_stays_on_view_and_its_fight_is_fought(open_tab):
    tab = open_page(open_tab, at_sunset(helping("tyrannosaurus"), "throw 1 2 3"), "#/game/{key}")
    assert tab.find(role="img", aria_label="1, 2 and 3")
    tab.tap("enter", "fight red")
    tab.act("throw")
    tab.act("throw")
    assert "You keep the field" in tab.text or "you stay" in tab.text
    tab.act("furthest red")
    assert tab.main["data-status"] == "waiting"
    tab.tap("confirm")
    assert tab.app.screen.match.step.outcome.winners == ("red",)


def test_the_last_moves_push_is_followed_but_nobody_throws_again():
    match = at_sunset(helping("nocni-souboj", length="short"), "throw 2")
    assert match.play("there red")
    for entry in ("throw 2", "by-hand", "turn red"):
        with pytest.raises(Fault, match="last rounds are over"):
            match.play(entry)


def test_whoever_is_out_cannot_be_named(open_tab):
    match = at_sunset(helping("ostrov", "out blue", players=THREE), "throw 1")
    actions = open_page(open_tab, match, "#/game/{key}").actions
    assert actions == ["furthest red", "furthest green", "furthest red green"]
    with pytest.raises(Fault):
        match.play("furthest blue")


def test_cardboard_pexeso_ends_by_its_score():
    match = at_sunset(helping("pexeso", "miss", "pair", deck="cardboard"), "miss")
    assert match.step.outcome.winners == ("green",)


def test_last_rounds_of_version_2_keep_the_winner_that_people_named():
    match = at_sunset(
        helping("pexeso", "miss", "pair", "out blue", players=THREE, deck="cardboard", version=2), "miss"
    )
    match.play("furthest blue red")
    assert match.step.outcome.winners == ("red", "blue")
