"""Our rule numbers as the club's own, which run from 1 to 11."""

from prehistoric.core.chance import SIX
from prehistoric.core.events import Piece
from prehistoric.core.fault import Refusal
from prehistoric.core.game import PASS
from prehistoric.drawing.clubrules import Citation, ClubRules
from prehistoric.drawing.words import _
from prehistoric.games.clovece.board_tables import YARD
from prehistoric.games.clovece_turnaj.refusals import MUST_LEAVE
from prehistoric.games.clovece_turnaj.rules import Tournament, TournamentState

NUMBERS = {
    "CL-3": (3,),
    "CL-5": (9,),
    "CL-6": (10,),
    "TO-2": (4,),
    "TO-3": (6,),
    "TO-4": (7, 8),
    "TO-5": (6,),
    "TO-6": (9,),
    "TO-7": (11,),
}
ONE_TRY = 5


class TournamentClubRules(ClubRules[Tournament, TournamentState]):
    def for_throw(self, state: TournamentState) -> Citation:
        if state.sixes:
            return _cite("TO-4")
        if state.entered:
            return _cite("TO-2", "TO-3")
        return _cite("TO-2") if state.tries > 1 or not any(state.pieces[state.turn]) else Citation()

    def for_action(self, state: TournamentState, action: str) -> Citation:
        if action == PASS:
            return self._for_lost_throw(state)
        origin, target = self.game.read_action(state.turn, action)
        duty = self.game.duty(state, self.game.open_moves(state))
        applies = {
            "TO-3": origin == YARD,
            "TO-4": state.sixes > 0,
            "TO-5": duty is not None and duty[0] == MUST_LEAVE,
            "CL-5": self.game.victim(state, target) is not None,
            "CL-6": self.game.courses[state.turn].in_goal(target),
            "TO-7": state.throw == SIX and origin != YARD,
        }
        rules = [rule for rule, holds in applies.items() if holds]
        if state.entered and state.sixes and YARD in state.pieces[state.turn]:
            return _cite(
                *rules, ruling=_("A second six brings no second piece in: it is added to the next throw.")
            )
        return _cite(*rules)

    def for_refusal(self, state: TournamentState, piece: Piece, refusal: Refusal) -> Citation:
        origin = self.game.courses[state.turn].steps[piece.field]
        if refusal.rule == "CL-4":
            return Citation(ruling=_("The club's rules only imply that nobody knocks out their own piece."))
        if refusal.rule == "CL-6" and state.sixes:
            return _cite("CL-6", "TO-4")
        if (
            origin != YARD
            and refusal.rule in ("TO-3", "TO-5")
            and self.game.victim(state, self.game.targets(state)[origin])
        ):
            return _cite(
                refusal.rule, "TO-6", ruling=_("Coming in and leaving the start go before knocking out.")
            )
        return _cite(refusal.rule)

    def begins_turn(self, state: TournamentState) -> bool:
        return not (state.entered or state.roll_off) and super().begins_turn(state)

    def _for_lost_throw(self, state: TournamentState) -> Citation:
        own, course = state.pieces[state.turn], self.game.courses[state.turn]
        if state.sixes:
            return _cite("TO-4", ruling=_("A sum that no piece can move is lost whole."))
        if not any(own):
            return _cite("TO-2")
        return Citation() if any(map(course.on_ring, own)) else Citation((ONE_TRY,))


def _cite(*rules: str, ruling: str = "") -> Citation:
    return Citation(tuple(sorted({number for rule in rules for number in NUMBERS[rule]})), ruling)
