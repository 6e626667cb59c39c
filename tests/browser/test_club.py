"""The club's pages and the replay, under real fingers."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.access import KEY, finished, shelve


def test_a_dispute_is_settled_by_taps_on_the_board(tablet):
    tablet.go("#/dispute")
    tablet.command("field", "5")
    tablet.command("face", "6")
    tablet.page.locator("#throws").fill("663")
    tablet.page.keyboard.press("Enter")
    expect(tablet.page.locator(".finding.allowed")).to_contain_text("Club rules 6, 7 and 8")
    expect(tablet.page.locator("#throws")).to_have_value("6, 6, 3")
    expect(tablet.page.locator(".finding.refused")).to_have_count(2)


def test_a_table_is_opened_and_exported(tablet):
    tablet.go("#/club")
    tablet.command("new")
    tablet.page.locator("#name-red").fill("=Žofie")
    tablet.page.locator("[data-command=start]").tap()
    expect(tablet.page.locator(".club-tables")).to_contain_text("=Žofie")
    with tablet.page.expect_download() as download:
        tablet.page.locator("[data-value=placings]").tap()
    assert "1;Table 1;'=Žofie;red;" in Path(download.value.path()).read_text(encoding="utf-8-sig")


def test_a_replay_plays_pauses_and_follows_its_slider(tablet):
    shelve(tablet, finished("clovece"))
    tablet.go(f"#/replay/{KEY}")
    tablet.page.get_by_label("Play it back").tap()
    expect(tablet.main).not_to_have_attribute("data-step", "0")
    tablet.page.get_by_label("Pause").tap()
    tablet.page.locator("#step").fill("200")
    expect(tablet.main).to_have_attribute("data-step", "200")
    tablet.command("previous")
    expect(tablet.page.locator("#step")).to_have_value("199")


@pytest.mark.long
def test_the_open_page_follows_a_table_that_another_tab_plays(new_tablet):
    club = new_tablet().start("#/club?pace=instant")
    club.command("new")
    club.command("start")
    address = club.page.get_by_text("To the table").locator("..").get_attribute("href")
    table = new_tablet(beside=club).start(address)
    table.act()
    table.go("#/club")
    table.command("edit")
    table.page.get_by_label("The table's name").fill("Final")
    table.command("rename")
    club.page.bring_to_front()
    expect(club.page.locator(".club-tables h2")).to_have_text("Final")
    with club.page.expect_download() as download:
        club.page.locator("[data-value=throws]").tap()
    assert "1;Final;Red Dino;red;1;" in Path(download.value.path()).read_text(encoding="utf-8-sig")
