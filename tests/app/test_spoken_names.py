"""Where a voice may be remote, nothing that people have typed is spoken."""

from dataclasses import replace
from random import Random

import pytest

from prehistoric.core.match import Match
from prehistoric.drawing.spoken import note_typed, without_typed
from prehistoric.games.catalogue import titles
from tests.support.games import make_setup

NAMES = ("Žofka", "žofka", "Kvído", "Jarmil")
STEMS = ("žof", "kvíd", "jarmil")


def test_only_whole_names_are_replaced_and_only_once():
    note_typed("Jan", "Red Dino")
    note_typed("Jan (2)", "Green Dino")
    note_typed("Dino", "Blue Dino")
    assert without_typed("JAN, Jan (2), Janet, dino!") == "Red Dino, Green Dino, Janet, Blue Dino!"


@pytest.mark.parametrize(
    ("game", "mode"),
    [
        pytest.param(title.id, mode, marks=[] if mode == "screen" else pytest.mark.long)
        for title in titles()
        for mode in title.modes
    ],
)
def test_no_form_of_a_name_is_spoken(open_tab, game, mode):
    tab, random, setup = open_tab("#/?lang=cs"), Random(1), make_setup(game, mode=mode)
    said = []
    tab.device.speaker.say = lambda text, _language: said.append((text, without_typed(text)))
    players = tuple(replace(player, name=name) for player, name in zip(setup.players, NAMES, strict=False))
    tab.go(f"#/game/{tab.run(tab.app.games.add(Match(replace(setup, players=players), seed=1)))}")
    for _ in range(15):
        if tab.actions:
            tab.act(random.choice(tab.actions))
    assert any("žof" in text.lower() for text, _safe in said)
    assert [safe for _text, safe in said if any(stem in safe.lower() for stem in STEMS)] == []
