"""`#/trace/KEY`: tracing a photo of the board, by strokes and taps."""

import asyncio
from contextlib import suppress
from math import dist
from typing import TYPE_CHECKING

from prehistoric.boardmaking.builder import Arrows, Choose, Lay, Mark, Pieces, Step, Stroke
from prehistoric.computer.slices import in_slices
from prehistoric.core.board import Board, Field, Point
from prehistoric.core.boardfile import MOST_FIELDS
from prehistoric.core.colours import PLAYER_COLOURS
from prehistoric.core.fault import Fault
from prehistoric.core.picturefile import content_of
from prehistoric.drawing.markup import Markup
from prehistoric.screens.photo_reading import load_vision
from prehistoric.screens.workshop.arrows import ArrowTaps
from prehistoric.screens.workshop.bench import BenchScreen
from prehistoric.screens.workshop.cropping import crop_of, cropped, cropped_photo
from prehistoric.screens.workshop.doubts import Doubts
from prehistoric.screens.workshop.drafts import VIEW
from prehistoric.screens.workshop.last_line import LastLine
from prehistoric.screens.workshop.lines import Line
from prehistoric.screens.workshop.tracing import LIFT, Tracing
from prehistoric.screens.workshop.views.bench import Bench
from prehistoric.screens.workshop.views.doubt import doubt_page
from prehistoric.screens.workshop.views.lens import Lens
from prehistoric.screens.workshop.views.tools import Hand
from prehistoric.screens.workshop.views.trace import Easel, trace_page

if TYPE_CHECKING:
    from prehistoric.screens.workshop.looking import DraftPhoto

NEAR_MISS = 2.5
"""Where only a field can be meant, a tap counts within so many of its radii."""


