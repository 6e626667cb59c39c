"""What the first release saved, threw and taught. Its code recorded the fixtures, which never change."""

import json
from pathlib import Path
from random import Random

import pytest

from prehistoric.core.match import Match
from prehistoric.core.saved import read_match, write_match
from prehistoric.games.catalogue import find_title
from tests.released.observing import observed, trail
from tests.support.games import make_setup

FIXTURES = Path(__file__).parents[1] / "fixtures" / "released"
NEVER_SHIPPED = "nest-race"  # A test's own game, whose rows stay because the recordings never change.


def cases(*names):
    texts = ((FIXTURES / f"{name}.jsonl").read_text(encoding="utf-8") for name in names)
    rows = [json.loads(line) for text in texts for line in text.splitlines()]
    rows = [row for row in rows if row.get("save", row)["game"] != NEVER_SHIPPED]
    return pytest.mark.parametrize("case", rows, ids=lambda row: row.get("save", row)["game"])


@cases("refereed", "helper")
def test_a_save_opens_to_the_same_table_at_every_step(case):
    match = read_match(case["save"], find_title)
    assert observed(match.step) == case["opens_to"]
    assert trail(match) == case["trail"]
    assert trail(read_match(write_match(match), find_title)) == case["trail"]


@cases("lone-player")
def test_a_save_in_which_a_lone_player_threw_on_opens_whole(case):
    match = read_match(write_match(read_match(case["save"], find_title)), find_title)
    assert match.log[: match.cursor] == case["save"]["log"]


@cases("seeds")
def test_a_seed_gives_the_same_lot_dice_and_deal(case):
    match = Match(make_setup(case["game"], ",".join(case["seats"])), case["seed"])
    for _ in case["log"]:
        game, state = match.game, match.state
        match.play(match.by_chance() if game.chance(state) else min(game.actions(state)))
    assert (match.setup.first, match.log) == (case["first"], case["log"])


def test_the_manuals_first_egg_hunt_is_played_to_its_end(open_tab):
    tab, random = open_tab("#/rules/egg-hunt"), Random(1)
    assert "bank them before a 1 falls" in tab.text
    tab.go("#/new/egg-hunt?players=red,green:hard&seed=1")
    while tab.main["data-status"] != "over":
        tab.act(random.choice(tab.actions))
    assert "wins!" in tab.text
