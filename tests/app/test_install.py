"""Installing, and the warning that the browser may delete what is stored."""

import pytest

from prehistoric.shell.notices import TOLD_FOR_SECONDS, WORTH_KEEPING


def warns(tab):
    tab.go("#/")
    return bool(tab.find(id="notice-risk"))


def play_a_while(tab):
    tab.go("#/new/clovece?players=red,green")
    while tab.step < WORTH_KEEPING:
        tab.act()


@pytest.fixture
def tab(open_tab):
    tab = open_tab()
    tab.device.install_way, tab.device.data_is_at_risk = "share-sheet", True
    return tab


def test_the_warning_waits_for_something_worth_keeping_and_never_covers_a_table(tab):
    assert not warns(tab)
    tab.go("#/new/clovece?players=red,green")
    assert not warns(tab)
    play_a_while(tab)
    assert not tab.find(id="notice-risk")
    assert warns(tab)


def test_there_is_no_warning_where_the_browser_has_promised_to_keep_the_data(tab):
    tab.device.data_is_at_risk = False
    play_a_while(tab)
    assert not warns(tab)


def test_a_warning_that_was_closed_stays_away_for_a_month(tab):
    play_a_while(tab)
    tab.go("#/")
    tab.tap("notice-dismiss", "risk")
    assert not warns(tab)
    tab.device.clock += TOLD_FOR_SECONDS
    assert warns(tab)


def test_the_warning_leads_a_grown_up_to_the_steps_and_a_backup(tab):
    play_a_while(tab)
    tab.go("#/")
    tab.tap("notice-keep")
    tab.pass_door()
    assert "Add to Home Screen" in tab.text
    tab.tap("export")
    assert len(tab.device.downloads) == 1
    assert not warns(tab)


@pytest.mark.parametrize("address", ["#/settings", "#/install"])
def test_there_is_a_button_only_where_the_browser_offers_one(tab, address):
    tab.go(address)
    assert not tab.find(data_command="install")
    tab.device.install_way = "button"
    tab.go(address)
    tab.tap("install")
    assert tab.device.install_way == "installed"
    assert not tab.find(data_command="install")
