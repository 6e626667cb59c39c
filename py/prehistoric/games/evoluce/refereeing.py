"""Evoluce at a real table: why a move is refused, and corrections of pieces, cards, tiles and the map."""

from collections.abc import Sequence

from prehistoric.core.boardgame import Attempt
from prehistoric.core.events import Events, Moved, Piece, emit
from prehistoric.core.fault import Refusal
from prehistoric.core.game import NOT_NOW
from prehistoric.core.position import Position
from prehistoric.core.tiles import TILES
from prehistoric.games.evoluce import cards, notation, refusals
from prehistoric.games.evoluce.board_tables import ACTION_FIELDS, ERODE, EVOLVE, LAY, MIGRATE, OUTSIDE, START
from prehistoric.games.evoluce.events import TileCorrected
from prehistoric.games.evoluce.held import TILE, Held
from prehistoric.games.evoluce.notation import DINOSAUR, PAWN
from prehistoric.games.evoluce.rules import Evoluce
from prehistoric.games.evoluce.state import DEAL, DRAW_CARD, MOVE, TAKE, State
from prehistoric.games.evoluce.surface import Site, find


class RefereedEvoluce(Evoluce):
    """Evoluce's rules, with its positions, the reasons for its refusals, and its corrections."""

    piece_kinds = (PAWN, DINOSAUR)
    unseen_kinds = (DINOSAUR,)
    moving_rule = "EV-2"

    # Positions

    def position(self, state: State) -> Position:
        return notation.write(self.desert, self.seats, state)

    def arrange(self, position: Position, turn: str, ongoing: State | None = None) -> State:
        """A correction in mid-turn leaves the player where they were in it."""
        state = notation.read(
            self.desert, self.seats, position, turn, must_lie_flat=self.setup.mode != "referee"
        )
        if ongoing is None:
            return state
        state = state._replace(turns=ongoing.turns)
        if ongoing.phase == DEAL:
            return self.dealing_on(state)
        if state.turn != ongoing.turn:
            return state
        midway = state._replace(throw=ongoing.throw, rival=ongoing.rival, phase=ongoing.phase)
        if ongoing.phase in ACTION_FIELDS:
            return self.arrive(midway)
        can_draw = ongoing.phase == DRAW_CARD and len(state.cards[state.turn]) < cards.MOST_CARDS
        return midway if can_draw or (ongoing.phase == TAKE and state.tiles[ongoing.rival]) else state

    def pieces(self, state: State) -> list[Piece]:
        return [
            piece
            for seat in range(len(self.seats))
            for piece in (self.pawn(state, seat), self.dinosaur(state, seat))
        ]

    def field_id(self, owner: str, name: str) -> str:
        return self.desert.homes[self.seats.index(owner)] if name == START else name

    def field_name(self, owner: str, field_id: str) -> str:
        return START if field_id in self.desert.homes else field_id

    def places(self, piece: Piece) -> Sequence[str]:
        if piece.kind == PAWN:
            return self.desert.ring
        return [self.desert.homes[self.seats.index(piece.owner)], *self.desert.cells]

    def turn_is_over(self, begun: State, state: State) -> bool:
        return state.turns != begun.turns or state.extra

    def is_optional(self, state: State) -> bool:
        return state.phase in ACTION_FIELDS

    def matter_of_course(self, state: State) -> str | None:
        is_free = state.phase == EVOLVE and len(state.cards[state.turn]) < cards.MOST_CARDS
        return EVOLVE if is_free and not self.by_hand else None

    # Tries

    def move_of(self, state: State, action: str) -> Moved | None:
        return super().move_of(state, action) if action.startswith((MOVE, MIGRATE)) else None

    def action_for(self, state: State, attempt: Attempt) -> str | None:
        if not (held := Held.of(attempt.piece)):
            return super().action_for(state, attempt)
        wanted = held.tile, held.site(self.desert, attempt.target)
        return next((action for action, placed in self.placements(state).items() if placed == wanted), None)

    def piece_refusal(self, state: State, piece: Piece) -> Refusal | None:
        if piece.kind == PAWN:
            return None if state.phase == MOVE else refusals.PAWN_HAS_MOVED
        if state.phase != MIGRATE:
            return refusals.OTHER_ACTION
        return None if self.steps(state, state.turn) else self.why_lost(state)

    def attempt_refusal(self, state: State, tried: Attempt) -> Refusal:
        if state.phase in (DEAL, DRAW_CARD, TAKE):
            return NOT_NOW
        reason = None if self.chance(state) else self._own_refusal(self._arrived(state), *tried)
        return reason or super().attempt_refusal(state, tried)

    def refusal(self, state: State, attempt: str) -> Refusal:
        if tried := self._as_attempt(state, attempt):
            return self.attempt_refusal(state, tried)
        reason = cards.card_refusal(state.cards, self.seats, attempt, state.phase == DRAW_CARD)
        return reason or (
            NOT_NOW if state.phase in (DEAL, DRAW_CARD, TAKE) else super().refusal(state, attempt)
        )

    def _as_attempt(self, state: State, action: str) -> Attempt | None:
        match action.split():
            case ["lay" | "erode", tile, one, other]:
                return Attempt(Piece(TILE, one, tile), other)
            case ["migrate", cell]:
                return Attempt(self.dinosaur(state, state.turn), cell)
        return None

    def _arrived(self, state: State) -> State:
        """At a table, a pawn's only move is made before anything confirms it."""
        if state.phase != MOVE or len(moves := self.actions(state)) > 1:
            return state
        pawns = self.apply(state, moves[0]).pawns
        return state._replace(pawns=pawns, phase=self.desert.kinds[pawns[state.turn]])

    def _own_refusal(self, state: State, piece: Piece, target: str | None) -> Refusal | None:
        if held := Held.of(piece):
            return self._tile_refusal(state, held, held.site(self.desert, target))
        if piece != self.dinosaur(state, state.turn) or state.phase != MIGRATE:
            return None
        if target is None:
            return self.piece_refusal(state, piece)
        cell = self.desert.numbers.get(target, OUTSIDE)
        if cell not in self.desert.steps_from(state.turn, state.dinosaurs[state.turn]):
            return refusals.TOO_FAR
        return self.surface(state.land).step_refusal(cell, state.cards[state.turn], state.dinosaurs)

    def _tile_refusal(self, state: State, held: Held, site: Site | None) -> Refusal | None:
        laid = find(state.land, held.tile)
        if state.phase != (ERODE if laid else LAY):
            return refusals.OTHER_ACTION
        if laid is None and held.tile not in state.tiles[state.turn]:
            return refusals.NOT_YOUR_TILE
        if laid and (stuck := self.surface(state.land).lifting_refusal(laid, state.dinosaurs)):
            return stuck
        if laid and laid.site == site:
            return refusals.SAME_PLACE
        laying, cell = self.laying(state, held.tile), self.desert.numbers.get(held.cell)
        if site:
            return laying.refusal(held.tile, site)
        if cell is None:
            return refusals.FITS_NOWHERE
        if cell == laying.forbidden:
            return refusals.OPEN_OASIS
        return refusals.DINOSAUR_IN_THE_WAY if cell in state.dinosaurs else refusals.NO_MATCH

    def could_land(self, state: State, piece: Piece, target: str | None) -> bool:
        if held := Held.of(piece):
            return target is None or held.site(self.desert, target) is not None
        return super().could_land(state, piece, target)

    def allow(self, state: State, piece: Piece, target: str) -> State:
        is_own_pawn = piece == self.pawn(state, state.turn)
        return super().allow(state if is_own_pawn else self._arrived(state), piece, target)

    # Corrections

    def relocate(self, position: Position, piece: Piece, target: str) -> Position:
        """A tile's `target` is a seat, for its hand, or the cell of its second half."""
        if piece.owner != TILE:
            return super().relocate(position, piece, target)
        held, state = Held.of(piece), self.arrange(position, self.seats[0])
        if held and target in self.seats:
            state = state.with_tile_in(held.tile, self.seats.index(target))
        elif held and (site := held.site(self.desert, target)):
            state = self.place(state, held.tile, site)
        return self.position(state)

    def asides(self, state: State) -> Sequence[str]:
        """The entries "hold red 3" and "tile red 2-5" give what a player lacks, or take what they have."""
        if self.setup.mode != "referee":
            return ()
        free = [tile for tile in TILES if not self.surface(state.land).is_buried(tile)]
        possible = cards.possible_corrections(state.cards, self.seats)
        return [*possible, *(f"{TILE} {seat} {tile}" for seat in self.seats for tile in free)]

    def apply(self, state: State, action: str, events: Events = None) -> State:
        if not action.startswith((cards.HOLD, TILE)):
            return super().apply(state, action, events)
        verb, name, thing = action.split()
        if verb == cards.HOLD:
            changed = state._replace(cards=cards.corrected(state.cards, self.seats, name, int(thing), events))
        else:
            seat = self.seats.index(name)
            changed = state.with_tile_in(thing, None if thing in state.tiles[seat] else seat)
            emit(events, TileCorrected, name, tile=thing, held=thing in changed.tiles[seat])
        if state.phase == MOVE:
            return changed
        return self.arrange(self.position(changed), self.seats[state.turn], state)
