from itertools import combinations
from math import dist

import pytest

from prehistoric.core.events import Piece
from prehistoric.core.strategy import strategy_for
from prehistoric.drawing.guide import Guide
from prehistoric.drawing.scenes import scene_for
from prehistoric.games.catalogue import find_title
from tests.games.stehovani.tables import match_at, table
from tests.support.games import make_game

OUT = "water refuge refuge refuge refuge"


@pytest.fixture
def tab_at(open_tab):
    def opened(*position, **details):
        tab = open_tab("#/")
        tab.go(f"#/game/{tab.run(tab.app.games.add(match_at(*position, **details)))}")
        return tab

    return opened


@pytest.mark.parametrize(
    ("field", "owners"),
    [("red:den", ["red", "green"]), ("water", ["red", "blue", "green", "yellow"]), ("red:refuge", ["red"])],
)
def test_no_piece_in_a_crowd_covers_the_middle_of_another(field, owners):
    kinds = ["young"] * 4 + ["mother"] * ("refuge" not in field)
    everyone = [Piece(owner, field, kind) for owner in owners for kind in kinds]
    scene = scene_for(make_game("stehovani", "red,blue,green,yellow"))
    for count in range(2, len(everyone) + 1):
        for one, other in combinations(scene.stand(everyone[:count]), 2):
            assert dist(one.at, other.at) > 0.54 * max(one.size, other.size)


def test_the_mother_is_picked_and_then_offers_both_ways(tab_at):
    tab = tab_at(2, "red7 red2")
    tab.act("pick red red7 mother")
    assert set(tab.actions) == {"mother red7 water", "mother red7 red5"}
    assert "Forward or back?" in tab.text
    assert "mother 2 fields back" in tab.text


def test_a_den_has_a_gate_while_it_is_shut(tab_at):
    assert len(tab_at(2, "red7 red2").find(href="#gate")) == 2
    assert len(tab_at(2, "red7 red2", OUT).find(href="#gate")) == 1


def test_a_choice_says_what_comes_of_it(tab_at):
    tab = tab_at(2, "den red1 red2", "den red4")
    assert "rear: young 2 fields on, onto an obstacle" in tab.text
    assert "front: young 2 fields on, knocks a rival out" in tab.text


def test_each_young_sent_from_a_den_is_told(tab_at):
    tab = tab_at(2, "green2", "water refuge refuge")
    tab.act("mother green2 goal")
    assert tab.device.announced.count("Green Dino, a young must leave the den for the refuge.") == 2


def test_fix_can_say_that_the_mother_has_left_and_keeps_the_throw(tab_at):
    tab = tab_at(2, "green2 red2", OUT, mode="referee")
    tab.tap("fix")
    tab.tap("open", "fix")
    tab.tap("enter", tab.find(id="left-red")[0]["data-value"])
    match = tab.app.screen.match
    assert set(match.game.actions(match.state)) == {"mother green2 green4", "young red2 red4"}


@pytest.mark.parametrize("own_pieces", ["knock", "block"])
def test_the_guide_covers_every_rule(own_pieces):
    guide = find_title("stehovani").part("guide", Guide)({"own_pieces": own_pieces})
    assert {rule for each in guide.paragraphs() for rule in each.rules} == {f"ST-{n}" for n in range(1, 13)}


def test_the_rule_of_thumb_knocks_a_rival_out_and_shuns_the_obstacle():
    game, state = table(2, "den red1 red2 red5", "den red4")
    strategy = strategy_for(game)
    ranked = sorted(game.actions(state), key=lambda action: strategy.rate(state, action))
    assert [strategy.harms(state, action) for action in ranked] == [False, False, True]
    game, state = table(2, "den green5 green4", OUT)
    assert strategy.rate(state, "young green5 green3") < 0 < strategy.rate(state, "young green4 green2")
