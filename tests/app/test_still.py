"""The still of a table, which the page shows while Python starts."""

import pytest

from prehistoric.games.catalogue import find_title, titles

TABLES = [(title.id, mode) for title in titles() for mode in title.modes]


def reopened(open_tab, tab):
    """The page after a reload, painted a second time: like a still, it then leaves out the scenery."""
    tab.app.games.close()
    tab = open_tab(tab.device.address, storage=tab.device.storage)
    tab.call(tab.app.paint)
    return tab


@pytest.mark.parametrize(("game", "mode"), TABLES)
def test_a_still_is_what_reopening_shows(open_tab, game, mode):
    players = ",".join(find_title(game).seating(2))
    tab = open_tab(f"#/new/{game}?players={players}&mode={mode}&seed=1")
    for tap in range(5):
        tab.act(tab.actions[tap % len(tab.actions)])
    tab.tap("open", "more")
    still = tab.app.still()
    assert still.startswith("<main")
    assert reopened(open_tab, tab).device.markup.startswith(still)


def test_a_still_never_holds_a_hand_that_was_uncovered(open_tab):
    tab = open_tab("#/new/domino?players=red,green&seed=1")
    covered = tab.app.still()
    tab.act("lift")
    assert "lift" not in tab.actions
    assert tab.app.still() == covered
    assert covered.count("data-action") == covered.count('data-action="lift"') == 1


def test_only_a_table_has_a_still(open_tab):
    assert open_tab("#/lesson/clovece").app.still() == ""
