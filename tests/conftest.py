import asyncio

import pytest
from hypothesis import HealthCheck, settings
from prehistoric.drawing.words import use_language

# The same examples on every run, and no deadline for a slow machine to miss.
settings.register_profile(
    "repeatable", derandomize=True, deadline=None, database=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("repeatable")


@pytest.fixture(autouse=True)
def _english():
    yield
    use_language("en")


@pytest.fixture
def open_tab():
    """`open_tab(address)` starts the app on a fake device. Pass `storage=` to reload, or for a second tab."""
    from tests.support.device import Tab

    loop = asyncio.new_event_loop()
    yield lambda address="#/", **device: Tab(loop, address, **device)
    loop.close()
