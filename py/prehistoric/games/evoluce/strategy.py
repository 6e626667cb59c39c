"""How the computer judges a game of Evoluce."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from statistics import fmean
from typing import ClassVar

from prehistoric.core.fault import N_
from prehistoric.core.game import PASS
from prehistoric.core.strategy import WON, Lookahead, Standing, Strategy
from prehistoric.core.tilemap import BARE
from prehistoric.core.tiles import ENVIRONMENTS, HALVES
from prehistoric.games.evoluce.board_tables import ERODE, EVOLVE, LAY, MIGRATE, SWAP
from prehistoric.games.evoluce.cards import MOST_CARDS
from prehistoric.games.evoluce.routes import OasisRoute, Tolls, cheapest_route
from prehistoric.games.evoluce.rules import Evoluce
from prehistoric.games.evoluce.state import DRAW_CARD, MOVE, State
from prehistoric.games.evoluce.surface import Site, find

PLAIN_TOLLS = Tolls(bare=1.5, foreign=1.6, taken=1.0)
MOST_CANDIDATES = 40


class EvoluceStrategy(Strategy[Evoluce, State]):
    """How the computer plays Evoluce.

    `normal` shortens its own way to the oasis. `hard` also minds its tiles, and the rivals' ways.
    """

    search = Lookahead(depth=0, positions=400)
    # Set by judgement. `python -m benchmarks.tune evoluce` finds none that beat them.
    default_weights: ClassVar[Mapping[str, float]] = {
        "bare": 1.5,
        "foreign": 1.8,
        "taken": 1.0,
        "stuck": 0.8,
        "fading": 0.6,
        "card": 1.0,
        "useful": 0.8,
        "ready": 0.8,
        "rivals": 0.8,
    }

    def __init__(self, game: Evoluce, weights: Mapping[str, float] | None = None) -> None:
        super().__init__(game, weights)
        self.tolls = Tolls(*(max(self.weights[toll], 0) for toll in Tolls._fields))
        self.route = lru_cache(maxsize=16)(self._route)

    def rate(self, view: State, action: str) -> float:
        """How many steps nearer to the oasis the action is likely to bring the dinosaur."""
        game, seat = self.game, view.turn
        if action == PASS:
            return 0.01  # Better than a change that gains nothing.
        if view.phase == MOVE:
            after = game.apply(view, action)
            return 0 if game.chance(after) else max(self.rate(after, each) for each in game.actions(after))
        if view.phase == SWAP:
            return self._rate_swap(view, *action.split()[1:])
        if view.phase in (LAY, ERODE) and not self._paves(view, *game.placements(view)[action]):
            return 0
        ends = self._ends(game.apply(view, action))
        costs = [self._route(end, seat).cost - len(end.cards[seat]) for end in ends]
        return self.route(view, seat).cost - len(view.cards[seat]) - fmean(costs)

    def is_poor(self, rating: float, best: float) -> bool:
        return rating < 0.75 * best

    def value(self, state: State, seat: str) -> float:
        own = self.game.seats.index(seat)
        rival = min(self._time_left(state, each) for each in range(len(self.game.seats)) if each != own)
        return self.weights["rivals"] * rival - fmean(self._time_left(end, own) for end in self._ends(state))

    def candidates(self, view: State) -> Sequence[str]:
        """Of hundreds of placements, those that seem to do most to somebody's way."""
        if view.phase == SWAP:
            return [max(self.game.actions(view), key=lambda action: self.rate(view, action))]
        placements = self.game.placements(view)
        if not placements:
            return self.game.actions(view)
        gains = self._gains(view)
        promise = {}
        for action, (tile, site) in placements.items():
            laid = find(view.land, tile)
            stirred = sum(gains[cell][BARE] for cell in laid.site) if laid else 0
            promise[action] = gains[site[0]][HALVES[tile][0]] + gains[site[1]][HALVES[tile][1]] + stirred
        return [PASS, *sorted(promise, key=lambda action: -promise[action])[:MOST_CANDIDATES]]

    def reason(self, view: State, action: str) -> str:
        if action == PASS:
            return N_("Nothing here would help.")
        if view.phase in (LAY, ERODE):
            if self.rate(view, action) > 0:
                return N_("It makes your way to the oasis easier.")
            return (
                N_("It gets in a rival's way.") if self.harms(view, action) else N_("It prepares for later.")
            )
        reasons = {
            MOVE: N_("That field suits you better."),
            EVOLVE: N_("A new card may open a new way."),
            MIGRATE: N_("It is the best place on the way to the oasis."),
            SWAP: N_("You may get a tile that suits your cards better."),
        }
        return reasons[view.phase]

    def progress(self, state: State, seat: str) -> float:
        return max(0.0, self.standing(state, seat).progress)

    def standing(self, state: State, seat: str) -> Standing:
        """Rivals' tiles can leave a player further from the oasis than at the start."""
        own = self.game.seats.index(seat)
        return Standing(True, 0, 1 - self._route(state, own).cost / self.route(self.game.start(), own).cost)

    def harms(self, view: State, action: str) -> bool:
        if action not in self.game.placements(view):
            return False
        tile, site = self.game.placements(view)[action]
        laid = find(view.land, tile)
        touched = {*site, *(laid.site if laid else ())}
        return any(
            self._route(self.game.apply(view, action), seat).cost > self.route(view, seat).cost
            for seat in range(len(self.game.seats))
            if seat != view.turn and not touched.isdisjoint(self.route(view, seat).cells)
        )

    def _route(self, state: State, seat: int) -> OasisRoute:
        return cheapest_route(self.game.surface(state.land), state, seat, PLAIN_TOLLS)

    def _ends(self, state: State) -> list[State]:
        """The state itself or, before a card is drawn, one for each card in the bank."""
        draw = self.game.chance(state) if state.phase == DRAW_CARD else None
        return [self.game.apply(state, card) for card in draw.outcomes] if draw else [state]

    def _paves(self, view: State, tile: str, site: Site) -> bool:
        """Whether a placement puts an environment of the player's own on, or beside, their way."""
        way, cards, sides = self.route(view, view.turn).cells, view.cards[view.turn], self.game.desert.sides
        return any(
            half in cards and (cell in way or any(side in way for side in sides[cell]))
            for half, cell in zip(HALVES[tile], site, strict=True)
        )

    def _rate_swap(self, view: State, tile: str, rival: str) -> float:
        def fit(each: str) -> int:
            return sum(half in view.cards[view.turn] for half in HALVES[each])

        return (fmean(map(fit, (tile, *view.tiles[self.game.seats.index(rival)]))) - fit(tile)) / 4

    def _gains(self, view: State) -> list[list[float]]:
        """For each cell, roughly what the player gains if it shows each environment, or none."""
        desert, tops = self.game.desert, self.game.surface(view.land).tops
        gains = [[0.0] * (len(ENVIRONMENTS) + 1) for _ in tops]
        for seat, cards in enumerate(view.cards):
            way, sign = self.route(view, seat).cells, 1 if seat == view.turn else -0.8
            near = {side: 0.3 for cell in way for side in desert.sides[cell]} | dict.fromkeys(way, 1.0)
            for cell, weight in near.items():
                open_now = tops[cell] in cards or (cell == desert.oasis and tops[cell] == BARE)
                for top in range(len(gains[cell])):
                    gains[cell][top] += sign * weight * ((top in cards) - open_now)
        return gains

    def _time_left(self, state: State, seat: int) -> float:
        """In steps. An obstacle just ahead holds a dinosaur up more than one that it will meet later."""
        weights, cards = self.weights, state.cards[seat]
        if state.dinosaurs[seat] == self.game.desert.oasis:
            return -WON
        route = cheapest_route(self.game.surface(state.land), state, seat, self.tolls)
        time = route.cost + weights["card"] * (MOST_CARDS - len(cards))
        obstacles = [index for index, toll in enumerate(route.tolls) if toll]
        if not obstacles:
            return time - weights["useful"] - weights["ready"]
        useful = [tile for tile in state.tiles[seat] if all(half in cards for half in HALVES[tile])]
        time += weights["stuck"] * weights["fading"] ** obstacles[0]
        time -= weights["useful"] * len(useful) / (len(useful) + 1)
        return time - weights["ready"] * self._can_pave(state, seat, route.cells[obstacles[0]])

    def _can_pave(self, state: State, seat: int, cell: int) -> bool:
        """Whether a tile in hand seems able to open this cell to the seat's dinosaur."""
        desert, surface = self.game.desert, self.game.surface(state.land)
        tops, heights, sides = surface.tops, surface.heights, desert.sides[cell]
        if not any(heights[side] == heights[cell] and side not in state.dinosaurs for side in sides):
            return False
        anywhere = cell == desert.entries[seat] and tops[cell] == BARE
        wanted = {card for card in state.cards[seat] if anywhere or any(tops[side] == card for side in sides)}
        return any(not wanted.isdisjoint(HALVES[tile]) for tile in state.tiles[seat])
