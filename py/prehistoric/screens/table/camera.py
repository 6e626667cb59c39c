""" "Look at the table": reads a photo, and sets what it shows against the match. The photo is never kept."""

from dataclasses import replace
from typing import Any

from prehistoric.core.boardgame import BoardGame
from prehistoric.core.events import Piece
from prehistoric.core.fault import Fault
from prehistoric.drawing.markup import Markup
from prehistoric.drawing.words import _, explain
from prehistoric.screens.photo_reading import Progress, board_pictures, load_vision, preload_vision
from prehistoric.screens.table.input import TableInput
from prehistoric.screens.table.views import camera as views
from prehistoric.screens.table.views.camera import PhotoReview
from prehistoric.screens.table.views.model import Table
from prehistoric.watching.comparison import compare, entries_to_follow
from prehistoric.watching.position import SeenPosition, position_of, visible


class Camera:
    def __init__(self, taps: TableInput) -> None:
        self.taps, self.playback, self.match, self.app = (
            taps,
            taps.playback,
            taps.playback.match,
            taps.playback.app,
        )
        self.progress = Progress(self.app)
        self.review: PhotoReview | None = None
        self.problem = ""

    @property
    def _game(self) -> BoardGame[Any]:
        assert isinstance(self.match.game, BoardGame)
        return self.match.game

    def render(self, table: Table) -> Markup:
        if self.progress.share is not None:
            return views.waiting(self.progress.render())
        return views.seen(table, self.review, self.problem) if self.review else views.invitation(self.problem)

    async def on_viewfinder(self, name: str) -> None:
        self.app.open_viewfinder(name, views.photo_advice())
        await preload_vision(self.app.device)

    async def on_file(self, _name: str, _filename: str, content: bytes) -> None:
        if self.progress.share is not None or self.match.game.setup.mode != "referee":
            return
        self.taps.sheet, self.review, self.problem, step = "camera", None, "", self.match.step
        try:
            with self.progress:
                pieces, unsure = await self._read(content)
        except Fault as fault:
            self.problem = explain(fault)
            self.playback.say(self.problem)
            return
        if self.taps.sheet != "camera" or self.match.step is not step:  # People have played on meanwhile.
            return
        review = self._show(PhotoReview(pieces, unsure, self._game.actor(step.state)))
        if review.comparison.entries is None:
            self.review = replace(review, questions=self._look_alikes(pieces))
        elif review.comparison.entries and not unsure:
            self.on_follow()
            self.app.notify(_("That move is on the table, so the app has made it too."))

    async def _read(self, content: bytes) -> SeenPosition:
        game, state, device = self._game, self.match.state, self.app.device
        await load_vision(device)
        from prehistoric.watching.photo import read_photo

        photo, traced = await device.read_pixels(content), game.board.recipe.get("photo")
        scene: Any = self.playback.scene
        empty = await board_pictures(
            device, scene, await self.app.pictures.get(traced) if isinstance(traced, str) else None
        )
        return await self.progress.run(read_photo(game, state, photo, empty))

    def _show(self, review: PhotoReview) -> PhotoReview:
        self.review, self.problem = (
            replace(review, comparison=compare(self.playback.session, self._game, review.pieces)),
            "",
        )
        return self.review

    def _look_alikes(self, pieces: tuple[Piece, ...]) -> tuple[int, ...]:
        """Pieces that are one of a kind among others of their colour, where those have moved."""
        believed = visible(self._game, self.match.state)
        moved = {old.owner for old, new in zip(believed, pieces, strict=True) if old != new}
        return tuple(
            n
            for n, piece in enumerate(pieces)
            if piece.owner in moved
            and sum(each.owner == piece.owner and each.kind == piece.kind for each in pieces) == 1
            and len({each.field for each in pieces if each.owner == piece.owner}) > 1
        )

    def on_seen_piece(self, number: str) -> None:
        if self.review:
            self.review = replace(self.review, held=int(number))

    def on_seen_field(self, field: str) -> None:
        """Puts down the held piece. A look-alike changes places with the one that is there."""
        if not (review := self.review) or review.asked is None:
            return
        pieces, piece = list(review.pieces), review.pieces[review.asked]
        mates = (n for n, each in enumerate(pieces) if each[:2] == (piece.owner, field))
        if review.questions and (mate := next(mates, None)) is not None:
            pieces[mate] = pieces[mate]._replace(field=piece.field)
        pieces[review.asked] = piece._replace(field=field)
        unsure = review.unsure if review.questions else review.unsure - {piece.field, field}
        self._show(
            replace(review, pieces=tuple(pieces), unsure=unsure, held=None, questions=review.questions[1:])
        )

    def on_seen_turn(self, seat: str) -> None:
        if self.review:
            self.review = replace(self.review, turn=seat)

    def on_follow(self) -> None:
        """One undo takes it back."""
        if not (review := self.review):
            return
        game, state, entries = self._game, self.match.state, review.comparison.entries
        turn = None if review.turn == game.actor(state) else review.turn
        if turn:
            entries = (self.match.correction(position_of(game, state, review.pieces), turn),)
        elif entries is None:
            entries = entries_to_follow(self.playback.session, game, review.pieces)
        try:
            self.playback.play(*entries)
        except Fault as fault:
            self.problem = explain(fault)
        else:
            self.review = None
            self.taps.reset()
