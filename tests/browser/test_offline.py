"""Playing offline, and updating. The server is stopped for real: emulation lets the worker through."""

import re

import pytest
from playwright.sync_api import expect

from prehistoric.site import build
from tests.support.browser import PATIENCE_MS

GAME = "#/new/clovece?players=red,green:normal&seed=1&pace=instant"


@pytest.fixture(scope="module")
def next_site():
    with pytest.MonkeyPatch.context() as patch:
        data = build.package_data()
        patch.setattr(build, "package_data", lambda: data | {"news.txt": b"A later version."})
        return build.build_site()


@pytest.fixture
def installed(new_tablet):
    tablet = new_tablet(offline=True).start()
    tablet.wait_until_offline_ready()
    return tablet


def version_of(site):
    return re.search(r'data-version="(\w+)"', site["index.html"].decode())[1]


def running(tablet):
    return tablet.page.locator("html").get_attribute("data-version")


def caches(tablet):
    return tablet.page.evaluate("caches.keys()")


def look_for_an_update(tablet):
    """Return how the new worker ends up: activated, or redundant."""
    return tablet.page.evaluate(
        """patience => new Promise(async (resolve) => {
          let worker;
          setTimeout(() => resolve(`stuck: ${worker?.state}`), patience);
          const registration = await navigator.serviceWorker.getRegistration();
          await registration.update();
          worker = registration.installing ?? registration.waiting ?? registration.active;
          const look = () => ["activated", "redundant"].includes(worker.state) && resolve(worker.state);
          worker.addEventListener("statechange", look);
          look();
        })""",
        PATIENCE_MS,
    )


def test_a_whole_game_is_played_with_the_server_stopped(installed, host):
    expect(installed.page.locator("#notice-offline")).to_be_visible()
    host.stop()
    installed.start(GAME + "&lang=cs").wait_until_offline_ready()
    installed.play_to_the_end()
    assert "MIT License" in installed.page.evaluate("fetch('notices.txt').then(answer => answer.text())")


def test_an_update_waits_to_be_accepted_and_a_game_survives_it(installed, new_tablet, host, site, next_site):
    installed.open_game("clovece").play(9)
    address, step = installed.address, installed.step
    host.publish(next_site)
    assert look_for_an_update(installed) == "activated"
    expect(installed.page.locator("#notice-update")).to_have_count(0)  # not in the middle of a game
    host.stop()

    reopened = new_tablet(beside=installed)
    installed.page.close()
    assert running(reopened.start()) == version_of(site)
    with reopened.page.expect_event("load"):
        reopened.page.locator("[data-command=notice-update]").tap()
    reopened.wait_until_offline_ready()
    assert running(reopened) == version_of(next_site)
    assert reopened.go(address).step == step
    assert not any(version_of(site) in name for name in caches(reopened))


@pytest.mark.parametrize("fault", ["missing", pytest.param("cut", marks=pytest.mark.long)])
@pytest.mark.long
def test_an_interrupted_update_leaves_the_old_version_working_offline(
    installed, host, site, next_site, fault
):
    broken = dict(next_site)
    code = next(path for path in broken if path.endswith("prehistoric.zip"))
    content = broken.pop(code)
    host.publish(broken | ({code: content[:1000]} if fault == "cut" else {}))
    assert look_for_an_update(installed) == "redundant"
    host.stop()
    assert installed.start(GAME).play(3) == 3
    assert running(installed) == version_of(site)


@pytest.mark.long
def test_two_copies_on_one_host_leave_each_other_alone(installed, new_tablet, host, next_site):
    installed.open_game("clovece")
    before = caches(installed)
    other = new_tablet(beside=installed, url=host.publish(next_site, "family/games/trial/")).start()
    other.wait_until_offline_ready()
    assert running(other) == version_of(next_site)
    assert set(before) < set(caches(other))
    assert not any(key.startswith("head/") for key in other.stored())
    host.stop()
    assert installed.reload().play(3) == 3
