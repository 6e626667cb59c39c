"""Saved boards: import, export, names, and what deleting leaves alone."""

from dataclasses import replace

import pytest

from prehistoric.core.board import Link
from prehistoric.core.boardfile import board_text
from prehistoric.games.checking import read_board_file
from prehistoric.games.clovece.board_builder import lay_out
from prehistoric.screens.workshop import estimate
from tests.support.workshop import PICTURE, lopsided

BOARD = lopsided("clovece")


@pytest.fixture
def tab(open_tab):
    return open_tab("#/boards")


def bring(tab, board):
    tab.go("#/boards")
    tab.pick("board", "board.json", board_text(board).encode())
    return tab.device.address.rpartition("/")[2]


def boards(tab):
    return tab.run(tab.app.boards.own("clovece"))


def start_refereeing(tab):
    tab.go(tab.find(id="onward")[0]["href"])
    tab.tap("start")
    return tab.device.address.rpartition("/")[2]


def test_an_import_is_kept_once_and_exports_the_same(tab):
    key = bring(tab, BOARD)
    assert bring(tab, BOARD) == key
    assert tab.app.boards.on_table("clovece") is None
    tab.tap("export")
    ((name, content, _),) = tab.device.downloads
    assert (name, read_board_file(content)) == ("clovece-a-lopsided-cross.json", BOARD)


def test_a_bad_file_changes_nothing(tab):
    before = dict(tab.device.storage.texts)
    tab.pick("board", "board.json", board_text(BOARD).encode()[:-4])
    assert "cut short" in tab.text
    assert tab.device.storage.texts == before


def test_markup_in_a_name_stays_text(tab):
    name = '../<img src=x onerror="a()">{0}'
    key = bring(tab, replace(BOARD, name=name))
    tab.tap("export")
    assert tab.device.downloads[0][0] == "clovece-img-src-x-onerror-a-0.json"
    for address in (tab.device.address, "#/boards/clovece", f"#/print/clovece/{key}"):
        tab.go(address)
        if tab.find(data_command="size"):
            tab.tap("size", "single")
        assert name in tab.text
        assert not tab.find(tag="img")


def test_renaming_tidies_and_ignores_a_blank(tab):
    key = bring(tab, BOARD)
    tab.enter("name", "  U \t babičky 👩\u200d🌾")
    for rubbed_out in ("U bab", "U", " "):
        tab.enter("name", rubbed_out)
    assert boards(tab)[key].name == "U babičky 👩\u200d🌾"


def test_deleting_a_board_leaves_a_game_under_way_alone(tab):
    pictured = replace(BOARD, picture=PICTURE)
    key = bring(tab, pictured)
    game = start_refereeing(tab)
    assert sum(PICTURE in text for text in tab.device.storage.texts.values()) == 1
    tab.go(f"#/board/clovece/{key}")
    tab.tap("delete")
    assert (boards(tab), tab.app.boards.on_table("clovece")) == ({}, None)
    assert tab.run(tab.app.games.read(game)).setup.board == pictured


def test_a_deleted_board_comes_back_with_its_photo_and_to_its_place_on_the_table(tab):
    pictured = replace(BOARD, picture=PICTURE)
    key = bring(tab, pictured)
    tab.run(tab.app.boards.put_on_table("clovece", key))
    tab.tap("delete")
    assert not any(PICTURE in text for text in tab.device.storage.texts.values())
    tab.tap("notice-undo")
    assert (boards(tab), tab.app.boards.on_table("clovece")) == ({key: pictured}, key)
    assert tab.find(href=f"#/board/clovece/{key}")


def test_a_photo_that_is_put_aside_stays_on_the_device_but_out_of_the_file(tab):
    key = bring(tab, replace(BOARD, picture=PICTURE))
    tab.tap("look", "drawing")
    tab.tap("export")
    assert b"data:image" not in tab.device.downloads[0][1]
    tab.run(tab.app.pictures.sweep())
    tab.go(tab.device.address)
    tab.tap("look", "photo")
    assert boards(tab)[key].picture == PICTURE


def test_a_damaged_stored_board_hides_no_other(tab):
    key = bring(tab, BOARD)
    tab.run(tab.app.boards.documents.put("broken", {"game": "clovece"}))
    assert list(boards(tab)) == [key]


def test_what_a_game_learns_goes_to_its_board_unless_that_has_changed(tab):
    key = bring(tab, BOARD)
    learned = replace(BOARD, links=(*BOARD.links, Link("1", "2", "arrow", number=3)))
    tab.run(tab.app.boards.keep_learned(replace(BOARD, links=BOARD.links[1:]), learned))
    assert boards(tab)[key] == BOARD
    tab.run(tab.app.boards.keep_learned(BOARD, learned))
    assert boards(tab)[key] == learned


def test_a_board_ten_times_the_size_plays(tab):
    bring(tab, lay_out([100] * 4))
    assert "rounds, or roughly" in tab.text
    start_refereeing(tab)
    tab.act()
    assert tab.step


def test_the_estimate_lets_the_page_breathe_and_gives_up(tab, monkeypatch):
    monkeypatch.setattr(estimate, "PATIENCE", 0.02)
    bring(tab, BOARD)
    assert 0 in tab.device.pauses
    assert "did not finish one" in tab.text
