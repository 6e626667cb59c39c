"""Domino's rules. The stock has no order: each tile is drawn by chance when it is needed."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from random import Random
from typing import Literal, NamedTuple, TypeAlias

from prehistoric.core.chance import Draw
from prehistoric.core.events import Event, Events, emit
from prehistoric.core.fault import Refusal
from prehistoric.core.game import PASS, Game, Outcome
from prehistoric.core.setup import Setup
from prehistoric.core.tiles import DOUBLES, ENVIRONMENTS, HALVES, TILES, tile_of
from prehistoric.core.tuples import with_item
from prehistoric.games.domino import FEWER_TILES, refusals
from prehistoric.games.domino.events import HIDDEN, Drew, Laid, Opens, Passed, WasDealt

Gaps: TypeAlias = tuple[frozenset[int], ...]

MOST_DRAWS = 2
SHOWING = {each: frozenset(tile for tile in TILES if each in HALVES[tile]) for each in ENVIRONMENTS}


class State(NamedTuple):
    """A game of Domino at one moment."""

    hands: tuple[tuple[str, ...], ...]
    stock: tuple[str, ...]
    gaps: tuple[Gaps, ...]
    """What draws and passes have told everyone: for each tile held, oldest first, what it cannot show."""
    phase: Literal["deal", "lot", "double", "no-double", "line"] = "deal"
    line: tuple[tuple[int, int], ...] = ()
    opening: int = 0
    """Where in the line the first tile lies."""
    drawn: int = 0
    turn: int = 0
    turns: int = 0

    @property
    def hand(self) -> tuple[str, ...]:
        return self.hands[self.turn]

    @property
    def ends(self) -> tuple[int, int]:
        return self.line[0][0], self.line[-1][1]


def hand_sizes(setup: Setup) -> tuple[int, ...]:
    """DO-1, for each seat."""
    usual = 7 if len(setup.seats) <= 2 else 5
    return tuple(usual - setup.help_for(seat).get(FEWER_TILES, 0) for seat in setup.seats)


def blocked_result(seats: Sequence[str], held: Sequence[int]) -> Outcome:
    """DO-5: the fewest tiles win, but alone it is a loss."""
    fewest = tuple(seat for seat, count in zip(seats, held, strict=True) if count == min(held))
    return Outcome(fewest if len(seats) > 1 else ())


def read_lay(action: str) -> tuple[str, int | None]:
    """The tile of "lay 2-5 on 5" or "open 3-3", and the end that it joins."""
    _verb, tile, *rest = action.split()
    return tile, int(rest[-1]) if rest else None


class Domino(Game[State]):
    """The rules of Domino.

    Players "open 3-3", "lay 2-5 on 5" or "pass". Chance says "deal 1-2", "lot red" and "draw 1-2".
    """

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.hand_sizes = hand_sizes(setup)
        rounds = range(max(self.hand_sizes))
        self._dealing = [seat for n in rounds for seat, size in enumerate(self.hand_sizes) if n < size]

    def start(self) -> State:
        nothing = ((),) * len(self.seats)
        return State(nothing, TILES, nothing, turn=self.first)

    def chance(self, state: State) -> Draw | None:
        if state.phase == "deal":
            return Draw("stock", tuple(f"deal {tile}" for tile in state.stock))
        if state.phase == "lot":
            return Draw("opener", tuple(f"lot {seat}" for seat in self._openers(state)))
        if self._must_draw(state):
            return Draw("stock", tuple(f"draw {tile}" for tile in state.stock), by="tap")
        return None

    def _openers(self, state: State) -> Sequence[str]:
        """DO-2. A first player whom people chose stands in for the lot, not for the double."""
        holders = [seat for seat, hand in zip(self.seats, state.hands, strict=True) if DOUBLES & set(hand)]
        openers = holders or self.seats
        return [seat for seat in openers if seat == self.setup.first] or openers

    def _must_draw(self, state: State) -> bool:
        if state.phase == "no-double":
            return not state.drawn
        return bool(state.stock) and state.drawn < MOST_DRAWS and not self.fitting(state, state.hand)  # DO-4

    def fitting(self, state: State, tiles: Iterable[str]) -> list[str]:
        if not state.line:
            return [tile for tile in tiles if state.phase == "no-double" or tile in DOUBLES]  # DO-2
        one, other = state.ends
        return [tile for tile in tiles if tile in SHOWING[one] or tile in SHOWING[other]]  # DO-3

    def actions(self, state: State) -> Sequence[str]:
        """Like ends count once, and so do both ends for a last tile."""
        tiles = self.fitting(state, state.hand)
        if not state.line:
            return [f"open {tile}" for tile in tiles]
        ends = dict.fromkeys(state.ends)
        lays = [f"lay {tile} on {end}" for tile in tiles for end in ends if end in HALVES[tile]]
        return (lays[:1] if len(state.hand) == 1 else lays) or [PASS]

    def waits(self, state: State) -> bool:
        """People lay their own tiles. One that laid itself would tell the others that no other fits."""
        return self.actor(state) in self.setup.people and bool(self.fitting(state, state.hand))

    def refusal(self, state: State, attempt: str) -> Refusal:
        if attempt.startswith(("open", "lay")):
            if state.phase == "double":
                return refusals.DOUBLE_OPENS
            if state.line:
                return refusals.NO_MATCH.given(ends=tuple(dict.fromkeys(state.ends)))
            return refusals.MUST_DRAW
        return refusals.MUST_DRAW if self.chance(state) else refusals.MUST_LAY

    def outcome(self, state: State) -> Outcome | None:
        """DO-5. The line alone tells that nobody can play, so a view has the same outcome."""
        if not state.line:
            return None
        if not all(state.hands):
            return Outcome((self.seats[state.hands.index(())],))
        if state.stock or self.fitting(state, self.unlaid(state)):
            return None
        return blocked_result(self.seats, list(map(len, state.hands)))

    def unlaid(self, state: State) -> list[str]:
        laid = {tile_of(*halves) for halves in state.line}
        return [tile for tile in TILES if tile not in laid]

    def apply(self, state: State, action: str, events: Events = None) -> State:
        match action.split():
            case ["deal", tile]:
                return self._deal(state, tile, events)
            case ["lot", seat]:
                return self._choose_opener(state, self.seats.index(seat), events)
            case ["draw", tile]:
                emit(events, Drew, self.actor(state), tile)
                return _take(_show_gap(state), state.turn, tile)._replace(drawn=state.drawn + 1)
            case ["pass"]:
                emit(events, Passed, self.actor(state))
                return self._end_turn(_show_gap(state))
        tile, end = read_lay(action)
        emit(events, Laid, self.actor(state), tile)
        return self._end_turn(_lengthen(_give_up(state, tile), tile, end))

    def _deal(self, state: State, tile: str, events: Events) -> State:
        dealt = len(TILES) - len(state.stock)
        seat = self._dealing[dealt]
        emit(events, WasDealt, self.seats[seat], tile)
        state = _take(state, seat, tile)
        return state._replace(phase="lot") if dealt + 1 == len(self._dealing) else state

    def _choose_opener(self, state: State, seat: int, events: Events) -> State:
        with_double = not DOUBLES.isdisjoint(state.hands[seat])
        emit(events, Opens, self.seats[seat], with_double)
        return state._replace(phase="double" if with_double else "no-double", turn=seat)

    def _end_turn(self, state: State) -> State:
        turn, turns = self.next_turn(state)
        return state._replace(phase="line", drawn=0, turn=turn, turns=turns)

    # Secrets (DO-1)

    @property
    def has_secret_hands(self) -> bool:
        return not self.options["open_hands"]

    def view(self, state: State, seat: str | None) -> State:
        hands = tuple(
            hand if self._may_see(seat, owner) else (HIDDEN,) * len(hand)
            for owner, hand in zip(self.seats, state.hands, strict=True)
        )
        return state._replace(hands=hands, stock=(HIDDEN,) * len(state.stock))

    def view_event(self, event: Event, seat: str | None) -> Event:
        if isinstance(event, Drew) and not self._may_see(seat, event.seat):
            return replace(event, tile=HIDDEN)
        return event

    def _may_see(self, seat: str | None, owner: str) -> bool:
        return seat == owner or not self.has_secret_hands

    def sample(self, view: State, random: Random) -> State:
        """Deal the unseen tiles, heeding the gaps as far as the tiles that are left allow."""
        held = {tile for hand in view.hands for tile in hand}
        unseen = [tile for tile in self.unlaid(view) if tile not in held]
        random.shuffle(unseen)
        hands = [[tile for tile in hand if tile != HIDDEN] for hand in view.hands]
        wanted = [(gap, seat) for seat, gaps in enumerate(view.gaps) if not hands[seat] for gap in gaps]
        for gap, seat in sorted(wanted, key=lambda each: -len(each[0])):
            tile = next((tile for tile in unseen if gap.isdisjoint(HALVES[tile])), unseen[0])
            unseen.remove(tile)
            hands[seat].append(tile)
        return view._replace(hands=tuple(map(tuple, hands)), stock=tuple(sorted(unseen)))


def _take(state: State, seat: int, tile: str) -> State:
    return state._replace(
        hands=with_item(state.hands, seat, (*state.hands[seat], tile)),
        gaps=with_item(state.gaps, seat, (*state.gaps[seat], frozenset())),
        stock=tuple(other for other in state.stock if other != tile),
    )


def _show_gap(state: State) -> State:
    if not state.line:
        return state
    gaps = tuple(gap.union(state.ends) for gap in state.gaps[state.turn])
    return state._replace(gaps=with_item(state.gaps, state.turn, gaps))


def _give_up(state: State, tile: str) -> State:
    """Nobody sees which of the tiles it was, so the oldest that it could have been loses its gap."""
    gaps = state.gaps[state.turn]
    oldest = next((n for n, gap in enumerate(gaps) if gap.isdisjoint(HALVES[tile])), 0)
    return state._replace(
        hands=with_item(state.hands, state.turn, tuple(other for other in state.hand if other != tile)),
        gaps=with_item(state.gaps, state.turn, gaps[:oldest] + gaps[oldest + 1 :]),
    )


def _lengthen(state: State, tile: str, end: int | None) -> State:
    """DO-3. Of two like ends, the one nearer to the opening grows."""
    if end is None:
        return state._replace(line=(HALVES[tile],))
    free = sum(HALVES[tile]) - end
    head, tail = state.ends
    if end == head and (end != tail or 2 * state.opening < len(state.line) - 1):
        return state._replace(line=((free, end), *state.line), opening=state.opening + 1)
    return state._replace(line=(*state.line, (end, free)))
