"""A frame compared with the board's picture, and with the last frame whose position is known."""

from typing import NamedTuple

import numpy as np

from prehistoric.vision.job import Job
from prehistoric.vision.pixels import Array
from prehistoric.vision.tracking.canvas import in_pixels
from prehistoric.vision.tracking.cover import covered_cells
from prehistoric.vision.tracking.likelihood import Backdrop, Noise, bins_of
from prehistoric.vision.tracking.locating import Located
from prehistoric.vision.tracking.tracker import Overhead

_PICTURE_NOISE, _FRAME_NOISE = Noise(0.06, 0.018), Noise(0.05, 0.016)  # The least of each.
_STRANGE = 2  # A pixel less likely than this is neither as it was, nor bare board, nor a shadow.
_CHANGED = 12  # A pixel's squared error, in units of the noise.
_PICTURE_WEIGHT = 0.1  # Where the last frame showed bare board, the picture is only a second opinion.


class Memory(NamedTuple):
    """The last frame whose position is known. `bare` marks the pixels where no piece stood."""

    tones: Array
    backdrop: Backdrop
    bare: Array
    found: Located | None
    """Where the board lay. With None, what was round the board is not compared."""

    def share_left(self, overhead: Overhead, pixels: Array) -> float:
        """How much of what then set these pixels off from the empty board is still there."""
        scale = np.array([[_FRAME_NOISE.brightness], [_FRAME_NOISE.colour], [_FRAME_NOISE.colour]])
        then, now, empty = (
            each.reshape(3, -1)[:, pixels] / scale for each in (self.tones, overhead.tones, overhead.expected)
        )
        return float((((now - empty) * (then - empty)).sum() + 1e-6) / (((then - empty) ** 2).sum() + 1e-6))


class PixelEvidence(NamedTuple):
    """What each pixel of a frame may be."""

    overhead: Overhead
    bins: Array
    as_picture: Array
    """Its likelihood as the empty board in the picture."""
    as_board: Array
    """Its likelihood as bare board, by the picture and by memory."""
    known: Array
    """Whether anything is known of how it would look when bare."""
    changed: Array
    covered: Array


def compare(overhead: Overhead, memory: Memory | None) -> Job[PixelEvidence]:
    canvas, tones = overhead.canvas, overhead.tones
    picture = Backdrop(overhead.expected)
    yield 0.2
    as_picture = picture.errors(tones, canvas.printed, _PICTURE_NOISE).density() * canvas.printed
    as_board, known = as_picture, canvas.printed
    changed, covered = np.ones_like(known), np.zeros_like(known)
    yield 0.5
    if memory:
        # After a bump, what lies round the board is elsewhere on the canvas.
        lasting = canvas.printed | (memory.found is overhead.found)
        errors = memory.backdrop.errors(tones, canvas.printed, _FRAME_NOISE)
        as_before, bare = errors.density(), memory.bare & lasting
        changed = (errors.brighter**2 + errors.off_colour > _CHANGED) & lasting
        yield 0.8
        as_board, known = np.where(bare, as_before + _PICTURE_WEIGHT * as_picture, as_picture), known | bare
        covered = in_pixels(covered_cells(canvas, (as_before + as_picture < _STRANGE) & lasting))
    return PixelEvidence(overhead, bins_of(tones), as_picture, as_board, known, changed, covered)
