"""Chromium's fake camera, showing whatever a test puts before it."""

from time import monotonic, sleep

import numpy as np

from tests.support.browser import chromium_options

_TO_YUV = np.array([[0.257, 0.504, 0.098], [-0.148, -0.291, 0.439], [0.439, -0.368, -0.071]], np.float32)


class LiveCamera:
    """A video file of one frame, which Chromium reads afresh at every frame.

    A test overwrites it, and so can wait for the page between two moves, however slow the machine is.
    """

    def __init__(self, path, picture, fps=15):
        self.path = path
        self._header = "YUV4MPEG2 W{} H{} F{}:1 Ip A1:1 C420jpeg\nFRAME\n".format(*picture.size, fps).encode()
        path.write_bytes(self._header + _planes(picture))

    def launch(self, browser_type):
        """A Chromium in which this camera is allowed."""
        flags = ["--use-fake-device-for-media-stream", "--use-fake-ui-for-media-stream"]
        arguments = [*flags, f"--use-file-for-fake-video-capture={self.path}"]
        return browser_type.launch(**chromium_options(), args=arguments)

    def play(self, clip):
        """Show what has happened in the clip since it was last played. Its last picture stays."""
        self.show(self.prepare(clip), clip.fps)

    def prepare(self, clip):
        return [_planes(picture) for picture in clip.take()]

    def show(self, frames, fps):
        began = monotonic()
        with self.path.open("r+b", buffering=0) as file:
            for number, frame in enumerate(frames):
                sleep(max(began + number / fps - monotonic(), 0))
                file.seek(len(self._header))
                file.write(frame)


def _planes(picture):
    light = np.asarray(picture, np.float32) @ _TO_YUV[0] + 16.5
    colours = np.asarray(picture.reduce(2), np.float32) @ _TO_YUV[1:].T + 128.5
    return light.astype(np.uint8).tobytes() + colours.transpose(2, 0, 1).astype(np.uint8).tobytes()
