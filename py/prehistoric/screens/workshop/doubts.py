"""Asking about the fields and colours that the app is not sure of."""

from prehistoric.screens.workshop.tracer import Tracer


class Doubts:
    """The handlers for answers to doubts. Each names its field, so a double tap answers no other."""

    def __init__(self, tracer: Tracer) -> None:
        self._tracer = tracer

    @property
    def field(self) -> str | None:
        """The one to ask about now. Doubts wait until their step is left, since a new line may end them."""
        tracing = self._tracer.tracing
        behind = {step.name for step in tracing.steps[: tracing.steps.index(self._tracer.step)]}
        doubted = (*tracing.unsure, *tracing.unsure_colours)
        return next((name for name in doubted if tracing.points[name][2] in behind), None)

    async def on_is_field(self, name: str) -> None:
        if name == self.field:
            await self._tracer.keep(self._tracer.tracing.confirmed(name))

    async def on_no_field(self, name: str) -> None:
        if name == self.field:
            tracing = self._tracer.tracing
            step = tracing.step_named(tracing.points[name][2])
            await self._tracer.keep(tracing := tracing.without(name))
            if not tracing.is_done(step):
                await self._tracer.on_page(str(tracing.steps.index(step)))

    async def on_field_colour(self, value: str) -> None:
        name, colour = value.split()
        if name == self.field:
            await self._tracer.keep(self._tracer.tracing.with_colour(name, colour))
