"""Every game, played through the app by taps alone, on the fake device."""

from collections import Counter
from random import Random

import pytest

from prehistoric.core.match import Match
from prehistoric.games.catalogue import GAMES, find_title
from tests.support.games import lopsided_board, make_setup, played_match

HIDING = [("pexeso", "screen"), ("pexeso", "helper"), ("domino", "screen")]
TABLES = [(game, mode) for game in GAMES for mode in find_title(game).modes]
BOARD_GAMES = [game for game in GAMES if find_title(game).board]


def address(game, mode, computer="", **extras):
    title = find_title(game)
    *people, last = title.seating(max(title.counts))
    query = {"players": ",".join([*people, last + computer]), "mode": mode, "seed": 1, **extras}
    return f"#/new/{game}?" + "&".join(f"{name}={value}" for name, value in query.items())


def tap_on(tab, taps, seed=1):
    random = Random(seed)
    for _ in range(taps):
        if tab.main["data-status"] == "over":
            return
        assert tab.main["data-status"] == "waiting"
        ids = Counter(element["id"] for element in tab.find(id=True))
        assert ids.most_common(1)[0][1] == 1, ids.most_common(1)
        tab.act(random.choice(tab.actions))


def open_match(open_tab, match):
    tab = open_tab("#/")
    tab.go(f"#/game/{tab.run(tab.app.games.add(match))}")
    return tab


@pytest.mark.parametrize(("game", "mode"), TABLES)
@pytest.mark.parametrize("language", ["cs", pytest.param("fr", marks=pytest.mark.long)])
def test_tapping_takes_play_forward_and_a_reload_shows_the_same(open_tab, game, mode, language):
    tab = open_tab(address(game, mode, ":normal", lang=language))
    for seed in range(6):
        tap_on(tab, 7, seed)
        step = tab.step
        tab.app.games.close()
        tab = open_tab(tab.device.address, storage=tab.device.storage)
        assert tab.step == step
    assert tab.step > 6
    for sheet in ("where", "log"):
        tab.tap("open", "more")
        tab.tap("open", sheet)
        assert tab.find(tag="dialog")
        tab.tap("close")
    if (game, mode) in HIDING:  # tests/app/test_secrets_and_undo.py has these.
        return
    tab.tap("undo")
    assert tab.step < step
    tab.tap("redo")
    assert tab.step == step


@pytest.mark.parametrize(("game", "mode"), [table for table in TABLES if table[1] != "helper"])
def test_a_game_ends_in_a_celebration_and_a_rematch(open_tab, game, mode):
    match = played_match(make_setup(game, mode=mode))
    match.undo()
    last = match.log[match.cursor :]
    tab = open_match(open_tab, match)
    tab.tap("redo")
    assert (tab.main["data-status"], tab.step) == ("over", len(match.log)), last
    assert not tab.actions
    finished = tab.device.address
    tab.tap("rematch")
    assert tab.device.address != finished
    assert tab.main["data-status"] == "waiting"


@pytest.mark.parametrize("game", BOARD_GAMES)
def test_a_lopsided_board_is_drawn_and_played(open_tab, game):
    title = find_title(game)
    seats = ",".join(title.seating(max(title.counts)))
    tab = open_match(open_tab, Match(make_setup(game, seats, board=lopsided_board(title.board)), 1))
    tap_on(tab, 40)
    assert tab.step >= 20


@pytest.mark.parametrize("game", BOARD_GAMES)
def test_fix_takes_three_taps_and_can_be_undone(open_tab, game):
    tab = open_tab(address(game, "referee"))
    tap_on(tab, 40)
    step, random = tab.step, Random(1)
    for _ in range(10):
        tab.tap("fix")
        tab.tap("hold", random.choice(tab.find(data_command="hold"))["data-value"])
        tab.tap("put", random.choice(tab.find(data_command="put"))["data-value"])
        if tab.step > step:
            break
        assert tab.find(data_value="stop-tracking"), "a position that is refused offers Helper"
    assert tab.app.screen.match.log[step].startswith("fix ")
    tab.tap("undo")
    assert tab.step == step


@pytest.mark.parametrize("game", [game for game in GAMES if find_title(game).has_choices])
@pytest.mark.parametrize("mode", ["screen", "referee"])
def test_a_hint_points_at_a_legal_move_and_says_why(open_tab, game, mode):
    tab = open_tab(address(game, mode if mode in find_title(game).modes else "screen"))
    for seed in range(300):
        tab.tap("open", "more")
        if not tab.find(data_command="hint", disabled=True):
            break
        tab.tap("close")
        tap_on(tab, 1, seed)
    step = tab.step
    tab.tap("hint")
    screen = tab.app.screen
    assert screen.taps.choosing.pointed in screen.match.game.actions(screen.match.state)
    assert screen.taps.choosing.advice in tab.text
    assert tab.step == step


@pytest.mark.long
@pytest.mark.parametrize("game", GAMES)
def test_whole_game_against_the_computer(open_tab, game):
    first, second = find_title(game).seating(2)
    tab = open_tab(f"#/new/{game}?players={first},{second}:normal&seed=2&pace=instant")
    tap_on(tab, 5000)
    assert tab.main["data-status"] == "over"


@pytest.mark.parametrize("game", GAMES)
def test_in_helper_anyone_can_be_marked_as_the_winner(open_tab, game):
    tab = open_tab(f"#/new/{game}?players=red,green&mode=helper&seed=1")
    tap_on(tab, 3)
    tab.tap_and_confirm("winner", "green")
    assert tab.main["data-status"] == "over"
    assert tab.app.screen.match.step.outcome.winners == ("green",)
    tab.tap("undo")
    assert tab.main["data-status"] == "waiting"
