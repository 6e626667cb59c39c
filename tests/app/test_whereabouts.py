"""The answer to "Where is everyone?", for those who cannot see the board."""

import pytest

from prehistoric.core.match import Match
from prehistoric.core.position import Correction
from tests.games.evoluce.table import position as desert
from tests.support.games import make_setup, played_match
from tests.support.shelved import open_page

TABLES = {
    "clovece": (
        {"red": ["yard", "yard", "7", "goal2"], "green": ["yard", "yard", "yard", "33"]},
        ["Red Dino: 2× the yard, field 7, goal field 2.", "Green Dino: 3× the yard, field 33."],
    ),
    "nocni-souboj": (
        {"red": ["waiting", "start", "7", "goal"], "green": ["waiting"] * 4},
        ["Red Dino: the waiting place, START, field 7", "the goal.", "Green Dino: 4× the waiting place."],
    ),
    "ostrov": ({"red": "start", "green": "lost"}, ["Red Dino: the start", "Green Dino: the volcano"]),
    "trex-na-lovu": (
        {"hunter": "centre", "red": "5", "green": "25"},
        ["Red Dino: field 5, 36 fields from home.", "Green Dino: field 25, 36 fields from home."],
    ),
    "stehovani": (
        {
            "red": {"mother": "pond", "young": ["den", "den", "refuge", "water"]},
            "green": {"mother": "den", "young": ["den"] * 4},
        },
        ["pond", "refuge", "waterhole"],
    ),
    "tyrannosaurus": (
        {"t-rex": "30", "red": ["start", "start", "den", "12"], "green": ["start"] * 4},
        ["field 30", "the den", "riverbed field 6", "Green Dino: 4× the Start."],
    ),
    "evoluce": (
        desert({"d1": 2, "d2": 5}, red={"pawn": "9", "dinosaur": "d2"}),
        ["field 9", "cell d2", "field 21", "The oasis is cell d4."],
    ),
}


def answer(open_tab, match):
    tab = open_page(open_tab, match, "#/game/{key}")
    tab.tap("open", "more")
    tab.tap("open", "where")
    return tab.text.partition("Where is everyone?")[2]


@pytest.mark.parametrize("game", [*TABLES, "clovece-turnaj"])
def test_each_piece_is_where_it_was_put(open_tab, game):
    position, places = TABLES[game.removesuffix("-turnaj")]
    match = Match(make_setup(game, "red,green,hunter" if "hunter" in position else None, first="red"), seed=1)
    while game == "evoluce" and match.state.phase == "deal":
        match.play(match.by_chance())
    match.play(Correction(position, "green").entry)
    said = answer(open_tab, match)
    assert [place for place in places if place not in said] == [], said


def test_with_no_board_it_counts_what_everyone_holds(open_tab):
    domino = played_match(make_setup("domino"), most=20)
    said = answer(open_tab, domino)
    for name, hand in zip(("Red Dino", "Green Dino"), domino.state.hands, strict=True):
        assert f"{name}: {len(hand)} tiles" in said
    assert "Red Dino: 0 pairs." in answer(open_tab, Match(make_setup("pexeso"), seed=1))
