"""A seeded monkey taps every kind of control. It must meet no error, no dead end and no changed save."""

from collections import defaultdict
from functools import partial
from random import Random
from urllib.parse import urlencode

import pytest

from prehistoric.core.device import Tap
from prehistoric.core.saved import write_match
from prehistoric.games.catalogue import find_title, titles
from tests.support.workshop import GAMES, photo

TYPED = ("", " Jan ", "jan", "<b>&{0}", "6, 6, 3", "42", "-1", "9" * 31, "נועה")
TABLES = [(title.id, mode) for title in titles() for mode in title.modes]
RUNS = [(1, 50), *(pytest.param(seed, 500, marks=pytest.mark.long) for seed in (2, 3))]


class Monkey:
    """It picks a kind of control first, so that a rare one is tapped as often as a field of the board."""

    def __init__(self, open_tab, address, seed):
        self.open_tab, self.random = open_tab, Random(seed)
        self.tab = open_tab(address)
        self.home = self.tab.device.address
        self.tapped = set()

    def romp(self, taps):
        for _ in range(taps):
            kinds = self._controls()
            assert kinds, f"a dead end at {self.tab.device.address}: {self.tab.text}"
            if self.tab.main.get("data-status") == "waiting" and not self.tab.find(tag="dialog"):
                assert {"action", "back"} & set(kinds), f"play cannot go on: {self.tab.text}"
            roll = self.random.random()
            if roll < 0.04:
                self._reopen()
            elif roll < 0.2 and self.tab.device.address.split("/")[1] not in self.home + "describe trace":
                self.tab.go(self.home)
            else:
                onward = [kind for kind in ("action", "point", "onward", "agree") if kind in kinds]
                kind = self.random.choice(onward if onward and roll < 0.55 else sorted(kinds))
                self.tapped.add(kind)
                self.random.choice(kinds[kind])()

    def _controls(self):
        tab, kinds, elements = self.tab, defaultdict(list), self.tab.find()
        dialogs = [n for n, element in enumerate(elements) if "data-modal" in element]
        for element in elements[dialogs[-1] if dialogs else 0 :]:
            if {"disabled", "within-inert"} & set(element):
                continue
            if "data-action" in element:
                kinds["action"].append(partial(self._tap, "action", element["data-action"]))
            elif command := element.get("data-command"):
                kinds[command].append(partial(self._tap, command, element.get("data-value", "")))
            elif element["tag"] == "a" and element["href"].startswith("#/"):
                kinds["link"].append(partial(tab.go, element["href"]))
            elif element.get("type") == "file":
                kinds["file"].append(partial(tab.pick, element["name"], "board.png", photo()))
            elif element.get("type") in ("text", "number"):
                kinds["typing"].append(partial(tab.enter, element["name"], self.random.choice(TYPED)))
        return kinds

    def _tap(self, command, value):
        point = (self.random.uniform(0, 800), self.random.uniform(0, 600))
        self.tab.call(self.tab.app.tapped, Tap(command, value, self.tab.step, point))

    def _reopen(self):
        old = self.tab
        in_a_game = "data-game" in old.main and "data-lesson" not in old.main
        before = write_match(old.app.screen.match) if in_a_game else None
        if old.asking:
            old.tap("close")
        old.app.games.close()
        self.tab = self.open_tab(old.device.address, storage=old.device.storage)
        assert not (before and write_match(self.tab.app.screen.match) != before)


@pytest.mark.parametrize(("seed", "taps"), RUNS)
@pytest.mark.parametrize(("game", "mode"), TABLES)
def test_at_the_table(open_tab, game, mode, seed, taps):
    first, *others = find_title(game).seating(2 + seed % 2)
    players = ",".join([first, *others[:-1], others[-1] + ":easy" * (seed != 2)])
    monkey = Monkey(open_tab, f"#/new/{game}?players={players}&mode={mode}&seed={seed}", seed)
    monkey.romp(taps)
    assert "action" in monkey.tapped
    assert len(monkey.tapped) > 4


@pytest.mark.parametrize(("seed", "taps"), RUNS)
@pytest.mark.parametrize(("game", "mode"), TABLES)
def test_at_a_full_table_with_other_options(open_tab, game, mode, seed, taps):
    title, random = find_title(game), Random(f"{game} {mode} {seed}")
    seats = title.seating(max(title.counts))
    query = {option.name: str(random.choice([*option.values])).lower() for option in title.options}
    query |= {"little": seats[-1]} if title.has_family_rules else {}
    address = f"#/new/{game}?players={','.join(seats)}&mode={mode}&seed={seed}&{urlencode(query)}"
    monkey = Monkey(open_tab, address, seed)
    monkey.romp(taps // 2)
    assert "action" in monkey.tapped


@pytest.mark.parametrize(("seed", "taps"), RUNS)
@pytest.mark.parametrize(
    "address",
    [
        *(f"#/{page}/{game}" for page in ("boards", "setup") for game in GAMES),
        "#/club",
        "#/settings",
        "#/dispute",
    ],
)
def test_in_the_workshop_and_on_the_other_pages(open_tab, address, seed, taps):
    monkey = Monkey(open_tab, address, seed)
    monkey.romp(taps)
    assert len(monkey.tapped) > 2
