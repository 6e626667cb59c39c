"""Whatever people type as a name reads rightly."""

import pytest

from prehistoric.core.setup import Player
from prehistoric.drawing.names import player_names
from prehistoric.games.catalogue import GAMES
from tests.support.people import add_person


@pytest.mark.parametrize(
    ("red", "green", "names"),
    [
        ("Jan", "Eva", ["Jan", "Eva"]),
        ("Jan", "jan", ["Jan (red)", "jan (green)"]),
        ("Žofka", "Z\u030cofka", ["Žofka (red)", "Z\u030cofka (green)"]),
        ("Green Dino", "", ["Green Dino (red)", "Green Dino"]),
        ("נועה", "", ["\u2068נועה\u2069", "Green Dino"]),
    ],
)
def test_names_are_told_apart_and_keep_their_direction_to_themselves(red, green, names):
    assert list(player_names([Player("red", name=red), Player("green", name=green)]).values()) == names


@pytest.mark.parametrize("mode", ["screen", "helper"])
@pytest.mark.parametrize("game", GAMES)
def test_two_players_called_jan_are_never_just_jan(open_tab, game, mode):
    tab = open_tab(f"#/setup/{game}?mode={mode}")
    for _ in range(2):
        add_person(tab, "Jan")
    tab.tap("start")
    pages = []
    for _ in range(12):
        if tab.main["data-status"] != "over":
            tab.act()
        pages.append(tab.text)
    for address in (tab.device.address.replace("game", "tally"), "#/"):
        tab.go(address)
        pages.append(tab.text)
    said = " ".join([*pages, *tab.device.announced])
    assert said.count("Jan") == said.count("Jan (") > 12
