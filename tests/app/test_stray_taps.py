"""Whatever ends somebody's game asks first."""

import pytest

RULINGS = [
    ("pexeso?mode=helper&deck=cardboard", False, "winner", "red"),
    ("pexeso?mode=helper", False, "winner", "green"),
    ("ostrov?mode=helper", False, "enter", "out red"),
    ("clovece?mode=screen", True, "enter", "end"),
    ("clovece?mode=referee", True, "enter", "stop-tracking"),
]


@pytest.mark.parametrize(("table", "in_sheet", "command", "value"), RULINGS)
def test_a_ruling_waits_for_a_yes_except_at_the_instant_pace(open_tab, table, in_sheet, command, value):
    tab = open_tab(f"#/new/{table}&players=red,green&seed=1")
    log = tab.app.screen.match.log
    if in_sheet:
        tab.tap("open", "more")
    for answer, entries in (("close", 0), ("confirm", 1)):
        tab.tap(command, value)
        assert log == []
        tab.tap(answer)
        assert len(log) == entries

    tab.go(f"#/new/{table}&players=red,green&seed=1&pace=instant")
    if in_sheet:
        tab.tap("open", "more")
    tab.tap(command, value)
    assert tab.app.screen.match.log == log
