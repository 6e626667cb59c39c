"""How well a map of tiles, with the pieces that walk on it, fits what one frame shows."""

from collections.abc import Sequence

from prehistoric.core.tilemap import BARE, MapView
from prehistoric.vision.detections import CellSeen

# In likenesses, which reach 1. They were set on the scenes of `benchmarks/tiles.py`.
_CLEAN = 0.88  # A picture that nothing hides fits about so well.
_BY_CHANCE = 0.78  # Whatever lies on a cell, some picture may fit so well.
_SURE = 0.82
_STOOD_ON = 0.1  # What a changed cell costs if somebody stands on it, who may look like anything.
_LEANT_OVER, _UNEXPLAINED = 0.12, 0.45  # What a hidden cell costs behind a walker, and anywhere else.
_HIDDEN_TILE, _HIDDEN_BARE = 0.5, 0.1  # How well a cell fits once it is hidden. A tile has many ways to fit.
_PLAUSIBLE = 0.3  # A picture that fits worse than the best by more than this is not considered.
_UNTOUCHED = 1.0


class MapEvidence:
    """One frame's cells, and the view of the map in the frame that they were compared with."""

    def __init__(self, cells: Sequence[CellSeen], before: MapView) -> None:
        self.cells, self.before = cells, before
        self._by_field = {cell.field: cell for cell in cells}
        self._stood_on = {piece.field for piece in before.walkers}
        self.touched = [cell.field for cell in cells if cell.fits]

    def costs(self, view: MapView) -> dict[str, float]:
        """How badly each field fits this view. One that fits well costs nothing."""
        stood_on = {piece.field for piece in view.walkers}
        leant_over = {hidden for field in stood_on for hidden in self._by_field[field].hides}
        costs = {}
        for (field, fits, _), top, top_before in zip(self.cells, view.tops, self.before.tops, strict=True):
            if not fits:
                is_same = top == top_before and (field in stood_on) == (field in self._stood_on)
                costs[field] = 0.0 if is_same else _UNTOUCHED
                continue
            other = max(fit for picture, fit in enumerate(fits) if picture != top)
            looks_otherwise = 2 * max(other - max(fits[top], _BY_CHANCE), 0)
            if field in stood_on:
                costs[field] = looks_otherwise + _STOOD_ON + 3 * max(fits[top] - _BY_CHANCE, 0)
            else:
                share = _LEANT_OVER if field in leant_over else _UNEXPLAINED
                costs[field] = looks_otherwise + share * _hidden(fits[top], top)
        return costs

    def surely_shows(self, view: MapView, field: str) -> bool | None:
        """Whether a field is plainly as in this view. None if nothing has changed there."""
        cell = self._by_field[field]
        return cell.fits[view.tops[self.cells.index(cell)]] > _SURE if cell.fits else None

    def plausible(self, field: str) -> list[int]:
        """The pictures that may lie on top there."""
        cell = self._by_field[field]
        if not cell.fits:
            return [self.before.tops[self.cells.index(cell)]]
        best = max(cell.fits)
        return [n for n, fit in enumerate(cell.fits) if best < _BY_CHANCE or fit > best - _PLAUSIBLE]


def _hidden(fit: float, top: int) -> float:
    """How much of a cell is not as it should be, from 0 to 1."""
    return min(max(_CLEAN - fit, 0) / (_CLEAN - (_HIDDEN_BARE if top == BARE else _HIDDEN_TILE)), 1)
