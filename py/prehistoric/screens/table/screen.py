"""`#/game/KEY`: a saved match, played by a session and drawn."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from prehistoric.core.board import Board
from prehistoric.core.boardgame import BoardGame
from prehistoric.core.match import Match
from prehistoric.core.step import END, Step
from prehistoric.drawing.markup import NOTHING, Markup
from prehistoric.drawing.words import _
from prehistoric.screens.laying_out import laying_out
from prehistoric.screens.screen import Screen
from prehistoric.screens.table.input import TableInput
from prehistoric.screens.table.memory import had_help, keep_memory
from prehistoric.screens.table.modes import Choosing, PlacingPiece
from prehistoric.screens.table.moves import Moves
from prehistoric.screens.table.playback import Playback
from prehistoric.screens.table.preferences import Preferences
from prehistoric.screens.table.present import present
from prehistoric.screens.table.refereeing import Refereeing
from prehistoric.screens.table.rematch import rematch_of
from prehistoric.screens.table.rulings import Rulings
from prehistoric.screens.table.time_limit import count_minutes
from prehistoric.screens.table.views import sheets
from prehistoric.screens.table.views.model import Table
from prehistoric.screens.table.views.page import page
from prehistoric.storage.albums import Albums

if TYPE_CHECKING:
    from prehistoric.screens.table.camera.table_camera import TableCamera


class TableScreen(Screen):
    """The screen on which a game is played."""

    _scenery_of: object = None
    """The game whose scenery is in the page already."""
    camera: "TableCamera | None" = None

    async def open(self) -> None:
        self.saved = await self.app.games.open(self.route.subject)
        self.match = self.saved.match
        self.board = _board_at(self.match.step)
        self.playback = Playback(self.app, self.match, self._save)
        self.taps = TableInput(self.playback)
        self.parts = [part(self.taps) for part in (Moves, Rulings, Refereeing, Preferences)]
        if self.match.setup.mode != "screen":  # Play on the screen starts sooner without these.
            from prehistoric.screens.table.camera.table_camera import TableCamera
            from prehistoric.screens.table.handover import Handover

            self.camera, self.handover = TableCamera(self.taps), Handover(self.taps)
            self.parts = [*self.parts, self.camera, self.handover]
            if "look" in self.route.query and self.match.game.setup.mode == "referee":
                self.taps.sheet = "camera"
                self.app.device.replace(f"#/game/{self.saved.key}")
            if "watch" in self.route.query:
                self.camera.start_watching(unattended=self.route.query["watch"] == "unattended")
                self.app.device.replace(f"#/game/{self.saved.key}")
        self.app.device.keep_awake(True)
        self.playback.play()
        if self.match.setup.minutes:
            self.app.spawn(count_minutes(self.app, self.saved, self.playback.clock))

    @property
    def shown_as(self) -> Mapping[str, str]:
        return self.match.setup.shown_as

    def title(self) -> str:
        return _(self.match.setup.title.name)

    @property
    def about_to_change(self) -> bool:
        return self.playback.starting

    def render(self) -> Markup:
        game = self.playback.scene.game
        table = present(self.taps, self.saved.key, scenery_is_drawn=self._scenery_of is game)
        self._scenery_of = game
        table = self.camera.show(table) if self.camera else table
        return page(table, self._sheet(table))

    def still(self) -> Markup:
        """Drawn from a playback of its own, so it has no lifted curtain, no pick and no running camera."""
        taps = TableInput(Playback(self.app, self.match))
        table = present(taps, self.saved.key, scenery_is_drawn=True)
        return page(type(self.camera)(taps).show(table) if self.camera else table)

    def _sheet(self, table: Table) -> Markup:
        match self.taps.sheet:
            case "more" | "extras" as name:
                has_voice = self.app.device.speaker.has_voice(self.app.settings.language)
                sheet = sheets.more if name == "more" else sheets.extras
                return sheet(table, self.app.settings.speech if has_voice else None)
            case "laying-out":
                return self._laying_out
            case "night":
                return sheets.good_night(table)
            case "where":
                return sheets.whereabouts(table)
            case "log":
                return sheets.log(table, self.match)
            case "camera" | "watch" if self.camera:
                return self.camera.sheet(table)
            case "handover":
                return self.handover.sheet
            case "fix":
                return sheets.corrections(table, self.taps.note)
        return NOTHING

    def on_open(self, sheet: str) -> None:
        self.taps.sheet, self.taps.note = sheet, ""

    def on_close(self) -> None:
        if self.camera:
            self.camera.sheet_closed()
        self.taps.sheet = ""
        if isinstance(self.taps.mode, PlacingPiece):
            self.taps.mode = Choosing()

    async def on_lay_out(self) -> None:
        self._laying_out = await laying_out(self.app, self.match.setup, self.match.state)
        self.taps.sheet = "laying-out"

    def on_good_night(self) -> None:
        self.taps.sheet = "night"
        self.playback.say(_("Good night, dinosaurs!"))
        self.app.device.keep_awake(False)

    async def on_rematch(self) -> None:
        if not self.match.step.over:  # Only computers were left, so nobody will carry this game on.
            self.playback.stop()
            self.match.play(END)
            await self.playback.save()
        tables = await self.app.games.summaries() if self.match.setup.table_name else ()
        again = rematch_of(self.match, self.board, {table.table_name for table in tables})
        await self.start_game(Match(again, self.app.device.seed()))

    async def _save(self) -> None:
        """The match, and what outlasts it: its result, arrows for the board, or a record."""
        step, playback = self.match.step, self.playback
        await self.saved.save(over=step.over)
        await Albums(self.app.settings).note_game(self.saved.key, self.match)
        known, self.board = self.board, _board_at(step)
        if known and self.board and known is not self.board and known != self.board:
            await self.app.boards.keep_learned(known, self.board)
        if (
            step.over
            and not had_help(self.match.setup, self.match.assisted)
            and playback.scene.game is step.game
        ):
            memory = playback.scene.remember(step.state, playback.memory)
            await keep_memory(self.app, self.match.setup, memory)


def _board_at(step: Step) -> Board | None:
    """The board with whatever people have taught it so far."""
    game = step.game
    return (game.learned_board(step.state) or game.board) if isinstance(game, BoardGame) else None
