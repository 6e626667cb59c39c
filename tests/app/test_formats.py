"""Every release must open every sample in tests/fixtures/formats. Add samples; never edit one."""

import json
from pathlib import Path

import pytest

from prehistoric.cli.main import main
from prehistoric.core import boardfile, deckfile, saved
from prehistoric.games.catalogue import find_title
from prehistoric.screens.setup import remembered
from prehistoric.screens.workshop import drafts
from prehistoric.storage import albums, backup, boxfile, people, settings, summary

FOLDER = Path(__file__).parents[1] / "fixtures" / "formats"
SAMPLES = sorted(FOLDER.glob("*.json"))
PARTS_OF_A_BACKUP = {
    "drafts": (drafts, dict.values),
    "summary": (summary, lambda stored: [stored]),
    "settings/": (settings, lambda stored: [stored]),
    "settings/album/": (albums, lambda topic: [topic["value"]]),
    "settings/person/": (people, lambda topic: [topic["value"]]),
    "settings/setup/": (remembered, lambda topic: [topic["value"]]),
}
"""What has a version but no `format`, by how its key begins: its module, and the objects under that key."""


def objects_in(value, key=""):
    """Every JSON object in a sample, with the key that it stands under."""
    if isinstance(value, dict):
        yield key, value
        for name, part in value.items():
            yield from objects_in(part, name)


@pytest.fixture(scope="module")
def objects():
    return [found for path in SAMPLES for found in objects_in(json.loads(path.read_bytes()))]


@pytest.mark.parametrize(
    "module", [backup, boardfile, boxfile, deckfile, saved], ids=lambda module: module.FORMAT
)
def test_each_version_of_a_format_has_a_sample(objects, module):
    versions = {each["version"] for _key, each in objects if each.get("format") == module.FORMAT}
    assert versions == {*range(1, module.VERSION + 1)}


@pytest.mark.parametrize("part", PARTS_OF_A_BACKUP)
def test_each_version_of_a_backups_part_has_a_sample(objects, part):
    module, take = PARTS_OF_A_BACKUP[part]
    found = [stored for key, each in objects if key.startswith(part) for stored in take(each)]
    assert {stored.get("version", 1) for stored in found} == {*range(1, module.VERSION + 1)}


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


def test_an_inferred_throw_is_played_and_stays_marked():
    sample = json.loads((FOLDER / "game-3-inferred.json").read_bytes())
    match = saved.read_match(sample, find_title)
    assert match.log == ["throw 6", "move yard 1", "throw 3", "move 1 4"]
    assert saved.write_match(match)["log"] == ["throw 6", "move yard 1", "inferred throw 3", "move 1 4"]


def test_the_first_backup_brings_its_settings_and_its_draft(open_tab):
    tab = open_tab("#/settings")
    tab.pick("backup", "backup.json", (FOLDER / "backup-1.json").read_bytes())
    assert (tab.device.language, tab.device.theme) == ("cs", "dark")
    tab.go("#/setup/pexeso")
    assert tab.app.screen.plan.players["red"].name == "Žofka"
    (draft,) = tab.run(tab.app.drafts.all()).values()
    assert drafts.read_draft(draft).game == "clovece"


def test_the_second_backup_brings_its_deck_into_play(open_tab):
    tab = open_tab("#/settings")
    tab.pick("backup", "backup.json", (FOLDER / "backup-2.json").read_bytes())
    tab.go("#/decks")
    assert "Hračky" in tab.text
    assert list(tab.device.photos) == ["own-card-1", "own-card-2"]
