import sys
from pathlib import Path

import pytest

from prehistoric import games
from prehistoric.games import catalogue
from prehistoric.storage import summary

OTHERS_GAMES = Path(__file__).parents[1] / "fixtures" / "released" / "games"


@pytest.fixture(autouse=True)
def others_games(monkeypatch):
    """Put the Egg Hunt of the first release's manual into the box."""
    monkeypatch.setattr(games, "__path__", [*games.__path__, str(OTHERS_GAMES)])
    for module in (catalogue, summary):
        monkeypatch.setattr(module, "GAMES", (*module.GAMES, "egg-hunt"))
    yield
    catalogue.find_title.cache_clear()
    for name in [name for name in sys.modules if "egg_hunt" in name]:
        del sys.modules[name]
