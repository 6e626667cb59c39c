"""Sheets of paper. The browser tests measure the printed ones."""

from dataclasses import replace

import pytest

from prehistoric.boardmaking.cutouts import CutOuts
from prehistoric.core.boardfile import board_text, our_board
from prehistoric.games.catalogue import find_title
from prehistoric.screens.workshop.views import sheets
from tests.support.workshop import GAMES


def sheet_count(tab):
    return len([each for each in tab.find(tag="svg") if each.get("width", "").endswith("mm")])


@pytest.mark.parametrize("paper", sheets.PAPERS)
@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("size", [(1000, 1000), (1600, 700)])
def test_tiles_fit_the_paper_with_fields_of_18_mm(game, paper, size):
    board = replace(our_board(game), size=size)
    for tiled in (False, True):
        tiles = sheets.tiling(board, paper, tiled)
        width, height = size[::-1] if tiles.sideways else size
        wide, high = sheets.room(paper)
        assert width * tiles.scale / tiles.across <= wide + 1e-6
        assert height * tiles.scale / tiles.down <= high + 1e-6
        assert sheets.field_width(board, tiles.scale) >= 18 if tiled else tiles.sheets == 1


def test_each_seam_has_its_number_on_exactly_two_sheets():
    printed = list(sheets.board_sheets(our_board("clovece"), sheets.Tiling(3, 2, 0.5, False), "", "board"))
    assert [sum(f">{seam}</text>" in sheet.drawing for sheet in printed) for seam in range(9)] == [
        0,
        *[2] * 7,
        0,
    ]


def test_evoluce_has_14_cards_and_28_tiles_that_fit_the_cells():
    board = our_board("evoluce")
    batches = find_title("evoluce").part("cutouts", CutOuts)().batches(board, 0.4)
    sizes = {len(batch.pieces): batch.size for batch in batches}
    cell = (board["b1"].at[0] - board["a1"].at[0]) * 0.4
    assert set(sizes) == {14, 28}
    assert sorted(sizes[28]) == pytest.approx([cell, 2 * cell], rel=0.06)


@pytest.mark.parametrize("game", [*GAMES, "pexeso", "domino"])
def test_every_game_prints(open_tab, game):
    tab = open_tab(f"#/print/{game}")
    assert f"Print {sheet_count(tab)} sheet" in tab.text
    tab.tap("print")
    assert tab.device.printed == 1


def test_parts_can_be_left_out(open_tab):
    tab = open_tab("#/print/clovece")
    tab.tap("size", "single")
    assert sheet_count(tab) == 2
    tab.tap("part", "-1")
    assert sheet_count(tab) == 1


def test_america_gets_letter_paper(open_tab):
    tab = open_tab("#/print/clovece", languages=("en-US",))
    assert tab.find(data_value="letter", aria_pressed="true")


def test_i_printed_your_board_leads_to_referee_with_nothing_to_describe(open_tab):
    tab = open_tab("#/print/clovece-turnaj")
    tab.tap("printed")
    assert tab.app.boards.on_table("clovece") == ""
    tab.tap("start")
    key = tab.device.address.rpartition("/")[2]
    setup = tab.run(tab.app.games.read(key)).setup
    assert (setup.mode, setup.board) == ("referee", our_board("clovece"))


def test_a_board_with_goals_of_five_prints_five_pawns_for_each(open_tab):
    ours = our_board("clovece")
    last = [field for field in ours.fields if field.id.endswith(":goal4")]
    fifth = [field._replace(id=field.id.replace("4", "5"), at=(500 + n, 500)) for n, field in enumerate(last)]
    links = [
        ours.links[0]._replace(origin=a.id, target=b.id, owner=a.owner)
        for a, b in zip(last, fifth, strict=True)
    ]
    board = replace(ours, name="Five", fields=(*ours.fields, *fifth), links=(*ours.links, *links))
    tab = open_tab("#/boards/clovece")
    tab.pick("board", "five.json", board_text(board).encode())
    (key,) = tab.run(tab.app.boards.own("clovece"))
    for address, pawns in ((f"#/print/clovece/{key}", 5), ("#/print/clovece", 4)):
        tab.go(address)
        assert len(tab.find(href="#dino-red")) == 2 * pawns  # A pawn has two sides.
