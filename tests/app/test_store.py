"""Storage that is full, gone or forgetful for a moment loses nothing, and is never lied about."""

import json
from base64 import b64encode
from dataclasses import replace

import pytest

from prehistoric.core.boardfile import board_text, our_board
from prehistoric.core.match import Match
from prehistoric.core.setup import Player, set_up
from prehistoric.games.catalogue import find_title
from tests.support.device import FakeStorage
from tests.support.workshop import photo

NEW = "#/new/clovece?players=red,green&seed=1&pace=instant"
QUOTA = 100_000
HUGE = "data:image/png;base64," + b64encode(photo((200, 200), compress_level=0)).decode()


@pytest.fixture
def tab(open_tab):
    tab = open_tab(NEW)
    tab.storage, tab.game = tab.device.storage, tab.device.address
    tab.storage.quota = QUOTA
    play(tab, 3)
    return tab


def play(tab, taps):
    for _ in range(taps):
        tab.act()


def reloaded(open_tab, tab, address=None):
    tab.storage.holders.clear()
    return open_tab(address or tab.game, storage=tab.storage)


def warns(tab):
    return bool(tab.find(id="notice-storage"))


def export(tab):
    tab.go("#/settings")
    tab.tap("export")
    return tab.device.downloads[-1][1]


def test_a_photo_that_does_not_fit_neither_stops_nor_slows_saving(tab, open_tab):
    tab.run(tab.app.pictures.add(HUGE))
    play(tab, 1)
    writes, requests = len(tab.storage.writes), tab.storage.requests
    play(tab, 10)
    assert tab.storage.requests - requests == len(tab.storage.writes) - writes
    assert warns(tab)
    assert reloaded(open_tab, tab).step == tab.step


def test_new_trouble_is_told_again_but_the_same_trouble_is_not(tab):
    tab.run(tab.app.pictures.add(HUGE))
    play(tab, 1)
    tab.tap("notice-dismiss", "storage")
    play(tab, 2)
    assert not warns(tab)
    tab.storage.broken = True
    play(tab, 1)
    assert warns(tab)
    tab.tap("notice-dismiss", "storage")
    play(tab, 2)
    assert not warns(tab)


def test_a_game_is_saved_even_if_its_photo_is_not(tab, open_tab):
    board = replace(our_board("clovece"), picture=HUGE)
    setup = set_up(find_title("clovece"), [Player("red"), Player("green")], board=board)
    address = f"#/game/{tab.run(tab.app.games.add(Match(setup, 1)))}"
    tab.go(address)
    play(tab, 3)
    assert reloaded(open_tab, tab, address).step == tab.step


def test_a_photo_is_stored_once_a_deletion_makes_room(tab):
    name = tab.run(tab.app.pictures.add(HUGE))
    play(tab, 1)
    tab.storage.quota = None
    tab.run(tab.app.store.write({"draft/any": None}))
    assert f"picture/{name}" in tab.storage.texts


@pytest.mark.parametrize("address", ["#/settings", "#/boards"])
def test_a_file_that_does_not_fit_is_refused_whole(tab, address):
    before = dict(tab.storage.texts)
    tab.go(address)
    tab.pick("board", "b.json", board_text(replace(our_board("clovece"), picture=HUGE)).encode())
    assert "does not fit" in tab.text
    assert tab.run(tab.app.store.read("")) == tab.storage.texts == before
    assert not warns(tab)


def test_a_full_store_leaves_no_gap_and_the_notice_goes_once_it_has_caught_up(tab, open_tab):
    tab.storage.quota = sum(map(len, tab.storage.texts.values())) + 20
    play(tab, 20)
    assert warns(tab)
    assert 0 < reloaded(open_tab, tab).step < tab.step
    tab.storage.quota = None
    play(tab, 1)
    assert not warns(tab)
    assert reloaded(open_tab, tab).step == tab.step


