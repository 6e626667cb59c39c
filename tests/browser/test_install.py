"""What the page makes of the browser's offer to install, and of its answer to `persist()`."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import IPAD

OFFER = """dispatchEvent(Object.assign(new Event("beforeinstallprompt", { cancelable: true }), {
  prompt: async () => dispatchEvent(new Event("appinstalled")),
}))"""


@pytest.mark.long
@pytest.mark.parametrize(
    ("user_agent", "promised", "warned"), [(None, "false", True), (None, "true", False), (IPAD, "true", True)]
)
def test_the_menu_warns_where_the_data_may_be_deleted(new_tablet, user_agent, promised, warned):
    tablet = new_tablet(user_agent=user_agent)
    tablet.page.add_init_script(f"if (isSecureContext) navigator.storage.persist = async () => {promised}")
    tablet.start().open_game("clovece").play(15)
    tablet.go("#/")
    if warned:
        tablet.command("notice-keep")
        expect(tablet.page.locator(".pictured-steps li")).to_have_count(4 if user_agent else 2)
    else:
        tablet.go("#/install")
        assert "may delete" not in tablet.main.inner_text()


@pytest.mark.long
def test_an_offer_that_comes_before_python_is_up_becomes_a_button(new_tablet):
    tablet = new_tablet()
    tablet.page.goto(tablet.url + "#/install")
    tablet.page.evaluate(OFFER)
    tablet.command("install")
    expect(tablet.main).to_contain_text("The app is installed.")
