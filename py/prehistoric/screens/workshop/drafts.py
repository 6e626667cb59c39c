"""A board in the making, in its stored form."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from prehistoric.boardmaking.builder import Arrows, BoardBuilder, Pieces
from prehistoric.boardmaking.layout import SIZE
from prehistoric.core.board import Board, Point
from prehistoric.core.boardfile import SHORTEST_SIDE
from prehistoric.core.colours import PLAYER_COLOURS, STAND_INS
from prehistoric.core.device import Photo
from prehistoric.core.seating import seats_for
from prehistoric.drawing.words import _
from prehistoric.games.catalogue import find_title, titles
from prehistoric.screens.screen import App
from prehistoric.screens.workshop.tracing import Tracing
from prehistoric.storage.pictures import hash_of

VERSION = 1
SEEN = "arrows_seen"
"""In a draft's recipe: the saved board's arrows when the draft last looked."""
COLOURS = "colours"
"""In a recipe: the players' colours, clockwise, as far as they have been tapped. Without it they are ours."""
FINDING = "finding"
"""In a draft's recipe: that the app has yet to take its first look at the photo."""
VIEW = "view"
"""In a draft's recipe: the part of the photo where the board seems to lie."""
FOR = "for"
"""In a draft's recipe: where the saved board leads: "GAME", "GAME/under-way", "game/KEY" or "club"."""
_KEPT = ("answers", "tracing", "photo", COLOURS)


@dataclass
class Draft:
    """A board in the making.

    It becomes the board with the same key. Its `recipe` has "answers", or a "tracing" and its "photo".
    """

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
        return "scan" if FINDING in self.recipe else "trace" if "tracing" in self.recipe else "describe"

    def write(self) -> dict[str, Any]:
        return vars(self) | {"version": VERSION}

    @property
    def lasting_recipe(self) -> dict[str, Any]:
        """What the saved board keeps."""
        return {part: value for part, value in self.recipe.items() if part in _KEPT}

    @property
    def colours(self) -> list[str]:
        tapped = self.recipe.get(COLOURS)
        if not isinstance(tapped, list):
            return list(PLAYER_COLOURS)
        known = dict.fromkeys(colour for colour in tapped if colour in (*PLAYER_COLOURS, *STAND_INS))
        return list(known)[: len(PLAYER_COLOURS)]

    @property
    def seats(self) -> tuple[tuple[str, ...], dict[str, str]]:
        """The seats clockwise, and how they are shown. Ours, until all four colours are known."""
        return seats_for(self.colours if len(self.colours) == len(PLAYER_COLOURS) else PLAYER_COLOURS)

    def tracing(self) -> Tracing:
        pieces = Pieces("pieces", _("Do any pieces stand on the board in the photo? Tap each of them."))
        steps = [*builder_for(self.game, self.seats[0]).steps(), pieces]
        return Tracing(self.game, self.size, steps).read(self.recipe["tracing"])

    def follow(self, board: Board) -> None:
        """Take what the saved board has gained: its name, its look, and arrows that the draft left alone."""
        is_first_photo = "tracing" in self.recipe and "tracing" not in board.recipe
        self.name, self.shows_photo = board.name, bool(board.picture) or is_first_photo
        if "tracing" not in board.recipe or self.way != "trace":
            return
        for step in (step for step in builder_for(self.game).steps() if isinstance(step, Arrows)):
            saved = replace(self, recipe=dict(board.recipe), size=board.size).tracing().with_arrows_of(board)
            tracing, taught = self.tracing(), list(saved.taps_of(step))
            ours, seen = _targets(tracing.taps_of(step)), _targets(self.recipe.get(SEEN))
            for arrow, target in _targets(taught).items():
                untouched = ours.get(arrow) == seen.get(arrow) != target
                if untouched and {arrow.split()[0], target} <= tracing.points.keys():
                    tracing = tracing.with_note(step, arrow, target)
            self.recipe = {**self.recipe, "tracing": tracing.write(), SEEN: taught}


def _targets(notes: object) -> dict[str, str]:
    """Where each "FIELD NUMBER" leads."""
    parts = (str(note).rpartition(" ") for note in (notes if isinstance(notes, list) else ()))
    return {arrow: target for arrow, _space, target in parts}


def builder_for(game: str, seats: tuple[str, ...] = PLAYER_COLOURS) -> BoardBuilder:
    builder: BoardBuilder = find_title(game).part("board_builder", BoardBuilder)()
    builder.seats = seats
    return builder


def size_of(photo: Photo) -> Point:
    """The size of a board that is traced on it."""
    longest = max(photo.width, photo.height)
    width, height = (max(round(side * max(SIZE) / longest), SHORTEST_SIDE) for side in photo[1:])
    return width, height


def draft_of(board: Board) -> Draft:
    """A saved board, to be edited."""
    photo = {"photo": hash_of(board.picture)} if board.picture else {}
    draft = Draft(board.game, board.name, {**board.recipe, **photo}, board.size)
    if draft.seats[1] != board.shown_as:  # The set-up has changed a seat's colour since.
        draft.recipe[COLOURS] = [board.shown_as.get(seat, seat) for seat in draft.seats[0]]
    if draft.way == "trace":
        tracing = draft.tracing().with_arrows_of(board)
        draft.recipe["tracing"] = tracing.with_taps(tracing.steps[-1], []).write()
    draft.follow(board)
    return draft


async def photo_in(app: App, recipe: Mapping[str, object]) -> str | None:
    photo = recipe.get("photo")
    return await app.pictures.get(photo) if isinstance(photo, str) else None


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


async def begin_draft(app: App, key: str, draft: Draft) -> None:
    await app.drafts.put(key, draft.write())
    app.go(f"#/{draft.way}/{key}")


async def leave_for_saved(app: App, key: str, draft: Draft, *, is_new: bool) -> None:
    """A new board is Referee's from now on, which is what it was made for. An edit changes nothing."""
    if is_new:
        await app.boards.put_on_table(draft.game, key)
    await app.pictures.sweep()
    match str(draft.recipe.get(FOR, "")).split("/"):
        case ["game", saved]:
            address = f"#/game/{saved}"
        case ["club"]:
            address = "#/club"
        case [game, *how] if game in [title.id for title in titles() if title.board == draft.game]:
            address = f"#/setup/{game}?mode=referee&board={key}&start={''.join(how)}"
        case _:
            address = f"#/board/{draft.game}/{key}"
    app.go(address, replace=True)
