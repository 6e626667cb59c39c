"""axe-core finds no violation on any screen, in either theme."""

import pytest

from prehistoric.core.match import Match
from prehistoric.games.catalogue import GAMES
from tests.support.access import (
    TABLES,
    audit,
    cases,
    crowded,
    finished,
    sit_down,
    visit_pages,
    visit_pages_of,
)
from tests.support.stills import show, stills


def violations(tablet, place):
    """The dark theme changes only colours."""
    tablet.page.emulate_media(color_scheme="dark")
    in_the_dark = audit(tablet, "axe", ["color-contrast", "link-in-text-block"])
    tablet.page.emulate_media(color_scheme="light")
    return [f"{place}: {violation}" for violation in audit(tablet, "axe") + in_the_dark]


def on_each(tablet, places):
    return [violation for place in places for violation in violations(tablet, place)]


def sheets(tablet):
    for sheet in ("where", "log"):
        tablet.command("open", "more")
        if sheet == "where":
            yield "more"
        tablet.command("open", sheet)
        yield sheet
        tablet.command("close")


def test_axe_notices_a_button_without_a_name(tablet):
    """It is put beside the app, which may paint at any time and would take it away."""
    button = tablet.page.evaluate_handle("document.body.appendChild(document.createElement('button'))")
    found = audit(tablet, "axe")
    button.evaluate("button => button.remove()")
    assert any(violation.startswith("button-name") for violation in found)


def test_the_common_pages(tablet):
    assert on_each(tablet, visit_pages(tablet, "en")) == []


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.long
def test_the_pages_about_a_game(tablet, game):
    assert on_each(tablet, visit_pages_of(tablet, game, "en")) == []


@pytest.mark.long
@pytest.mark.parametrize(("game", "mode"), TABLES)
def test_each_phase_of_play(tablet, open_tab, game, mode):
    found = []
    for markup, _upright in stills(open_tab, game, mode, "en", 80):
        show(tablet, markup)
        found += violations(tablet, game)
    assert sorted(set(found)) == []


@pytest.mark.parametrize(("game", "mode"), cases(TABLES, lambda *table: table == ("evoluce", "helper")))
def test_the_sheets(tablet, game, mode):
    sit_down(tablet, Match(crowded(game, mode), 1))
    assert on_each(tablet, sheets(tablet)) == []


@pytest.mark.parametrize("game", cases(zip(GAMES), lambda game: game == "pexeso"))
def test_the_celebration(tablet, game):
    sit_down(tablet, finished(game))
    assert violations(tablet, "over") == []
