"""Learning a board and looking at the table, by taps on the fake device."""

import json
from base64 import b64encode
from dataclasses import replace

import pytest

from prehistoric.boardmaking.layout import mirrored, reseated
from prehistoric.core.boardfile import our_board, read_board
from prehistoric.core.events import Piece
from prehistoric.core.match import Match
from prehistoric.core.seating import seating_on
from prehistoric.core.setup import Player, set_up
from prehistoric.games.catalogue import find_title
from prehistoric.games.clovece.board_builder import lay_out
from prehistoric.games.stehovani.rules import BROOD
from tests.support.camera import Shot, jpeg, with_pawns
from tests.support.shelved import open_page
from tests.support.teacher import BoardPhoto
from tests.support.workshop import agree, go_on

CROSS = our_board("clovece")
POSITION = {"red": ["3", "yard", "yard", "goal2"], "green": ["22", "30", "yard", "yard"]}


@pytest.mark.parametrize(
    "board",
    [CROSS, mirrored(reseated(lay_out([12] * 4, depth=5), ("red", "green", "blue", "yellow")))],
    ids=["ours", "anticlockwise"],
)
def test_a_cross_is_found_alone_with_its_seats_goals_and_colours(open_tab, print_board, board):
    tab = open_tab("#/photo/clovece")
    tab.pick("photo", "board.png", BoardPhoto.of(board, print_board(board), turn=8, slant=0.2).content)
    while (step := tab.app.screen.step.name).endswith("yard"):
        start = tab.app.screen.tracing.place(tab.app.screen.tracing.taps[step.replace("yard", "start")][0])
        tab.tap("photo", point=(500 + (start[0] - 500) * 1.15, 500 + (start[1] - 500) * 1.15))
    go_on(tab)
    agree(tab)
    tab.tap("export")
    learned = read_board(json.loads(tab.device.downloads[0][1]))
    assert seating_on(learned) == seating_on(board)
    assert set(learned.links) == set(board.links)
    assert [field.colour for field in learned.of_kind("ring")] == [f.colour for f in board.of_kind("ring")]


@pytest.fixture
def table(open_tab, print_board):
    """`table(game, position, *entries)` gives a tab whose `look(pieces)` photographs those pieces."""

    def make(name, position, *entries, real_dice=False, turn="red"):
        plain = our_board(name)
        board = replace(
            plain, picture="data:image/jpeg;base64," + b64encode(jpeg(print_board(plain))).decode()
        )
        players = [Player(colour, real_dice=real_dice) for colour in ("red", "green")]
        match = Match(set_up(find_title(name), players, mode="referee", board=board), 1)
        for entry in (match.correction(position, turn), *entries):
            match.play(entry)
        tab = open_page(open_tab, match, "#/game/{key}")

        def look(**changes):
            pieces = match.game.pieces_in(position | changes)
            tab.pick(
                "table", "table.jpg", Shot(with_pawns(print_board(plain), plain, pieces), turn=100).content
            )

        tab.look, tab.match = look, tab.app.screen.match
        return tab

    return make


def test_when_all_agree_nothing_changes_and_the_photo_is_not_stored(table):
    tab = table("clovece", POSITION)
    stored = dict(tab.device.storage.texts)
    tab.look()
    assert "The table and the app agree." in tab.text
    assert tab.device.storage.texts == stored


@pytest.mark.parametrize(("entries", "real_dice"), [(["throw 2"], False), ([], True)])
def test_a_legal_move_is_taken(table, entries, real_dice):
    tab = table("clovece", POSITION, *entries, real_dice=real_dice)
    tab.look(red=["5", "yard", "yard", "goal2"])
    assert tab.match.log[1] == "throw 2"
    assert Piece("red", "5") in tab.match.game.pieces(tab.match.state)
    assert (tab.main["data-actor"], tab.find(id="findings")) == ("green", [])


def test_a_miscount_in_a_photo_is_called_and_the_large_answer_sides_with_the_rules(table):
    tab = table("clovece", POSITION, "throw 2")
    before = tab.match.state
    tab.look(red=["6", "yard", "yard", "goal2"])
    assert tab.device.speaker.played[-1][0] == "oops"
    assert tab.device.speaker.said[-1][0] == "Red Dino stands 1 field too far."
    assert [(arrow["data-from"], arrow["data-to"]) for arrow in tab.find(data_from=True)] == [("6", "5")]
    assert "primary" in tab.find(data_command="put-right")[0]["class"]
    assert "primary" not in tab.find(data_command="allow-seen")[0]["class"]
    tab.tap("put-right")
    assert (tab.match.state, tab.find(data_from=True)) == (before, [])


