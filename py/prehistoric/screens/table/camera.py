""" "Look at the table": reads a photo, and sets what it shows against the match. The photo is never kept."""

from dataclasses import replace
from typing import Any

from prehistoric.core.boardgame import BoardGame
from prehistoric.core.events import Piece
from prehistoric.core.fault import Fault
from prehistoric.drawing.markup import Markup
from prehistoric.drawing.words import _, explain
from prehistoric.referee import reading
from prehistoric.screens.seeing import Progress, pictures_of, wake, warm_up
from prehistoric.screens.table.input import TableInput
from prehistoric.screens.table.views import camera as views
from prehistoric.screens.table.views.camera import Look
from prehistoric.screens.table.views.model import Table
from prehistoric.session.comparison import compare


class Camera:
    def __init__(self, taps: TableInput) -> None:
        self.taps, self.playback, self.match, self.app = (
            taps,
            taps.playback,
            taps.playback.match,
            taps.playback.app,
        )
        self.progress = Progress(self.app)
        self.look: Look | None = None
        self.problem = ""

    @property
    def _game(self) -> BoardGame[Any]:
        assert isinstance(self.match.game, BoardGame)
        return self.match.game

    def render(self, table: Table) -> Markup:
        if self.progress.share is not None:
            return views.waiting(self.progress.render())
        return views.seen(table, self.look, self.problem) if self.look else views.invitation(self.problem)

    async def on_camera(self) -> None:
        await warm_up(self.app.device)

    async def on_file(self, _name: str, _filename: str, content: bytes) -> None:
        if self.progress.share is not None or self.match.game.setup.mode != "referee":
            return
        self.taps.sheet, self.look, self.problem, step = "camera", None, "", self.match.step
        try:
            with self.progress:
                pieces, unsure = await self._read(content)
        except Fault as fault:
            self.problem = explain(fault)
            self.playback.say(self.problem)
            return
        if self.taps.sheet != "camera" or self.match.step is not step:  # People have played on meanwhile.
            return
        look = self._show(Look(pieces, unsure, self._game.actor(step.state)))
        if look.comparison.entries is None:
            self.look = replace(look, questions=self._look_alikes(pieces))
        elif look.comparison.entries and not unsure:
            self.on_follow()
            self.app.notify(_("That move is on the table, so the app has made it too."))

    async def _read(self, content: bytes) -> reading.Reading:
        game, state, device = self._game, self.match.state, self.app.device
        await wake(device)
        from prehistoric.vision.pieces import see_pieces
        from prehistoric.vision.pixels import Photo

        photo, traced = Photo(await device.read_pixels(content)), game.board.recipe.get("photo")
        scene: Any = self.playback.scene
        empty = await pictures_of(
            device, scene, await self.app.pictures.get(traced) if isinstance(traced, str) else None
        )
        job = see_pieces(photo, list(map(Photo, empty)), game.board, reading.search_for(game, state))
        return reading.read(game, state, await self.progress.run(job))

    def _show(self, look: Look) -> Look:
        self.look, self.problem = (
            replace(look, comparison=compare(self.playback.session, self._game, look.pieces)),
            "",
        )
        return self.look

    def _look_alikes(self, pieces: tuple[Piece, ...]) -> tuple[int, ...]:
        """Pieces that are one of a kind among others of their colour, where those have moved."""
        believed = reading.visible(self._game, self.match.state)
        moved = {old.owner for old, new in zip(believed, pieces, strict=True) if old != new}
        return tuple(
            n
            for n, piece in enumerate(pieces)
            if piece.owner in moved
            and sum(each.owner == piece.owner and each.kind == piece.kind for each in pieces) == 1
            and len({each.field for each in pieces if each.owner == piece.owner}) > 1
        )

    def on_seen_piece(self, number: str) -> None:
        if self.look:
            self.look = replace(self.look, held=int(number))

    def on_seen_field(self, field: str) -> None:
        """Puts down the held piece. A look-alike changes places with the one that is there."""
        if not (look := self.look) or look.asked is None:
            return
        pieces, piece = list(look.pieces), look.pieces[look.asked]
        mates = (n for n, each in enumerate(pieces) if each[:2] == (piece.owner, field))
        if look.questions and (mate := next(mates, None)) is not None:
            pieces[mate] = pieces[mate]._replace(field=piece.field)
        pieces[look.asked] = piece._replace(field=field)
        unsure = look.unsure if look.questions else look.unsure - {piece.field, field}
        self._show(
            replace(look, pieces=tuple(pieces), unsure=unsure, held=None, questions=look.questions[1:])
        )

    def on_seen_turn(self, seat: str) -> None:
        if self.look:
            self.look = replace(self.look, turn=seat)

    def on_follow(self) -> None:
        """One undo takes it back."""
        if not (look := self.look):
            return
        game, state, entries = self._game, self.match.state, look.comparison.entries
        turn = None if look.turn == game.actor(state) else look.turn
        if entries is None or turn:
            entries = (self.match.correction(reading.position_of(game, state, look.pieces), turn),)
        try:
            self.playback.play(*entries)
        except Fault as fault:
            self.problem = explain(fault)
        else:
            self.look = None
            self.taps.reset()
