"""A Czech family's first evening on an iPad, their second, and the youngest alone with it."""

from random import Random

import pytest
from playwright.sync_api import expect

from tests.support.browser import IPAD
from tests.support.household import losses, move_in

# The pace stays one that has a door.
SKIP_PAUSES = """from prehistoric.browser.device import BrowserDevice
pause = BrowserDevice.pause
BrowserDevice.pause, answer = lambda device, seconds: pause(device, min(seconds, 0.01)), 0"""
REACHABLE = """() => [...document.querySelectorAll("a[href^='#/'], [data-action], [data-command]")]
  .map((control) => [control, control.getBoundingClientRect()])
  .map(([control, { x, y, width, height }]) => [control, x + width / 2, y + height / 2])
  .filter(([control, x, y]) => control.contains(document.elementFromPoint(x, y)))
  .map(([_control, x, y]) => [x, y])"""


def add_person(tablet, name, face):
    tablet.tap('a[href^="#/new-person?"]')
    tablet.page.locator("#name").fill(name)
    tablet.command("face", face)
    tablet.command("done")


@pytest.mark.long
def test_a_first_evening_and_a_second(new_tablet):
    tablet = new_tablet(locale="cs-CZ", user_agent=IPAD, reduced_motion="reduce").start()
    page = tablet.page
    tablet.python(SKIP_PAUSES)

    # The first screen asks nothing, and leads a parent who has the box to teaching a board.
    expect(page.locator("dialog, .notice")).to_have_count(0)
    expect(page.locator("#with-box")).to_contain_text("krabici")
    tablet.tap("#with-box")
    tablet.pass_door()
    expect(page.locator("#menu")).to_have_count(0)
    assert tablet.address == "#/boards"
    tablet.tap('a[href="#/"]')

    tablet.tap("#game-domino")
    add_person(tablet, "Anička", "girl")
    tablet.command("start")
    tablet.play_to_the_end()
    tablet.tap('a[href^="#/album"]')
    expect(page.locator(".skeleton .newest")).to_be_visible()

    # Now there is something that Safari could take away.
    tablet.go("#/").command("notice-keep")
    tablet.pass_door()
    expect(page.locator(".pictured-steps")).to_contain_text("Přidat na plochu")
    with page.expect_download():
        tablet.command("export")
    tablet.tap('a[href="#/"]')

    tablet.tap("#game-clovece")
    expect(page.locator("[data-command=face][aria-pressed=true]")).to_have_text("Anička")
    tablet.command("start")
    tablet.play(4)
    at_bedtime = tablet.address, tablet.step

    tablet.start()
    expect(page.locator("dialog, .notice")).to_have_count(0)
    tablet.tap(".carry-on li a")
    assert (tablet.address, tablet.step) == at_bedtime
    expect(tablet.main).to_contain_text("Aničko")

    tablet.go("#/").tap('a[href="#/album"]')
    expect(page.locator("[data-command=owner][aria-pressed=true]")).to_have_text("Anička")
    expect(page.locator("#dig")).to_contain_text("5")

    tablet.go("#/").tap('a[href="#/saved"]')
    expect(page.locator(".result")).to_contain_text("Vítězství")
    stored = tablet.stored()
    tablet.command("discard")
    tablet.pass_door()
    expect(page.locator("[data-command=discard]")).to_have_count(1)
    tablet.command("notice-undo")
    expect(page.locator("[data-command=discard]")).to_have_count(2)
    assert tablet.stored() == stored


@pytest.mark.long
def test_two_thousand_taps_of_a_child_delete_nothing(new_tablet, open_tab):
    """Each is a real touch, on a control or anywhere, and waits for nothing. Many come twice."""
    family = open_tab()
    family.run(move_in(family.app))
    before, random = family.device.storage.texts, Random(1)
    tablet = new_tablet(reduced_motion="reduce").start()
    tablet.store(before)
    page, pages = tablet.reload().page, set()
    for tap in range(2000):
        if tap % 40 == 0:
            pages.add(tablet.address.split("/")[1])
            tablet.go("#/")
        anywhere = [(random.uniform(0, 1024), random.uniform(0, 768))]
        point = random.choice((random.random() < 0.8 and page.evaluate(REACHABLE)) or anywhere)
        for _touch in range(random.choice((1, 2))):
            page.touchscreen.tap(*point)
    assert not losses(before, tablet.stored())
    assert {"game", "setup"} <= pages
