"""The lessons in the browser, with no network."""

from random import Random

import pytest

from prehistoric.games.catalogue import GAMES
from tests.support.access import audit, resize
from tests.support.browser import CONTEXT, Host, Tablet

ANY_TAP = "[data-action], [data-command=try], [data-command=pick]"


@pytest.fixture(scope="module")
def offline(browser, site):
    host, context = Host(site), browser.new_context(**CONTEXT, reduced_motion="reduce")
    tablet = Tablet(context.new_page(), host.url).start()
    tablet.wait_until_offline_ready()
    host.stop()
    yield tablet.start()
    context.close()
    assert not tablet.problems


@pytest.mark.parametrize("game", GAMES)
def test_random_taps_get_through_a_lesson(offline, game):
    random = Random(game)
    offline.go(f"#/lesson/{game}?lang=cs&pace=instant").settle()
    assert offline.page.locator(f"main[data-lesson][data-game={game}]").count() == 1
    for _ in range(60):
        if offline.status != "over":
            controls = offline.page.locator(ANY_TAP)
            controls.nth(random.randrange(controls.count())).evaluate("control => testing.press(control)")
    assert offline.status == "over"
    assert not [key for key in offline.stored() if not key.startswith("settings")]


@pytest.mark.long
@pytest.mark.parametrize(("game", "language"), [(g, c) for g in GAMES for c in ("cs", "fr")])
def test_every_chapter_fits_and_can_be_read_out(offline, game, language):
    offline.go("#/").go(f"#/lesson/{game}?lang={language}&pace=instant").settle()
    assert not audit(offline, "axe")
    while True:
        for size in ("360x640", "740x360", "768x1024", "1024x768"):
            resize(offline, size)
            assert offline.main.evaluate("main => main.scrollHeight <= main.clientHeight + 1"), (
                size,
                offline.main.inner_text(),
            )
        if offline.page.locator('[id="chapter+1"]:disabled').count():
            break
        offline.click('[id="chapter+1"]')
