"""What was seen cannot be unseen, and a record made with help does not count."""

from random import Random

import pytest

from prehistoric.core.match import Match
from tests.support.games import make_setup, play_at_random

SOLO = "#/new/pexeso?players=red&seed=1&pairs=2&pace=instant"


def clear_the_table(tab):
    random = Random(1)
    for _ in range(200):
        if tab.main["data-status"] == "over":
            return
        tab.act(random.choice(tab.actions))
    pytest.fail("The game did not end.")


@pytest.mark.parametrize("mode", ["screen", "helper"])
def test_a_card_that_was_turned_up_cannot_be_taken_back(mode):
    match = Match(make_setup("pexeso", "red,green", mode=mode), seed=1)
    assert not any(match.can_undo for _ in play_at_random(match, 60))


@pytest.mark.parametrize("players", ["red,green", "red,green:easy", "red"])
@pytest.mark.parametrize("open_hands", [False, True])
def test_undo_in_domino_crosses_no_draw_and_reaches_no_other_hand(players, open_hands):
    match = Match(make_setup("domino", players, open_hands=open_hands), seed=5)
    for _ in play_at_random(match):
        cursor = match.cursor
        while match.can_undo:
            match.undo()
        taken_back = range(match.cursor, cursor)
        match.cursor = cursor
        assert not any(match.log[n].startswith(("deal", "draw")) for n in taken_back)
        if not open_hands:
            assert {match.game.actor(match.steps[n].state) for n in taken_back} <= {"red"}
            assert not taken_back or players != "red,green"
    assert any(entry.startswith("draw") for entry in match.log)


def test_a_record_counts_only_without_a_hint_even_after_a_reload(open_tab):
    tab = open_tab(SOLO)
    tab.tap("hint")
    tab.app.games.close()
    tab = open_tab(tab.device.address, storage=tab.device.storage)
    clear_the_table(tab)
    assert "does not count as a record" in tab.text
    assert not tab.app.settings.recall("game/pexeso")

    tab.go(SOLO)
    clear_the_table(tab)
    assert "does not count" not in tab.text
    assert tab.app.settings.recall("game/pexeso") == {"best-2": tab.app.screen.match.state.attempts}
