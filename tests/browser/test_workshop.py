"""A parent describes, traces, shares and prints a board, and referees a game on it."""

import json
import re
from base64 import b64decode
from io import BytesIO

import pytest
from PIL import ExifTags, Image

from prehistoric.core.boardfile import board_text, our_board
from tests.support.access import audit
from tests.support.parent import ON, Parent
from tests.support.workshop import lopsided, photo

MOST_TAPS = 60
"""Three minutes, at three seconds a tap."""
SHELVED = ("board/", "draft/")


def row(*values):
    return [f"swatch {value}" for value in values]


DESCRIPTIONS = {
    "clovece": (
        [*["more ring"] * 4, "yes coloured", ON, *row("red", "white", "blue", "brown", "green", "yellow")]
        + ["repeat"] * 7,
        {"ring": 44},
    ),
    "nocni-souboj": (
        [*row("white", "green", "red", "yellow", "blue", "brown"), *["repeat"] * 4, *row("red", "blue")],
        {"track": 32},
    ),
    "stehovani": (
        [
            *["more red lane"] * 2,
            "number red obstacles=9",
            ON,
            "more red spur",
            ON,
            "no alike",
            ON,
            "fewer blue lane",
            *[ON] * 5,
        ],
        {"lane": 27, "obstacle": 12, "spur": 12},
    ),
    "evoluce": (
        [
            *row("start", "lay", "migrate", "evolve", "erode", "migrate", "lay", "swap"),
            *["repeat"] * 3,
            ON,
            "fewer reach",
            "no middle",
            ON,
            "fewer blue",
        ],
        {"lay": 8, "wasteland": 24},
    ),
    "tyrannosaurus": (
        ["fewer forks", "more riverbed", "more first", ON, "more short0", ON, "more long1", ON, "more den"],
        {"riverbed": 7},
    ),
}


@pytest.fixture
def parent(family_tablet):
    family_tablet.go("#/nowhere")
    family_tablet.store(dict.fromkeys(key for key in family_tablet.stored() if key.startswith(SHELVED)))
    family_tablet.problems.clear()
    yield Parent(family_tablet)
    assert not family_tablet.problems


@pytest.mark.parametrize(
    ("game", "whole"),
    [
        *((game, False) for game in DESCRIPTIONS),
        # Nothing guarantees that Evoluce ends (EV-12), least of all random taps.
        *(pytest.param(game, True, marks=pytest.mark.long) for game in DESCRIPTIONS if game != "evoluce"),
    ],
)
def test_a_board_unlike_ours_is_described_and_refereed(parent, game, whole, record_property):
    taps, counts = DESCRIPTIONS[game]
    parent.tablet.go(f"#/boards/{game}")
    for tap in ("describe", "usual-colours", *taps, ON):
        parent.tap(tap)
    parent.agree()
    record_property("taps", parent.taps)
    assert parent.taps <= MOST_TAPS
    board = parent.export()
    assert {kind: len(board.of_kind(kind)) for kind in counts} == counts
    assert len(board.fields) != len(our_board(game).fields)
    parent.referee(game)
    parent.tablet.play_to_the_end(20_000) if whole else parent.tablet.play(25)
    assert parent.tablet.step > 10


@pytest.mark.long
def test_a_photo_is_turned_upright_scaled_down_and_stripped(parent):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation], exif[ExifTags.Base.Artist] = 6, "Somebody Secret"
    parent.tablet.go("#/boards/ostrov")
    parent.pick("photo", photo((4000, 3000), "JPEG", exif=exif), "#tracing")
    kept = b64decode(parent.page.get_attribute("#photo image", "href").partition(",")[2])
    with Image.open(BytesIO(kept)) as image:
        assert (image.size, dict(image.getexif())) == ((1200, 1600), {})
    assert b"Secret" not in kept

    parent.touch((100, 100))
    parent.tap("zoom 1")
    parent.touch((200, 300))
    (draft,) = (json.loads(text) for key, text in parent.tablet.stored().items() if key.startswith("draft/"))
    assert draft["recipe"]["tracing"]["points"]["p2"][:2] == pytest.approx([200, 300], abs=2)
    assert not audit(parent.tablet, "axe")


def test_a_file_is_refused_with_its_cause_or_opened(parent):
    board = lopsided("clovece")
    parent.tablet.go("#/boards")
    parent.pick("board", b'{"format": "prehistoric-board", "version": 3}', "text=newer version")
    parent.pick("board", b"[" * 200_000, "text=nested too deeply")
    parent.pick("board", board_text(board).encode("utf-16"), "#length")
    assert parent.export() == board


@pytest.mark.parametrize(("paper", "points"), [("a4", (595, 842)), ("letter", (612, 792))])
def test_the_printer_gets_each_sheet_at_its_true_size(parent, paper, points):
    page = parent.tablet.go("#/print/evoluce").page
    page.tap(f"[data-command=paper][data-value={paper}]")
    page.wait_for_selector(f".papers.{paper}")
    pdf = page.pdf(prefer_css_page_size=True)
    boxes = [tuple(map(float, box)) for box in re.findall(rb"/MediaBox \[0 0 (\S+) (\S+)\]", pdf)]
    assert boxes == [pytest.approx(points, abs=1.5)] * page.locator(".papers li").count()
    page.emulate_media(media="print")
    sheet = page.locator(".papers li > svg").first
    width, stated = sheet.bounding_box()["width"], sheet.get_attribute("width")
    page.emulate_media(media="null")
    assert width / 96 * 25.4 == pytest.approx(float(stated.removesuffix("mm")), abs=0.1)


def test_every_page_of_the_bench_passes_the_accessibility_audit(parent):
    parent.tablet.go("#/boards/nocni-souboj")
    for tap in ("describe", "usual-colours", *row("white", "green", "red", "yellow", "blue", "brown")):
        parent.tap(tap)
    assert not audit(parent.tablet, "axe")
    parent.tap(ON)
    assert not audit(parent.tablet, "axe")
    parent.agree()
    assert not audit(parent.tablet, "axe")
    assert not audit(parent.tablet.go("#/print/nocni-souboj"), "axe")
