"""The dinosaurs answer what happens at the table."""

import re
from typing import get_args

import pytest

from prehistoric.core.match import Match
from prehistoric.drawing.poses import Pose, posed
from prehistoric.games.catalogue import GAMES, titles
from prehistoric.site.checkout import WEB
from prehistoric.storage.games import game_texts
from tests.support.games import make_setup, played_match

POSED = re.compile(r'class="mascot(?: (\w+))?"[^>]*>(?:<g [^>]*>)?<use href="#dino-(\w+)"')


def poses(tab):
    """On the players' cards, by dinosaur."""
    cards = tab.device.markup.partition('class="players"')[2].partition("</ul>")[0]
    return {dinosaur: pose for pose, dinosaur in POSED.findall(cards)}


def sit_at(open_tab, match):
    tab = open_tab()
    tab.device.storage.texts |= game_texts("1", match, match.step.over, 0)
    tab.go("#/game/1")
    return tab


def test_every_players_dinosaur_has_every_pose_and_its_drawings():
    drawn = {path.stem for path in WEB.glob("art/**/*.svg")}
    for colour in {colour for title in titles() for colour in title.colours}:
        assert 'class="usual-face"' in (WEB / "art" / "dinosaurs" / f"dino-{colour}.svg").read_text("utf-8")
        for pose in get_args(Pose):
            assert (
                {f"{pose}-eye"} < set(re.findall(r'href="#([\w-]+)"', posed(f"dino-{colour}", pose))) <= drawn
            )


@pytest.mark.parametrize("game", GAMES)
def test_winners_cheer_and_the_others_sulk(open_tab, game):
    match = played_match(make_setup(game), 1)
    shown = poses(sit_at(open_tab, match))
    winners = len(match.step.outcome.winners)
    others = ["sulking" if winners else "sleeping"] * (len(match.setup.seats) - winners)
    assert sorted(shown.values()) == ["cheering"] * winners + others


def test_a_lost_throw_is_sulked_over_until_the_next_one(open_tab):
    setup = make_setup("clovece", "red,green", first="red", three_tries="never")
    log = ["throw 2", "pass", "throw 3", "pass"]
    assert poses(sit_at(open_tab, Match(setup, 1, log[:2]))) == {"red": "sulking", "green": ""}
    assert poses(sit_at(open_tab, Match(setup, 1, log))) == {"red": "", "green": "sulking"}


def test_whoever_is_out_sleeps(open_tab):
    setup = make_setup("ostrov", "red,blue,green", mode="helper", first="red")
    tab = sit_at(open_tab, Match(setup, 1, ["out blue"]))
    tab.act()
    assert poses(tab)["blue"] == "sleeping"
