from math import dist

import pytest

from prehistoric.games.domino.cutouts import DominoCutOuts
from prehistoric.games.domino.scenery import CELL, CELLS, HAND, SIDE, slot
from tests.games.domino.tables import dealt


@pytest.fixture
def tab(open_tab):
    """Alone, with the ends 1 and 2."""
    match = dealt("red", "1-1 1-3 2-3 1-2 2-4 5-6 6-7")
    for entry in ("lot red", "open 1-1", "lay 1-3 on 1", "lay 2-3 on 3"):
        match.play(entry)
    tab = open_tab("#/")
    tab.go(f"#/game/{tab.run(tab.app.games.add(match))}")
    return tab


def test_a_tile_for_one_end_is_one_tap_and_a_tile_for_both_is_two(tab):
    assert tab.actions == ["pick 1-2", "lay 2-4 on 2"]
    tab.act("pick 1-2")
    assert tab.actions == ["lay 1-2 on 1", "lay 1-2 on 2"]
    tab.tap("back")
    tab.act("pick 1-2")
    tab.act("lay 1-2 on 2")
    assert tab.app.screen.match.state.ends == (1, 1)
    assert tab.actions == ["draw"]


@pytest.mark.parametrize(
    ("attempt", "reason"), [("lay 5-6", "matches neither end"), ("draw", "no need to draw")]
)
def test_a_wrong_tap_says_why(tab, attempt, reason):
    step = tab.step
    tab.tap("try", attempt)
    assert reason in tab.text
    assert tab.step == step


@pytest.mark.parametrize("opening", range(28))
def test_all_28_tiles_fit_end_to_end_whichever_way_the_line_grew(opening):
    halves = [half for index in range(28) for half in slot(index - opening)]
    for n, half in enumerate(halves):
        assert all(SIDE / 2 < each < 1000 - SIDE / 2 for each in half)
        assert dist(half, halves[n - 1]) < CELL * 1.1
        assert all(dist(half, other) > SIDE - 0.01 for other in halves[:n])
    assert len(CELLS) == 56


@pytest.mark.parametrize("count", [1, 7, 21])
def test_any_hand_stays_on_its_mat(count):
    reach = abs(HAND.spot(0, count)[0] - HAND.centre[0]) + HAND.side(count) / 2
    assert reach <= HAND.width / 2


def test_helper_leads_the_deal_the_opening_and_the_two_draws(open_tab):
    tab = open_tab("#/new/domino?players=red,blue,green&mode=helper")
    assert "deal 5 tiles to each player" in tab.text
    for action in ("dealt", "double green", "no-more"):
        tab.act(action)
    assert "Green Dino, you have a double, so you open." in tab.text
    for action in ("lay", "take", "take"):
        tab.act(action)
    assert tab.actions == ["lay", "pass"]
    assert "In the stock: 11 tiles" in tab.text


def test_the_cut_outs_are_28_different_tiles():
    (batch,) = DominoCutOuts().batches(None, 1)
    assert len(set(batch.pieces)) == 28
