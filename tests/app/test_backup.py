import json

import pytest

from prehistoric.core import resources
from prehistoric.core.saved import write_match

NEW = "#/new/clovece?players=red,green&seed=1&pace=instant"


@pytest.fixture
def home(open_tab):
    """A device with a game under way, a board, a picture, a damaged save and settings of its own."""
    tab = open_tab(NEW)
    for _ in range(6):
        tab.act()
    tab.game, tab.steps = tab.device.address, tab.step
    tab.run(tab.app.boards.documents.put("ours", json.loads(resources.read("boards/clovece.json"))))
    tab.run(tab.app.pictures.add("data:image/png;base64,AAAA"))
    tab.run(
        tab.app.store.write({"head/torn": '{"format": "prehist', "summary/torn": "", "log/torn/000000": "6"})
    )
    return tab


def export(tab):
    tab.go("#/settings")
    tab.tap("export")
    return tab.device.downloads[-1][1]


def load(tab, content):
    tab.go("#/settings")
    tab.pick("backup", "backup.json", content)


def test_everything_arrives_on_another_device(home, open_tab):
    other = open_tab()
    load(other, export(home))
    assert "2 games were added" in other.text
    assert other.device.storage.texts == home.device.storage.texts
    other.go(home.game)
    assert other.step == home.steps


def test_an_older_backup_overwrites_nothing_and_loading_it_twice_adds_nothing(home):
    old = export(home)
    home.go(home.game)
    home.act()
    home.run(home.app.settings.change(pace="slow"))
    before = dict(home.device.storage.texts)

    load(home, old)
    assert "both are kept" in home.text
    assert before.items() <= home.device.storage.texts.items()
    assert home.steps in [summary.cursor for summary in home.run(home.app.games.summaries())]

    once = dict(home.device.storage.texts)
    load(home, old)
    assert home.device.storage.texts == once
    assert home.app.settings.pace == "slow"
    home.tap("take-settings")
    assert home.app.settings.pace == "instant"


def test_a_single_game_or_board_can_be_loaded(home, open_tab):
    match = home.run(home.app.games.read(home.game.rpartition("/")[2]))
    other = open_tab()
    for _ in range(2):
        load(other, json.dumps(write_match(match)).encode())
        load(other, resources.read("boards/clovece.json"))
    assert [summary.cursor for summary in other.run(other.app.games.summaries())] == [home.steps]
    assert len(other.run(other.app.boards.documents.all())) == 1


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"format": "shopping-list"}, "not a Prehistoric backup"),
        ({"format": []}, "not a Prehistoric backup"),
        ({"version": 2}, "newer version"),
        ({"games": []}, "“games”"),
        ({"games": {"a/b": {"log": []}}}, "games/a/b"),
        ({"games": {"a": {"log": [6]}}}, "games/a"),
        ({"games": {"a": {"log": []}}}, "games/a"),
        ({"settings": {"head/a": "x"}}, "settings/head/a"),
    ],
)
def test_a_bad_file_is_refused_whole_with_its_cause(home, open_tab, changes, cause):
    other = open_tab()
    load(other, json.dumps(json.loads(export(home)) | changes).encode())
    assert cause in other.text
    assert other.device.storage.texts == {}


def test_a_game_that_was_played_on_gets_one_copy_however_often_its_file_is_loaded(home, open_tab):
    file = json.dumps(write_match(home.app.screen.match)).encode()
    other = open_tab()
    load(other, file)
    other.go(f"#/game/{other.run(other.app.games.summaries())[0].key}")
    other.act()
    for _ in range(3):
        load(other, file)
    assert len(other.run(other.app.games.summaries())) == 2
