"""Finding the fields that are like a tapped one."""

from collections.abc import Sequence

import numpy as np

from prehistoric.vision.job import Job
from prehistoric.vision.learning.outlines import RADIUS, SHAPES, Edges, Outline, Shape
from prehistoric.vision.pixels import SMALLEST_RADIUS, Array, Pyramid, grid

MOST_FIELDS = 400

# The thresholds were set on our boards as the tests draw them, and on photos of printed Ludo boards.
_BOARD_REACH = 42  # How far from the tap a board can stretch, in field radii.
_GUESSES, _GOOD_GUESS = 20, 0.6  # How many points are tried, unless an outline round one scores so well.
_FAINTEST = 0.2  # An outline that scores less is not there.
_CLEAR, _LIKELY, _POSSIBLE = 0.8, 0.62, 0.42  # Shares of a typical field's score.
_FIELDS_ACROSS = (8, 160)  # How many times a field's radius can go into the photo's side.
_SAME_SIZE = (0.75, 1.33)  # Two outlines round a tap whose radii have such a ratio are one.
_RIVAL = 0.7  # A second outline round a tap is tried if it scores this share of the best.
_TAP_WITHIN = 0.9  # How far from a field's middle a tap on it may lie, in radii.
_NEIGHBOUR, _IN_A_ROW = 1.45, 1.25  # How far apart such fields may be, in usual steps.
_GAP = 1.5  # A missed field is looked for no nearer than this to a found one, in radii.
_OVERLAP = 0.8  # Outlines overlap when nearer than this share of their two radii.


def find_like(photo: Pyramid, tap: complex) -> Job[list[Outline]]:
    """A tap may be within a symbol, a field and a yard at once. The field is the one that repeats."""
    examples = _outlines_round(photo, tap)
    families = []
    for number, example in enumerate(examples):
        yield (number + 0.5) / (len(examples) + 0.5)
        families.append(_like(Edges(photo, tap, example.radius, _BOARD_REACH), example))
    return max(
        families, key=lambda family: sum(each.score**2 * each.radius**0.5 for each in family), default=[]
    )


def likely_field(photo: Pyramid) -> Job[complex | None]:
    """A point on a field, most likely: the first clear outline near the middle row, or else the clearest."""
    found: list[Outline] = []
    for step in range(_GUESSES):
        yield step / _GUESSES
        across, down = 0.1 + 0.8 * step / _GUESSES, 0.42 + 0.04 * (step % 5)
        outlines = _outlines_round(photo, complex(photo.width * across, photo.height * down))
        found += [each for each in outlines if each.radius < photo.width / 20]
        if any(each.score >= _GOOD_GUESS for each in found):
            break
    return max(found, key=lambda each: each.score).centre if found else None


def _outlines_round(photo: Pyramid, tap: complex) -> list[Outline]:
    """The few likeliest, each of another shape or size."""
    found: list[Outline] = []
    offsets = grid(9, 9).ravel() - (4 + 4j)
    offsets = offsets[np.abs(offsets) < 4.5] * 0.13 * RADIUS
    radius = max(SMALLEST_RADIUS, max(photo.width, photo.height) / _FIELDS_ACROSS[1]) * 1.12
    while radius < min(photo.width, photo.height) / _FIELDS_ACROSS[0]:
        edges = Edges(photo, tap, radius, 1)
        centres = (tap - edges.origin) / edges.step + offsets
        for shape in SHAPES:
            forms = [
                (size * turn, 0j) for size in RADIUS * np.array([0.89, 1, 1.12]) for turn in shape.turns(15)
            ]
            if not shape.sides:
                forms += [(size, size * 0.13 * way) for size, _ in forms for way in (1, -1, 1j, -1j)]
            poses = np.column_stack([np.repeat(centres, len(forms)), np.tile(forms, (len(centres), 1))])
            best = poses[np.argsort(-edges.scores(shape, poses))[:4]]
            found += edges.outlines(shape, *edges.refined(shape, best, (1, 1, 1, 0.5, 0.5, 0.5)))
        radius *= 1.41
    found = sorted(
        (each for each in found if abs(each.centre - tap) < _TAP_WITHIN * each.radius),
        key=lambda each: -each.score,
    )
    examples: list[Outline] = []
    for each in found:
        is_new = all(not _SAME_SIZE[0] < each.radius / other.radius < _SAME_SIZE[1] for other in examples)
        if is_new and each.score > max(_FAINTEST, _RIVAL * found[0].score):
            examples.append(each)
    return examples[:2]


