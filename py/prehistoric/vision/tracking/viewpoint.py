"""Where the camera stands over the board, which says how a tall piece leans over the fields behind it."""

from math import atan, degrees
from typing import NamedTuple

import numpy as np

from prehistoric.vision.pixels import Array

_FOCAL_LENGTHS = np.geomspace(0.5, 2.5, 25)  # In the frame's longer side.
_USUAL_FOCAL_LENGTH = 0.85  # About 60° across, as tablets and phones have.
_USUAL_LENS_WEIGHT = 0.002  # Decides only where the view does not, as from straight above.


class Viewpoint(NamedTuple):
    """The camera's place: over the point `foot` of the board's plane, at a `height` in the same unit."""

    foot: complex
    height: float

    def lean(self, at: Array) -> Array:
        """How far behind its foot something of height 1 seems to end, on the board's plane."""
        return np.asarray((at - self.foot) / self.height)

    def slant(self, at: complex) -> float:
        """In degrees from the vertical."""
        return degrees(atan(abs(at - self.foot) / self.height))


def viewpoint_of(matrix: Array, width: int, height: int) -> Viewpoint:
    """From the map of a plane into a frame, by the lens under which the plane's axes are square."""
    centred = np.array([[1, 0, -width / 2], [0, 1, -height / 2], [0, 0, max(width, height)]]) @ matrix

    def pose(focal_length: float) -> Array:
        return np.asarray(centred * [[1], [1], [focal_length]])

    def misfit(focal_length: float) -> float:
        (across, skew), (_, down) = pose(focal_length)[:, :2].T @ pose(focal_length)[:, :2]
        unsquare = ((across - down) ** 2 + 4 * skew**2) / (across + down) ** 2
        return float(unsquare + _USUAL_LENS_WEIGHT * np.log(focal_length / _USUAL_FOCAL_LENGTH) ** 2)

    across, down, origin = pose(min(_FOCAL_LENGTHS, key=misfit)).T
    up = np.cross(across, down)
    x, y, z = np.linalg.solve(np.column_stack([across, down, up / np.linalg.norm(up) ** 0.5]), -origin)
    return Viewpoint(complex(x, y), abs(float(z)))
