"""Crowded tables and audits, for the tests of who can use the app."""

from dataclasses import replace
from pathlib import Path

import pytest

from prehistoric.core.match import Match
from prehistoric.core.setup import Player, set_up
from prehistoric.games.catalogue import find_title, titles
from prehistoric.site.checkout import NODE_MODULES
from prehistoric.storage.games import game_texts
from tests.support.games import played_match

SIZES = {"1024x768": (1024, 768), "768x1024": (768, 1024), "390x844": (390, 844)}
SMALL = {"740x360": (740, 360), "960x500": (960, 500), "375x667": (375, 667), "360x640": (360, 640)}
ZOOMED = {"512x384": (512, 384), "384x512": (384, 512)}  # a tablet at 200%
EVERY_SIZE = SIZES | SMALL | ZOOMED
NAMES = (
    "Babička Květoslava",
    "Marie-Christine",
    "Prastrýc Bohuslav",
    "Jean-Barthélemy",
    "Maxmilián",
    "Eliška",
)
TABLES = [(title.id, mode) for title in titles() for mode in title.modes]
KEY = "crowded"


def cases(rows, quick):
    """Parameters, of which all but the `quick` ones are left to the long run."""
    return [pytest.param(*row, marks=() if quick(*row) else pytest.mark.long) for row in rows]


def crowded(game, mode="screen"):
    """The most players that the game takes, with long names."""
    title = find_title(game)
    seats = title.seating(max(title.counts))
    players = (Player(seat, name=name) for seat, name in zip(seats, NAMES, strict=False))
    return set_up(title, players, mode=mode)


def shelve(tablet, match, key=KEY):
    tablet.store(game_texts(key, match, match.step.over, 0))


def sit_down(tablet, match, language="en", pace="instant"):
    """Open a match in the browser."""
    tablet.open_game("clovece", lang=language, pace=pace)
    shelve(tablet, match)
    tablet.go(f"#/game/{KEY}").settle()
    assert tablet.main.get_attribute("data-game") == match.setup.title.id, tablet.main.inner_text()


def finished(game):
    return played_match(crowded(game))


def club_table(name):
    return Match(replace(crowded("clovece-turnaj", "referee"), table_name=name), 1)


def resize(tablet, size):
    """Turning a tablet repaints the page, a frame or two later."""
    width, height = EVERY_SIZE[size]
    tablet.page.set_viewport_size({"width": width, "height": height})
    tablet.page.evaluate("new Promise(drawn => requestAnimationFrame(() => requestAnimationFrame(drawn)))")


def audit(tablet, check, *arguments):
    """Run one of the checks in audit.js."""
    page = tablet.page
    if not page.evaluate("'audit' in window"):
        for script in (NODE_MODULES / "axe-core/axe.min.js", Path(__file__).with_name("audit.js")):
            page.evaluate(f"() => {{ {script.read_text(encoding='utf-8')}\n }}")
    return page.evaluate("([check, ...rest]) => audit[check](...rest)", [check, *arguments])


def visit_pages(tablet, language):
    """Open each page that belongs to no one game, and yield its name."""
    shelve(tablet, club_table("Semifinále u okna, druhé kolo"))
    walks = {
        "#/": [],
        "#/album": [],
        "#/new-person": ["[data-command=face]"],
        "#/saved": ["[data-command=discard]"],
        "#/settings": [],
        "#/install": [],
        "#/nowhere": [],
        "#/game/missing": [],
        "#/boards": [],
        "#/club": ["[data-command=new]"],
        "#/dispute": ["[data-command=face][data-value='6']"] * 2 + ["[data-command=face][data-value='3']"],
    }
    for address, taps in walks.items():
        yield from _walk(tablet, address, language, taps)


def visit_pages_of(tablet, game, language):
    """Open each page about one game, and yield its name."""
    shelve(tablet, finished(game))
    board, little = (
        find_title(game).board,
        ["[data-command=little][data-value='2']"] * find_title(game).has_family_rules,
    )
    walks = {
        f"#/setup/{game}": ["[data-command=mode][data-value=helper]", "[data-command=open]"],
        f"#/setup/{game}?mode=helper": [
            "#seat-red",
            *little,
            "[data-command=close]",
            "[data-command=lay-out]",
        ],
        f"#/rules/{game}?rule=ALL-3": [],
        f"#/replay/{KEY}": ["[data-command=last]"],
        f"#/tally/{KEY}": [],
        **({f"#/boards/{board}": []} if board else {}),
    }
    for address, taps in walks.items():
        yield from _walk(tablet, address, language, taps)


def _walk(tablet, address, language, taps):
    tablet.go(f"{address}{'&' if '?' in address else '?'}lang={language}")
    yield address
    for selector in taps:
        tablet.click(selector)
        yield f"{address} {selector}"
