"""What people may say to the referee: tries, "allow anyway", and corrections of cards, tiles and the map."""

from typing import TYPE_CHECKING, NamedTuple

from prehistoric.core.boardgame import Attempt
from prehistoric.core.events import Events, Piece
from prehistoric.core.fault import Refusal
from prehistoric.core.game import NOT_NOW
from prehistoric.core.position import Correction, Position
from prehistoric.core.tiles import HALVES, TILES, tile_of
from prehistoric.games.evoluce import cards, refusals
from prehistoric.games.evoluce.desert import ACTION_FIELDS, ERODE, LAY, MIGRATE, OUTSIDE
from prehistoric.games.evoluce.events import TileCorrected
from prehistoric.games.evoluce.notation import DINOSAUR, PAWN
from prehistoric.games.evoluce.state import DEAL, DRAW_CARD, MOVE, TAKE, State
from prehistoric.games.evoluce.surface import Site, find, site_of

if TYPE_CHECKING:
    from prehistoric.games.evoluce.rules import Evoluce

TILE, IN_THE_AIR = "tile", "-"
ASIDES = (cards.HOLD, TILE)
ALLOWED = "allowed"
"""A key that only an overruling's position has: the kind of piece that was moved against the rules."""


class Held(NamedTuple):
    """A tile between someone's fingers. Its first half may be on a cell already."""

    halves: tuple[int, int]
    cell: str = IN_THE_AIR

    @property
    def tile(self) -> str:
        return tile_of(*self.halves)

    @property
    def piece(self) -> Piece:
        """The form in which tries and Fix carry it."""
        return Piece(TILE, self.cell, "{}-{}".format(*self.halves))

    @classmethod
    def of(cls, piece: Piece | None) -> "Held | None":
        if piece is None or piece.owner != TILE:
            return None
        if piece.kind in HALVES:
            return cls(HALVES[piece.kind], piece.field)
        return cls(HALVES[piece.kind[::-1]], piece.field).turned() if piece.kind[::-1] in HALVES else None

    def turned(self) -> "Held":
        return Held((self.halves[1], self.halves[0]), self.cell)

    def site(self, game: "Evoluce", second: str | None) -> Site | None:
        """Where the tile lies with its other half on the `second` cell."""
        one, other = game.desert.numbers.get(self.cell), game.desert.numbers.get(second or "")
        if one is None or other is None:
            return None
        return site_of(self.tile, one, other) if self.halves == HALVES[self.tile] else (other, one)


# Tries


def placement_for(game: "Evoluce", state: State, tried: Attempt) -> str | None:
    held = Held.of(tried.piece)
    wanted = (held.tile, held.site(game, tried.target)) if held else None
    return next((action for action, placement in game.placements(state).items() if placement == wanted), None)


def refusal(game: "Evoluce", state: State, attempt: str) -> Refusal | None:
    """The reasons that are Evoluce's own."""
    tried = Attempt.read(attempt) or _as_attempt(game, state, attempt)
    if tried is None or game.chance(state):
        questioned = cards.card_refusal(state.cards, game.seats, attempt, state.phase == DRAW_CARD)
        return questioned or (NOT_NOW if state.phase in (DEAL, DRAW_CARD, TAKE) else None)
    state = _arrived(game, state)
    if held := Held.of(tried.piece):
        return _tile_refusal(game, state, held, held.site(game, tried.target))
    if tried.piece != _own_dinosaur(game, state) or state.phase != MIGRATE:
        return None
    if tried.target is None:
        return game.piece_refusal(state, tried.piece)
    cell = game.desert.numbers.get(tried.target, OUTSIDE)
    if cell not in game.desert.steps_from(state.turn, state.dinosaurs[state.turn]):
        return refusals.TOO_FAR
    return game.surface(state.land).step_refusal(cell, state.cards[state.turn], state.dinosaurs)


def _as_attempt(game: "Evoluce", state: State, action: str) -> Attempt | None:
    match action.split():
        case ["lay" | "erode", tile, one, other]:
            return Attempt(Piece(TILE, one, tile), other)
        case ["migrate", cell]:
            return Attempt(_own_dinosaur(game, state), cell)
    return None


def _own_dinosaur(game: "Evoluce", state: State) -> Piece:
    field = game.desert.field_of(state.turn, state.dinosaurs[state.turn])
    return Piece(game.seats[state.turn], field, DINOSAUR)


