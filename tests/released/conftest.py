import sys
from pathlib import Path

import pytest

from prehistoric import games
from prehistoric.games import catalogue
from prehistoric.storage import games as game_store

OTHERS_GAMES = Path(__file__).parents[1] / "fixtures" / "released" / "games"


@pytest.fixture(autouse=True)
def others_games(monkeypatch):
    """Put two games into the box that were written against the first release."""
    monkeypatch.setattr(games, "__path__", [*games.__path__, str(OTHERS_GAMES)])
    for module in (catalogue, game_store):
        monkeypatch.setattr(module, "GAMES", (*module.GAMES, "egg-hunt", "nest-race"))
    yield
    catalogue.find_title.cache_clear()
    for name in [name for name in sys.modules if "egg_hunt" in name or "nest_race" in name]:
        del sys.modules[name]
