from collections import defaultdict
from pathlib import Path

import pytest

from tests.support.browser import CONTEXT, LANDSCAPE, Host, Tablet
from tests.support.quick_cases import quick_cases

FORGOTTEN = '{"version": 1, "value": null}'


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """A case in the browser takes seconds, so of each test's cases all but one are long."""
    tests = defaultdict(list)
    for item in items:
        if Path(__file__).parent in item.path.parents and not item.get_closest_marker("long"):
            tests[item.path, item.originalname].append(item)
    chosen = quick_cases([list(map(_parameters, cases)) for cases in tests.values()])
    for cases, quick in zip(tests.values(), chosen, strict=True):
        for number, item in enumerate(cases):
            if number not in quick:
                item.add_marker(pytest.mark.long)


def _parameters(item):
    return item.callspec.params if hasattr(item, "callspec") else {}


@pytest.fixture(scope="session")
def _shared_host(site):
    host = Host(site)
    yield host
    host.stop()


@pytest.fixture
def host(site):
    """A host of the test's own, to stop or to publish on. `new_tablet` uses it."""
    host = Host(site)
    yield host
    host.stop()


@pytest.fixture(scope="session")
def _booted(browser, _shared_host):
    context = browser.new_context(**CONTEXT, service_workers="block")
    yield Tablet(context.new_page(), _shared_host.url).start()
    context.close()


@pytest.fixture
def tablet(_booted):
    """A page that is already up, on the menu in English with nothing stored, no pauses and reduced motion.

    Tests share it, because a start takes seconds. One that changes a setting needs `new_tablet`.
    """
    _booted.page.set_viewport_size(LANDSCAPE)
    _booted.page.emulate_media(media="screen", color_scheme="light", reduced_motion="reduce")
    if _booted.page.get_attribute("html", "data-pace") != "instant":
        _booted.open_game("clovece")
    _booted.go("#/nowhere?lang=en")
    # The page keeps a memory that is only deleted, so it must first read it as forgotten.
    _booted.store({key: FORGOTTEN for key in _booted.stored() if key.startswith("settings/")})
    _booted.go("#/nowhere")
    _booted.store(dict.fromkeys(_booted.stored()))
    _booted.go("#/")
    _booted.problems.clear()
    yield _booted
    assert not _booted.problems


@pytest.fixture(scope="module")
def family_tablet(browser, site):
    """A device that one file's tests share, for those that change settings or load numpy."""
    host = Host(site)
    context = browser.new_context(**CONTEXT, service_workers="block", reduced_motion="reduce")
    yield Tablet(context.new_page(), host.url).start().open_game("clovece")  # for its instant pace
    context.close()
    host.stop()


@pytest.fixture
def new_tablet(browser, host):
    """Makes pages that have yet to `start()`: each on a new device, or as a second tab `beside` another."""
    tablets = []

    def make(beside=None, url=host.url, offline=False, **options):
        options = {**CONTEXT, "service_workers": "allow" if offline else "block", **options}
        context = beside.page.context if beside else browser.new_context(**options)
        tablets.append(Tablet(context.new_page(), url))
        return tablets[-1]

    yield make
    for made in tablets:
        made.page.context.close()
    assert not [problem for made in tablets for problem in made.problems]