def _arrived(game: "Evoluce", state: State) -> State:
    """At a table, a pawn's only move is made before anything confirms it."""
    if state.phase != MOVE or len(moves := game.actions(state)) > 1:
        return state
    pawns = game.apply(state, moves[0]).pawns
    return state._replace(pawns=pawns, phase=game.desert.kinds[pawns[state.turn]])


def _tile_refusal(game: "Evoluce", state: State, held: Held, site: Site | None) -> Refusal | None:
    laid = find(state.land, held.tile)
    if state.phase != (ERODE if laid else LAY):
        return refusals.OTHER_ACTION
    if laid is None and held.tile not in state.tiles[state.turn]:
        return refusals.NOT_YOUR_TILE
    if laid and (stuck := game.surface(state.land).lifting_refusal(laid, state.dinosaurs)):
        return stuck
    if laid and laid.site == site:
        return refusals.SAME_PLACE
    laying, cell = game.laying(state, held.tile), game.desert.numbers.get(held.cell)
    if site:
        return laying.refusal(held.tile, site)
    if cell is None:
        return refusals.FITS_NOWHERE
    if cell == laying.forbidden:
        return refusals.OPEN_OASIS
    return refusals.DINOSAUR_IN_THE_WAY if cell in state.dinosaurs else refusals.NO_MATCH


def overrule(game: "Evoluce", state: State, attempt: str) -> Correction | None:
    """A pawn that is allowed a field gets its action. A tile or a dinosaur was that action."""
    tried = Attempt.read(attempt)
    if tried is None or tried.target is None:
        return None
    own_pawn = (tried.piece.owner, tried.piece.kind) == (game.seats[state.turn], PAWN)
    moved = state if own_pawn else _arrived(game, state)
    position = game.relocate(game.position(moved), tried.piece, tried.target)
    return Correction({**position, ALLOWED: tried.piece.kind}, game.seats[state.turn])


# Corrections


def relocate_tile(game: "Evoluce", position: Position, piece: Piece, target: str) -> Position:
    """`target` is a seat, for its hand, or the cell of the tile's second half."""
    held, state = Held.of(piece), game.arrange(position, game.seats[0])
    if held and target in game.seats:
        state = state.with_tile_in(held.tile, game.seats.index(target))
    elif held and (site := held.site(game, target)):
        state = game.place(state, held.tile, site)
    return game.position(state)


def resumed(game: "Evoluce", state: State, ongoing: State, position: Position) -> State:
    """A correction in mid-turn leaves the player where they were in it."""
    state = state._replace(turns=ongoing.turns)
    if ongoing.phase == DEAL:
        return game.dealing_on(state)
    if state.turn != ongoing.turn:
        return state
    midway = state._replace(throw=ongoing.throw, rival=ongoing.rival, phase=ongoing.phase)
    if position.get(ALLOWED, PAWN) != PAWN:
        return game.end_turn(midway)
    if ALLOWED in position or ongoing.phase in ACTION_FIELDS:
        return game.arrive(midway)
    can_draw = ongoing.phase == DRAW_CARD and len(state.cards[state.turn]) < cards.MOST_CARDS
    return midway if can_draw or (ongoing.phase == TAKE and state.tiles[ongoing.rival]) else state


def asides(game: "Evoluce", state: State) -> list[str]:
    """The entries "hold red 3" and "tile red 2-5" give what a player lacks, or take what they have."""
    free = [tile for tile in TILES if not is_buried(game, state, tile)]
    possible = cards.possible_corrections(state.cards, game.seats)
    return [*possible, *(f"{TILE} {seat} {tile}" for seat in game.seats for tile in free)]


def is_buried(game: "Evoluce", state: State, tile: str) -> bool:
    laid = find(state.land, tile)
    return laid is not None and game.surface(state.land).is_covered(laid)


def corrected(game: "Evoluce", state: State, aside: str, events: Events) -> State:
    verb, name, thing = aside.split()
    if verb == cards.HOLD:
        changed = state._replace(cards=cards.corrected(state.cards, game.seats, name, int(thing), events))
    else:
        seat = game.seats.index(name)
        changed = state.with_tile_in(thing, None if thing in state.tiles[seat] else seat)
        if events is not None:
            events.append(TileCorrected(name, tile=thing, held=thing in changed.tiles[seat]))
    if state.phase == MOVE:
        return changed
    return game.arrange(game.position(changed), game.seats[state.turn], state)
