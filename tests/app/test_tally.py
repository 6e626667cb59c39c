from collections import Counter

import pytest

from prehistoric.core.match import Match
from prehistoric.games.catalogue import GAMES
from prehistoric.screens.tally.throws import chance_of_as_uneven, count_faces
from prehistoric.screens.tally.view import judgement
from tests.support.games import make_setup, played_match
from tests.support.shelved import open_page, way_back

TALLY = "#/tally/{key}"


def fell(*counts):
    return Counter(dict(enumerate(counts, 1)))


def test_throws_are_counted_for_their_thrower_unless_undone():
    log = ["throw 2", "throw 2", "throw 5", "pass", "throw 6", "move yard 21", "throw 1"]
    match = Match(make_setup("clovece", first="red"), 1, log, cursor=6)
    assert count_faces(match) == {"red": {"number": {2: 2, 5: 1}}, "green": {"number": {6: 1}}}


@pytest.mark.parametrize("game", GAMES)
def test_every_die_of_every_game_is_counted(open_tab, game):
    match = played_match(make_setup(game), most=60)
    thrown = sum(len(entry.split()) - 1 for entry in match.log if entry.startswith("throw "))
    counts = [int(word[:-1]) for word in open_page(open_tab, match, TALLY).text.split() if word.endswith("×")]
    assert sum(counts) == thrown


def test_the_colour_die_is_tallied_by_colour(open_tab):
    tab = open_page(open_tab, played_match(make_setup("clovece", die="colour"), most=20), TALLY)
    assert len(tab.find(role="img", aria_label="brown")) == 2
    assert way_back(tab).startswith("#/game/")


@pytest.mark.parametrize(
    ("faces", "chance"),
    # Chi-squared is 0, 5 and 15, for which statistical tables give these tails.
    [(fell(5, 5, 5, 5, 5, 5), 1), (fell(5, 15, 10, 10, 10, 10), 0.4159), (fell(5, 5, 5, 15, 15, 15), 0.0104)],
)
def test_the_odds_agree_with_the_tables(faces, chance):
    assert chance_of_as_uneven(faces) == pytest.approx(chance, abs=1e-4)


@pytest.mark.parametrize(
    ("faces", "real_die", "words"),
    [
        (fell(0, 0, 0, 0, 0, 9), False, "too few"),
        (
            fell(5, 15, 10, 10, 10, 10),
            False,
            "ordinary luck. A fair die falls at least this unevenly in about 42",
        ),
        (fell(5, 5, 5, 15, 15, 15), False, "Unusual"),
        (fell(2, 2, 2, 2, 2, 30), False, "it does happen"),
        (fell(2, 2, 2, 2, 2, 30), True, "try another die"),
    ],
)
def test_the_words_are_honest(faces, real_die, words):
    assert words in judgement(faces, real_die)


@pytest.mark.parametrize("game", GAMES)
def test_dice_are_spoken_of_only_in_a_game_that_has_them(open_tab, game):
    thrown = any(entry.startswith("throw ") for entry in played_match(make_setup(game), most=40).log)
    tab = open_tab(f"#/setup/{game}")
    tab.tap("mode", "helper")
    assert bool(tab.find(data_command="dice", data_value="real")) == thrown
    tab.tap("start")
    tab.tap("open", "more")
    tab.tap("open", "extras")
    assert bool(tab.find(data_command="real-dice")) == ("Are the dice fair?" in tab.text) == thrown
