"""A child who cannot read taps away from the menu, and deletes nothing."""

from collections import defaultdict
from random import Random

import pytest

from prehistoric.core.device import Tap
from prehistoric.screens.route import parse_route
from prehistoric.shell.routes import BEHIND_THE_DOOR
from tests.support.household import losses, move_in

RUNS = [(1, 200), *(pytest.param(seed, 2000, marks=pytest.mark.long) for seed in (2, 3, 4))]
TAPS_A_SITTING = 25


def choose_tap(tab, random):
    """A kind of control first, so that a bin is tapped as often as a field of the board."""
    kinds, elements = defaultdict(list), tab.find()
    dialogs = [n for n, element in enumerate(elements) if "data-modal" in element]
    for element in elements[dialogs[-1] if dialogs else 0 :]:
        if {"disabled", "inert", "within-inert"} & set(element):
            continue
        if "data-action" in element:
            kinds["action"].append(Tap("action", element["data-action"], tab.step))
        elif command := element.get("data-command"):
            kinds[command].append(Tap(command, element.get("data-value", ""), tab.step, (300, 300)))
        elif element["tag"] == "a" and element["href"].startswith("#/"):
            kinds["to " + parse_route(element["href"]).name].append(Tap("follow", element["href"]))
    return random.choice(kinds[random.choice(sorted(kinds))])


@pytest.mark.parametrize(("seed", "taps"), RUNS)
def test_a_childs_taps_delete_nothing_and_change_nothing_behind_the_door(open_tab, seed, taps):
    tab, random = open_tab("#/"), Random(seed)
    tab.run(move_in(tab.app))
    before, doors = tab.device.storage.texts, 0
    for tap in range(taps):
        if tap % TAPS_A_SITTING == 0:
            tab.go("#/")
        tab.call(tab.app.tapped, choose_tap(tab, random))
        tab.device.clock += 1
        doors += tab.app.door.asking
        assert parse_route(tab.device.address).name not in BEHIND_THE_DOOR
        assert not losses(before, tab.device.storage.texts)
        before = tab.device.storage.texts
    tab.go("#/")
    assert doors > taps / 100
