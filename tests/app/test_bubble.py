"""A sentence names whom it is about, and wears their colour."""

import re
from random import Random

import pytest

from prehistoric.core.match import Match
from prehistoric.core.position import Correction
from prehistoric.drawing.addressing import addressed
from prehistoric.drawing.words import default_name
from prehistoric.games.catalogue import titles
from prehistoric.games.evoluce import refusals
from tests.games.evoluce.table import open_table, position
from tests.support.games import make_setup, play_at_random
from tests.support.shelved import open_page

BUBBLE = re.compile(r'class="sentence seat-(\w+)')
TOLD = re.compile(r'<p class="told(?: of-another seat-(\w+))?">(.*?)</p>')


def told(tab):
    """Each paragraph on what has happened, with the colour that it wears."""
    (bubble,) = BUBBLE.findall(tab.device.markup)
    return [(seat or bubble, re.sub("<.*?>", "", text)) for seat, text in TOLD.findall(tab.device.markup)]


def test_evoluces_lost_action_is_told_of_the_one_who_lost_it(open_tab):
    tab = open_table(open_tab, position(), "migrate")
    assert tab.find(class_="sentence seat-green")
    assert told(tab) == [("red", addressed("Red Dino", refusals.NO_WAY.template))]


@pytest.mark.parametrize("mode", ["screen", "helper"])
def test_between_hunts_the_screen_points_at_the_next_hunter(open_tab, mode):
    match = Match(make_setup("trex-na-lovu", "red,blue,green", mode=mode, series=True), seed=1)
    for _ in play_at_random(match):
        if mode == "helper" and not match.state.casting:
            for seat in match.state.running:
                match.play(f"out {match.game.seats[seat]}")
        if not match.game.chance(match.state) and "next-hunt" in match.game.actions(match.state):
            break
    tab = open_page(open_tab, match, "#/game/{key}")
    (card,) = [n for n, card in enumerate(tab.find(tag="li")) if "aria-current" in card]
    assert re.search(rf"Player {card + 1}, [^,]*(, and cheer)?[^,]*, and you will be the T-Rex", tab.text)
    tab.act("next-hunt")
    assert tab.app.screen.match.state.roles[card] == "hunter"


@pytest.mark.parametrize(
    ("game", "mode"), [(t.id, mode) for t in titles() for mode in t.modes if t.id != "trex-na-lovu"]
)
def test_what_is_told_in_another_players_turn_has_its_own_name_and_colour(open_tab, game, mode):
    tab, random = open_tab(f"#/new/{game}?players=red,green&mode={mode}&seed=2&pace=instant"), Random(1)
    for _ in range(60):
        (bubble,) = BUBBLE.findall(tab.device.markup)
        for seat, text in told(tab):
            assert seat == bubble or default_name(seat) in text
            assert not text.startswith(default_name("green" if seat == "red" else "red")), text
        if tab.actions:
            tab.act(random.choice(tab.actions))


@pytest.mark.parametrize("mode", ["screen", "referee"])
def test_a_duty_that_forces_a_move_says_so_and_can_be_asked_about(open_tab, mode):
    match = Match(make_setup("clovece", mode=mode, first="red", must_capture=True), seed=1)
    position = {"red": ["5", "14", "yard", "yard"], "green": ["9", "yard", "yard", "yard"]}
    for entry in (Correction(position, "red").entry, "throw 4"):
        match.play(entry)
    tab = open_page(open_tab, match, "#/game/{key}")
    assert "Red Dino, you can knock someone out, so you must." in tab.text
    tab.go(tab.find(id="why")[0]["href"])
    assert "whoever can knock someone out must do it" in tab.text
