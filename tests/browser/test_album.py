"""People and the album in a real browser, and what the set-up shows without scrolling."""

import pytest
from playwright.sync_api import expect

from prehistoric.games.catalogue import titles
from tests.support.browser import LANDSCAPE, PORTRAIT

UNDER_THE_PLAY_BAR = """() => {
  const bar = document.querySelector("main > footer").getBoundingClientRect().top;
  const controls = [...document.querySelectorAll("main > :not(footer) :is(button, a)")];
  return controls.filter(control => control.getBoundingClientRect().bottom > bar).map(control => control.id);
}"""


def add_person(tablet, name, face):
    tablet.tap('a[href^="#/new-person?"]')
    tablet.page.locator("#name").fill(name)
    tablet.command("face", face)
    tablet.command("done")


@pytest.mark.long
def test_a_first_game_digs_up_a_bone_that_is_there_on_the_second_evening(new_tablet):
    tablet = new_tablet().start("#/new/ostrov?players=red,green&pace=instant").go("#/setup/domino")
    add_person(tablet, "Anička", "girl")
    expect(tablet.page.locator("#seat-red")).to_contain_text("Anička")
    tablet.command("start")
    tablet.play_to_the_end()
    tablet.tap('a[href^="#/album"]')
    expect(tablet.page.locator(".skeleton .newest")).to_be_visible()
    tablet.start().tap('a[href="#/album"]')
    expect(tablet.page.locator("[data-command=owner][aria-pressed=true]")).to_have_text("Anička")
    expect(tablet.page.locator("#dig")).to_contain_text("needs 5 more")


@pytest.mark.long
@pytest.mark.parametrize("screen", [LANDSCAPE, PORTRAIT], ids=["landscape", "portrait"])
@pytest.mark.parametrize("language", ["cs", "fr"])
def test_no_choice_of_a_set_up_is_under_the_play_bar(new_tablet, language, screen):
    tablet = new_tablet(viewport=screen).start(f"#/setup/clovece?lang={language}")
    for name, face in (("Anička", "girl"), ("Tomáš", "boy"), ("Maminka", "woman")):
        add_person(tablet, name, face)
    hidden = {}
    for title in titles():
        for mode in title.modes:
            tablet.go(f"#/setup/{title.id}?mode={mode}")
            if tablet.page.locator("#seat-blue:not(.taken)").count():
                tablet.click("#seat-blue")
            if tablet.page.locator("[data-value='die=colour']").count():
                tablet.click("[data-value='die=colour']")
            hidden[title.id, mode] = tablet.page.evaluate(UNDER_THE_PLAY_BAR)
    assert not {table: controls for table, controls in hidden.items() if controls}
