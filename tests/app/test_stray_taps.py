"""Whatever ends somebody's game asks first."""

import pytest

RULINGS = [
    ("pexeso?mode=helper&deck=cardboard", "winner", "red"),
    ("pexeso?mode=helper", "winner", "green"),
    ("ostrov?mode=helper", "enter", "out red"),
    ("clovece?mode=screen", "enter", "end"),
    ("clovece?mode=referee", "enter", "stop-tracking"),
]


@pytest.mark.parametrize(("table", "command", "value"), RULINGS)
def test_a_ruling_waits_for_a_yes_except_at_the_instant_pace(open_tab, table, command, value):
    tab = open_tab(f"#/new/{table}&players=red,green&seed=1")
    log = tab.app.screen.match.log
    tab.tap("open", "more")
    for answer, entries in (("close", 0), ("confirm", 1)):
        tab.tap(command, value)
        assert log == []
        tab.tap(answer)
        assert len(log) == entries

    tab.go(f"#/new/{table}&players=red,green&seed=1&pace=instant")
    tab.tap("open", "more")
    tab.tap(command, value)
    assert tab.app.screen.match.log == log
