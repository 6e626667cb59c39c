"""A match's throws, counted, and how odd those counts would be for a fair die."""

from collections import Counter, defaultdict
from math import erfc, exp, pi, sqrt
from typing import TypeAlias

from prehistoric.core.chance import FACES, Die
from prehistoric.core.events import Threw
from prehistoric.core.match import Match

Faces: TypeAlias = Counter[int]

ENOUGH_TO_JUDGE = 30
"""Five of each face, which the chi-squared test needs."""


def throws_in(match: Match) -> list[Threw]:
    """Every throw that is in force and whose faces are known, in order."""
    indices = (index for index, entry in enumerate(match.log[: match.cursor]) if entry.startswith("throw "))
    return [event for index in indices for event in match.events_of(index) if isinstance(event, Threw)]


def count_faces(match: Match) -> dict[str, dict[Die, Faces]]:
    """Each seat's faces, by kind of die. The black die has numbers too, and is counted with them."""
    counts: dict[str, dict[Die, Faces]] = {seat: defaultdict(Counter) for seat in match.setup.seats}
    for throw in throws_in(match):
        for die, face in zip(throw.dice, throw.faces, strict=True):
            counts[throw.seat]["colour" if die == "colour" else "number"][face] += 1
    return counts


def chance_of_as_uneven(faces: Faces) -> float:
    """Pearson's chi-squared test, in its closed form for five degrees of freedom."""
    expected = faces.total() / len(FACES)
    spread = sum((faces[face] - expected) ** 2 for face in FACES) / expected
    return erfc(sqrt(spread / 2)) + sqrt(2 * spread / pi) * exp(-spread / 2) * (1 + spread / 3)
