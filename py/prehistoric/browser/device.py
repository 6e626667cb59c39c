"""The real `Device`."""

import asyncio
import json
import os
import time
from collections.abc import Callable, Mapping
from functools import cached_property
from importlib.util import find_spec
from typing import Any

import pyodide_js
from pyodide.ffi import create_proxy, to_js
from pyscript import document, js_modules, window

from prehistoric.browser.speaker import BrowserSpeaker
from prehistoric.browser.storage import BrowserStorage, acquire
from prehistoric.core.device import (
    LONGEST_SIDE,
    WHOLE,
    Camera,
    Crop,
    InstallWay,
    Listener,
    Lock,
    Offline,
    Photo,
    Pixels,
    Tap,
)
from prehistoric.core.picturefile import LARGEST_PHOTO_MB, MOST_MEGAPIXELS, not_a_picture, too_large

bridge = js_modules.bridge
_SHORTEST_PAUSE = 1e-6  # `sleep(0)` sets no timer, so it would not let the browser draw.
_ROOMY = "(min-width: 42.5em) and (min-height: 60em), (min-width: 60em) and (min-height: 42.5em)"


def _read_tap(text: str) -> Tap:
    command, value, step, point = json.loads(text)
    return Tap(command, value, step, point and tuple(point))


async def _canvas_of(content: bytes, crop: Crop, longest: int) -> Any:
    if len(content) > LARGEST_PHOTO_MB * 2**20:
        raise too_large()
    canvas = await bridge.drawPhoto(to_js(content), json.dumps(crop), longest, MOST_MEGAPIXELS * 10**6)
    if isinstance(canvas, str):
        raise too_large() if canvas == "too-large" else not_a_picture()
    return canvas


def _pixels_on(canvas: Any) -> Pixels:
    return Pixels(bridge.pixelsOn(canvas).to_bytes(), canvas.width, canvas.height)


class BrowserDevice:
    """The `Device` of a real browser, which the scripts in `web/` carry out."""

    def __init__(self) -> None:
        self._loading = asyncio.Lock()
        self.storage = BrowserStorage()
        self.speaker = BrowserSpeaker()
        self.languages: list[str] = list(window.navigator.languages)
        self._roomy = window.matchMedia(_ROOMY)
        self._upright = window.matchMedia("(orientation: portrait)")

    @cached_property
    def camera(self) -> Camera:
        from prehistoric.browser.camera import BrowserCamera  # Most starts never need it.

        return BrowserCamera()

    @property
    def address(self) -> str:
        return str(window.location.hash)

    @property
    def portrait(self) -> bool:
        return bool(self._upright.matches)

    @property
    def roomy(self) -> bool:
        return bool(self._roomy.matches)

    @property
    def offline(self) -> Offline:
        status: Offline = bridge.offline.status
        return status

    @property
    def update_waiting(self) -> bool:
        return bool(bridge.offline.updateWaiting)

    @property
    def install_way(self) -> InstallWay:
        way: InstallWay = bridge.installWay()
        return way

    @property
    def data_is_at_risk(self) -> bool:
        return bool(bridge.dataIsAtRisk())

    def install(self) -> None:
        bridge.install()

    def listen(self, listener: Listener) -> None:
        # These proxies last as long as the page does, and no other is ever made.
        paint = create_proxy(listener.paint)
        self._roomy.addEventListener("change", create_proxy(lambda _event: listener.paint()))
        bridge.watchOffline(paint)
        bridge.watchInstalling(paint)
        bridge.watchVoices(paint)
        bridge.watchSpeech(create_proxy(listener.speech_ended))
        bridge.watchRefusals(create_proxy(listener.retry_storage))
        bridge.watchOtherTabs(create_proxy(listener.stored_elsewhere))
        bridge.takeStillsFrom(create_proxy(listener.still))
        bridge.listen(
            create_proxy(lambda text: listener.tapped(_read_tap(text))),
            create_proxy(listener.entered),
            create_proxy(lambda name, filename, buffer: listener.picked(name, filename, buffer.to_bytes())),
            create_proxy(listener.arrived),
            paint,
        )

    def paint(self, markup: str) -> None:
        bridge.paint(markup)

    def mark_busy(self) -> None:
        bridge.markBusy()

    def forget_still(self, address: str) -> None:
        bridge.forgetStill(address)

    def announce(self, text: str) -> None:
        bridge.announce(text)

    def push(self, address: str) -> None:
        window.history.pushState(None, "", address)

    def replace(self, address: str) -> None:
        window.history.replaceState(None, "", address)

    def set_look(self, language: str, theme: str, pace: str, seats: str) -> None:
        bridge.setLook(language, theme, pace, seats)

    def replace_pictures(self, photos: Mapping[str, str]) -> None:
        bridge.replacePictures(json.dumps(photos))

    def set_title(self, title: str) -> None:
        if document.title != title:
            document.title = title

    async def pause(self, seconds: float) -> None:
        await asyncio.sleep(max(seconds, _SHORTEST_PAUSE))

    async def idle(self, seconds: float) -> None:
        await asyncio.sleep(seconds)

    def now(self) -> float:
        return time.time()

    def seconds_in_view(self) -> float:
        return float(bridge.secondsInView())

    def seed(self) -> int:
        return int.from_bytes(os.urandom(4))

    def keep_awake(self, awake: bool) -> None:
        bridge.keepAwake(awake)

    def download(self, name: str, content: bytes, media_type: str) -> None:
        bridge.download(name, to_js(content), media_type)

    async def redraw_photo(self, content: bytes, crop: Crop = WHOLE, longest: int = LONGEST_SIDE) -> Photo:
        return Photo(*json.loads(bridge.photoOf(await _canvas_of(content, crop, longest))))

    async def read_pixels(self, content: bytes) -> Pixels:
        return _pixels_on(await _canvas_of(content, WHOLE, LONGEST_SIDE))

    async def draw_pixels(self, svg: str) -> Pixels:
        return _pixels_on(await bridge.drawSvg(svg))

    def photo_of(self, pixels: Pixels) -> Photo:
        canvas = bridge.drawPixels(to_js(pixels.content), pixels.width, pixels.height)
        return Photo(*json.loads(bridge.photoOf(canvas)))

    async def load_numpy(self) -> bool:
        """Leaving a screen must not stop it half-way, with numpy found but not yet fit to import."""
        return await asyncio.shield(self._load_numpy())

    async def _load_numpy(self) -> bool:
        async with self._loading:
            if not find_spec("numpy") and (wheel := await bridge.findNumpy()):
                await pyodide_js.loadPackage(wheel)
            return find_spec("numpy") is not None

    @property
    def site_box(self) -> str:
        return str(document.documentElement.getAttribute("data-box") or "")

    async def read_site_box(self) -> bytes:
        return bytes((await bridge.fetchFile(self.site_box)).to_bytes())

    def print(self) -> None:
        window.print()

    def log_error(self, report: str) -> None:
        window.console.error(report)

    async def lock(self, name: str, on_lost: Callable[[], None], *, steal: bool = False) -> Lock | None:
        return await acquire(name, on_lost, steal)

    def accept_update(self) -> None:
        bridge.acceptUpdate()
