"""Showing where numbered arrows lead, one field and number after another."""

from itertools import pairwise

from prehistoric.boardmaking.builder import Arrows
from prehistoric.core.board import Field
from prehistoric.screens.workshop.tracer import Tracer
from prehistoric.screens.workshop.views.tools import Hand


class ArrowTaps:
    """The handlers for a step of `Arrows`. The hand holds the field and number that are being asked about."""

    def __init__(self, tracer: Tracer) -> None:
        self._tracer = tracer

    def resume(self, step: Arrows) -> None:
        tracing = self._tracer.tracing
        if taps := tracing.taps_of(step):
            origin, face, _ = taps[-1].split()
            self._hold_next(step, origin, int(face))
        else:
            self._hold(next((field.id for field in tracing.sketch.board.of_kind(*step.on)), ""))

    async def tapped(self, step: Arrows, field: Field) -> None:
        if self._tracer.hand.tool != "pick":
            await self._point(field.id)
        elif field.kind in step.on:
            self._hold(field.id)

    def on_face(self, face: str) -> None:
        self._tracer.hand = Hand(field=self._tracer.hand.field, face=int(face))

    async def on_no_arrow(self) -> None:
        await self._point(self._tracer.hand.field)

    async def on_unknown(self) -> None:
        await self._point(None)

    async def _point(self, target: str | None) -> None:
        tracer = self._tracer
        step, origin, face = tracer.step, tracer.hand.field, tracer.hand.face
        if origin and isinstance(step, Arrows):
            self._hold_next(step, origin, face)
            await tracer.keep(tracer.tracing.with_note(step, f"{origin} {face}", target))

    def _hold_next(self, step: Arrows, origin: str, face: int) -> None:
        tracing = self._tracer.tracing
        if later := [number for number in tracing.numbers(step, origin) if number > face]:
            self._hold(origin, later[0])
        else:
            fields = [field.id for field in tracing.sketch.board.of_kind(*step.on)]
            self._hold(dict(pairwise(fields)).get(origin, ""))

    def _hold(self, name: str, face: int = 1) -> None:
        """With no field in hand, the next tap picks one."""
        tracer = self._tracer
        tracer.hand = Hand(tool="" if name else "pick", field=name, face=face)
        if name:
            tracer.lens = tracer.lens.following(tracer.tracing.place(name), tracer.tracing.size)
