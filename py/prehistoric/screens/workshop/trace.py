"""Tracing a photo of the board, by taps alone."""

from itertools import pairwise
from math import dist

from prehistoric.boardmaking.builder import Arrows, Choose, Lay, Mark, Step
from prehistoric.core.board import Board, Field, Point
from prehistoric.core.boardfile import MOST_FIELDS
from prehistoric.core.colours import PLAYER_COLOURS
from prehistoric.drawing.markup import Markup
from prehistoric.screens.workshop.assistant import Assistant, read_found_fields
from prehistoric.screens.workshop.bench import BenchScreen
from prehistoric.screens.workshop.cropping import crop_of, cropped, cropped_photo
from prehistoric.screens.workshop.drafts import FOUND
from prehistoric.screens.workshop.tracing import LIFT, Tracing
from prehistoric.screens.workshop.views.bench import Bench
from prehistoric.screens.workshop.views.layers import Layers
from prehistoric.screens.workshop.views.lens import Lens
from prehistoric.screens.workshop.views.trace import Hand, trace_page

NEAR_MISS = 2.5
"""Where only a field can be meant, a tap counts within so many of its radii."""


class TraceScreen(BenchScreen):
    hand = Hand()
    lens = Lens()

    async def open(self) -> None:
        self.layers = Layers()
        self._written: list[tuple[object, list[str], Tracing]] = []
        await super().open()

    def read_recipe(self) -> None:
        """Notes that a tap has written are not read again, so an undo is as quick as the tap."""
        recipe = self.draft.recipe
        while self._written:
            notes, colours, self.tracing = self._written[-1]
            if notes is recipe["tracing"] and colours == self.draft.colours:
                return
            self._written.pop()
        self.tracing = self.draft.tracing()
        self.assistant = Assistant(read_found_fields(recipe.get(FOUND)))

    def names(self) -> list[list[str]]:
        return [[step.name] for step in self.tracing.steps]

    async def prepare_to_save(self) -> None:
        if not (frame := crop_of(self.finished())):
            return
        photo = self.photo and await cropped_photo(self.app.device, self.photo, frame)
        tracing, stored = (
            cropped(self.tracing, frame),
            {"photo": await self.app.pictures.add(photo)} if photo else {},
        )
        self.photo, self.draft.size = photo, tracing.size
        self.note(tracing=tracing.write(), **stored, **{FOUND: None})
        self.history.clear()

    def pages_done(self) -> list[bool]:
        return [self.tracing.is_done(step) for step in self.tracing.steps]

    def sketch(self) -> Board:
        return self.tracing.sketch.board

    def finished(self) -> Board:
        return self.builder.finish(self.tracing.sketch)

    def page_of(self, at: Point) -> int:
        """A field that was picked out is more likely picked wrongly than laid wrongly."""
        tracing = self.tracing
        here = {name: step for name, (x, y, step) in tracing.points.items() if (x, y) == at}
        pages = list(enumerate(tracing.steps))
        picked = (n for n, step in pages if isinstance(step, Choose) and here.keys() & tracing.tapped(step))
        laid = (n for n, step in pages if step.name in here.values())
        return next(picked, next(laid, 0))

    @property
    def step(self) -> Step:
        return self.tracing.steps[self.draft.page]

    def turn_to(self, page: int) -> None:
        super().turn_to(page)
        step = self.step
        if isinstance(step, Mark):
            values = [swatch.value for swatch in step.palette]
            self.hand = Hand(swatch=self.hand.swatch if self.hand.swatch in values else values[0])
        elif isinstance(step, Arrows):
            self._resume_arrows(step)
        else:
            self.hand = Hand()

    def render(self) -> Markup:
        self.layers.turn_page(self.tracing)
        return super().render()

    def render_page(self, bench: Bench) -> Markup:
        return trace_page(bench, self.tracing, self.hand, self.lens, self.layers, self.assistant.found)

    # Looking

    def on_zoom(self, change: str) -> None:
        last = self.hand.field or next(reversed(self.tracing.tapped(self.step)), None)
        lens = self.lens.centred(self.tracing.field(last).at, self.draft.size) if last else self.lens
        self.lens = lens.zoomed(int(change))

    def on_pan(self, direction: str) -> None:
        self.lens = self.lens.panned(direction)

    # Taps on the photo

    async def on_photo(self, _value: str, point: Point | None) -> None:
        if point is None:
            return
        x, y = (
            round(max(0, min(along, side)), 1) for along, side in zip(point, self.draft.size, strict=True)
        )
        step, hand = self.step, self.hand
        if hand.tool == "move" and hand.field:
            await self._keep(self.tracing.moved(hand.field, (x, y)))
        elif isinstance(step, Lay) and hand.tool in ("", "insert"):
            await self._lay(step, (x, y))
        elif (near := self._nearest((x, y))) and dist((x, y), near.at) <= near.radius * NEAR_MISS:
            await self.on_field(near.id)

    async def on_field(self, name: str) -> None:
        if name not in self.tracing.points:
            return
        step, field = self.step, self.tracing.field(name)
        if self.hand.tool == "move":
            self.hand = self.hand._replace(field=name)
        elif self.hand.tool == "remove":
            await self._keep(self.tracing.without(name))
        elif isinstance(step, Lay):
            await self._join(step, name)
        elif isinstance(step, Choose):
            await self._choose(step, name)
        elif isinstance(step, Mark):
            await self._mark(step, field)
        elif self.hand.tool != "pick":
            await self._point(step, name)
        elif field.kind in step.on:
            self._hold(name)

    async def _lay(self, step: Lay, at: Point) -> None:
        near = self._nearest(at)
        if near and dist(at, near.at) <= min(near.radius, self.tracing.usual_radius) and not self.hand.tool:
            await self._join(step, near.id)
        elif len(self.tracing.points) < MOST_FIELDS:
            tracing = self.tracing.with_taps(step, []) if self.tracing.is_full(step) else self.tracing
            self.lens = self.lens.following(at, self.draft.size)
            for place in [at] if self.hand.tool else self.assistant.meant(tracing, step, at):
                tracing = tracing.with_field(step, place, missed=self.hand.tool == "insert")
            await self._keep(tracing, go_on=True)

    async def _join(self, step: Lay, name: str) -> None:
        taps = self.tracing.taps_of(step)
        if step.closed and not step.forks and len(taps) > 2 and name == taps[0]:
            await self.on_page(str(self.draft.page + 1))
        elif self._may_share(step, name) and name not in (taps[-1:] if step.forks else taps):
            await self._keep(self.tracing.with_tap(step, name), go_on=True)

    def _may_share(self, step: Lay, name: str) -> bool:
        """Only forks and loops run over fields that are there. "From the den on" does not take in the den."""
        steps = self.tracing.steps[: self.draft.page + 1]
        laid_by = next((each for each in steps if each.name == self.tracing.points[name][2]), None)
        if not (step.link and isinstance(laid_by, Lay)) or self.tracing.is_full(step):
            return False
        return step.forks or (step.closed and laid_by.kind == step.kind)

    async def _choose(self, step: Choose, name: str) -> None:
        chosen = [] if self.tracing.is_full(step) else self.tracing.tapped(step)
        taps = [other for other in chosen if other != name] if name in chosen else [*chosen, name]
        await self._keep(self.tracing.with_taps(step, taps), go_on=True)

    async def _mark(self, step: Mark, field: Field) -> None:
        """A second tap with the same swatch takes the mark away."""
        if field.kind in step.on or field.id in self.tracing.tapped(step):
            again = f"{field.id} {self.hand.swatch}" in self.tracing.taps_of(step)
            tracing = self.tracing
            for name in [field.id] if again else self.assistant.alike(tracing, step, field):
                tracing = tracing.with_note(step, name, None if again else self.hand.swatch)
            await self._keep(tracing)

    # The panel

    def on_tool(self, tool: str) -> None:
        held = self.hand.field if isinstance(self.step, Arrows) else ""
        self.hand = self.hand._replace(tool="" if tool == self.hand.tool else tool, field=held)

    def on_swatch(self, value: str) -> None:
        self.hand = Hand(swatch=value)

    async def on_lift(self) -> None:
        await self._keep(self.tracing.with_tap(self.step, LIFT))

    async def on_undo(self) -> None:
        """After a reload the history is gone, but the step's taps can still be taken back."""
        if not self.history and len(self.draft.colours) == len(PLAYER_COLOURS):
            earlier = self.tracing.with_taps(self.step, self.tracing.taps_of(self.step)[:-1])
            self.history.append(({**self.draft.recipe, "tracing": earlier.write()}, self.draft.page))
        await super().on_undo()

    # Numbered arrows

    def on_face(self, face: str) -> None:
        self.hand = Hand(field=self.hand.field, face=int(face))

    async def on_no_arrow(self) -> None:
        if isinstance(step := self.step, Arrows):
            await self._point(step, self.hand.field)

    async def on_unknown(self) -> None:
        if isinstance(step := self.step, Arrows):
            await self._point(step, None)

    async def _point(self, step: Arrows, target: str | None) -> None:
        origin, face = self.hand.field, self.hand.face
        if origin:
            self._next_arrow(step, origin, face)
            await self._keep(self.tracing.with_note(step, f"{origin} {face}", target))

    def _next_arrow(self, step: Arrows, origin: str, face: int) -> None:
        if later := [number for number in self.tracing.numbers(step, origin) if number > face]:
            self._hold(origin, later[0])
        else:
            fields = [field.id for field in self.sketch().of_kind(*step.on)]
            self._hold(dict(pairwise(fields)).get(origin, ""))

    def _resume_arrows(self, step: Arrows) -> None:
        if taps := self.tracing.taps_of(step):
            origin, face, _ = taps[-1].split()
            self._next_arrow(step, origin, int(face))
        else:
            self._hold(next((field.id for field in self.sketch().of_kind(*step.on)), ""))

    def _hold(self, name: str, face: int = 1) -> None:
        self.hand = Hand(tool="" if name else "pick", field=name, face=face)
        if name:
            self.lens = self.lens.following(self.tracing.field(name).at, self.draft.size)

    def _nearest(self, at: Point) -> Field | None:
        name = self.tracing.spacing.nearest(at)
        return self.tracing.field(name) if name else None

    async def _keep(self, tracing: Tracing, *, go_on: bool = False) -> None:
        """A mending tool is put down after one use, and a step that is full ends by itself."""
        step, page = self.step, self.draft.page
        if isinstance(step, Lay):
            self.hand = Hand()
        notes = tracing.write()
        self._written.append((notes, self.draft.colours, tracing))
        self.note(tracing=notes)
        await (self.on_page(str(self._page_after(page))) if go_on and tracing.is_full(step) else self.store())

    def _page_after(self, page: int) -> int:
        """The next one that the photo has not answered already."""
        later = enumerate(self.tracing.steps[page + 1 :], page + 1)
        answered = self.tracing.taps if self.assistant.found.fields else {}
        return next((n for n, step in later if step.name not in answered), len(self.tracing.steps))
