"""A frame at about a tenth of its size, which is enough to tell whether anything moves."""

import numpy as np

from prehistoric.core.device import Pixels
from prehistoric.vision.pixels import Array, grid

_SAMPLES = 256  # Along the frame's longer side. Two by two of them make a cell.


class Thumbnail:
    """A frame's mean colours in cells of `step` pixels each way."""

    def __init__(self, frame: Pixels) -> None:
        content, width, height = frame
        gap = max(max(width, height) // _SAMPLES, 1)
        self.step, rows, columns = 2 * gap, max(height // (2 * gap), 1), max(width // (2 * gap), 1)
        whole = np.frombuffer(content, np.uint32).reshape(height, width)
        self.sums = np.zeros((3, rows, columns), np.int16)
        for y in (0, min(gap, height - 1)):
            for x in (0, min(gap, width - 1)):
                some = whole[y :: self.step, x :: self.step][:rows, :columns].copy()
                self.sums += some.view(np.uint8).reshape(rows, columns, 4)[..., :3].transpose(2, 0, 1)

    @property
    def colours(self) -> Array:
        return np.asarray(self.sums / np.float32(4 * 255))

    @property
    def points(self) -> Array:
        """Each cell's middle in the frame."""
        return np.asarray((grid(*self.sums.shape[:0:-1]) + (0.5 + 0.5j)) * self.step)


def light_between(before: Array, now: Array) -> Array:
    """By how much each of red, green and blue has grown over most of the picture."""
    ratios = ((now[:, ::3, ::3] + 0.02) / (before[:, ::3, ::3] + 0.02)).reshape(3, -1)
    return np.asarray(np.median(ratios, 1)[:, None, None], np.float32)
