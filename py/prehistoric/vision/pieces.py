"""Seeing pieces: what a photo of the table has that the picture of the empty board has not."""

from collections.abc import Sequence

import numpy as np

from prehistoric.core.board import Board
from prehistoric.core.fault import N_
from prehistoric.vision.alignment import view
from prehistoric.vision.colours import likeness
from prehistoric.vision.detections import LARGE_FIELD, OTHER_COLOUR, Detection, PieceSearch
from prehistoric.vision.homography import similarity
from prehistoric.vision.job import Job, part
from prehistoric.vision.locating import Retake, check_view, locate
from prehistoric.vision.pixels import Array, Pyramid, blur, ramp, slopes, soften, spread

RADIUS, LARGEST_SIDE = 12, 560
"""The board is straightened so that a usual field has this radius, in pixels."""

# The thresholds were set on our boards as the tests draw them, and on photos of printed Ludo boards.
# A pair says where something begins to hold, and where it holds fully.
_LEAST_SHARP = 0.42  # The photo's crispness against that of the empty board's picture.
_OUTLIER = 0.01  # A pixel whose squared difference is this counts half when the light is fitted.
_CHANGED, _TOO_CHANGED_FOR_SHADOW = (0.06, 0.26), (0.45, 0.6)  # Distances of colour from the empty board.
_OTHER_TINT = (0.1, 0.25)  # A shadow changes the tint by less.
_DULL_PIECE = 0.4  # How far what may be a shadow counts for a black or brown piece.
_BLOT = (0.36, 0.3)  # The two blurs that gather a piece's pixels, in usual radii.
_FAINTEST = 0.08  # A weaker blot is not reported.
_SURE, _MOST_CHANGED = 0.5, 0.5  # More such blots than this share of the fields are no pieces.
_ON_FIELD = 0.45  # How far a blot may lie from a small field's middle, in its radii.


def detect_pieces(
    photo: Pyramid, pictures: Sequence[Pyramid], board: Board, search: PieceSearch
) -> Job[list[Detection]]:
    """Every detection of a piece, the strongest first; or a `Retake`."""
    found = yield from part(locate(photo, pictures, board, search.fields), 0, 0.7)
    check_view(found)
    (picture, square, matrix, centres, radii), colours = found, search.colours
    usual = float(np.median(radii))
    side = min(round(2 * RADIUS / usual), LARGEST_SIDE)
    empty, seen = view(picture, similarity(square.reach, square.centre), side), view(photo, matrix, side)
    yield 0.75
    expected, seen = _in_one_light(empty, seen, round(usual * side))
    _check_picture(expected, seen)
    yield 0.85
    evidence = _evidence(expected, seen, list(colours))
    yield 0.95
    places = (centres + 1 + 1j) * side / 2 - (0.5 + 0.5j)
    detections = [
        Detection(colour, board.fields[field].id, strength)
        for colour, layer in zip(colours, evidence, strict=True)
        for field, strength in _peaks(layer, places, radii * side / 2, usual * side / 2)
    ]
    if sum(each.strength > _SURE for each in detections) > _MOST_CHANGED * len(board.fields):
        raise Retake(
            N_("The board looks different here. Is the picture mirrored, or is something lying on it?")
        )
    return sorted(detections, key=lambda detection: -detection.strength)


def _check_picture(expected: Array, seen: Array) -> None:
    def crispness(image: Array) -> float:
        fine, coarse = (
            sum(float((slope**2).sum()) for slope in slopes(each)) for each in (image, blur(image, 3))
        )
        return fine / (coarse + 1e-9)

    if crispness(seen.mean(0)) < _LEAST_SHARP * crispness(expected.mean(0)):
        raise Retake(N_("The photo is blurred. Hold still and take another."))


def _in_one_light(empty: Array, seen: Array, field_width: int) -> tuple[Array, Array]:
    """The empty board with the photo's tones, and the photo without its shade, its tint and its dimness."""
    empty, weights = soften(empty), np.ones(seen.shape[1:], np.float32)
    seen, expected = soften(seen), empty
    terms = np.concatenate([empty, empty * empty, weights[None]])
    for _ in range(3):
        shade = blur((seen + 0.02) * weights, field_width) / blur((expected + 0.02) * weights, field_width)
        # A light's tint changes slowly, and a row of pieces must not pass for one.
        shade = blur(shade.mean(0), field_width // 2) * blur(shade / shade.mean(0), 3 * field_width)
        lit = seen / shade
        few_terms, few_lit = (
            (each[:, ::5, ::5] * weights[::5, ::5]).reshape(len(each), -1) for each in (terms, lit)
        )
        tones = np.linalg.lstsq(few_terms.T, few_lit.T)[0].astype(np.float32)
        expected = np.clip(np.einsum("tc,tyx->cyx", tones, terms), 0, 1.2)
        weights = 1 / (1 + ((lit - expected) ** 2).sum(0) / _OUTLIER)
    return expected, lit


def _evidence(expected: Array, seen: Array, colours: list[str]) -> Array:
    """For each colour, how surely each pixel is part of a piece of it."""
    low, high = -spread(-expected), spread(expected)  # The two pictures may be a pixel apart.
    difference = seen - np.clip(seen, low, high)
    change = np.sqrt((difference**2).sum(0)) / np.sqrt(np.maximum(seen.max(0), expected.max(0)) + 0.05)
    changed = ramp(change, *_CHANGED)
    named = [colour for colour in colours if colour != OTHER_COLOUR]
    like = dict(zip(named, likeness(seen, named), strict=True))
    # A shadow keeps the board's hue, and so does not count as a piece of unknown colour.
    tints = [each / (each.sum(0) + 0.1) for each in (seen, expected)]
    not_shadow = np.maximum(
        ramp(np.abs(tints[0] - tints[1]).sum(0), *_OTHER_TINT), ramp(change, *_TOO_CHANGED_FOR_SHADOW)
    )
    like[OTHER_COLOUR] = np.clip(1 - sum(like.values()), 0, 1) * not_shadow
    for dull in {"black", "brown"}.intersection(like):
        like[dull] *= np.maximum(not_shadow, _DULL_PIECE)
    return np.stack([like[colour] * changed for colour in colours])


def _peaks(evidence: Array, centres: Array, radii: Array, usual: float) -> list[tuple[int, float]]:
    """The field and the strength of each blot. Only a large field can hold two."""
    smooth = blur(blur(evidence, round(usual * _BLOT[0])), round(usual * _BLOT[1]))
    y, x = np.nonzero(smooth > _FAINTEST)
    spots, strengths = x + 1j * y, smooth[y, x]
    found: list[tuple[int, float]] = []
    small = radii < LARGE_FIELD * usual
    for field in map(int, np.argsort(radii)):
        within = np.abs(spots - centres[field]) < (_ON_FIELD * radii[field] if small[field] else radii[field])
        here, left = spots[within], strengths[within]
        while len(left):
            best = left.argmax()
            found.append((field, float(left[best])))
            apart = np.abs(here - here[best]) > LARGE_FIELD * usual
            here, left = here[apart], left[apart]
        outside = np.abs(spots - centres[field]) > radii[field]  # A field may lie within a larger one.
        spots, strengths = spots[outside], strengths[outside]
    return found
