"""Cropping a traced photo to its fields, so that the board fills the screen."""

from dataclasses import replace

from prehistoric.core.board import Board
from prehistoric.core.boardfile import SHORTEST_SIDE
from prehistoric.core.device import Device, Frame
from prehistoric.core.picturefile import content_of
from prehistoric.drawing.layout import SIZE
from prehistoric.drawing.tracing import Tracing

MARGIN = 0.04
WORTH_CROPPING = 0.85
"""A frame with more of the photo's area than this is left alone, so that editing does not wear it out."""


def frame_of(board: Board) -> Frame | None:
    """The part of the photo that the fields need."""
    lows = [min(field.at[axis] - field.radius for field in board.fields) for axis in (0, 1)]
    highs = [max(field.at[axis] + field.radius for field in board.fields) for axis in (0, 1)]
    margin = MARGIN * max(highs[0] - lows[0], highs[1] - lows[1])
    left, top = (max(0, (low - margin) / side) for low, side in zip(lows, board.size, strict=True))
    right, bottom = (min(1, (high + margin) / side) for high, side in zip(highs, board.size, strict=True))
    frame = Frame(left, top, right - left, bottom - top)
    return frame if frame.width * frame.height < WORTH_CROPPING else None


def cropped(tracing: Tracing, frame: Frame) -> Tracing:
    width, height = tracing.size
    sides = (frame.width * width, frame.height * height)
    scale = max(SIZE) / max(sides)
    points = {
        name: (round((x - frame.left * width) * scale, 1), round((y - frame.top * height) * scale, 1), step)
        for name, (x, y, step) in tracing.points.items()
    }
    across, down = (max(round(side * scale + 0.5), SHORTEST_SIDE) for side in sides)
    return replace(tracing, size=(across, down), points=points, known_spacing=None)


async def cropped_photo(device: Device, picture: str, frame: Frame) -> str:
    return (await device.redraw_photo(content_of(picture), frame)).picture
