"""The door for grown-ups, and deletions that can be undone."""

import pytest

from prehistoric.shell.door import FORGIVEN_SECONDS, OPEN_SECONDS
from prehistoric.shell.routes import BEHIND_THE_DOOR, SCREENS


def miss(tab):
    tab.tap("door", next(digit for digit in "12" if digit != tab.door_numbers[0]))


@pytest.fixture
def saved(open_tab):
    """The list of two saved games."""
    tab = open_tab("#/new/clovece?players=red,green")
    tab.act()
    tab.go("#/new/pexeso?players=red,green")
    tab.go("#/saved")
    return tab


def test_every_screen_behind_the_door_exists():
    assert set(SCREENS) >= BEHIND_THE_DOOR


@pytest.mark.parametrize("language", ["en", "cs", "fr"])
def test_a_link_to_the_settings_asks_for_numbers_that_only_a_reader_knows(open_tab, language):
    tab = open_tab(f"#/?lang={language}")
    tab.follow("#/settings")
    assert tab.main["id"] == "menu"
    assert len(tab.door_numbers) == 4
    tab.pass_door()
    assert tab.device.address == "#/settings"
    assert not tab.device.speaker.said


def test_an_address_and_the_instant_pace_meet_no_door(open_tab):
    tab = open_tab("#/settings")
    tab.tap("set", "pace=instant")
    tab.tap("menu")
    tab.follow("#/settings")
    assert tab.device.address == "#/settings"


def test_a_game_needs_no_grown_up(open_tab):
    tab = open_tab()
    tab.follow("#/setup/clovece")
    assert tab.device.address == "#/setup/clovece"


def test_there_is_no_door_between_the_screens_behind_it_but_it_shuts_on_the_way_out(open_tab):
    tab = open_tab()
    tab.follow("#/boards")
    tab.pass_door()
    tab.follow("#/boards/clovece")
    assert tab.device.address == "#/boards/clovece"
    tab.go("#/")
    tab.follow("#/boards")
    assert tab.find(id="door")
    tab.tap("close")


def test_each_miss_adds_a_number_for_a_while_and_two_close_the_door(open_tab):
    tab = open_tab()
    tab.follow("#/settings")
    miss(tab)
    assert len(tab.door_numbers) == 5
    miss(tab)
    assert (tab.device.address, tab.find(id="door")) == ("#/", [])
    tab.follow("#/settings")
    assert len(tab.door_numbers) == 6
    tab.tap("close")
    tab.device.clock += FORGIVEN_SECONDS
    tab.follow("#/settings")
    assert len(tab.door_numbers) == 4
    tab.tap("close")


@pytest.mark.parametrize(("setting", "value"), [("language", "fr"), ("pace", "instant")])
def test_the_table_asks_before_another_language_and_the_pace_that_has_no_door(open_tab, setting, value):
    tab = open_tab("#/new/clovece?players=red,green")
    tab.tap("open", "more")
    tab.tap(setting, value)
    assert getattr(tab.app.settings, setting) != value
    tab.pass_door()
    assert getattr(tab.app.settings, setting) == value


def test_deleted_games_come_back_whole_and_the_last_one_first(saved):
    before = saved.device.storage.texts
    saved.tap("discard")
    assert saved.device.storage.texts == before
    saved.pass_door()
    one_left = saved.device.storage.texts
    saved.tap("discard")
    assert not saved.find(data_command="discard")
    saved.tap("notice-undo")
    assert saved.device.storage.texts == one_left != before
    saved.tap("notice-undo")
    assert saved.device.storage.texts == before
    assert len(saved.find(data_command="discard")) == 2
    assert not saved.find(data_command="notice-undo")


def test_the_door_shuts_by_itself(saved):
    saved.tap("discard")
    saved.pass_door()
    saved.device.clock += OPEN_SECONDS
    saved.tap("discard")
    saved.tap("close")
    assert len(saved.find(data_command="discard")) == 1


def test_the_offer_to_undo_outlasts_the_screen_but_never_covers_a_table(saved):
    saved.tap("discard")
    saved.pass_door()
    saved.follow("#/")
    assert saved.find(data_command="notice-undo")
    saved.go("#/new/clovece?players=red,green")
    assert not saved.find(data_command="notice-undo")


def test_a_saved_game_shows_its_mode_and_its_winner(open_tab):
    tab = open_tab("#/new/clovece?players=red,green&mode=helper")
    tab.tap_and_confirm("winner", "green")
    tab.go("#/saved")
    assert "Helper · " in tab.text
    assert "Winner: Green" in tab.text
