import re
from math import dist

import pytest

from prehistoric.games.pexeso.cards import MOTIFS, rows_of, spread
from prehistoric.games.pexeso.cutouts import PexesoCutOuts
from prehistoric.games.pexeso.rules import TURN_BACK, flip
from tests.games.pexeso.tables import pictures_of, twins

SEED = 1
PICTURES = pictures_of(SEED, 20)
MISS = [twins(PICTURES, picture)[0] for picture in (3, 5)]


def open_table(open_tab, players="red,green", pairs=20, seed=SEED, **device):
    return open_tab(f"#/new/pexeso?players={players}&pairs={pairs}&seed={seed}", **device)


def cards_in(tab):
    """Each card's markup, without its number and coordinates."""
    cards = re.findall(r'<g id="card-\d+">(.*?)</g>', tab.device.markup)
    return [re.sub(r' [xy]="[^"]*"', "", card) for card in cards]


def test_all_face_down_cards_are_alike_even_after_they_were_seen(open_tab):
    tab = open_table(open_tab)
    for place in MISS:
        tab.act(flip(place))
    assert len(set(cards_in(tab))) == 3
    assert '"#volcano"' in tab.device.markup
    tab.act(TURN_BACK)
    assert (len(cards_in(tab)), len(set(cards_in(tab)))) == (40, 1)
    assert "volcano" not in tab.device.markup


@pytest.mark.parametrize("sheet", ["log", "where"])
def test_no_sheet_remembers_a_card_for_anyone(open_tab, sheet):
    tab = open_table(open_tab)
    for action in (*map(flip, MISS), TURN_BACK):
        tab.act(action)
    tab.tap("open", "more")
    tab.tap("open", sheet)
    assert "volcano" not in tab.text


def test_a_screen_reader_hears_each_card_and_its_place(open_tab):
    tab = open_table(open_tab)
    tab.act(flip(7))
    assert f"Row 2, card 2: {MOTIFS[PICTURES[7] - 1].name}." in tab.device.announced


def test_neither_the_same_card_nor_a_third_is_offered(open_tab):
    tab = open_table(open_tab)
    tab.act(flip(MISS[0]))
    assert flip(MISS[0]) not in tab.actions
    tab.act(flip(MISS[1]))
    assert tab.actions == [TURN_BACK]


def test_the_computers_miss_waits_for_a_tap_too(open_tab):
    tab = open_table(open_tab, "red,green:normal")
    for _ in range(6):
        match = tab.app.screen.match
        if match.game.actor(match.state) == "green":
            break
        tab.act()
    assert (match.game.actor(match.state), tab.actions) == ("green", [TURN_BACK])


def test_undo_does_not_change_what_lies_where(open_tab):
    tab = open_table(open_tab)
    tab.act(flip(0))
    tab.tap("undo")
    tab.act(flip(9))
    assert tab.app.screen.match.state.pictures[9] == PICTURES[9]


def test_alone_the_best_score_is_kept(open_tab):
    pictures, storage = pictures_of(SEED, 3), None
    for misses, best in [(2, 5), (0, 3), (1, 3)]:
        tab = open_table(open_tab, "red", 3, storage=storage)
        for action in [flip(pictures.index(1)), flip(pictures.index(2)), TURN_BACK] * misses:
            tab.act(action)
        for place in [*twins(pictures, 1), *twins(pictures, 2), pictures.index(3)]:
            tab.act(flip(place))
        assert f"All found in {3 + misses} attempts!" in tab.text
        assert f"Best: {best} attempts" in tab.text
        storage = tab.device.storage
    assert "Best" not in open_table(open_tab, "red", 4, storage=storage).text


def test_cardboard_takes_one_tap_an_attempt(open_tab):
    tab = open_tab("#/new/pexeso?players=red,green&mode=helper&deck=cardboard&pairs=2")
    assert tab.actions == ["pair", "miss"]
    tab.tap("enter", "more-pairs")
    for action in ("pair", "miss", "pair", "pair"):
        tab.act(action)
    assert tab.main["data-status"] == "over"
    assert sorted(tab.app.screen.match.state.pairs) == [1, 2]


@pytest.mark.parametrize("pairs", range(2, 21))
def test_cards_lie_apart_and_within_the_stage(pairs):
    layout = spread(2 * pairs)
    centres, pitch = layout.centres, layout.pitch
    assert len(centres) == sum(rows_of(2 * pairs)) == 2 * pairs
    assert pitch > 130
    assert all(pitch / 2 <= each <= 1000 - pitch / 2 for centre in centres for each in centre)
    assert all(dist(one, other) > pitch - 0.01 for n, one in enumerate(centres) for other in centres[:n])


def test_the_cut_outs_are_twenty_different_pairs():
    assert all(len(set(part)) == 20 for part in zip(*MOTIFS, strict=True))
    (batch,) = PexesoCutOuts().batches(None, 1)
    assert [batch.pieces.count(piece) for piece in batch.pieces] == [2] * 40
