"""Printing a board and its cut-outs."""

from collections.abc import Mapping
from typing import Any

from prehistoric.drawing.markup import Markup
from prehistoric.drawing.scenes import scene_for
from prehistoric.drawing.words import _
from prehistoric.games.catalogue import find_title
from prehistoric.games.checking import engine_on, with_most_pieces
from prehistoric.screens.screen import Screen
from prehistoric.screens.workshop.library import board_title
from prehistoric.screens.workshop.views.printing import Job, print_page

LETTER_COUNTRIES = ("-US", "-CA", "-MX")


class PrintScreen(Screen):
    """The screen that prints a board and its pieces.

    `#/print/GAME/KEY`, or without a key our own board. A game with no board has cut-outs alone.
    """

    async def open(self) -> None:
        title, self.key = find_title(self.route.subject), "".join(self.route.parts[1:2])
        scene: Any = None
        if title.board or not title.has_part("cutouts"):
            title = board_title(title.id)
            scene = scene_for(with_most_pieces(engine_on(await self.app.boards.find(title.id, self.key))))
        letter = any(language.endswith(LETTER_COUNTRIES) for language in self.app.device.languages[:1])
        self.job = Job(title, scene, self.key, "letter" if letter else "a4")

    @property
    def shown_as(self) -> Mapping[str, str]:
        return self.job.scene.board.shown_as if self.job.scene else {}

    def title(self) -> str:
        return _(self.job.title.name)

    def render(self) -> Markup:
        return print_page(self.job)

    def on_paper(self, paper: str) -> None:
        self.job = self.job._replace(paper=paper)

    def on_size(self, size: str) -> None:
        self.job = self.job._replace(tiled=size == "tiled")

    def on_ink(self, ink: str) -> None:
        self.job = self.job._replace(plain=ink == "plain")

    def on_part(self, part: str) -> None:
        self.job = self.job._replace(left_out=self.job.left_out ^ {int(part)})

    def on_print(self) -> None:
        self.app.device.print()

    async def on_printed(self) -> None:
        game = self.job.title.id
        await self.app.boards.put_on_table(game, self.key)
        self.app.go(f"#/setup/{game}?mode=referee&board={self.key}")
