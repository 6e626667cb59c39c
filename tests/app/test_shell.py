import asyncio
import json

import pytest

from prehistoric.core.device import Tap
from prehistoric.screens.route import Route, parse_route
from prehistoric.screens.table.screen import TableScreen
from prehistoric.shell.routes import SCREENS, screen_for
from prehistoric.storage.settings import preferred_language
from tests.support.device import FakeStorage


def test_an_address_is_read_into_its_parts():
    assert parse_route("") == parse_route("#/") == Route("", (), {})
    assert parse_route("#/new/a%20b/?x=1,2&y=") == Route("new", ("a b",), {"x": "1,2", "y": ""})


@pytest.mark.parametrize("name", SCREENS)
@pytest.mark.parametrize("rest", ["", "/nonsense", "/clovece/nonsense?game=x&step=y"])
def test_no_route_breaks_on_an_address_that_it_does_not_expect(open_tab, name, rest):
    assert screen_for(Route(name, (), {}))
    assert open_tab(f"#/{name}{rest}").text.strip()


@pytest.mark.parametrize(
    ("address", "cause"),
    [
        ("#/nowhere", "nothing at this address"),
        ("#/game/gone", "not here"),
        ("#/new/chess?players=red,green", "chess"),
        ("#/new/clovece?players=red,green&wings=2", "wings"),
    ],
)
def test_a_wrong_address_gets_a_plain_message_and_a_way_to_the_menu(open_tab, address, cause):
    tab = open_tab(address)
    assert cause in tab.text
    tab.tap("menu")
    assert tab.find(href="#/setup/clovece")


@pytest.mark.parametrize(("tags", "code"), [(["de", "cs-CZ", "en"], "cs"), (["FR-ca"], "fr"), (["ja"], "en")])
def test_the_language_follows_the_browser(tags, code):
    assert preferred_language(tags) == code


def test_a_setting_takes_effect_at_once_and_is_kept(open_tab):
    tab = open_tab("#/settings")
    for choice in ("language=cs", "theme=dark", "sound=false", "pace=slow"):
        tab.tap("set", choice)
    assert "Nastavení" in tab.text
    again = open_tab("#/settings", storage=tab.device.storage)
    assert (again.device.language, again.device.theme) == ("cs", "dark")
    assert (again.app.settings.sound, again.app.settings.pace) == (False, "slow")


@pytest.mark.parametrize("text", ["{", "[]", '{"version": 1, "language": ["cs"], "pace": 3}'])
def test_damaged_settings_fall_back_to_the_defaults(open_tab, text):
    storage = FakeStorage()
    storage.texts = {"settings": text, "settings/setup/clovece": text}
    settings = open_tab("#/setup/clovece", storage=storage).app.settings
    assert (settings.language, settings.pace) == ("en", "normal")


def test_leaving_a_screen_ends_its_tasks(open_tab):
    tab = open_tab("#/settings")

    async def leave_while_waiting():
        task = tab.app.spawn(asyncio.Event().wait())
        await asyncio.sleep(0)
        tab.app.go("#/")
        return task

    assert tab.run(leave_while_waiting()).cancelled()


def test_a_tap_meant_for_another_screen_is_dropped(open_tab):
    tab = open_tab("#/settings")
    before = tab.device.markup
    tab.call(tab.app.tapped, Tap("action", "throw"))
    assert tab.device.markup == before


def test_a_game_that_cannot_be_drawn_can_be_taken_back_or_reported(open_tab, monkeypatch):
    tab = open_tab("#/new/clovece?players=red,green&seed=1&pace=instant")
    tab.act()
    step, render = tab.step, TableScreen.render
    monkeypatch.setattr(
        TableScreen, "render", lambda self: render(self) if self.match.cursor <= step else 1 / 0
    )
    tab.strict = False
    tab.act()
    assert tab.main["data-trouble"] == "error"

    tab.tap("report")
    report = json.loads(tab.device.downloads[0][1])
    assert "ZeroDivisionError" in report["error"]
    assert len(next(iter(report["games"].values()))["log"]) > step
    tab.tap("retry")
    assert tab.main["data-trouble"] == "error"
    tab.tap("undo")
    assert tab.step == step


def test_a_misspelt_command_is_an_error_and_one_from_another_screen_is_not(open_tab, monkeypatch):
    monkeypatch.delattr(TableScreen, "on_open")
    tab = open_tab()
    tab.call(tab.app.tapped, Tap("open", "more"))
    assert not tab.device.errors
    tab.strict = False
    tab.go("#/new/clovece?players=red,green")
    tab.call(tab.app.tapped, Tap("open", "more"))
    assert "TableScreen has no handler for “open”" in tab.device.errors[0]
