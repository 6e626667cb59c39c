"""The rules of Evoluce (EV)."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache

from prehistoric.core.boardgame import BoardGame
from prehistoric.core.chance import NUMBER_DIE, SIX, Chance, Draw, faces_of
from prehistoric.core.events import Event, Events, Finished, LostThrow, Moved, Piece, ThrowsAgain, emit
from prehistoric.core.fault import Refusal
from prehistoric.core.game import PASS, Outcome
from prehistoric.core.setup import Setup
from prehistoric.core.tiles import TILES
from prehistoric.core.tuples import with_item
from prehistoric.games.evoluce import cards, refusals
from prehistoric.games.evoluce.board_tables import ERODE, EVOLVE, LAY, MIGRATE, OUTSIDE, START, SWAP, Desert
from prehistoric.games.evoluce.events import Declined, Gave, Placed, Took
from prehistoric.games.evoluce.held import TILE, Held
from prehistoric.games.evoluce.notation import DINOSAUR, PAWN
from prehistoric.games.evoluce.state import COMPUTERS_DRAW_AT, DEAL, DRAW_CARD, MOVE, TAKE, THROW, State
from prehistoric.games.evoluce.surface import Land, Laying, Site, Surface, find, without


class Evoluce(BoardGame[State]):
    """The rules of Evoluce.

    A turn's actions read "move 14", then "evolve", "lay 2-5 d1 d2", "migrate d2" and so on, or "pass".
    """

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.desert = Desert(self.board, self.seats)
        self.share = len(TILES) // len(self.seats)
        self.by_hand = cards.draws_by_hand(setup)
        self.last_round = None if setup.people else COMPUTERS_DRAW_AT
        # A screen asks about one state many times over.
        self.surface = lru_cache(maxsize=32)(self._surface)
        self.placements = lru_cache(maxsize=4)(self._placements)

    def start(self) -> State:
        empty = ((),) * len(self.seats)
        return State(
            self.desert.starts, (OUTSIDE,) * len(self.seats), empty, empty, (), self.first, phase=DEAL
        )

    def actor(self, state: State) -> str:
        return self.seats[self.dealt_to(state) if state.phase == DEAL else state.turn]

    def chance(self, state: State) -> Chance | None:
        if state.phase == THROW:
            return NUMBER_DIE
        if state.phase == DRAW_CARD:
            return cards.card_draw(state.cards, self.by_hand)
        if state.phase == TAKE:
            hand = state.tiles[state.rival]
            return self._tile_draw(TAKE, hand, certain=len(hand) == 1)
        if state.phase == DEAL:
            tiles, hand = self.spare_tiles(state), state.tiles[self.dealt_to(state)]
            return self._tile_draw(DEAL, tiles, certain=len(hand) + len(tiles) == self.share)
        return None

    def actions(self, state: State) -> Sequence[str]:
        if state.phase == MOVE:
            stops = self.desert.stops(state.pawns, state.turn, state.throw)
            return [f"{MOVE} {self.desert.ring[field]}" for field in stops]
        return [*self._offered(state), PASS]  # EV-2: any action can be declined.

    def apply(self, state: State, action: str, events: Events = None) -> State:
        verb, *words = action.split()
        if verb == THROW:
            return state._replace(phase=MOVE, throw=faces_of(action)[0])
        if verb == MOVE:
            return self._move_pawn(state, self.desert.ring.index(words[0]), events)
        if verb == DEAL:
            return self._deal(state, words[0])
        if verb == EVOLVE:
            return self._evolve(state, words, events)
        if verb == SWAP:
            return self._give(state, words[0], self.seats.index(words[1]), events)
        if verb == MIGRATE:
            dinosaur = self.dinosaur(state, state.turn)
            emit(events, Moved, dinosaur.owner, dinosaur, (words[0],))
            return self.land(state, dinosaur, words[0], events)
        if verb in (LAY, ERODE):
            tile, one, other = words
            return self.land(state, Piece(TILE, one, tile), other, events)
        return self.end_turn(self._acted(state, verb, words, events), events)

    def land(self, state: State, piece: Piece, target: str, events: Events = None) -> State:
        """A pawn's field has its action on offer. A tile or a dinosaur was that action."""
        if (held := Held.of(piece)) and (site := held.site(self.desert, target)):
            return self.end_turn(self.place(state, held.tile, site, events), events)
        seat = self.seats.index(piece.owner)
        if piece.kind == PAWN:
            moved = state._replace(pawns=with_item(state.pawns, seat, self.desert.ring.index(target)))
            return moved if state.phase == MOVE and seat != state.turn else self.arrive(moved, events)
        cell = self.desert.numbers.get(target, OUTSIDE)
        if cell == self.desert.oasis:
            emit(events, Finished, piece.owner, 1)
        return self.end_turn(state._replace(dinosaurs=with_item(state.dinosaurs, seat, cell)), events)

    def pawn(self, state: State, seat: int) -> Piece:
        return Piece(self.seats[seat], self.desert.ring[state.pawns[seat]], PAWN)

    def dinosaur(self, state: State, seat: int) -> Piece:
        return Piece(self.seats[seat], self.desert.field_of(seat, state.dinosaurs[seat]), DINOSAUR)

    def outcome(self, state: State) -> Outcome | None:
        if self.desert.oasis in state.dinosaurs:  # EV-11
            return Outcome((self.seats[state.dinosaurs.index(self.desert.oasis)],))
        if self.last_round and state.turns >= self.last_round * len(self.seats):  # EV-12
            return Outcome(())
        return None

    # The deal

    def dealt_to(self, state: State) -> int:
        """EV-1: one hand is filled after another."""
        return next((seat for seat, hand in enumerate(state.tiles) if len(hand) < self.share), state.turn)

    def spare_tiles(self, state: State) -> list[str]:
        used = {*(tile for hand in state.tiles for tile in hand), *(laid.tile for laid in state.land)}
        return [tile for tile in TILES if tile not in used]

    def _tile_draw(self, verb: str, tiles: Sequence[str], certain: bool) -> Draw:
        outcomes = tuple(f"{verb} {tile}" for tile in tiles)
        return Draw(verb, outcomes, "hand" if self.by_hand and not certain else "app")

    def _deal(self, state: State, tile: str) -> State:
        return self.dealing_on(state.with_tile_in(tile, self.dealt_to(state)))

    def dealing_on(self, state: State) -> State:
        """A correction may have used the tiles up before every hand is full."""
        unfinished = min(map(len, state.tiles)) < self.share and self.spare_tiles(state) and not state.land
        return state._replace(phase=DEAL if unfinished else THROW)

    # The ring

    def _move_pawn(self, state: State, field: int, events: Events) -> State:
        ring, origin = self.desert.ring, state.pawns[state.turn]
        stops = self.desert.stops(state.pawns, state.turn, state.throw)
        pawn = self.pawn(state, state.turn)
        if events is not None:
            path = tuple(ring[(origin + step + 1) % len(ring)] for step in range(stops[field]))
            events.append(Moved(pawn.owner, pawn, path or (pawn.field,)))
        return self.land(state._replace(sidestepped=len(stops) > 1), pawn, ring[field], events)

    def arrive(self, state: State, events: Events = None) -> State:
        """The pawn has stopped, and its field's action is on offer."""
        kind = self.desert.kinds[state.pawns[state.turn]]
        return self.end_turn(state, events) if kind == START else state._replace(phase=kind)

    def end_turn(self, state: State, events: Events = None) -> State:
        again = state.throw == SIX and self.desert.oasis not in state.dinosaurs  # EV-2
        if again and events is not None:
            events.append(ThrowsAgain(self.actor(state)))
        turn, turns = (state.turn, state.turns) if again else self.next_turn(state)
        return State(
            state.pawns, state.dinosaurs, state.cards, state.tiles, state.land, turn, turns, extra=again
        )

    # The fields' actions

    def laying(self, state: State, tile: str | None = None) -> Laying:
        """The map as it stands for the player on turn, with `tile` lifted if it lies there."""
        surface = self.surface(without(state.land, tile) if tile else state.land)
        return Laying(
            surface, state.dinosaurs, self.desert.entries[state.turn], self.options["oasis"] == "open"
        )

    def steps(self, state: State, seat: int) -> list[int]:
        """EV-9: the cells onto which a seat's dinosaur may migrate."""
        surface, near = self.surface(state.land), self.desert.steps_from(seat, state.dinosaurs[seat])
        return [cell for cell in near if not surface.step_refusal(cell, state.cards[seat], state.dinosaurs)]

    def _surface(self, land: Land) -> Surface:
        return Surface(self.desert, land)

    def _placements(self, state: State) -> Mapping[str, tuple[str, Site]]:
        """Each legal laying or erosion, with its tile and site."""
        cells = self.desert.cells
        return {
            f"{state.phase} {tile} {cells[site[0]]} {cells[site[1]]}": (tile, site)
            for tile, sites in self._sites(state)
            for site in sites
        }

    def _sites(self, state: State) -> Iterator[tuple[str, list[Site]]]:
        if state.phase == LAY:
            laying = self.laying(state)
            yield from ((tile, laying.sites(tile)) for tile in state.tiles[state.turn])
        elif state.phase == ERODE:  # EV-8
            surface = self.surface(state.land)
            for laid in state.land:
                if not surface.lifting_refusal(laid, state.dinosaurs):
                    sites = self.laying(state, laid.tile).sites(laid.tile)
                    yield laid.tile, [site for site in sites if site != laid.site]

    def _offered(self, state: State) -> list[str]:
        if state.phase == EVOLVE:
            return cards.ways_to_evolve(state.cards[state.turn])
        if state.phase == MIGRATE:
            return [f"{MIGRATE} {self.desert.cells[cell]}" for cell in self.steps(state, state.turn)]
        if state.phase == SWAP:  # EV-10
            rivals = [
                name for seat, name in enumerate(self.seats) if seat != state.turn and state.tiles[seat]
            ]
            return [f"{SWAP} {tile} {rival}" for tile in state.tiles[state.turn] for rival in rivals]
        return list(self.placements(state))

    def _acted(self, state: State, verb: str, words: list[str], events: Events) -> State:
        """The last step of a turn."""
        if verb == cards.CARD:
            return state._replace(
                cards=cards.drawn(state.cards, self.seats, state.turn, int(words[0]), events)
            )
        if verb == TAKE:
            emit(events, Took, self.actor(state), words[0], self.seats[state.rival])
            return state.with_tile_in(words[0], state.turn)
        if events is not None:
            events.append(self._passed(state))
        return state

    def _passed(self, state: State) -> Event:
        seat = self.actor(state)
        return Declined(seat) if self._offered(state) else LostThrow(seat, self.why_lost(state))

    def why_lost(self, state: State) -> Refusal:
        """What the player lacks for the action of the pawn's field."""
        if state.phase == MIGRATE:
            tops, near = (
                self.surface(state.land).tops,
                self.desert.steps_from(state.turn, state.dinosaurs[state.turn]),
            )
            if free := sorted({tops[cell] for cell in near if tops[cell] and cell not in state.dinosaurs}):
                return refusals.NO_CARD.given(pictures=tuple(free))
            return refusals.CELL_TAKEN if any(tops[cell] for cell in near) else refusals.NO_WAY
        if state.phase == ERODE:
            return refusals.NOTHING_ERODES if state.land else refusals.NOTHING_LAID
        if state.phase == SWAP:
            return refusals.NO_SWAP
        if not state.tiles[state.turn]:
            return refusals.NO_TILES
        wanted = self.laying(state).wanted()
        return refusals.NOTHING_FITS.given(pictures=wanted) if wanted else refusals.NO_ROOM

    def _evolve(self, state: State, returned: list[str], events: Events) -> State:
        hands = state.cards
        if returned:
            hands = cards.put_back(hands, self.seats, state.turn, int(returned[0]), events)
        return state._replace(cards=hands, phase=DRAW_CARD)

    def place(self, state: State, tile: str, site: Site, events: Events = None) -> State:
        """The tile, wherever it was, goes on top of these cells."""
        land = self.surface(without(state.land, tile)).with_tile(tile, site)
        if events is not None and (laid := find(land, tile)):
            events.append(Placed(self.actor(state), laid, find(state.land, tile)))
        return state.with_tile_in(tile, None)._replace(land=land)

    def _give(self, state: State, tile: str, rival: int, events: Events) -> State:
        emit(events, Gave, self.actor(state), tile, self.seats[rival])
        return state.with_tile_in(tile, rival)._replace(phase=TAKE, rival=rival)
