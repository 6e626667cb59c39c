"""Painting out the room round a photographed board, before the photo is given to others."""

from cmath import rect
from dataclasses import replace
from math import ceil, floor, tau

from prehistoric.core.board import Board
from prehistoric.core.device import Device, Pixels
from prehistoric.core.picturefile import content_of

_SIDES = 48
_MARGIN = 1.2
"""How much is kept round a field, in its radii. The cardboard may end soon after an outer field."""
_BYTES = 4
_SAMPLED = 101


async def without_the_room(board: Board, device: Device) -> Board:
    if board.picture is None:
        return board
    pixels = await device.read_pixels(content_of(board.picture))
    return replace(board, picture=device.photo_of(masked(pixels, board)).picture)


def masked(pixels: Pixels, board: Board) -> Pixels:
    """The picture in one plain colour outside the tightest convex outline of the board's fields."""
    width, content = pixels.width, pixels.content
    rows = [
        (_BYTES * (y * width + left), content[_BYTES * (y * width + left) : _BYTES * (y * width + right)])
        for y, (left, right) in enumerate(_spans(board, width, pixels.height))
    ]
    painted = bytearray(_mean_colour(b"".join(row for _, row in rows)) * (width * pixels.height))
    for start, row in rows:
        painted[start : start + len(row)] = row
    return pixels._replace(content=bytes(painted))


def _spans(board: Board, width: int, height: int) -> list[tuple[int, int]]:
    """For each row of pixels, the columns within the outline, which is where all its half-planes meet."""
    # The half step leaves no side level, so each has one crossing with every row.
    normals = [rect(1, (n + 0.5) * tau / _SIDES) for n in range(_SIDES)]
    reach = {
        n: max(n.real * each.at[0] + n.imag * each.at[1] + each.radius * _MARGIN for each in board.fields)
        for n in normals
    }
    spans = []
    for row in range(height):
        y = (row + 0.5) * board.size[1] / height
        crossings = {n: (reach[n] - n.imag * y) / n.real * width / board.size[0] for n in normals}
        left = max(0, *(ceil(x) for n, x in crossings.items() if n.real < 0))
        right = min(width, *(floor(x) for n, x in crossings.items() if n.real > 0))
        spans.append((left, right) if left < right else (0, 0))
    return spans


def _mean_colour(content: bytes) -> bytes:
    """The board's own, so that the outline is no edge for the camera to look for."""
    channels = [content[channel :: _BYTES * _SAMPLED] for channel in range(_BYTES)]
    return bytes(sum(values) // max(len(values), 1) for values in channels)
