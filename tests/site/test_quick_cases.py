from prehistoric.games.catalogue import GAMES
from tests.support.access import TABLES
from tests.support.quick_cases import quick_cases


def test_a_few_browser_tests_meet_every_game_and_mode_between_them():
    cases = [{"game": game, "mode": mode} for game, mode in TABLES]
    met = [cases[n] for chosen in quick_cases([cases] * 12) for n in chosen]
    assert {case["game"] for case in met} == set(GAMES)
    assert {case["mode"] for case in met} == {"screen", "helper", "referee"}


def test_a_test_of_other_things_keeps_its_first_case():
    assert quick_cases([[{"paper": size} for size in "abc"], [{}]]) == [[0], [0]]
