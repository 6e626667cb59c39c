import json
from dataclasses import replace

import pytest

from prehistoric.core.boardfile import our_board, write_board
from prehistoric.core.match import Match
from prehistoric.core.setup import Player, set_up
from prehistoric.games.catalogue import find_title
from prehistoric.storage.summary import read_summary
from tests.support.device import FakeStorage
from tests.support.workshop import PICTURE

NEW = "#/new/clovece?players=red,green&seed=1&pace=instant"


def play(tab, taps):
    for _ in range(taps):
        tab.act()


def key_of(tab):
    return tab.device.address.rpartition("/")[2]


def stored_match(tab):
    return tab.run(tab.app.games.read(key_of(tab)))


def test_a_step_writes_only_its_entry_and_the_summary(open_tab):
    tab = open_tab(NEW)
    play(tab, 30)
    entries = [key for write in tab.device.storage.writes for key in write if key.startswith("log/")]
    assert len(entries) == len(set(entries)) == tab.step
    assert sum(key.startswith("head/") for write in tab.device.storage.writes for key in write) == 1


def test_a_new_move_after_undo_replaces_the_stored_future(open_tab):
    tab = open_tab(NEW)
    play(tab, 12)
    for _ in range(6):
        tab.tap("undo")
    undone = stored_match(tab)
    assert undone.cursor == tab.step < len(undone.log)
    tab.act()
    assert stored_match(tab).log == undone.log[: tab.step]


def test_a_second_tab_is_told_and_can_take_over(open_tab):
    first = open_tab(NEW)
    play(first, 3)
    step = first.step
    second = open_tab(first.device.address, storage=first.device.storage)
    assert second.main["data-trouble"] == "in-use"
    second.tap("take-over")
    assert second.step == step
    assert first.main["data-trouble"] == "in-use"


def test_leaving_a_game_lets_another_tab_open_it(open_tab):
    first = open_tab(NEW)
    address = first.device.address
    first.go("#/")
    assert open_tab(address, storage=first.device.storage).actions


def test_with_no_storage_play_goes_on_and_is_saved_when_it_returns(open_tab):
    storage = FakeStorage()
    storage.broken = True
    tab = open_tab(NEW, storage=storage)
    play(tab, 5)
    assert tab.find(id="notice-storage")
    address, step = tab.device.address, tab.step
    tab.go("#/")
    tab.go(address)
    assert tab.step == step

    storage.broken = False
    tab.act()
    step = tab.step
    tab.go("#/")
    assert open_tab(address, storage=storage).step == step


def test_a_game_in_play_outlives_the_clearing_of_storage(open_tab):
    tab = open_tab(NEW)
    play(tab, 5)
    tab.device.storage.texts.clear()
    play(tab, 2)
    assert stored_match(tab).cursor == tab.step


def changed(**changes):
    return lambda text: json.dumps(json.loads(text) | changes)


@pytest.mark.parametrize(
    ("part", "spoil", "problem"),
    [
        ("summary/{}", lambda text: text[:20], "damaged"),
        ("summary/{}", changed(game="chess"), "damaged"),
        ("summary/{}", changed(played_at=1e30), "damaged"),
        ("summary/{}", changed(cursor=999), "damaged"),
        ("summary/{}", changed(version=2), "newer"),
        ("head/{}", lambda text: "[]", "damaged"),
        ("head/{}", changed(players=[7]), "damaged"),
        ("head/{}", changed(board={"fields": 1}), "damaged"),
        ("head/{}", changed(version=99), "newer"),
        ("log/{}/000001", lambda text: "fly away", "damaged"),
    ],
)
def test_a_spoilt_save_is_explained_kept_and_exportable(open_tab, part, spoil, problem):
    tab = open_tab(NEW)
    play(tab, 4)
    address, key, storage = tab.device.address, key_of(tab), tab.device.storage
    tab.go("#/")
    storage.texts[part.format(key)] = spoil(storage.texts[part.format(key)])
    before = dict(storage.texts)

    tab = open_tab("#/", storage=storage)
    assert tab.find(href="#/saved")
    tab.go("#/saved")
    assert tab.find(href=address)
    tab.go(address)
    assert tab.main["data-trouble"] == problem
    tab.tap("export")
    assert list(json.loads(tab.device.downloads[0][1])["games"]) == [key]
    assert storage.texts == before


def test_a_summary_that_is_missing_counts_as_damaged():
    assert read_summary("key", None).problem == "damaged"


def test_a_picture_is_stored_once_for_as_long_as_a_board_or_a_game_shows_it(open_tab):
    tab = open_tab()
    games, photo = tab.app.games, PICTURE
    board = replace(our_board("clovece"), picture=photo)
    tab.run(tab.app.boards.documents.put("ours", write_board(board)))
    key = tab.run(
        games.add(Match(set_up(find_title("clovece"), [Player("red"), Player("green")], board=board), 1))
    )
    assert "".join(tab.device.storage.texts.values()).count(photo) == 1
    assert tab.run(tab.app.boards.documents.all())["ours"]["picture"] == photo

    tab.run(tab.app.boards.documents.remove("ours"))
    tab.run(tab.app.pictures.sweep())
    assert tab.run(games.read(key)).setup.board.picture == photo
    tab.run(games.remove(key))
    assert tab.device.storage.texts == {}
