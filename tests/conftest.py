import asyncio
import fcntl
import gc
import os
from functools import cache, partial
from itertools import count

import pytest
from hypothesis import HealthCheck, settings

from prehistoric.drawing.spoken import forget_typed
from prehistoric.drawing.tiles import use_own_environments
from prehistoric.drawing.vocative import use_own_vocatives
from prehistoric.drawing.words import use_language
from prehistoric.site.catalogues import compile_catalogues
from prehistoric.site.files import read_site, site_files, write_site
from tests.support.device import FakeDevice

# The same examples on every run, and no deadline for a slow machine to miss.
settings.register_profile(
    "repeatable", derandomize=True, deadline=None, database=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("repeatable")


def pytest_sessionstart():
    compile_catalogues()


def pytest_collection_finish():
    gc.freeze()  # The collected tests stay, so the garbage collector need not look at them again and again.


@pytest.fixture(autouse=True)
def _same_seeds(monkeypatch):
    """A game that a test starts from a screen must not depend on the tests that ran before."""
    monkeypatch.setattr(FakeDevice, "_seeds", count(1))


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The site's files, built once by whichever worker needs them first."""
    base = tmp_path_factory.getbasetemp()
    folder = (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "built-site"
    with folder.with_suffix(".lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (folder / "index.html").exists():
            write_site(site_files(), folder)
    return read_site(folder)


@pytest.fixture(autouse=True)
def _as_the_app_starts():
    yield
    use_language("en")
    forget_typed()
    use_own_vocatives({})
    use_own_environments((), dict.fromkeys(range(1, 8), ""))


@pytest.fixture
def open_tab():
    """`open_tab(address)` starts the app on a fake device. Pass `storage=` to reload, or for a second tab."""
    from tests.support.device import Tab, run_apart

    loop = asyncio.new_event_loop()
    yield lambda address="#/", **device: Tab(loop, address, **device)
    for task in (waiting := asyncio.all_tasks(loop)):  # such as a camera's, for its next frame
        task.cancel()
    if waiting:
        run_apart(loop.run_until_complete, asyncio.wait(waiting))
    loop.close()


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args):
    from tests.support.browser import chromium_options

    return {**browser_type_launch_args, **chromium_options()}


@pytest.fixture(scope="session")
def print_board(browser, site):
    """Draws a board as it is printed. Only a browser can."""
    from tests.support.camera import printed

    return cache(partial(printed, browser, site))
