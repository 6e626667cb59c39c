"""The real `Camera`."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any

from pyscript import document, js_modules

from prehistoric.core.device import CameraPurpose, NoCameraError, Pixels

bridge = js_modules.bridge
_RETRY_SECONDS, _PATIENCE_SECONDS = 0.1, 10


class BrowserCamera:
    """The camera that `web/camera.js` holds. Once something has stopped it, it is reopened."""

    _purpose: CameraPurpose | None = None

    @property
    def is_paused(self) -> bool:
        return bool(document.hidden)

    async def resumed(self) -> None:
        while self.is_paused:
            await asyncio.sleep(_RETRY_SECONDS)

    async def open(self, purpose: CameraPurpose) -> None:
        self._purpose = purpose
        if problem := await bridge.openCamera(purpose):
            raise NoCameraError(problem)

    async def frame(self) -> Pixels:
        frame = await self._when_playing(bridge.takeFrame)
        return Pixels(frame.data.to_bytes(), frame.width, frame.height)

    async def photo(self) -> bytes:
        return bytes((await self._when_playing(bridge.takePhoto)).to_bytes())

    def turn(self) -> None:
        bridge.turnCamera()

    def close(self) -> None:
        self._purpose = None
        bridge.closeCamera()

    async def _when_playing(self, take: Callable[[], Awaitable[Any]]) -> Any:
        waited = 0.0
        while (taken := await take()) is None:
            if not self._purpose or waited > _PATIENCE_SECONDS:
                raise NoCameraError("busy")
            if not self.is_paused:
                await self.open(self._purpose)
                waited += _RETRY_SECONDS
            await asyncio.sleep(_RETRY_SECONDS)
        return taken
