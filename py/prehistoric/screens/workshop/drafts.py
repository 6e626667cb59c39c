"""A board in the making, in its stored form."""

from dataclasses import asdict, dataclass, field
from typing import Any

from prehistoric.core.board import Board, Point
from prehistoric.core.fault import N_, Fault
from prehistoric.drawing.layout import SIZE
from prehistoric.drawing.teaching import Teaching
from prehistoric.drawing.tracing import Tracing
from prehistoric.games.catalogue import find_title
from prehistoric.screens.screen import App

VERSION = 1


@dataclass
class Draft:
    """It becomes the board with the same key. Its `recipe` has "answers", or a "tracing" and its "photo"."""

    game: str
    name: str
    recipe: dict[str, Any]
    size: Point = SIZE
    page: int = 0
    shows_photo: bool = False
    version: int = field(default=VERSION, init=False)

    @property
    def way(self) -> str:
        """The screen that edits it."""
        return "trace" if "tracing" in self.recipe else "describe"


def teaching_for(game: str) -> Teaching:
    teaching: Teaching = find_title(game).part("teaching", Teaching)()
    return teaching


def tracing_in(draft: Draft) -> Tracing:
    return Tracing(draft.game, draft.size, teaching_for(draft.game).steps()).read(draft.recipe["tracing"])


def can_edit(board: Board) -> bool:
    return "tracing" in board.recipe or isinstance(board.recipe.get("answers"), dict)


def read_draft(data: object) -> Draft | None:
    match data:
        case {
            "version": 1,
            "game": str(game),
            "name": str(name),
            "recipe": {"answers": dict()} | {"tracing": _} as recipe,
            "size": [int() | float() as width, int() | float() as height],
            "page": int(page),
            "shows_photo": bool(shows_photo),
        } if min(width, height) > 0:
            return Draft(game, name, dict(recipe), (width, height), max(page, 0), shows_photo)
    return None


async def drafts_of(app: App, game: str) -> dict[str, Draft]:
    found = ((key, read_draft(data)) for key, data in (await app.drafts.all()).items())
    return {key: draft for key, draft in found if draft and draft.game == game}


async def find_draft(app: App, key: str) -> Draft:
    draft = read_draft(await app.drafts.get(key))
    if draft is None:
        raise Fault(N_("This draft has been finished or deleted."))
    return draft


async def keep_draft(app: App, key: str, draft: Draft) -> None:
    await app.drafts.put(key, asdict(draft))


async def open_draft(app: App, key: str, draft: Draft) -> None:
    await keep_draft(app, key, draft)
    app.go(f"#/{draft.way}/{key}")
