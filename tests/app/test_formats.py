"""Every release must open every sample in tests/fixtures/formats. Add samples; never edit one."""

import json
from pathlib import Path

import pytest

from prehistoric.cli.main import main
from prehistoric.core import boardfile, saved
from prehistoric.games.catalogue import find_title
from prehistoric.screens.workshop.drafts import read_draft
from prehistoric.storage import backup

FOLDER = Path(__file__).parents[1] / "fixtures" / "formats"
SAMPLES = sorted(FOLDER.glob("*.json"))


@pytest.mark.parametrize("module", [backup, boardfile, saved], ids=lambda module: module.FORMAT)
def test_each_version_of_a_format_has_a_sample(module):
    heads = [json.loads(path.read_bytes()) for path in SAMPLES]
    assert {head["version"] for head in heads if head["format"] == module.FORMAT} == {
        *range(1, module.VERSION + 1)
    }


@pytest.mark.parametrize("path", SAMPLES, ids=lambda path: path.name)
def test_a_sample_passes_the_check_and_loads_and_its_games_play_on(open_tab, path):
    assert main(["check", str(path)]) == 0
    tab = open_tab("#/settings")
    tab.pick("backup", path.name, path.read_bytes())
    games, boards = tab.run(tab.app.games.summaries()), tab.run(tab.app.boards.documents.all())
    assert games or boards
    assert all(boardfile.read_board(board).picture for board in boards.values())
    for game in games:
        tab.go(f"#/game/{game.key}")
        match = tab.app.screen.match
        assert (tab.main["data-game"], tab.step >= game.cursor) == (game.game, True)
        beyond = {match.game.actor(step.state) for step in match.steps[game.cursor : tab.step]}
        assert beyond.isdisjoint(match.setup.people), "only a computer plays on by itself"
        if not game.over:
            tab.act()


def test_an_older_game_goes_on_in_the_newest_version(open_tab):
    tab = open_tab("#/settings")
    tab.pick("backup", "backup.json", (FOLDER / "backup-1.json").read_bytes())
    key = next(game.key for game in tab.run(tab.app.games.summaries()) if not game.over)
    tab.go(f"#/game/{key}")
    tab.act()
    assert json.loads(tab.device.storage.texts[f"head/{key}"])["version"] == saved.VERSION


def test_last_rounds_that_version_2_called_stay_in_version_2():
    old = json.loads((FOLDER / "game-2.json").read_bytes())
    called = old | {"log": [*old["log"], "last-rounds"]}
    versions = [saved.write_match(saved.read_match(each, find_title))["version"] for each in (old, called)]
    assert versions == [3, 2]


def test_the_first_backup_brings_its_settings_and_its_draft(open_tab):
    tab = open_tab("#/settings")
    tab.pick("backup", "backup.json", (FOLDER / "backup-1.json").read_bytes())
    assert (tab.device.language, tab.device.theme) == ("cs", "dark")
    tab.go("#/setup/pexeso")
    assert tab.app.screen.plan.players["red"].name == "Žofka"
    (draft,) = tab.run(tab.app.drafts.all()).values()
    assert read_draft(draft).game == "clovece"


def test_the_second_backup_brings_its_deck_into_play(open_tab):
    tab = open_tab("#/settings")
    tab.pick("backup", "backup.json", (FOLDER / "backup-2.json").read_bytes())
    tab.go("#/decks")
    assert "Hračky" in tab.text
    assert list(tab.device.photos) == ["own-card-1", "own-card-2"]
