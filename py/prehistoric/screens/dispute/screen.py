"""`#/dispute`, or `#/dispute/KEY` to begin from a table's turn."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from prehistoric.core.boardgame import BoardGame
from prehistoric.core.chance import InferredThrow, faces_of
from prehistoric.core.events import Piece
from prehistoric.core.fault import Fault
from prehistoric.core.match import Match
from prehistoric.core.position import FIX, Correction
from prehistoric.core.setup import Player, set_up
from prehistoric.core.step import game_for
from prehistoric.drawing.boardscene import BoardScene
from prehistoric.drawing.clubrules import ClubRules
from prehistoric.drawing.markup import Markup
from prehistoric.drawing.scenes import scene_for
from prehistoric.drawing.words import _
from prehistoric.screens.club.screen import club_title
from prehistoric.screens.dispute.findings import Finding, Judge
from prehistoric.screens.dispute.view import Dispute, dispute_page, heading_of
from prehistoric.screens.screen import Screen
from prehistoric.session.session import Session

MOST_THROWS = 20


def turn_so_far(match: Match, game: BoardGame[Any]) -> Correction:
    """The position at the start of a tracked match's present turn, and the throws since."""
    club: ClubRules[Any, Any] = game.setup.title.part("club", ClubRules)(game)
    throws: tuple[str, ...] = ()
    for index in range(match.cursor, 0, -1):
        state, entry = match.steps[index].state, match.log[index - 1]
        if club.begins_turn(state):
            return Correction(game.position(state), game.actor(state), throws)
        if entry.startswith(f"{FIX} "):
            fix = Correction.read(entry)
            return fix._replace(throws=fix.throws + throws)
        throws = (entry, *throws) if entry.startswith("throw ") else throws
    state = match.steps[0].state
    return Correction(
        game.position(state), game.actor(match.state), throws if club.begins_turn(state) else ()
    )


class DisputeScreen(Screen):
    """The desk where a judge asks what the rules say of a position. Nothing here changes a table."""

    async def open(self) -> None:
        match = await self.app.games.read(self.route.subject) if self.route.subject else None
        title = match.setup.title if match else club_title()
        if not title.has_part("club"):
            raise Fault(_("Disputes are settled only for a club's tournament."))
        setup = match.setup if match else set_up(title, map(Player, title.colours))
        people = (replace(player, level=None) for player in setup.players)
        # A table with Helper tracks no board, so the dispute is about the family's.
        board = (match and match.setup.board) or await self.app.boards.own_on_table(title.board or "")
        sitting = (setup.seating, setup.shown_as) if match else (None, None)
        scene = scene_for(game_for(set_up(title, people, setup.options, "screen", board, None, *sitting)))
        assert isinstance(scene, BoardScene)
        self.scene, self.judge = scene, Judge(scene.narrator)
        self.game: BoardGame[Any] = scene.game
        self.yards = {piece.owner: piece for piece in self.game.pieces(self.game.start())}
        self.turn = self.placing = match.game.actor(match.state) if match else setup.seats[0]
        self.on_clear()
        if match and isinstance(match.game, BoardGame):
            self.position, self.turn, throws = turn_so_far(match, match.game)
            if not any(isinstance(throw, InferredThrow) for throw in throws):  # No ruling rests on a guess.
                self.faces = [face for throw in throws for face in faces_of(throw)]

    @property
    def shown_as(self) -> Mapping[str, str]:
        return self.game.setup.shown_as

    def title(self) -> str:
        return _("Settle a dispute")

    def render(self) -> Markup:
        yards = {piece.field for piece in self.yards.values()}
        taken = (piece.field for piece in self.game.pieces_in(self.position))
        fields = dict.fromkeys([*self.game.places(self.yards[self.placing]), *taken])
        dispute = Dispute(
            scene=self.scene,
            state=self.game.state_from(self.position, self.turn),
            turn=self.turn,
            placing=self.placing,
            fields=[field for field in fields if field not in yards],
            faces=self.faces,
            findings=self._findings(),
        )
        from_table = self.route.subject and self.route.query.get("from") != "club"
        return dispute_page(dispute, f"#/game/{self.route.subject}" if from_table else "#/club")

    def on_clear(self) -> None:
        self.position, self.faces = self.game.position(self.game.start()), []

    def on_placing(self, seat: str) -> None:
        self.placing = seat

    def on_turn(self, seat: str) -> None:
        self.turn = seat
        self._announce()

    def on_field(self, field: str) -> None:
        """One tap puts a piece down, and another sends it back to its yard."""
        game, waiting = self.game, self.yards[self.placing]
        pieces = game.pieces_in(self.position)
        if standing := next((piece for piece in pieces if piece.field == field), None):
            self._put(standing, self.yards[standing.owner].field)
        elif waiting in pieces:
            self._put(waiting, field)
        else:
            self.app.notify(_("Every piece of this colour is on the board. Tap one to take it off."))

    def on_face(self, face: str) -> None:
        self._throw([*self.faces, int(face)])

    def on_unthrow(self) -> None:
        self._throw(self.faces[:-1])

    def on_input(self, _name: str, typed: str) -> None:
        if not re.fullmatch(r"[1-6\s,;.+]*", typed):
            raise Fault(_("Throws are the numbers 1 to 6, such as 6, 6, 3."))
        self._throw([int(face) for face in re.findall("[1-6]", typed)])

    def _put(self, piece: Piece, field: str) -> None:
        self.position = self.game.relocate(self.position, piece, field)
        self.app.clear_notice()
        self.app.device.announce(self.scene.narrator.piece_name(piece._replace(field=field)))

    def _throw(self, faces: list[int]) -> None:
        if len(faces) > MOST_THROWS:
            raise Fault(_("That is too many throws for one turn."))
        self.faces = faces
        self.app.clear_notice()
        self._announce()

    def _findings(self) -> list[Finding]:
        session = Session.at(self.game.setup, self.position, self.turn)
        state = session.match.state
        outcome = self.game.outcome(state)
        if outcome and (outcome.final or self.game.actor(state) != self.turn):
            return [Finding("note", self.scene.narrator.verdict(state, outcome))]
        return list(self.judge.findings(session, self.faces))

    def _announce(self) -> None:
        if findings := self._findings():
            self.app.device.announce(
                " ".join(f"{heading_of(each)} {each.words}".strip() for each in findings)
            )
