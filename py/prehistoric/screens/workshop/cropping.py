"""Cropping a traced photo to its fields, so that the board fills the screen."""

from dataclasses import replace

from prehistoric.boardmaking.layout import SIZE
from prehistoric.core.board import Board
from prehistoric.core.boardfile import SHORTEST_SIDE
from prehistoric.core.device import Crop, Device
from prehistoric.core.picturefile import content_of
from prehistoric.screens.workshop.tracing import Tracing

MARGIN = 0.04
WORTH_CROPPING = 0.85
"""A crop with more of the photo's area than this is left alone, so that editing does not wear it out."""


def crop_of(board: Board) -> Crop | None:
    """The part of the photo that the fields need."""
    lows = [min(field.at[axis] - field.radius for field in board.fields) for axis in (0, 1)]
    highs = [max(field.at[axis] + field.radius for field in board.fields) for axis in (0, 1)]
    margin = MARGIN * max(highs[0] - lows[0], highs[1] - lows[1])
    left, top = (max(0, (low - margin) / side) for low, side in zip(lows, board.size, strict=True))
    right, bottom = (min(1, (high + margin) / side) for high, side in zip(highs, board.size, strict=True))
    crop = Crop(left, top, right - left, bottom - top)
    return crop if crop.width * crop.height < WORTH_CROPPING else None


def cropped(tracing: Tracing, crop: Crop) -> Tracing:
    width, height = tracing.size
    sides = (crop.width * width, crop.height * height)
    scale = max(SIZE) / max(sides)
    points = {
        name: (round((x - crop.left * width) * scale, 1), round((y - crop.top * height) * scale, 1), step)
        for name, (x, y, step) in tracing.points.items()
    }
    radii = {name: round(radius * scale, 1) for name, radius in tracing.radii.items()}
    across, down = (max(round(side * scale + 0.5), SHORTEST_SIDE) for side in sides)
    return replace(tracing, size=(across, down), points=points, radii=radii)


async def cropped_photo(device: Device, picture: str, crop: Crop) -> str:
    return (await device.redraw_photo(content_of(picture), crop)).picture
