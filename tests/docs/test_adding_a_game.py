"""The code of docs/adding-a-game.md, written out and played."""

import re
import sys
from pathlib import Path
from random import Random

import pytest

from prehistoric import games
from prehistoric.computer.simulation import Simulation
from prehistoric.games import catalogue
from prehistoric.storage import summary

PAGE = Path(__file__).parents[2] / "docs" / "adding-a-game.md"


@pytest.fixture
def egg_hunt(tmp_path, monkeypatch):
    (tmp_path / "egg_hunt").mkdir()
    for name, code in re.findall(
        r"```python\n# (\S+)\n(.*?)```", PAGE.read_text(encoding="utf-8"), re.DOTALL
    ):
        (tmp_path / name).write_text(code, encoding="utf-8")
    monkeypatch.setattr(games, "__path__", [*games.__path__, str(tmp_path)])
    for module in (catalogue, summary):
        monkeypatch.setattr(module, "GAMES", (*module.GAMES, "egg-hunt"))
    yield catalogue.find_title("egg-hunt")
    catalogue.find_title.cache_clear()
    for name in [name for name in sys.modules if "egg_hunt" in name]:
        del sys.modules[name]


def test_the_game_is_played_from_the_menu_to_its_end(egg_hunt, open_tab):
    tab, random = open_tab("#/"), Random(1)
    assert egg_hunt.name in tab.text
    tab.go("#/rules/egg-hunt")
    assert "bank them before a 1 falls" in tab.text
    tab.go("#/setup/egg-hunt")
    tab.tap("start")
    assert tab.main.get("data-game") == "egg-hunt", tab.text
    while tab.main["data-status"] != "over":
        tab.act(random.choice(tab.actions))
    assert "wins!" in tab.text


def test_its_lesson_ends_in_a_win(egg_hunt, open_tab):
    tab, random = open_tab("#/lesson/egg-hunt?pace=instant"), Random(1)
    for _ in range(25):
        if tab.main["data-status"] != "over":
            tab.act(random.choice(tab.actions))
    assert tab.app.screen.playback.match.step.outcome.winners == ("red",)


def test_its_computer_beats_chance(egg_hunt):
    simulation = Simulation(egg_hunt, ["hard", "random"])
    assert sum(simulation.play(number).winners == (0,) for number in range(200)) > 110
