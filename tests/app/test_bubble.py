"""A sentence names whom it is about, and wears their colour."""

import re
from random import Random

import pytest

from prehistoric.core.chance import throw_of
from prehistoric.core.match import Match
from prehistoric.core.position import Correction
from prehistoric.drawing.words import default_name
from prehistoric.games.catalogue import titles
from prehistoric.games.evoluce import refusals
from prehistoric.games.nocni_souboj.rules import ENTERS
from tests.games.evoluce.table import open_table, position
from tests.support.games import make_setup, play_at_random
from tests.support.shelved import open_page

BUBBLE = re.compile(r'class="sentence seat-(\w+)')
ASIDE = re.compile(r'<div class="aside seat-(\w+)">.*?<p class="told">(.*?)</p>')
IN_THE_BUBBLE = re.compile(r'class="sentence .*?<div>(.*?)</div>')
TRAY = re.compile(r'class="tray seat-(\w+)">(.*?)class="call"')


def asides(tab):
    """Each line outside the bubble, with its player."""
    return ASIDE.findall(tab.device.markup)


def test_evoluces_lost_action_is_told_of_the_one_who_lost_it(open_tab):
    tab = open_table(open_tab, position(), "migrate")
    assert BUBBLE.findall(tab.device.markup) == ["green"]
    ((seat, text),) = asides(tab)
    assert (seat, text) == (
        "red",
        f"Red Dino, you go 3 fields on, to a migration field. {refusals.NO_WAY.template}",
    )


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
def test_the_bubble_and_the_die_are_one_players_and_others_are_named_outside(open_tab, game, mode):
    tab, random = open_tab(f"#/new/{game}?players=red,green&mode={mode}&seed=2&pace=instant"), Random(1)
    for _ in range(60):
        (bubble,) = BUBBLE.findall(tab.device.markup)
        other = default_name("green" if bubble == "red" else "red")
        assert f"{other}, " not in IN_THE_BUBBLE.search(tab.device.markup)[1]
        assert all(default_name(seat) in text for seat, text in asides(tab))
        for seat, dice in TRAY.findall(tab.device.markup):
            assert seat == bubble or "?" in dice or "throw" not in tab.actions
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


def after(open_tab, game, mode, *entries, **options):
    match = Match(make_setup(game, mode=mode, first="red", **options), seed=1)
    for entry in entries:
        match.play(entry)
    return open_page(open_tab, match, "#/game/{key}?pace=instant")


@pytest.mark.parametrize("mode", ["helper", "referee"])
def test_a_throw_is_its_throwers_until_the_next_one(open_tab, mode):
    tab = after(open_tab, "clovece", mode, "throw 5", head_start=True)
    cards = tab.find(tag="li", aria_current=True)
    assert BUBBLE.findall(tab.device.markup) == [TRAY.search(tab.device.markup)[1]] == ["red"]
    assert ["seat-red" in card["class"] for card in cards] == [True]
    assert asides(tab) == [("green", "Then Green Dino throws.")]
    assert not any("Green Dino, " in text for text in tab.device.announced)
    assert tab.main["data-actor"] == "green"
    tab.act("throw")
    assert BUBBLE.findall(tab.device.markup) == ["green"]


def test_on_screen_the_next_player_gets_a_blank_die_and_a_lost_throw_is_told_after_its_cause(open_tab):
    tab = after(open_tab, "clovece", "screen", "throw 5", three_tries="never")
    assert asides(tab) == [
        ("red", "Red Dino, you throw 5. A piece comes in only on a six. This time you cannot move.")
    ]
    assert "?" in re.search(r'class="cube">(.*?)</span>', tab.device.markup)[1]


@pytest.mark.parametrize(
    ("game", "entries", "words"),
    [
        ("clovece", ["throw 6"], "Bring a piece in. You get another throw!"),
        ("clovece", ["throw 6", "throw 6"], "You may bring a piece in, or move one."),
        ("clovece-turnaj", ["throw 6"], "Bring a piece in. You get another throw!"),
        ("nocni-souboj", [throw_of(ENTERS)], "you throw white. Bring a piece in."),
        ("stehovani", ["throw 6"], "The mother or a young may enter."),
    ],
)
def test_helper_says_what_a_six_allows(open_tab, game, entries, words):
    assert words in after(open_tab, game, "helper", *entries).text


@pytest.mark.parametrize("mode", ["screen", "referee"])
def test_a_childs_lost_throw_can_be_asked_about_after_the_computer_has_played(open_tab, mode):
    match = Match(make_setup("clovece", "red,green:easy", mode=mode, three_tries="never"), seed=1)
    position = {"red": ["40", "yard", "yard", "yard"], "green": ["yard"] * 4}
    for entry in (Correction(position, "red").entry, "throw 5", "pass", "throw 2", "pass"):
        match.play(entry)
    tab = open_page(open_tab, match, "#/game/{key}")
    assert [seat for seat, _text in asides(tab)] == ["red", "green"]
    (why,) = tab.find(id="why")
    assert "rule=CL-6" in why["href"]


def test_with_real_cards_a_pair_is_told_once_and_only_until_the_next_card(open_tab):
    tab = open_tab("#/new/pexeso?players=red,green&mode=referee&first=red&pace=instant")
    told = []
    for _ in range(6):
        tab.act()
        told.append(tab.text.count("You go again"))
    assert told == [0, 0, 1] * 2


def test_a_computer_that_is_about_to_throw_does_not_have_the_childs_die(open_tab):
    tab, pages = open_tab("#/new/ostrov?players=red,green:easy&first=red&seed=1&pace=normal"), []
    paint = tab.device.paint
    tab.device.paint = lambda markup: (pages.append(markup), paint(markup))
    tab.act("throw")
    waiting = [page for page in pages if "Green Dino is playing." in page and "Red Dino, you go" in page]
    assert waiting
    assert all('aria-label="The die"' in page for page in waiting)


def test_the_last_throw_before_sunset_keeps_its_bubble(open_tab):
    tab = after(open_tab, "ostrov", "helper", "last-rounds", *["throw 1"] * 6)
    assert "Who has come furthest?" in tab.text
    assert BUBBLE.findall(tab.device.markup) == [TRAY.search(tab.device.markup)[1]] == ["green"]
