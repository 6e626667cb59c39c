"""What describing and tracing share: pages, undo, the check against the cardboard, and saving."""

import asyncio
from abc import abstractmethod
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

from prehistoric.core.board import Board, Point
from prehistoric.core.boardfile import our_board, read_board, write_board
from prehistoric.core.colours import PLAYER_COLOURS
from prehistoric.core.fault import N_, Fault
from prehistoric.drawing.markup import Markup
from prehistoric.drawing.scenes import scene_for
from prehistoric.drawing.words import _, explain
from prehistoric.games.checking import engine_on
from prehistoric.screens.screen import Screen
from prehistoric.screens.workshop.drafts import (
    COLOURS,
    builder_for,
    draft_of,
    leave_for_saved,
    photo_in,
    read_draft,
)
from prehistoric.screens.workshop.views.bench import MARK, Bench, Flaw, Trial, flaw_page, trial_page
from prehistoric.screens.workshop.views.seats import seats_page
from prehistoric.storage.store import decode, encode


class BenchScreen(Screen):
    """The base of the screens that edit a draft page by page.

    The draft is stored after every change. Past its last page comes the `verdict` of the rules.
    """

    async def open(self) -> None:
        self.key = self.route.subject
        self.document = await self.app.drafts.open(self.key)
        if not (draft := read_draft(self.document.value)):
            raise Fault(N_("This draft has been finished or deleted."))
        self.draft = draft
        if self.draft.way != self.route.name:
            self.app.go(f"#/{self.draft.way}/{self.key}", replace=True)
            return
        self.history: list[tuple[dict[str, Any], int]] = []
        self.verdict: Flaw | Trial | None = None
        self.doubt = ""
        self._finishing = asyncio.Lock()
        self.photo = await photo_in(self.app, draft.recipe)
        await self._follow_board()
        self.turn_to(draft.page)

    async def _follow_board(self) -> None:
        with suppress(Fault):  # A first draft has no board yet.
            self.draft.follow(await self.app.boards.find(self.draft.game, self.key))
        self._read_all()

    def _read_all(self) -> None:
        seats, self._shown_as = self.draft.seats
        self.builder = builder_for(self.draft.game, seats)
        self.read_recipe()

    async def close(self) -> None:
        """A saved board that was opened and not changed leaves no draft behind."""
        with suppress(Fault):
            saved = draft_of(await self.app.boards.find(self.draft.game, self.key))
            if decode(encode(self.draft.recipe)) == decode(encode(saved.recipe)):  # JSON has no tuples.
                await self.document.save(None)

    async def refresh(self) -> None:
        if await self.document.is_stale():
            self.app.arrived()

    @abstractmethod
    def read_recipe(self) -> None:
        """Work out again whatever follows from the draft's recipe."""

    @abstractmethod
    def pages_done(self) -> list[bool]:
        """For each page, whether people may go on from it."""

    @abstractmethod
    def sketch(self) -> Board:
        """The board so far."""

    def finished(self) -> Board:
        return self.sketch()

    def page_of(self, at: Point) -> int:
        """The page that made the field which lies here."""
        return 0

    @abstractmethod
    def names(self) -> list[list[str]]:
        """For each page, the names of its questions or of its step."""

    async def prepare_to_save(self) -> None:
        """The last change to the draft, once people have agreed with every check."""
        return

    def view(self) -> str:
        """The part of the drawing or photo that holds the board, as a `viewBox`."""
        return "0 0 {:g} {:g}".format(*self.sketch().size)

    @abstractmethod
    def render_page(self, bench: Bench) -> Markup: ...

    @property
    def shown_as(self) -> Mapping[str, str]:
        return self._shown_as

    def title(self) -> str:
        return self.draft.name

    def render(self) -> Markup:
        draft, kinds = self.draft, self.builder.kinds()
        bench = Bench(
            self.key, draft.game, draft.name, kinds, draft.page, self.pages_done(), self.photo, self.doubt
        )._replace(has_seats=any(field.owner for field in our_board(draft.game).fields), view=self.view())
        if len(draft.colours) < len(PLAYER_COLOURS):
            return seats_page(bench, self.sketch(), draft.colours)
        if isinstance(self.verdict, Flaw):
            return flaw_page(bench, self.verdict)
        return trial_page(bench, self.verdict) if self.verdict else self.render_page(bench)

    def turn_to(self, page: int) -> None:
        self.draft.page = max(0, min(page, len(self.pages_done()) - 1))
        self.verdict = None

    def note(self, **parts: object) -> None:
        """Change the recipe, in a way that can be undone."""
        self.history.append((self.draft.recipe, self.draft.page))
        self.draft.recipe = {**self.draft.recipe, **parts}
        self._read_all()

    async def on_colour(self, colour: str) -> None:
        if len(self.draft.colours) < len(PLAYER_COLOURS):
            await self._note_colours([*self.draft.colours, colour])

    async def on_usual_colours(self) -> None:
        await self._note_colours(list(PLAYER_COLOURS))

    async def _note_colours(self, colours: list[str]) -> None:
        self.note(**{COLOURS: colours})
        self.turn_to(0)
        await self.store()

    async def store(self) -> None:
        if not await self.document.save(self.draft.write()):
            self._give_way()

    def _give_way(self) -> None:
        self.app.arrived()
        self.app.notify(_("This board was changed in another tab, so your last tap did not count."))

    async def on_undo(self) -> None:
        if 0 < len(self.draft.colours) < len(PLAYER_COLOURS):
            await self._note_colours(self.draft.colours[:-1])
        elif self.history:
            self.draft.recipe, page = self.history.pop()
            self._read_all()
            self.turn_to(page)
            await self.store()

    async def on_page(self, page: str) -> None:
        """Going on carries the page that it leads to, so a double tap skips none."""
        if int(page) < 0:
            await self._note_colours([])
            return
        done = self.pages_done()
        if int(page) < len(done):
            self.turn_to(int(page))
        elif all(done):
            await self._follow_board()
            self.verdict, self.doubt = self._judge(), ""
        else:
            self.turn_to(done.index(False))
        await self.store()

    async def on_agree(self, number: str) -> None:
        trial = self.verdict
        if not isinstance(trial, Trial) or int(number) != trial.agreed:
            return
        if trial.agreed + 1 < len(trial.checks):
            self.verdict = trial._replace(agreed=trial.agreed + 1)
        elif not self._finishing.locked():
            async with self._finishing:
                await self._finish()

    async def _finish(self) -> None:
        await self._follow_board()
        await self.prepare_to_save()
        if isinstance(trial := self._judge(), Flaw):
            self.verdict = trial
            return
        boards = self.app.boards
        is_new = (await boards.documents.open(self.key)).value is None
        if not await self.document.save(None, boards.documents.texts(self.key, write_board(trial.board))):
            self._give_way()
            return
        await leave_for_saved(self.app, self.key, self.draft, is_new=is_new)

    async def on_disagree(self) -> None:
        self.doubt = _("Then something differs from your board. Go through it again and compare.")
        await self.on_page("0")

    def _judge(self) -> Flaw | Trial:
        board, draft = self.sketch(), self.draft
        try:
            picture = self.photo if draft.shows_photo else None
            recipe = draft.lasting_recipe
            board = replace(
                self.finished(), name=draft.name, picture=picture, recipe=recipe, shown_as=self.shown_as
            )
            engine = engine_on(read_board(write_board(board)))
        except Fault as fault:
            return self._flaw(board, fault)
        return Trial(engine.board, scene_for(engine).scenery(), list(self.builder.checks(engine.board)))

    def _flaw(self, board: Board, fault: Fault) -> Flaw:
        """The file's names mean nothing to a parent: a kind goes by its words, and a field by a mark."""
        facts, field = dict(fault.facts), str(fault.facts.get("field", ""))
        labels = {kind.value: kind.label for kind in self.builder.kinds()}
        if (kind := str(facts.get("kind"))) in labels:
            facts["kind"] = labels[kind]
        page = self._page_named(fault)
        if page is None:
            page = self.page_of(board[field].at) if field in board else 0
        if facts.get("colour") in self.shown_as and facts.get("mend") != "colours":
            facts["colour"] = self.shown_as[str(facts["colour"])]
        return Flaw(board, explain(Fault(fault.template, **facts | {"field": MARK})), field, page)

    def _page_named(self, fault: Fault) -> int | None:
        """The page that a fault asks for: that player's own, or else the first of its name."""
        mend, pages = fault.facts.get("mend"), list(enumerate(self.names()))
        own = (n for n, names in pages if f"{fault.facts.get('colour')} {mend}" in names)
        shared = (n for n, names in pages if any(name.split()[-1] == mend for name in names))
        return next(own, next(shared, None))
