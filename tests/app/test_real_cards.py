"""Pexeso in Referee on the whole screen, with drawn frames of a table before the camera."""

import pytest

from tests.support.card_scenes import CardClip, CardScene
from tests.support.tabletop import LAMP, pixels_of


class WatchedTable:
    """A tab that watches a deal. What is done to `clip` reaches it at the next `rest`."""

    def __init__(self, open_tab, players="red,green", pairs=3, query="", **scene):
        self.scene = CardScene(pairs, **{"seed": 1_000_001, "slant": 35, "size": (640, 360), **scene})
        self.clip = CardClip(self.scene)
        self.tab = open_tab(
            f"#/new/pexeso?players={players}&mode=referee&first=red&seed=1&pace=instant{query}"
        )
        self.tab.tap("watch")

    @property
    def match(self):
        return self.tab.app.screen.match

    @property
    def scores(self):
        return [len(won) for won in self.match.state.pairs]

    def rest(self, seconds=1.6):
        for frame in self.clip.wait(seconds).take():
            self.tab.call(self.tab.device.camera.frames.append, pixels_of(frame))
        return self

    def turn(self, *places):
        for place in places:
            self.clip.turn(place)
            self.rest(0.6)

    def take(self, *places):
        self.clip.collect(*places)
        self.rest(2.4)

    def strangers(self, count):
        """Cards of which no two are twins."""
        return [n for n in range(len(self.scene.cards)) if n < self.scene.twin_of(n)][:count]


@pytest.fixture
def table(open_tab):
    return WatchedTable(open_tab).rest()


@pytest.mark.long
@pytest.mark.parametrize(("level", "pairs"), [("hard", 3), ("normal", 5), ("easy", 4)])
def test_a_child_plays_the_computer_to_a_winner_with_no_tap(open_tab, level, pairs):
    table = WatchedTable(open_tab, f"red,green:{level}", pairs).rest()
    assert not table.tab.find(tag="dialog")
    won = {"red": 0, "green": 0}
    while left := [n for n, card in enumerate(table.clip.cards) if card]:
        seat, two = table.tab.main["data-actor"], []
        for own in (left[0], left[-1]):
            wished = table.match.game.wished(table.match.state)
            assert (wished is None) == (seat == "red") == (not table.tab.find(data_wished=True))
            two.append(own if wished is None else wished)
            table.turn(two[-1])
        if table.scene.twin_of(two[0]) == two[1]:
            won[seat] += 1
            table.take(*two)
        else:
            table.turn(*two)
        assert table.scores == list(won.values())
    assert table.tab.main["data-status"] == "over"
    assert table.match.step.outcome.winners == tuple(s for s in won if won[s] == max(won.values()))
    assert not table.tab.device.camera.is_on


def test_a_third_card_is_called_and_turning_it_back_is_all_it_takes(table):
    one, other, third = table.strangers(3)
    table.turn(one, other, third)
    table.rest()
    assert "That is a third card." in table.tab.text
    assert table.tab.find(id="arrows")
    table.turn(third)
    assert "third card" not in table.tab.text
    table.turn(one, other)
    assert (table.tab.main["data-actor"], table.tab.main["data-watching"]) == ("green", "steady")


def test_a_pair_that_is_none_is_called_and_can_be_allowed_and_undone(table):
    table.turn(*table.strangers(2))
    table.take(*table.strangers(2))
    table.rest()
    assert "Those two are not the same." in table.tab.text
    table.tab.tap("allow-seen")
    assert table.rest().scores == [1, 0]
    table.tab.tap("undo")
    assert table.rest().scores == [0, 0]


def test_it_asks_about_a_pair_that_it_did_not_see(table):
    table.take(0, table.scene.twin_of(0))
    table.rest()
    assert table.tab.main["data-watching"] == "asking"
    table.tab.tap("cards-yes")
    assert table.rest().scores == [1, 0]


def test_a_resting_hand_a_bump_and_a_lamp_are_no_moves(table):
    table.clip.rest_hand(seconds=3)
    assert table.rest().tab.step == 1
    table.turn(*table.strangers(2) * 2)
    step = table.tab.step
    table.clip.rest_hand(0.1j, seconds=8).wait().bump_camera().wait().change_light(LAMP)
    assert (table.rest().tab.step, table.tab.main["data-watching"]) == (step, "steady")
    table.turn(0, table.scene.twin_of(0))
    assert table.scores == [0, 1]


def test_watching_goes_on_after_a_reload(table, open_tab):
    table.turn(0, table.scene.twin_of(0))
    table.take(0, table.scene.twin_of(0))
    address, storage = table.tab.device.address, table.tab.device.storage
    table.tab.go("#/")
    table.tab = open_tab(address, storage=storage)
    table.tab.tap("watch")
    second = table.strangers(2)[1]
    table.rest().turn(second, table.scene.twin_of(second))
    assert table.scores == [2, 0]


@pytest.mark.parametrize(
    ("gone", "advice"), [(1, "I can see 5 cards, so one"), (6, "I cannot see any cards")]
)
def test_a_deal_that_cannot_be_played_is_named_until_it_is_mended(open_tab, gone, advice):
    table = WatchedTable(open_tab)
    table.clip.cards[:gone] = [None] * gone
    assert advice in table.rest().tab.text
    assert table.tab.step == 0
    table.clip.put_back(*range(gone))
    assert len(table.rest().match.state.spots) == 6
    assert advice not in table.tab.text


def test_without_a_camera_it_is_played_by_taps(open_tab):
    tab = open_tab("#/new/pexeso?players=red,green:easy&mode=referee&first=red&pairs=3&pace=instant")
    for action in ("flip 1", "flip 2", "show twin 1", "flip 3", "flip 4", "show nothing", "turn-back"):
        tab.act(action)
    assert "please turn up this card for me" in tab.text
    assert list(map(len, tab.app.screen.match.state.pairs)) == [1, 0]


@pytest.mark.long
def test_a_far_card_among_forty_is_followed_turn_after_turn(open_tab):
    table = WatchedTable(open_tab, pairs=20, size=(1280, 720)).rest()
    for two in ((0, 1), (1, 0), (2, 0)):
        table.turn(*two, *two)
    assert (table.match.state.attempts, table.match.state.up) == (3, ())
