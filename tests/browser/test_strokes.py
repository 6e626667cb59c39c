"""Teaching the app a board with real touches, on our own illustrations of boards that are not ours."""

import pytest
from playwright.sync_api import expect

from tests.support.access import audit
from tests.support.parent import Parent
from tests.support.teacher import BoardPhoto, BrowserHands, Teacher, differences, most_for
from tests.support.workshop import GAMES, lopsided


@pytest.fixture
def teacher_of(family_tablet, print_board):
    def make(game):
        board = lopsided(game)
        photo = BoardPhoto.of(board, print_board(board))
        family_tablet.go("#/nowhere")
        family_tablet.store(dict.fromkeys(key for key in family_tablet.stored() if key.startswith("draft/")))
        Parent(family_tablet.go(f"#/photo/{game}")).pick("photo", photo.content, "#onward")
        return Teacher(BrowserHands(family_tablet), photo)

    yield make
    assert not family_tablet.problems


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.long
def test_a_board_is_taught_by_strokes_and_refereed(teacher_of, family_tablet, game, record_property):
    teacher, parent = teacher_of(game).teach(), Parent(family_tablet)
    record_property("strokes and taps", len(teacher.log))
    assert not differences(parent.export(), teacher.board)
    assert len(teacher.log) <= most_for(game), teacher.log
    parent.referee(game)
    expect(parent.page.locator(".scenery image")).to_have_count(1)
    family_tablet.play(25)
    assert family_tablet.step > 10


@pytest.mark.long
def test_the_line_follows_the_finger_a_pinch_zooms_and_keys_tap(teacher_of, family_tablet):
    teacher, page = teacher_of("nocni-souboj").teach(until="waiting"), family_tablet.page
    hands = teacher.hands

    def width():
        return float(page.get_attribute("#photo-sheet", "viewBox").split()[2])

    page.focus("#tracing")
    for key in ("Shift+ArrowDown", "Enter"):
        page.keyboard.press(key)
    page.wait_for_selector("[data-asks=start]")
    before, (middle,) = width(), hands.on_screen([teacher.places["23"]])
    hands.slide(*([{**middle, "y": middle["y"] + way * (60 + 10 * n)} for n in range(7)] for way in (-1, 1)))
    assert width() == pytest.approx(before / 2, rel=0.02)
    assert len(teacher.tracing.points) == 1

    hands.slide(hands.on_screen(teacher.line(["21", "22", "23", "24"])), lift=False)
    assert len(page.locator(".ink polyline").first.get_attribute("points").split()) > 5
    hands.lift()
    assert len(teacher.tracing.taps["track"]) == 3
    assert not page.locator(".ink polyline").first.get_attribute("points")
    assert not audit(family_tablet, "axe")


@pytest.mark.parametrize("step", ["waiting", "start"], ids=["where it taps", "where it draws"])
def test_the_tap_after_a_quick_stroke_counts(teacher_of, family_tablet, step):
    teacher, page = teacher_of("nocni-souboj").teach(until=step), family_tablet.page
    line = teacher.hands.on_screen(teacher.line(["1", "4", "7"])[::8])
    prompt = page.locator("#prompt").bounding_box()
    page.evaluate("addEventListener('click', () => (window.clicked = true), { capture: true, once: true })")
    teacher.hands.hurry(line, [{"x": prompt["x"] + 2, "y": prompt["y"] + 2}])
    page.wait_for_function("() => window.clicked")
