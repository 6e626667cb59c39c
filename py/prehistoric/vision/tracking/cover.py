"""What lies over the board and is too large to be a piece: a hand, a sleeve, a mug."""

from prehistoric.vision.pixels import Array, blur, spread
from prehistoric.vision.tracking.canvas import CELL, Canvas, in_cells

_PALM, _PALM_FILLED = 2.5, 0.6  # A square that reaches so many field radii, and how much of it is strange.
_FINGER, _FINGER_FILLED = 7, 0.3  # How far fingers reach from a palm, in field radii; and a cell's share.
_GRIP = 1  # In field radii: whatever is this near to a finger may be held by it.


def covered_cells(canvas: Canvas, strange: Array) -> Array:
    """Which cells are covered, given the pixels that look like nothing that was expected there."""
    share, radius = in_cells(strange), canvas.usual / CELL
    covered = blur(share, round(_PALM * radius)) > _PALM_FILLED
    if covered.any():
        for _ in range(round(_FINGER * radius)):
            covered |= spread(covered) & (share > _FINGER_FILLED)
        for _ in range(round(_GRIP * radius)):
            covered = spread(covered)
    return covered
