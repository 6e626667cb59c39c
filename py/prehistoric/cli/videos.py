"""Decoding videos with PyAV, into frames such as the app takes from a camera."""

from collections.abc import Iterator
from pathlib import Path

import av
from PIL import Image
from tqdm import tqdm

from prehistoric.core.device import Pixels
from prehistoric.core.fault import Fault

FRAMES_A_SECOND, LONGEST_SIDE = 5, 1280
_EARLY = 0.01  # In seconds: a frame's time is rounded.


def frames_of(path: Path) -> Iterator[tuple[float, Pixels]]:
    """Upright frames with their times in seconds. A terminal is shown the progress."""
    # Given a file and no name, FFmpeg cannot take the name for a network address.
    with path.open("rb") as file:
        try:
            with av.open(file, "r", options={"protocol_whitelist": "none"}) as container:
                yield from _frames(container, path)
        except (av.FFmpegError, OSError) as error:
            reason = error.strerror or error
            raise Fault("{file} cannot be read as a video: {reason}.", file=path, reason=reason) from None


def _frames(container: av.container.InputContainer, path: Path) -> Iterator[tuple[float, Pixels]]:
    stream = container.streams.best("video")
    if not isinstance(stream, av.VideoStream):
        raise Fault("{file} has no video in it.", file=path)
    seconds = round(container.duration / av.time_base) if container.duration else None
    first, due, count = None, 0.0, 0
    with tqdm(total=seconds, unit="s", desc="Watching", disable=None, leave=False) as progress:
        for count, frame in enumerate(container.decode(stream), 1):
            time = count / float(stream.guessed_rate or 25) if frame.pts is None else frame.time
            first = time if first is None else first
            if (at := time - first) >= due - _EARLY:
                due = max(due + 1 / FRAMES_A_SECOND, at)
                progress.update(int(at) - progress.n)
                yield at, _upright(frame)
    if count < 2:
        raise Fault("{file} is no video: it has no second frame. To read a photo, use scan.", file=path)


def _upright(frame: av.VideoFrame) -> Pixels:
    scale = min(LONGEST_SIDE / max(frame.width, frame.height), 1)
    size = max(round(frame.width * scale), 1), max(round(frame.height * scale), 1)
    plane = frame.reformat(*size, "rgba", interpolation="AREA").planes[0]
    image = Image.frombuffer("RGBA", size, bytes(plane), "raw", "RGBA", plane.line_size, 1)
    upright = image.rotate(frame.rotation, expand=True) if frame.rotation else image
    return Pixels(upright.tobytes(), *upright.size)
