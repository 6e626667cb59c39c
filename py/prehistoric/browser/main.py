"""Where the page starts Python."""

import gc

from pyscript import document

from prehistoric.app.shell import App
from prehistoric.browser.device import BrowserDevice


async def start() -> None:
    await App(BrowserDevice()).start()
    gc.freeze()  # What is loaded by now stays, so no later collection need look at it.
    gc.enable()
    document.documentElement.toggleAttribute("data-ready", True)