def test_a_table_that_has_gone_on_without_the_app_is_followed_as_one_undoable_fix(table):
    tab = table("clovece", POSITION)
    before = tab.match.state
    tab.look(red=["12", "7", "yard", "goal2"], green=["23", "28", "yard", "yard"])
    assert "Do the pieces stand like this?" in tab.text
    assert tab.match.state == before
    tab.tap("seen-turn", "green")
    tab.tap("stand-so")
    assert sorted(tab.match.game.position(tab.match.state)["green"]) == ["23", "28", "yard", "yard"]
    assert tab.main["data-actor"] == "green"
    tab.tap("undo")
    assert tab.match.state == before


@pytest.mark.parametrize(
    ("green", "moved", "entries", "real_dice"),
    [
        (["32", "yard", "yard", "yard"], "35", ["throw 3"], False),
        (["32", "22", "yard", "yard"], "35", ["throw 3"], False),
        (["32", "yard", "yard", "yard"], "36", ["throw 3"], False),
        (["32", "yard", "yard", "yard"], "35", [], True),
    ],
    ids=["called", "chosen", "miscounted", "real die"],
)
def test_following_the_table_spends_the_throw_of_a_move_that_was_made(
    table, green, moved, entries, real_dice
):
    tab = table("clovece", POSITION | {"green": green}, *entries, real_dice=real_dice, turn="green")
    there = {"red": ["4", "yard", "yard", "goal2"], "green": [moved, *green[1:]]}
    tab.look(**there)
    tab.tap("allow-seen")
    position = tab.match.game.position(tab.match.state)
    assert {seat: sorted(position[seat]) for seat in there} == {s: sorted(f) for s, f in there.items()}
    assert tab.match.game.actor(tab.match.state) == "red"


def test_following_the_table_keeps_a_throw_that_is_still_to_be_played(table):
    tab = table("clovece", POSITION, "throw 2")
    tab.look(green=["23", "30", "yard", "yard"])
    tab.tap("allow-seen")
    assert (tab.match.step.unplayed, tab.main["data-actor"]) == (("throw 2",), "red")


def test_a_piece_that_was_not_seen_is_marked_and_can_be_put_right(table):
    tab = table("clovece", POSITION)
    tab.look(green=["22", "yard", "yard"])
    assert {mark["data-unsure"] for mark in tab.find(data_unsure=True)} == {"30", "green:yard"}
    tab.tap(
        "seen-piece", tab.find(data_command="seen-piece", aria_label="Green Dino (the yard)")[0]["data-value"]
    )
    tab.tap("seen-field", "30")
    assert "The table and the app agree." in tab.text


def test_a_spare_piece_in_the_yard_is_doubted_and_no_piece_is_sent_to_it(table):
    position = POSITION | {"red": ["6", "goal1", "goal4", "9"]}
    tab = table("clovece", position)
    tab.look(red=[*position["red"], "yard"])
    assert "red:yard" in {mark["data-unsure"] for mark in tab.find(data_unsure=True)}
    assert "The table and the app agree." in tab.text


def test_it_asks_which_is_the_mother(table):
    family = {"mother": "den", "young": ["den"] * BROOD, "left_goal": False}
    tab = table("stehovani", {"red": family, "green": family})
    tab.look(red={**family, "mother": "red4", "young": ["den"] * (BROOD - 1) + ["red2"]})
    assert "Where does Red Dino have the mother?" in tab.text
    tab.tap("seen-field", "red2")
    tab.tap("stand-so")
    tab.tap("allow-seen")
    red = tab.match.game.position(tab.match.state)["red"]
    assert (red["mother"], sorted(red["young"])) == ("red2", ["den"] * (BROOD - 1) + ["red4"])


def test_a_file_that_is_no_picture_leaves_the_game_alone(table):
    tab = table("clovece", POSITION)
    tab.pick("table", "notes.txt", b"eggs, milk")
    assert "cannot be opened" in tab.text
    assert tab.step == 1
