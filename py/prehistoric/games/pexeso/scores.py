"""Scores and the record for playing alone, shown alike for the tablet's cards and for cardboard."""

from collections.abc import Mapping, Sequence
from typing import Any

from prehistoric.drawing.markup import NOTHING, Markup, join, tag
from prehistoric.drawing.narrator import Narrator
from prehistoric.drawing.pictures import icon
from prehistoric.drawing.words import _
from prehistoric.games.pexeso.narrator import count_attempts, count_pairs


def tally(pairs: int) -> Markup:
    return tag("span", icon("pexeso-back"), pairs, class_="tally", role="img", aria_label=count_pairs(pairs))


def best_score(memory: Mapping[str, Any], pairs: int) -> int | None:
    best = memory.get(f"best-{pairs}")
    return best if isinstance(best, int) and best >= pairs else None


def with_score(memory: Mapping[str, Any], pairs: int, attempts: int) -> Mapping[str, Any]:
    """Each number of pairs has a record of its own."""
    return {**memory, f"best-{pairs}": min(attempts, best_score(memory, pairs) or attempts)}


def record_line(best: int | None) -> Markup:
    if best is None:
        return NOTHING
    return tag("p", icon("emoji-trophy"), _("Best: {attempts}", attempts=count_attempts(best)), class_="best")


def solo_progress(attempts: int, best: int | None) -> Markup:
    return join(tag("p", icon("emoji-eyes"), count_attempts(attempts), class_="best"), record_line(best))


def score_table(narrator: Narrator[Any, Any], pairs: Sequence[int]) -> Markup:
    ranked = sorted(zip(narrator.game.seats, pairs, strict=True), key=lambda each: -each[1])
    rows = (
        tag("li", icon(f"dino-{seat}"), tag("bdi", narrator.name(seat)), tally(count))
        for seat, count in ranked
    )
    return tag("ul", rows, class_="pexeso-scores")