def test_a_game_outlives_storage_in_memory_and_in_a_backup(tab, open_tab):
    tab.storage.broken = True
    play(tab, 3)
    step = tab.step
    tab.go(NEW)
    tab.go("#/rules/clovece")
    tab.go(tab.game)
    assert tab.step == step
    other = open_tab("#/settings")
    other.pick("backup", "b.json", export(tab))
    assert "could not be read" in tab.text
    other.go(tab.game)
    assert other.step == step


def test_what_was_unsaved_does_not_overwrite_another_tabs_play(tab, open_tab):
    tab.storage.broken = True
    play(tab, 2)
    tab.go("#/")
    tab.storage.broken = False
    other = reloaded(open_tab, tab)
    play(other, 9)
    tab.run(tab.app.settings.change(theme="dark"))
    assert reloaded(open_tab, tab).step == other.step


def test_one_dropped_request_is_not_noticed(tab, open_tab):
    tab.storage.failures = 1
    play(tab, 1)
    assert not warns(tab)
    other = reloaded(open_tab, tab, "#/settings")
    tab.storage.failures = 1
    assert len(json.loads(export(other))["games"]) == 1


def test_unreadable_storage_is_not_taken_for_empty(tab, open_tab):
    old = export(tab)
    tab.go(tab.game)
    play(tab, 9)
    other, before = reloaded(open_tab, tab, "#/settings"), dict(tab.storage.texts)
    tab.storage.failures = 2
    other.pick("backup", "b.json", old)
    assert "could not be read" in other.text
    assert tab.storage.texts == before

    tab.storage.broken = True
    other.tap("export")
    assert not other.device.downloads
    other.go(tab.game)
    assert other.main["data-trouble"] == "unreadable"
    tab.storage.broken = False
    other.tap("retry")
    assert other.step == tab.step
    assert not warns(other)


@pytest.mark.parametrize("address", ["#/", "#/setup/clovece", "#/boards/clovece", "#/club", "#/dispute"])
def test_screens_open_with_storage_turned_off(open_tab, address):
    storage = FakeStorage()
    storage.broken = True
    tab = open_tab(address, storage=storage)
    assert "data-trouble" not in tab.main
    assert warns(tab)


def test_two_tabs_keep_each_others_settings_and_records(open_tab):
    one = open_tab("#/settings")
    other = open_tab("#/settings", storage=one.device.storage)
    for choice, tab in zip(("theme=dark", "sound=false", "pace=slow"), (one, other, one), strict=True):
        tab.tap("set", choice)
    one.run(one.app.settings.remember("game/pexeso", {"best-3": 9}))
    other.run(other.app.settings.remember("game/pexeso", {"best-2": 4}))
    one.run(one.app.settings.remember("game/pexeso", {"best-3": 5}))
    settings = open_tab(storage=one.device.storage).app.settings
    assert (settings.theme, settings.sound, settings.pace) == ("dark", False, "slow")
    assert settings.recall("game/pexeso") == {"best-2": 4, "best-3": 5}


def test_a_choice_that_was_refused_twice_is_saved_once_there_is_room(tab, open_tab):
    tab.storage.quota = sum(map(len, tab.storage.texts.values())) + 5
    tab.run(tab.app.boards.put_on_table("clovece", "ours"))
    tab.run(tab.app.settings.change(pace="instant"))  # It fits, and the choice is offered again in vain.
    tab.storage.quota = None
    play(tab, 1)
    assert not warns(tab)
    assert reloaded(open_tab, tab).app.boards.on_table("clovece") == "ours"


def test_everything_catches_up_with_no_further_tap(tab, open_tab):
    name = tab.run(tab.app.pictures.add(HUGE))
    play(tab, 1)
    tab.storage.broken = True
    play(tab, 3)
    tab.storage.broken, tab.storage.quota = False, None
    tab.call(tab.app.retry_storage)
    assert not warns(tab)
    assert f"picture/{name}" in tab.storage.texts
    assert reloaded(open_tab, tab).step == tab.step