def _like(edges: Edges, example: Outline) -> list[Outline]:
    shape = example.shape
    _, size, squash = edges.poses([example])[0]
    if shape.sides:
        turns = [*shape.turns(15), *([1j] if shape.sides == 4 else [])]
        forms = [(size * scale * turn, squash * scale * turn) for scale in (0.85, 1, 1.17) for turn in turns]
    else:
        forms = [
            (size * scale, squash * scale * kept) for scale in 1.13 ** np.arange(-3, 4) for kept in (0, 1)
        ]
    poses, scores = edges.refined(shape, edges.sweep(shape, forms, 2 * MOST_FIELDS), (1, 1))
    poses = poses[np.argsort(-scores)[:MOST_FIELDS]]
    candidates = apart([example, *edges.outlines(shape, *edges.refined(shape, poses, (1, 0.5, 0.5, 0.5)))])
    typical = float(np.median([each.score for each in candidates[:12]]))
    typical = max(typical, example.score * _CLEAR)
    found = _in_company([each for each in candidates if each.score > _LIKELY * typical], typical)
    found = apart([*found, example])
    for _ in range(4):
        more = apart([*found, *_in_gaps(edges, shape, found, _POSSIBLE * typical)], keep=len(found))
        if len(more) == len(found):
            break
        found = more
    return found


def _in_company(outlines: list[Outline], typical: float) -> list[Outline]:
    """Fields come in rows. A lone outline must be clear, and a doubtful one needs clear neighbours."""
    if not outlines:
        return []
    centres, radii = _centres(outlines), np.array([each.radius for each in outlines])
    clear = np.array([each.score > _CLEAR * typical for each in outlines])
    gaps = np.abs(centres - centres[:, None])
    np.fill_diagonal(gaps, np.inf)
    pitch = np.median((gaps.min(1) / radii)[clear]) if clear.any() else 0
    near = gaps < _NEIGHBOUR * pitch * np.maximum(radii, radii[:, None])
    kept = clear | ((near & clear).sum(1) >= 1) & (near.sum(1) >= 2)
    return [each for each, keep in zip(outlines, kept, strict=True) if keep]


def _in_gaps(edges: Edges, shape: Shape, found: list[Outline], least: float) -> list[Outline]:
    """Fainter outlines where the rows lead one to expect a field: it may be worn, or under a piece."""
    poses = edges.poses(found)
    centres, radii = poses[:, 0], np.abs(poses[:, 1])
    gaps = np.abs(centres - centres[:, None])
    np.fill_diagonal(gaps, np.inf)
    behind, last = np.nonzero(gaps < _IN_A_ROW * np.median(gaps.min(1) / radii) * radii)
    guesses = poses[last]
    guesses[:, 0] += centres[last] - centres[behind]
    guesses = guesses[(np.abs(guesses[:, :1] - centres) > _GAP * radii).all(1)]
    if not len(guesses):
        return []
    refined, scores = edges.refined(shape, guesses, (1, 1, 0.5, 0.5))
    return edges.outlines(shape, refined[scores > least], scores[scores > least])


def apart(outlines: list[Outline], keep: int = 0) -> list[Outline]:
    """Of those that overlap, the clearest. The first `keep` stay in any case."""
    ranked = [*outlines[:keep], *sorted(outlines[keep:], key=lambda each: -each.score)]
    centres, radii = _centres(ranked), np.array([each.radius - abs(each.squash) for each in ranked])
    free = np.ones(len(ranked), bool)
    for n in range(len(ranked)):
        if free[n]:
            free[n + 1 :] &= np.abs(centres[n + 1 :] - centres[n]) > _OVERLAP * (radii[n + 1 :] + radii[n])
    return [each for each, stays in zip(ranked, free, strict=True) if stays][:MOST_FIELDS]


def _centres(outlines: Sequence[Outline]) -> Array:
    return np.array([each.centre for each in outlines], complex)
