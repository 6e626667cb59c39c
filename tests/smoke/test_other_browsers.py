"""Start, play, reload and go offline in WebKit and Firefox. `make smoke` gives them a display."""

import shutil

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.support.browser import IN_PAGE, PATIENCE_MS, Host

pytestmark = pytest.mark.smoke


def program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    return found or pytest.fail(f"{names[0]} is not on PATH: see docs/hosting.md")


def webkit():
    service = webdriver.WebKitGTKService(program("WebKitWebDriver"))
    return webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service)


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


def wait_for(driver, selector):
    return WebDriverWait(driver, PATIENCE_MS / 1000).until(
        lambda _: driver.find_element(By.CSS_SELECTOR, selector)
    )


def step_once_up(driver):
    main = wait_for(driver, "html[data-ready] main[data-status=waiting]")
    driver.execute_script(IN_PAGE.read_text())
    return int(main.get_attribute("data-step"))


def reload(driver):
    """Not `driver.refresh()`, which in Firefox goes round the service worker."""
    driver.execute_script("delete document.documentElement.dataset.ready; location.reload()")


def play(driver):
    """One real click, and then some from inside the page."""
    before = wait_for(driver, "main").get_attribute("data-step")
    wait_for(driver, "[data-action]").click()
    wait_for(driver, f'main[data-status=waiting]:not([data-step="{before}"])')
    assert driver.execute_async_script("testing.play(8, 1).then(arguments[0], arguments[0])") == 8
    return int(wait_for(driver, "main").get_attribute("data-step"))


@pytest.mark.parametrize("launch", [webkit, firefox])
def test_start_play_reload_offline(launch, site):
    host = Host(site)
    with launch() as driver:
        driver.set_script_timeout(PATIENCE_MS / 1000)
        driver.get(host.url + "#/new/clovece?players=red,green:normal&seed=1&pace=instant")
        first = step_once_up(driver)
        step = play(driver)
        assert step > first

        reload(driver)
        assert step_once_up(driver) == step

        wait_for(driver, "html[data-offline-ready]")
        host.stop()
        reload(driver)
        assert step_once_up(driver) == step
        assert play(driver) > step
