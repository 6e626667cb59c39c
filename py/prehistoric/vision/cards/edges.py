"""Fitting a card that the network has found roughly onto its edges in the photo."""

import numpy as np

from prehistoric.vision.cards.finding import CORNERS, Card
from prehistoric.vision.pixels import Pyramid

# In the card's own measure, where its edge is 1 from its middle.
_STEP, _STEPS, _ALONG = 0.02, 14, np.linspace(-0.7, 0.7, 13)
_SLOPES = np.linspace(-0.14, 0.14, 9)
_USUAL_ERROR = 0.14
_CLEAR_EDGE = 0.06  # A stronger edge counts for little more, or a white rim's inner edge would always win.
_SIDES = np.array([1, 1j, -1, -1j])


def on_its_edges(photo: Pyramid, card: Card) -> Card:
    return _nearer(photo, _nearer(photo, card))


def _nearer(photo: Pyramid, card: Card) -> Card:
    """Each side moves to the straight line near it along which the colour changes most."""
    shifts = np.rint(_SLOPES[:, None] * _ALONG / _STEP).astype(int)
    offsets, reach = np.arange(-_STEPS, _STEPS + 1), _STEPS + int(shifts.max())
    strip = 1 + np.arange(-reach - 1, reach + 2)[:, None] * _STEP + 1j * _ALONG
    colours = photo.colours(card.points(_SIDES[:, None, None] * strip), max(card.side * _STEP / 2, 1))
    change = np.abs(colours[:, :, 2:] - colours[:, :, :-2]).max(0)
    change /= change + _CLEAR_EDGE
    lines = change[:, reach + offsets[:, None, None] + shifts, np.arange(len(_ALONG))].mean(-1)
    strays = (offsets[:, None] * _STEP) ** 2 + _SLOPES**2 / 3
    likely = lines * np.exp(-strays / _USUAL_ERROR**2 / 2)
    best, slope = np.unravel_index(likely.reshape(4, -1).argmax(1), strays.shape)
    outs, slopes = 1 + offsets[best] * _STEP, _SLOPES[slope]
    # Each corner lies where a side meets the one before it, and the first is that of `CORNERS[1]`.
    before = np.roll(outs, 1) + np.roll(slopes, 1) * outs
    corners = card.points(_SIDES * (outs - slopes * before - 1j * before))
    own = np.roll(CORNERS, -1)
    return card._replace(
        at=complex(corners.mean()), turn=complex(corners @ own.conj() / 8), squash=complex(corners @ own / 8)
    )
