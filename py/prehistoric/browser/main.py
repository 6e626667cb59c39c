"""Where the page starts Python."""

import gc

from pyscript import document

from prehistoric.browser.device import BrowserDevice
from prehistoric.browser.loop import run_ready_callbacks_together
from prehistoric.shell.app import Shell


async def start() -> None:
    run_ready_callbacks_together()
    await Shell(BrowserDevice()).start()
    gc.freeze()  # What is loaded by now stays, so no later collection need look at it.
    gc.enable()
    document.documentElement.toggleAttribute("data-ready", True)
