"""The rules of Stěhování rodu (ST)."""

from collections.abc import Sequence
from functools import cache
from typing import Any, NamedTuple

from prehistoric.core.boardgame import Attempt
from prehistoric.core.chance import NUMBER_DIE, SIX, Throw, faces_of
from prehistoric.core.colours import PLAYER_COLOURS, opposite
from prehistoric.core.events import Events, LostThrow, Moved, Piece
from prehistoric.core.fault import N_, Fault, Refusal
from prehistoric.core.game import PASS
from prehistoric.core.position import Position
from prehistoric.core.race import Race
from prehistoric.core.setup import Setup
from prehistoric.core.tries import TRIES, one_try_fewer
from prehistoric.games.stehovani import refusals
from prehistoric.games.stehovani.events import Stayed
from prehistoric.games.stehovani.landing import Family, Landing, Move
from prehistoric.games.stehovani.route import DEN, MOTHER, YOUNG, YOUNG_ENTER, Route, routes_of

BROOD = 4
AT_HOME = Family(DEN, (DEN,) * BROOD)


class State(NamedTuple):
    families: tuple[Family, ...]
    turn: int
    turns: int
    throw: int
    """What is to be played, or 0 before the throw."""
    tries: int
    finished: tuple[int, ...]


class Stehovani(Race[State]):
    piece_kinds = (MOTHER, YOUNG)
    moving_rule = "ST-3"

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.blocks = self.options["own_pieces"] == "block"
        self.route_of = routes_of(self.board)
        self.routes = [self.route_of[seat] for seat in self.seats]
        across = map(opposite, self.seats)
        self.rivals = [self.seats.index(seat) if seat in self.seats else None for seat in across]
        self._goals = {
            colour: self.route_of[colour].fields[self.route_of[colour].goal] for colour in PLAYER_COLOURS
        }
        self._action = cache(self._write_action)
        self.read_action = cache(self._read_action)

    def start(self) -> State:
        return self._begin_turn((AT_HOME,) * len(self.seats), self.first, 0, ())

    def chance(self, state: State) -> Throw | None:
        return None if state.throw else NUMBER_DIE

    def actions(self, state: State) -> Sequence[str]:
        moves = self.moves(state)
        actions = [self._action(state.turn, move) for move in moves]
        if all(move.origin == self.routes[state.turn].goal for move in moves):  # ALL-3, ST-11
            return [PASS, *actions]
        return actions

    def apply(self, state: State, action: str, events: Events = None) -> State:
        if not state.throw:
            return self._thrown(state, faces_of(action)[0], events)
        families, finished, seat = state.families, state.finished, self.actor(state)
        if action != PASS:
            move = self.read_action(state.turn, action)
            if events is not None:
                events.append(self._going(state.turn, move))
            families = self.land(state, state.turn, move, events)
            if self.has_moved_in(state.turn, families[state.turn]):  # ST-12
                finished = self.finish(state, events)
        elif events is not None:
            events.append(Stayed(seat) if self.moves(state) else LostThrow(seat, self._why_lost(state)))
        return self._begin_turn(families, *self.next_turn(state, finished), finished)

    # A turn

    def _begin_turn(
        self, families: tuple[Family, ...], turn: int, turns: int, finished: tuple[int, ...]
    ) -> State:
        return State(families, turn, turns, 0, TRIES if all_at_home(families[turn]) else 1, finished)  # ST-1

    def _thrown(self, state: State, face: int, events: Events) -> State:
        if state.tries > 1 and face not in YOUNG_ENTER:
            return state._replace(tries=one_try_fewer(state.tries, self.actor(state), events))
        return State(state.families, state.turn, state.turns, face, 1, state.finished)

    def land(self, state: State, seat: int, move: Move, events: Events = None) -> tuple[Family, ...]:
        """The families after a move. Nothing affects one that has finished (ALL-5)."""
        rival = None if self.rivals[seat] in state.finished else self.rivals[seat]
        return Landing(self.routes, state.families, seat, rival, events).play(move)

    def has_moved_in(self, seat: int, family: Family) -> bool:
        goal = self.routes[seat].goal
        return family.mother == goal and family.young.count(goal) == BROOD

    def goes_back(self, move: Moved) -> bool:
        route = self.route_of[move.piece.owner]
        return route.steps[move.path[-1]] < route.steps[move.piece.field] <= route.goal

    def _going(self, seat: int, move: Move) -> Moved:
        route = self.routes[seat]
        path = tuple(route.fields[step] for step in route.path(move.origin, move.target))
        return Moved(route.colour, Piece(route.colour, route.fields[move.origin], move.kind), path)

    # Legal moves, and why the others are not

    def moves(self, state: State) -> list[Move]:
        family, ends = state.families[state.turn], self.routes[state.turn].ends
        young_ends = ends[YOUNG][state.throw]
        moves = [Move(YOUNG, step, end) for step in dict.fromkeys(family.young) for end in young_ends[step]]
        moves += [Move(MOTHER, family.mother, end) for end in ends[MOTHER][state.throw][family.mother]]
        return [move for move in moves if self._hindrance(state, move) is None]

    def shut_to(self, state: State, seat: int, kind: str) -> Refusal | None:
        """Why a seat's mother or young may not enter the opposite den now (ST-9 to ST-11)."""
        family, rival = state.families[seat], self.rivals[seat]
        if rival is not None and state.families[rival].mother == DEN:
            return refusals.MOTHER_AT_HOME if kind == MOTHER else refusals.DEN_SHUT
        if kind == YOUNG:
            return refusals.DEN_SHUT if rival is not None and DEN in state.families[rival].young else None
        if family.left_goal and family.young.count(self.routes[seat].goal) < BROOD:
            return refusals.YOUNG_FIRST
        return None

    def _hindrance(self, state: State, move: Move) -> Refusal | None:
        route, family = self.routes[state.turn], state.families[state.turn]
        if move.target == route.goal:
            return self.shut_to(state, state.turn, move.kind)
        if move.target == route.water or not family.has(move.target):
            return None
        if move.kind == MOTHER:  # ST-5
            return refusals.OWN_YOUNG
        return refusals.OWN_FAMILY if self.blocks else None

    def piece_refusal(self, state: State, piece: Piece) -> Refusal | None:
        route = self.routes[state.turn]
        origin = route.steps[piece.field]
        reasons = []
        for end in route.ends[piece.kind][state.throw][origin]:
            reason = self._hindrance(state, Move(piece.kind, origin, end))
            if reason is None:
                return None
            reasons.append(reason.at(route.fields[end]))
        return reasons[0] if reasons else _no_way(route, piece.kind, origin)

    def refusal(self, state: State, attempt: str) -> Refusal:
        """A mother has two ways, so the field that was tried says which of them is meant."""
        tried, route = Attempt.read(attempt), self.routes[state.turn]
        mine = (
            tried and state.throw and tried.piece.owner == route.colour and tried.piece in self.pieces(state)
        )
        if mine and tried and tried.target in route.steps:
            move = Move(tried.piece.kind, route.steps[tried.piece.field], route.steps[tried.target])
            if reason := self._wrong_way(state, move):
                return reason.at(tried.target)
        return super().refusal(state, attempt)

    def _wrong_way(self, state: State, move: Move) -> Refusal | None:
        route, (kind, origin, target) = self.routes[state.turn], move
        if target in route.ends[kind][state.throw][origin]:
            return self._hindrance(state, move)
        if kind == YOUNG:
            return refusals.FORWARD_ONLY if target < origin <= route.goal else None
        if target == route.goal and origin < route.goal < origin + state.throw:
            return refusals.TOO_FAR
        return refusals.NO_WAY_BACK if target == DEN else None

    def _why_lost(self, state: State) -> Refusal:
        """The reason of the piece that people will look at first: one on its way, else one that waits."""
        route, family = self.routes[state.turn], state.families[state.turn]
        pieces = [(YOUNG, step) for step in reversed(family.young)] + [(MOTHER, family.mother)]
        waiting = (DEN, route.refuge, route.pond)
        kind, step = min(pieces, key=lambda piece: (piece[1] == route.goal, piece[1] in waiting))
        reason = self.piece_refusal(state, Piece(route.colour, route.fields[step], kind))
        assert reason is not None
        return reason

    # Notation

    def field_id(self, owner: str, name: str) -> str:
        is_goal = name == "goal" and name not in self.board
        return self._goals[owner] if is_goal else super().field_id(owner, name)

    def field_name(self, owner: str, field_id: str) -> str:
        is_goal = field_id == self._goals[owner] and "goal" not in self.board
        return "goal" if is_goal else super().field_name(owner, field_id)

    def _name(self, route: Route, step: int) -> str:
        return self.field_name(route.colour, route.fields[step])

    def _step(self, route: Route, name: str) -> int:
        return route.steps[self.field_id(route.colour, name)]

    def _write_action(self, seat: int, move: Move) -> str:
        return " ".join([move.kind, *(self._name(self.routes[seat], step) for step in move[1:])])

    def _read_action(self, seat: int, action: str) -> Move:
        kind, origin, target = action.split()
        return Move(kind, self._step(self.routes[seat], origin), self._step(self.routes[seat], target))

    def position(self, state: State) -> Position:
        return {
            route.colour: {
                MOTHER: self._name(route, family.mother),
                YOUNG: [self._name(route, step) for step in family.young],
                "left_goal": family.left_goal,
            }
            for route, family in zip(self.routes, state.families, strict=True)
        }

    def arrange(self, position: Position, turn: str, ongoing: State | None = None) -> State:
        families = tuple(self._read_family(route, position[route.colour]) for route in self.routes)
        self.check_pieces(position, BROOD + 1, alone_on=("lane", "spur", "pond"))
        home = [seat for seat, family in enumerate(families) if self.has_moved_in(seat, family)]
        return self._begin_turn(families, *self.resume(home, turn, ongoing))

    def _read_family(self, route: Route, entry: Any) -> Family:
        young = tuple(sorted(self._step(route, name) for name in entry[YOUNG]))
        family = Family(self._step(route, entry[MOTHER]), young, entry.get("left_goal", False))
        if not isinstance(family.left_goal, bool):
            raise TypeError
        for step in filter(family.has, route.obstacles):
            raise Fault(N_("Nobody stays on an obstacle."), field=route.fields[step])
        return family

    def places(self, piece: Piece) -> Sequence[str]:
        route = self.route_of[piece.owner]
        return [route.fields[step] for step in route.places(piece.kind)]

    def after_overruling(
        self, state: State, position: Position, piece: Piece, target: str
    ) -> tuple[Position, bool]:
        steps = self.route_of[piece.owner].steps
        if target == piece.field or target not in self.places(piece):
            return position, False
        move = Move(piece.kind, steps[piece.field], steps[target])
        families = self.land(state, self.seats.index(piece.owner), move)
        return self.position(state._replace(families=families)), False


def all_at_home(family: Family) -> bool:
    return family.mother == DEN and family.young[-1] == DEN


def _no_way(route: Route, kind: str, origin: int) -> Refusal:
    """Why a throw leads nowhere, even on an empty board."""
    if origin == DEN:
        reason = refusals.MOTHER_WAITS if kind == MOTHER else refusals.YOUNG_WAITS
    elif origin in (route.refuge, route.pond):
        reason = refusals.IN_POND if kind == MOTHER else refusals.IN_REFUGE
    elif origin == route.goal:
        return refusals.NO_WAY_BACK if kind == MOTHER else refusals.ALREADY_HOME
    else:
        return refusals.TOO_FAR
    return reason.at(route.fields[route.ends[kind][SIX][origin][0]])
