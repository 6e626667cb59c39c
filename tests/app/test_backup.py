import json
import re

import pytest

from prehistoric.core import resources
from prehistoric.core.boardfile import our_board, read_board, write_board
from prehistoric.core.match import Match
from prehistoric.core.saved import write_match
from prehistoric.games.catalogue import GAMES, find_title
from prehistoric.games.checking import read_playable
from prehistoric.storage import backup
from prehistoric.storage.people import People
from tests.support.games import make_setup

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
    home.tap_and_confirm("take-settings")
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
        ({"version": 3}, "newer version"),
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


def test_a_restored_game_that_was_played_on_comes_back_with_each_restore(home, open_tab):
    file, other = export(home), open_tab()
    for restores in (1, 2, 3):
        load(other, file)
        games = [game for game in other.run(other.app.games.summaries()) if not game.problem]
        (fresh,) = [game for game in games if game.cursor == home.steps]
        assert len(games) == restores
        other.go(f"#/game/{fresh.key}")
        other.act()


def test_taking_a_backups_settings_keeps_records_names_and_boards(home, open_tab):
    other = open_tab()
    for tab, memories in (
        (home, {"game/pexeso": {"best-6": 9, "best-8": 12}, "name/red": "Eva", "name/blue": ""}),
        (other, {"game/pexeso": {"best-6": 7, "best-20": 40}, "name/blue": "Ota", "board/ostrov": ""}),
    ):
        for topic, memory in memories.items():
            tab.run(tab.app.settings.remember(topic, memory))
    other.run(other.app.settings.change(pace="slow", theme="dark"))
    load(other, export(home))
    other.tap_and_confirm("take-settings")

    settings = open_tab(storage=other.device.storage).app.settings
    assert (settings.pace, settings.theme) == ("instant", "dark")
    assert settings.recall("game/pexeso") == {"best-6": 7, "best-8": 12, "best-20": 40}
    assert [person.name for person in People(settings).all()] == ["Eva", "Ota"]
    assert settings.recall("board/ostrov") == ""


def test_records_can_be_reset_and_nothing_else_goes_with_them(open_tab):
    tab = open_tab()
    tab.run(tab.app.settings.remember("game/pexeso", {"best-6": 7, "other": "kept"}))
    tab.go("#/settings")
    tab.tap_and_confirm("reset-records")
    assert open_tab(storage=tab.device.storage).app.settings.recall("game/pexeso") == {"other": "kept"}
    assert not tab.find(data_command="reset-records")


def test_a_board_that_is_here_under_another_key_is_not_loaded_again(open_tab):
    tab, file = open_tab(), resources.read("boards/clovece.json")
    tab.run(tab.app.boards.documents.put("ours", write_board(read_board(json.loads(file)))))
    load(tab, file)
    assert list(tab.run(tab.app.boards.documents.all())) == ["ours"]
    assert "already here" in tab.text


def test_a_long_restore_shows_how_far_it_has_got(home, open_tab):
    for seed in range(30):
        home.run(home.app.games.add(Match(make_setup("pexeso"), seed)))
    other, pages = open_tab(), []
    other.device.paint = pages.append
    load(other, export(home))
    shown = [int(percent) for page in pages for percent in re.findall(r'<progress[^>]* value="(\d+)"', page)]
    assert len(shown) > 30
    assert shown == sorted(shown)
    assert "<progress" not in pages[-1]


def test_a_backup_too_big_for_one_file_comes_in_parts_that_each_load(home, open_tab, monkeypatch):
    whole, other = export(home), open_tab()
    monkeypatch.setattr(backup, "LARGEST", len(whole) - 1)
    home.tap("export")
    parts = [control["data-value"] for control in home.find(data_command="export-part")]
    for part in parts:
        home.tap("export-part", part)
        load(other, home.device.downloads[-1][1])
    assert len(parts) == 2
    assert other.device.storage.texts == home.device.storage.texts


@pytest.mark.long
def test_a_backup_of_over_64_mb_loads(home, open_tab):
    for letter in "ABCDEFGHIJKLMNOPQ":
        home.run(home.app.pictures.add("data:image/png;base64," + letter * 2**22))
    file, other = export(home), open_tab()
    load(other, file)
    assert len(file) > 64 * 2**20
    assert other.device.storage.texts == home.device.storage.texts


@pytest.mark.parametrize("depth", [27, 28, 30])
def test_a_game_on_a_board_with_a_deep_recipe_survives_a_backup(open_tab, depth):
    recipe = json.loads('{"a":' * depth + "1" + "}" * depth)
    board = read_playable(json.loads(resources.read("boards/clovece.json")) | {"recipe": recipe})
    tab, other = open_tab(), open_tab()
    key = tab.run(tab.app.games.add(Match(make_setup("clovece", board=board), seed=1)))
    load(other, export(tab))
    assert other.run(other.app.games.read(key)).setup.board.recipe == recipe


@pytest.mark.parametrize("game", GAMES)
def test_loading_ones_own_backup_changes_nothing(open_tab, game):
    tab = open_tab()
    match = Match(make_setup(game), seed=1)
    tab.run(tab.app.games.add(match))
    if board := find_title(game).board:
        tab.run(tab.app.boards.documents.put("own", write_board(our_board(board))))
    before = dict(tab.device.storage.texts)
    for file in (export(tab), json.dumps(write_match(match)).encode()):
        load(tab, file)
        assert tab.device.storage.texts == before
