"""No tab and no draft puts an old state of a board over a newer one."""

import pytest

from prehistoric.core.device import Tap
from prehistoric.games.checking import read_board_file
from tests.support.workshop import agree, go_on, photo, usual_colours


@pytest.fixture
def tab(open_tab):
    """On the page of a described board."""
    tab = open_tab("#/boards/clovece")
    tab.tap("describe")
    usual_colours(tab)
    finish(tab)
    return tab


@pytest.fixture
def beside(open_tab):
    return lambda tab, address=None: open_tab(address or tab.device.address, storage=tab.device.storage)


def finish(tab):
    while not tab.find(data_command="agree"):
        go_on(tab)
    agree(tab)


def lengthen(tab):
    tab.tap("edit")
    tab.enter("ring", "44")


def stored(tab):
    boards = tab.run(tab.app.boards.own("clovece")).values()
    return [(board.name, len(board.of_kind("ring"))) for board in boards], len(tab.run(tab.app.drafts.all()))


def test_a_second_tab_gives_way_to_the_first_ones_tracing(open_tab, beside):
    first = open_tab("#/boards/clovece")
    first.pick("photo", "board.png", photo())
    usual_colours(first)
    second = beside(first)

    def six_quick_taps():
        for n in range(1, 7):
            first.app.tapped(Tap("photo", point=(100 * n, 100)))

    first.call(six_quick_taps)
    second.tap("photo", point=(500, 500))
    assert "changed in another tab" in second.text
    assert "Fields: 6" in second.text
    second.tap("photo", point=(500, 500))
    first.call(first.app.stored_elsewhere)
    assert "Fields: 7" in first.text


def test_edit_and_back_leaves_no_draft(tab):
    tab.tap("edit")
    tab.go("#/boards/clovece")
    assert stored(tab) == ([("Our board", 40)], 0)


def test_a_draft_keeps_the_name_that_its_board_got_since(tab, beside):
    other = beside(tab)
    lengthen(tab)
    other.enter("name", "Granny's")
    assert "Our board" not in beside(tab, "#/boards/clovece").text
    while not tab.find(data_command="agree"):
        go_on(tab)
    other.enter("name", "Grandpa's")
    agree(tab)
    assert stored(tab) == ([("Grandpa's", 44)], 0)


def test_a_draft_goes_with_its_board_and_an_open_tab_brings_back_neither(tab, beside):
    deleting, renaming = beside(tab), beside(tab)
    lengthen(tab)
    while not tab.find(data_command="agree"):
        go_on(tab)
    deleting.tap("delete")
    agree(tab)
    renaming.enter("name", "Granny's")
    assert "no longer on this device" in renaming.text
    assert stored(tab) == ([], 0)


def test_an_old_page_exports_and_renames_the_board_as_it_is_now(tab, beside):
    old, library = beside(tab), beside(tab, "#/boards/clovece")
    lengthen(tab)
    finish(tab)
    old.tap("export")
    assert len(read_board_file(old.device.downloads[0][1]).of_kind("ring")) == 44
    old.enter("name", "Granny's")
    assert stored(tab) == ([("Granny's", 44)], 0)
    library.call(library.app.stored_elsewhere)
    assert "Granny's" in library.text
