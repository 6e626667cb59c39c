import re
from pathlib import Path

import pytest

import prehistoric.games
from prehistoric.core.match import Match
from prehistoric.games.catalogue import GAMES
from tests.support.games import make_setup
from tests.support.shelved import open_page, way_back

BY_COLOUR = "This colour counts as the six."


@pytest.mark.parametrize("game", GAMES)
def test_every_game_has_illustrated_rules_with_the_common_ones(open_tab, game):
    tab = open_tab(f"#/rules/{game}?lang=cs")
    assert len(tab.find(class_="story")) > 5
    assert {"ALL-1", "ALL-3", "ALL-5"} <= set(re.findall(r"ALL-\d", tab.text))
    assert way_back(tab) == f"#/setup/{game}"


def test_every_common_rule_that_a_game_refuses_by_is_explained(open_tab):
    for game in GAMES:
        folder = Path(prehistoric.games.__file__).with_name(game.replace("-", "_"))
        source = "".join(path.read_text(encoding="utf-8") for path in folder.glob("*.py"))
        for rule in {"ALL-1", "ALL-3", *re.findall(r'Refusal\(\s*"(ALL-\d)"', source)}:
            assert open_tab(f"#/rules/{game}?rule={rule}").find(class_="answer"), (game, rule)


def test_the_refused_rule_comes_first_with_our_ruling_marked(open_tab):
    text = open_tab("#/rules/clovece?rule=cl-6").text
    answer = text[: text.index("Take all your dinosaurs")]
    assert re.search(r"exact throw.*† +Our ruling:.*jump.*CL-6", answer)
    assert "CL-5" not in answer


def test_an_unknown_rule_or_a_missing_game_still_shows_the_rules(open_tab):
    tab = open_tab("#/rules/clovece?rule=XX-9&game=gone")
    assert "CL-5" in tab.text
    assert not tab.find(class_="answer")
    assert way_back(tab) == "#/setup/clovece"


def test_the_options_are_the_saved_games_and_the_way_back_leads_to_it(open_tab):
    match = Match(make_setup("clovece", die="colour", must_capture=True), 1)
    tab = open_page(open_tab, match, "#/rules/clovece?game={key}")
    assert BY_COLOUR in tab.text
    assert "Knocking out is a must" in tab.text
    assert "The start must be cleared" not in tab.text
    tab.go(way_back(tab))
    assert tab.main["data-game"] == "clovece"


@pytest.mark.parametrize(
    ("kept", "by_colour"),
    [({"options": {"die": "colour"}}, True), ({"options": {"die": "coin"}}, False), ([], False)],
)
def test_without_a_game_the_options_are_the_last_set_ups_or_the_defaults(open_tab, kept, by_colour):
    tab = open_tab()
    tab.run(tab.app.settings.remember("setup/clovece", kept))
    tab.go("#/rules/clovece")
    assert (BY_COLOUR in tab.text) == by_colour


def test_the_page_prints(open_tab):
    tab = open_tab("#/rules/pexeso")
    tab.tap("print")
    assert tab.device.printed == 1
