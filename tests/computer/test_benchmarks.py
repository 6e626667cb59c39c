import pytest

from benchmarks import figures
from benchmarks.report import PAGE, with_tables
from benchmarks.strength import CONTESTS
from benchmarks.tune import Tuning
from prehistoric.games.catalogue import find_title, titles


def test_intervals_match_the_textbook():
    assert figures.share(81, 263) == pytest.approx((0.308, 0.2553, 0.3662), abs=1e-4)
    assert figures.mean([1, 3] * 50) == pytest.approx((2, 1.803, 2.197), abs=1e-3)
    assert figures.quantile(range(1, 101), 0.5) == (50, 40, 61)


def test_a_table_is_rewritten_in_its_place_and_the_words_stay():
    page = "Before.\n<!-- table: a -->\nold\n<!-- end -->\nBetween.\n<!-- table: b -->kept<!-- end -->"
    expected = page.replace("\nold\n", "\n\n| x | y |\n|---|---|\n| 1 | 2 |\n\n")
    assert with_tables(page, {"a": [["x", "y"], ["1", "2"]]}) == expected
    with pytest.raises(LookupError):
        with_tables(page, {"c": [["x"]]})


@pytest.mark.parametrize("key", ["machine", "strength", "lengths", "thinking", "speed"])
def test_the_page_has_a_place_for_each_table(key):
    assert "| new |" in with_tables(PAGE.read_text(encoding="utf-8"), {key: [["new"]]})


def test_easy_is_measured_in_every_game_with_choices():
    measured = {contest.game for contest in CONTESTS if "easy" in contest.players}
    assert measured == {title.id for title in titles() if title.has_choices}


def test_tuning_moves_the_weights_and_a_seed_repeats_it():
    tuning = Tuning(find_title("clovece"), rounds=4, pairs=3, depth=0)
    assert list(tuning.run())[-1] == list(tuning.run())[-1] != tuning.strategy.default_weights


def test_tuning_tells_good_weights_from_bad():
    tuning = Tuning(find_title("tyrannosaurus"))
    good, bad = {}, {"free": -14, "home": -5, "rivals": -1}
    assert tuning.share(good, bad, range(2)) > 0.5 > tuning.share(bad, good, range(2))
