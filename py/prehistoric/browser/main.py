"""Where the page starts Python."""

from pyscript import document

from prehistoric.app.shell import App
from prehistoric.browser.device import BrowserDevice


async def start() -> None:
    await App(BrowserDevice()).start()
    document.documentElement.toggleAttribute("data-ready", True)
