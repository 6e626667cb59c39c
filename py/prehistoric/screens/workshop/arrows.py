"""Showing where numbered arrows lead, one field and number after another."""

from itertools import pairwise

from prehistoric.boardmaking.builder import Arrows
from prehistoric.screens.workshop.tracing import Tracing
from prehistoric.screens.workshop.views.tools import Hand


def holding(name: str, face: int = 1) -> Hand:
    """With no field in hand, the next tap picks one."""
    return Hand(tool="" if name else "pick", field=name, face=face)


def arrow_after(tracing: Tracing, step: Arrows, origin: str, face: int) -> Hand:
    if later := [number for number in tracing.numbers(step, origin) if number > face]:
        return holding(origin, later[0])
    fields = [field.id for field in tracing.sketch.board.of_kind(*step.on)]
    return holding(dict(pairwise(fields)).get(origin, ""))


def arrow_to_resume(tracing: Tracing, step: Arrows) -> Hand:
    if taps := tracing.taps_of(step):
        origin, face, _ = taps[-1].split()
        return arrow_after(tracing, step, origin, int(face))
    return holding(next((field.id for field in tracing.sketch.board.of_kind(*step.on)), ""))
