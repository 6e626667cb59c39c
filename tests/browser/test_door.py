"""The door for grown-ups, by touch and by keyboard."""

from playwright.sync_api import expect

from tests.support.access import audit


def test_a_grown_up_passes_by_touch_or_by_keyboard(new_tablet):
    tablet = new_tablet().start()
    tablet.tap('a[href="#/settings"]')
    assert tablet.address == "#/"
    assert not audit(tablet, "axe")
    tablet.pass_door()
    expect(tablet.main).to_have_id("preferences")
    tablet.page.go_back()
    tablet.page.locator('#menu a[href="#/settings"]').press("Enter")
    tablet.page.keyboard.type("".join(tablet.door_numbers))
    expect(tablet.main).to_have_id("preferences")
