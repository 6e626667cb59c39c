"""A short game with a little player, and last rounds, in each mode."""

import pytest
from playwright.sync_api import expect

from tests.support.access import audit

MODES = ["screen", "helper", "referee"]


@pytest.mark.parametrize("mode", MODES)
def test_a_short_game_with_a_little_player(tablet, mode):
    tablet.open_game("nocni-souboj", mode=mode, length="short", little="red")
    expect(tablet.page.locator(".seat-red .aids")).to_be_visible()
    if mode == "helper":
        tablet.play(10)
        tablet.command("winner", "red")
    else:
        assert tablet.page.locator(".player.seat-green .score svg").count() == 2
        tablet.play_to_the_end(most=150)
    expect(tablet.page.locator(".celebration h2")).to_contain_text("wins!")


@pytest.mark.long
@pytest.mark.parametrize("mode", MODES)
def test_last_rounds_survive_a_reload_and_end_in_good_night(tablet, mode):
    tablet.open_game("clovece", mode=mode)
    tablet.play(8)
    tablet.command("last-rounds")
    tablet.reload().settle()
    expect(tablet.page.locator(".evening")).to_contain_text("3 rounds left")
    assert tablet.page.locator(".come").count() == (0 if mode == "helper" else 2)
    assert not audit(tablet, "axe")
    tablet.play_to_the_end(most=30)
    assert tablet.page.locator(".farewells li").count() == 2
    tablet.command("good-night")
    expect(tablet.page.locator("#sheet-title")).to_have_text("Good night, dinosaurs!")
