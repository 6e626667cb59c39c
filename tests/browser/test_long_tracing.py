"""A long tracing reaches the page in parts. After any edit the page must hold what a fresh one would."""

import json
from random import Random

import pytest

from prehistoric.core.colours import PLAYER_COLOURS
from tests.support.parent import ON, Parent
from tests.support.workshop import photo

DRAWN = """() => [...document.querySelectorAll(".sheets :is(circle, path, text, use)")]
  .map((shape) => shape.outerHTML).sort()"""
TOUCH = None
EDITS = [
    [TOUCH, TOUCH, TOUCH, "undo"],
    ["tool insert", TOUCH],
    ["tool move", TOUCH, TOUCH],
    ["zoom 1", "tool remove", TOUCH, "zoom -1"],
    [ON, TOUCH, TOUCH, TOUCH, "undo"],
]
TRACK_PAGE = 2


@pytest.fixture
def parent(tablet):
    """Has laid 199 fields, so that edits cross the end of a sheet."""
    parent = Parent(tablet.go("#/boards/nocni-souboj"))
    parent.pick("photo", photo((500, 500)), ".bench")
    address = tablet.address
    key = "draft/" + address.rpartition("/")[2]
    draft = json.loads(tablet.go("#/").stored()[key])
    steps = ["waiting", "start", *["track"] * 197]
    points = {f"p{n}": [30 + n % 15 * 66, 30 + n // 15 * 70, step] for n, step in enumerate(steps)}
    taps = {step: [name for name in points if points[name][2] == step] for step in set(steps)}
    recipe = draft["recipe"] | {"tracing": {"points": points, "taps": taps}, "colours": PLAYER_COLOURS}
    tablet.store({key: json.dumps(draft | {"recipe": recipe, "page": TRACK_PAGE})})
    tablet.go(address)
    return parent


@pytest.mark.parametrize("rounds", [1, pytest.param(12, marks=pytest.mark.long)])
def test_the_page_holds_what_a_fresh_one_would(parent, rounds):
    random, page, address = Random(rounds), parent.page, parent.tablet.address
    for edit in EDITS * rounds:
        for control in edit:
            if control is TOUCH:
                left, top, side, _ = map(float, page.get_attribute("#tracing", "viewBox").split())
                parent.touch([corner + side * random.uniform(0.1, 0.9) for corner in (left, top)])
            else:
                parent.tap(control)
        edited = page.evaluate(DRAWN)
        assert len(edited) > 199
        assert edited == parent.tablet.go("#/").go(address).page.evaluate(DRAWN), edit
        if ON in edit:
            parent.tap(f"page {TRACK_PAGE}")
