"""Maps between two views of one flat board, as 3 × 3 matrices."""

import numpy as np

from prehistoric.vision.pixels import Array


def mapped(matrix: Array, points: Array) -> Array:
    x, y = points.real, points.imag
    across, down, depth = (float(a) * x + float(b) * y + float(c) for a, b, c in matrix)
    return np.asarray((across + 1j * down) / np.maximum(depth, 1e-6))


def similarity(turn: complex, shift: complex = 0j) -> Array:
    """z becomes `turn * z + shift`."""
    return np.array([[turn.real, -turn.imag, shift.real], [turn.imag, turn.real, shift.imag], [0, 0, 1]])


def between(origins: Array, targets: Array) -> Array:
    """The map that best takes four or more points to their targets."""
    x, y, u, v = origins.real, origins.imag, targets.real, targets.imag
    one, zero = np.ones_like(x), np.zeros_like(x)
    rows = [(x, y, one, zero, zero, zero, -x * u, -y * u), (zero, zero, zero, x, y, one, -x * v, -y * v)]
    solved = np.linalg.lstsq(np.vstack([np.column_stack(row) for row in rows]), np.hstack([u, v]))[0]
    return np.append(solved, 1).reshape(3, 3)


def stretch(matrix: Array, at: Array) -> tuple[Array, Array]:
    """How the map sizes and squashes what lies at these points, as an `Outline` says it."""
    here = mapped(matrix, at)
    across, down = ((mapped(matrix, at + step) - here) * 1000 for step in (0.001, 0.001j))
    return (across - 1j * down) / 2, (across + 1j * down) / 2