class TraceScreen(BenchScreen):
    """The screen on which a board is traced on its photo.

    It has a page for each step. A step's doubts are asked about before the next is shown.
    """

    hand = Hand()
    lens = Lens()
    ink: list[Point] | None = None
    """The line that is being read."""
    last: LastLine | None = None

    async def open(self) -> None:
        self._seen: DraftPhoto | None = None
        self._turn = asyncio.Lock()  # Strokes and taps count in the order that they were made.
        self.doubts, self.arrows = Doubts(self), ArrowTaps(self)
        self.parts = [self.doubts, self.arrows]
        await super().open()
        self.lens = Lens.read(self.draft.recipe.get(VIEW), self.draft.size)

    def read_recipe(self) -> None:
        self.tracing, self.last = self.draft.tracing(), None

    async def seen(self) -> "DraftPhoto":
        if self._seen is None:
            await load_vision(self.app.device)
            from prehistoric.screens.workshop.looking import DraftPhoto

            pixels = await self.app.device.read_pixels(content_of(self.photo or ""))
            self._seen = DraftPhoto(pixels, self.draft.size)
        return self._seen

    # The bench's pages

    def names(self) -> list[list[str]]:
        return [[step.name] for step in self.tracing.steps]

    def pages_done(self) -> list[bool]:
        *done, _pieces = map(self.tracing.is_done, self.tracing.steps)
        return [*done, not (self.tracing.unsure or self.tracing.unsure_colours)]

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

    async def prepare_to_save(self) -> None:
        device, tracing, photo, board = self.app.device, self.tracing, self.photo, self.finished()
        if photo and tracing.pieces:
            pixels = (await self.seen()).without_pieces(board, tracing.pieces, tracing.usual_radius)
            photo, tracing = device.photo_of(pixels).picture, tracing.with_taps(tracing.steps[-1], [])
        if frame := crop_of(board):
            photo, tracing = photo and await cropped_photo(device, photo, frame), cropped(tracing, frame)
        if tracing is not self.tracing:
            self.photo, self.draft.size, self._seen, self.lens = photo, tracing.size, None, Lens()
            stored = {"photo": await self.app.pictures.add(photo)} if photo else {}
            self.note(tracing=tracing.write(), **stored, **{VIEW: None})
            self.history.clear()

    @property
    def step(self) -> Step:
        return self.tracing.steps[self.draft.page]

    @property
    def stroke(self) -> Stroke | None:
        """The one that this step begins or is the middle of, unless taps have done the rest of it."""
        name, taps = self.step.name, self.tracing.taps
        strokes = (each for each in self.builder.strokes() if name in (each.begins, each.along))
        return next((s for s in strokes if name == s.along or name in taps or s.along not in taps), None)

    def turn_to(self, page: int) -> None:
        super().turn_to(page)
        step = self.step
        if isinstance(step, Mark):
            values = [swatch.value for swatch in step.palette]
            self.hand = Hand(swatch=self.hand.swatch if self.hand.swatch in values else values[0])
        elif isinstance(step, Arrows):
            self.arrows.resume(step)
        else:
            self.hand = Hand()

    def _next_page(self) -> int:
        """A step that a stroke or the photo has answered is passed over, except on going through again."""
        tracing = self.tracing
        is_review = tracing.steps[-1].name in tracing.taps
        for page, step in enumerate(tracing.steps[self.draft.page + 1 :], self.draft.page + 1):
            is_unused = isinstance(step, Lay) and step.offer and not tracing.tapped(step)
            if not is_unused and (is_review or step.name not in tracing.taps or not tracing.is_done(step)):
                return page
        return len(tracing.steps)

    async def on_page(self, page: str) -> None:
        self.app.clear_notice()
        step, self.last = self.step, None
        if int(page) > self.draft.page and step.name not in self.tracing.taps and self.tracing.is_done(step):
            self.draft.recipe = {**self.draft.recipe, "tracing": self.tracing.with_taps(step, []).write()}
            self.tracing = self.draft.tracing()
        await super().on_page(page)

    def view(self) -> str:
        return Lens.read(self.draft.recipe.get(VIEW), self.draft.size).frame(self.draft.size)

    def render_page(self, bench: Bench) -> Markup:
        if name := self.doubts.field:
            return doubt_page(bench, self.tracing, name)
        easel = Easel(self.tracing, self.stroke, self.hand, self.lens, self.ink, self.last, self._next_page())
        return trace_page(bench, easel)

    # Looking

    def on_zoom(self, change: str) -> None:
        last = self.hand.field or next(reversed(self.tracing.tapped(self.step)), None)
        lens = self.lens.centred(self.tracing.place(last), self.draft.size) if last else self.lens
        self.lens = lens.zoomed(int(change))

    def on_pan(self, direction: str) -> None:
        self.lens = self.lens.panned(direction)

    # Strokes

    async def on_input(self, name: str, value: str) -> None:
        """A pinch has ended on this "view", or a finger has drawn this "stroke"."""
        if name == "view":
            self.lens = Lens.read(value.split(), self.draft.size)
        elif name == "stroke":
            pairs = (pair.split(",") for pair in value.split())
            points = [self._on_photo((float(x), float(y))) for x, y in pairs]
            await (self._draw(points) if len(points) > 1 else self.on_photo("", points[0]))

    async def _draw(self, points: list[Point]) -> None:
        async with self._turn:
            step, stroke, tracing = self.step, self.stroke, self.tracing
            if not isinstance(step, Lay) or (step.gesture == "tap" and not stroke) or self.doubts.field:
                return
            line, self.ink = Line.drawn(points, tracing, step, stroke), points
            try:
                self.app.clear_notice()
                self.app.paint()
                usual = tracing.usual_radius if tracing.radii and line.along.link else None
                job = (await self.seen()).readings(line.part_to_read(tracing), usual)
                readings = await in_slices(self.app.device, job)
            finally:
                self.ink = None
            if (self.tracing, self.step) == (tracing, step):  # Undo or a turned page has not overtaken it.
                await self._lay_line(LastLine.likeliest(line, tracing, readings))

    async def _lay_line(self, last: LastLine) -> None:
        step = last.line.along
        await self._note(last.laid())
        self.turn_to(self.tracing.steps.index(step))
        is_whole = bool(step.counts) or last.line.reaches_its_end(last.before)
        goes_on = is_whole and self.tracing.is_done(step)
        await self.on_page(str(self._next_page() if goes_on else self.draft.page))
        self.last = last

    async def on_spacing(self, way: str) -> None:
        if last := self.last and self.last.respaced(int(way)):
            await self._lay_line(last)

    # Taps on the photo

    def _on_photo(self, point: Point) -> Point:
        x, y = (round(max(0, min(v, side)), 1) for v, side in zip(point, self.draft.size, strict=True))
        return x, y

    async def on_photo(self, _value: str, point: Point | None) -> None:
        async with self._turn:
            if point is None or self.doubts.field:
                return
            at, step, hand = self._on_photo(point), self.step, self.hand
            if hand.tool == "move" and hand.field:
                await self.keep(self.tracing.moved(hand.field, at))
            elif isinstance(step, Pieces):
                await self.keep(self.tracing.with_piece(at))
            elif isinstance(step, Lay) and not hand.tool:
                await self._lay(step, at)
            elif (near := self.tracing.nearest(at)) and dist(at, near.at) <= near.radius * NEAR_MISS:
                await self.on_field(near.id)

    async def on_field(self, name: str) -> None:
        if name not in self.tracing.points:
            return
        step, field = self.step, self.tracing.field(name)
        if self.hand.tool == "move":
            self.hand = self.hand._replace(field=name)
        elif self.hand.tool == "remove":
            await self.keep(self.tracing.without(name))
        elif isinstance(step, Lay):
            await self._join(step, name)
        elif isinstance(step, Choose):
            await self._choose(step, name)
        elif isinstance(step, Mark):
            await self._mark(step, field)
        elif isinstance(step, Arrows):
            await self.arrows.tapped(step, field)

    async def _lay(self, step: Lay, at: Point) -> None:
        tracing, near = self.tracing, self.tracing.nearest(at)
        if near and dist(at, near.at) <= min(near.radius, tracing.usual_radius):
            await self._join(step, near.id)
        elif len(tracing.points) < MOST_FIELDS:
            tracing = tracing.with_taps(step, []) if tracing.is_full(step) else tracing
            self.lens = self.lens.following(at, self.draft.size)
            await self.keep(tracing.with_field(step, at), go_on=True)

    async def _join(self, step: Lay, name: str) -> None:
        """A tap on a ring's first field closes it, however far off its last one lies."""
        taps = self.tracing.taps_of(step)
        if step.closed and len(taps) > 2 and name == taps[0]:
            await self._note(
                self.tracing.with_tap(step, name) if self.tracing.is_open(step) else self.tracing
            )
            await self.on_page(str(self._next_page()))
        elif self.tracing.may_share(step, name) and name not in (taps[-1:] if step.forks else taps):
            await self.keep(self.tracing.with_tap(step, name))

    async def _choose(self, step: Choose, name: str) -> None:
        chosen = [] if self.tracing.is_full(step) else self.tracing.tapped(step)
        taps = [other for other in chosen if other != name] if name in chosen else [*chosen, name]
        await self.keep(self.tracing.with_taps(step, taps), go_on=True)

    async def _mark(self, step: Mark, field: Field) -> None:
        """A tap is an example for the unmarked fields like it. A second tap takes the mark back."""
        tracing, value, names = self.tracing, self.hand.swatch, [field.id]
        laid_by = tracing.step_named(tracing.points[field.id][2])
        if field.kind not in step.on or not isinstance(laid_by, Lay):
            return
        if field.kind == value:
            value = laid_by.kind
        elif not step.is_of_colours and field.id not in tracing.tapped(step):
            with suppress(Fault):  # Without the photo, each field takes a tap.
                alike = (await self.seen()).alike(tracing, step, field.id)
                names += [name for name in tracing.unmarked(step) if name in alike]
        for name in names:
            tracing = tracing.with_note(step, name, value)
        await self.keep(tracing)

    # The panel

    def on_tool(self, tool: str) -> None:
        held = self.hand.field if isinstance(self.step, Arrows) else ""
        self.hand = self.hand._replace(tool="" if tool == self.hand.tool else tool, field=held)

    def on_swatch(self, value: str) -> None:
        self.hand = Hand(swatch=value)

    async def on_lift(self) -> None:
        await self.keep(self.tracing.with_tap(self.step, LIFT))

    async def on_undo(self) -> None:
        """After a reload the history is gone, but the step's taps can still be taken back."""
        if not self.history and len(self.draft.colours) == len(PLAYER_COLOURS):
            earlier = self.tracing.with_taps(self.step, self.tracing.taps_of(self.step)[:-1])
            self.history.append(({**self.draft.recipe, "tracing": earlier.write()}, self.draft.page))
        await super().on_undo()

    # Keeping

    async def _note(self, tracing: Tracing) -> None:
        if tracing.colour_step and tracing.unmarked(tracing.colour_step):
            with suppress(Fault):  # Without the photo, people give the colours.
                tracing = (await self.seen()).coloured(tracing)
        self.note(tracing=tracing.write())

    async def keep(self, tracing: Tracing, *, go_on: bool = False) -> None:
        """A mending tool is put down after one use, and a step that is full ends by itself."""
        step = self.step
        if isinstance(step, Lay):
            self.hand = Hand()
        await self._note(tracing)
        await (self.on_page(str(self._next_page())) if go_on and tracing.is_full(step) else self.store())
