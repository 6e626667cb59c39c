"""What moves on a table, and what reaches in over it, told from thumbnails of the frames."""

import numpy as np

from prehistoric.vision.pixels import Array

_CHANGE = 0.07  # The least change of a colour that is not noise, in our drawn clips at dusk and by day.


def changed(before: Array, now: Array) -> Array:
    return np.asarray(np.abs(now - before).max(0) > _CHANGE)


def reaching_in(change: Array) -> Array:
    """The part of a change that is joined to the picture's edge, as a hand is by its arm."""
    solid = change.copy()  # An edge that has shifted leaves a thin line, which joins nothing.
    solid[1:] &= change[:-1]
    solid[:, 1:] &= solid[:, :-1].copy()
    arm = solid.copy()
    arm[2:-1, 2:-1] = False
    size = 0
    while size != (size := int(arm.sum())):
        arm = _along_rows(_along_rows(arm, solid).T, solid.T).T
    return arm


def _along_rows(seeds: Array, solid: Array) -> Array:
    """Each unbroken run of `solid` that holds a seed."""
    starts = ~solid
    starts[:, 0] = True
    runs = np.cumsum(starts.ravel()).reshape(solid.shape)
    seeded = np.zeros(runs[-1, -1] + 1, bool)
    seeded[runs[seeds]] = True
    return np.asarray(solid & seeded[runs])
