"""The taps by which Referee takes a game over from Helper."""

from prehistoric.core.board import Board
from prehistoric.core.boardfile import our_board
from prehistoric.core.fault import Fault, Illegal
from prehistoric.core.helper import Helper
from prehistoric.core.step import START_TRACKING
from prehistoric.drawing.markup import NOTHING, Markup
from prehistoric.drawing.words import _, explain
from prehistoric.screens.route import parse_route
from prehistoric.screens.table.input import TableInput
from prehistoric.screens.table.modes import PlacingPiece
from prehistoric.screens.table.views import handover as views

SHEET = "handover"


class Handover:
    """The table's handlers for "Let Referee take over". Its sheet asks first, or says why not."""

    def __init__(self, taps: TableInput) -> None:
        self.taps, self.match, self.app = taps, taps.playback.match, taps.playback.app
        self.sheet: Markup = NOTHING
        self._board: Board | None = None

    @property
    def _board_id(self) -> str:
        return self.match.setup.title.board or ""

    async def on_take_over(self) -> None:
        boards = self.app.boards
        teach = f"#/photo/{self._board_id}?for=game/{parse_route(self.app.device.address).subject}"
        in_use = None if self.match.step.tracked is None else self.match.setup.board
        own = None if in_use else await boards.own_on_table(self._board_id)
        board = self._board = in_use or own or our_board(self._board_id)
        try:
            game = self.match.step._replace(board=board).after(START_TRACKING).game
        except Illegal as refused:
            self.sheet = views.not_yet(explain(refused))
        except Fault as fault:
            key = boards.on_table(self._board_id) if own else None
            self.sheet = views.unfit_board(explain(fault), self._board_id, key, teach)
        else:
            if not (in_use or own or boards.ours_is_on_table(self._board_id)):
                self.sheet = views.same_board(game, teach)
            elif board == our_board(self._board_id) or board.picture or board.recipe.get("photo"):
                self.sheet = views.offer()
            else:
                self.sheet = views.no_picture(teach)
        self.taps.sheet = SHEET

    async def on_start_tracking(self, how: str) -> None:
        """Helper knows no position, so a photo or Fix follows."""
        board = self._board
        if board is None or self.taps.sheet != SHEET or not isinstance(self.match.game, Helper):
            return
        self.match.use_board(board)
        if not self.taps.enter(START_TRACKING):
            return
        if how == views.BY_PHOTO:
            self.taps.sheet = "camera"
        else:
            self.taps.mode = PlacingPiece("fix")
        if self.match.setup.title.has_tiles:
            self.app.notify(_("Helper has seen no tiles. Put them right with Fix."))
        if board == our_board(self._board_id) and self.app.boards.on_table(self._board_id) is None:
            await self.app.boards.put_on_table(self._board_id, "")
