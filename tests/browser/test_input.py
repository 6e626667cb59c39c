"""What morphing the page must not disturb: the focus, an open sheet, and a name being typed."""

import pytest
from playwright.sync_api import expect


def press(page, key):
    page.evaluate("void testing.watch()")
    page.keyboard.press(key)
    page.evaluate("testing.answered()")


def test_a_game_is_played_with_the_enter_key_alone(tablet):
    page = tablet.open_game("clovece").page
    page.locator("[data-action]").focus()
    for _ in range(20):
        expect(page.locator("[data-action]:focus")).to_have_count(1)
        press(page, "Enter")


def test_a_control_on_the_stage_takes_the_space_bar(tablet):
    card = tablet.open_game("pexeso").page.locator("svg [data-action][tabindex]")
    step = tablet.step
    card.first.focus()
    press(tablet.page, "Space")
    assert tablet.step > step


def test_escape_closes_a_sheet_and_the_focus_goes_back_to_its_button(tablet):
    page = tablet.open_game("clovece").page
    opener = page.locator("[data-command=open][data-value=more]")
    opener.press("Enter")
    expect(page.locator("dialog:modal")).to_be_visible()
    page.keyboard.press("Escape")
    expect(page.locator("dialog")).to_have_count(0)
    expect(opener).to_be_focused()


def test_a_tap_beside_a_sheet_closes_it(tablet):
    tablet.open_game("clovece").command("open", "more")
    tablet.page.touchscreen.tap(2, 2)
    expect(tablet.page.locator("dialog")).to_have_count(0)


def test_a_name_being_typed_survives_a_repaint_and_counts_without_leaving_its_field(new_tablet):
    tablet = new_tablet().start("#/new-person?back=setup/clovece")
    name = tablet.page.locator("#name")
    name.press_sequentially("Žof")
    tablet.page.evaluate("document.querySelector('main').dataset.stale = ''")
    tablet.page.set_viewport_size({"width": 768, "height": 1024})
    expect(tablet.page.locator("main[data-stale]")).to_have_count(0)
    name.press_sequentially("ka")
    expect(name).to_have_value("Žofka")
    tablet.click("[data-command=done]")  # As in Safari, this leaves the focus where it is.
    tablet.command("start")
    expect(tablet.page.locator("main[data-game]")).to_contain_text("Žofka")


def test_while_a_tap_is_being_saved_the_page_is_busy_and_offers_no_action(tablet):
    seen = tablet.open_game("clovece").page.evaluate(
        """() => new Promise((resolve) => {
          const { put } = IDBObjectStore.prototype;
          IDBObjectStore.prototype.put = function (...what) {
            IDBObjectStore.prototype.put = put;
            const { status, step } = document.querySelector("main").dataset;
            resolve([status, step, testing.actions().length]);
            return put.apply(this, what);
          };
          testing.click(testing.actions()[0]);
        })"""
    )
    assert seen == ["busy", "0", 0]
    tablet.settle()
    assert tablet.step > 0
    assert tablet.actions


@pytest.mark.long
@pytest.mark.parametrize("address", ["#/rules/clovece", "#/"])
def test_a_name_is_kept_when_the_screen_is_left_from_inside_its_field(new_tablet, address):
    tablet = new_tablet().start("#/new-person")
    tablet.page.locator("#name").press_sequentially("Anna Marie")
    tablet.go(address).go("#/setup/ostrov")
    expect(tablet.page.locator("[data-command=face]")).to_have_text("Anna Marie")


def test_a_name_is_stored_while_it_is_being_typed(tablet):
    name = tablet.go("#/pictures").page.locator("#name-1")
    name.press_sequentially("Žofka")
    assert any("ofka" in tablet.stored().get("settings/box", "") for _ in range(200))
    expect(name).to_be_focused()
    name.fill("")
