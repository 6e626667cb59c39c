"""Following a map of tiles: what was laid, lifted or walked on, set against the rules."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import product
from typing import Any, NamedTuple

from prehistoric.core.boardgame import Attempt
from prehistoric.core.fault import Fault
from prehistoric.core.match import Match
from prehistoric.core.tilemap import BARE, MapView, TileMap
from prehistoric.vision.job import Job
from prehistoric.watching.explaining import board_game
from prehistoric.watching.map_evidence import MapEvidence
from prehistoric.watching.news import Doubt, Mistake, Played

# In likenesses, as `MapEvidence.costs` counts. They were set on the scenes of `benchmarks/tiles.py`.
_CHANGE, _FORBIDDEN = 0.05, 0.25  # What it costs to believe in a move, and in one against the rules.
_HELD = 0.2  # And that something is off the map.
_UNSEEN_HALF = 0.15  # A half seldom lies on its like so exactly that nothing changes.
_BEATS = 0.1  # By how much the best account must be better than the next.
_PLAIN = 0.35  # A field that costs more shows something strange.
_SUSPECTS = 6  # After a bump every cell has changed, so only those that fit worst are looked into.
_LAGGING = 12  # How many entries the match may be ahead of the table, by taps.


class Account(NamedTuple):
    """One way to explain a frame: the map that it would show, and the move that led there, if any."""

    cost: float
    view: MapView
    attempt: Attempt | None = None
    action: str | None = None


class MapVerdict(NamedTuple):
    """What to tell of a frame. `view` is set where the map is as the match has it, or is about to."""

    view: MapView | None = None
    news: Played | Mistake | Doubt | None = None


class MapJudge:
    """The judge of one frame's map, at the match's present step."""

    def __init__(self, match: Match, tiles: TileMap[Any, Any], evidence: MapEvidence) -> None:
        self.match, self.tiles, self.evidence = match, tiles, evidence
        self.step, self.game, self.now = match.step, board_game(match.step), tiles.view(match.state)

    def verdict(self) -> Job[MapVerdict]:
        accounts = [Account(self._cost(self.now), self.now)]
        accounts += (Account(self._cost(view) + _CHANGE, view) for view in self._lagging() - {self.now})
        accounts += (Account(self._cost(view) + _HELD, view) for view in self._while_held())
        for attempt in self._attempts():
            yield 0.0
            if account := self._account_of(attempt, to_beat=min(each.cost for each in accounts)):
                accounts.append(account)
        best, *others = sorted(accounts, key=lambda each: each.cost)
        rivals = [each for each in others if each.cost < best.cost + _BEATS]
        # A move needs no legal rival, and a mistake none that is innocent.
        is_open = any(each.action or (best.attempt and not each.attempt) for each in rivals)
        costs = self.evidence.costs(best.view)
        # One strange cell is a die or a crumb. Two may be a tile.
        if is_open or sum(cost > _PLAIN for cost in costs.values()) > 1 or not self._is_made_out(best):
            return MapVerdict(news=Doubt(max(costs, key=costs.__getitem__), needs_tap=True))
        if best.action:
            return MapVerdict(best.view, Played(self.match.cursor, (best.action,)))
        if best.attempt:
            return MapVerdict(news=self._mistake(best.attempt))
        return MapVerdict(self.now if best.view == self.now else None)

    def _is_made_out(self, account: Account) -> bool:
        """Unknown pictures fit something too. A tile needs one plain half, and to be called wrong, both."""
        if not account.attempt:
            return True
        piece, target = account.attempt
        if piece in self.now.walkers:
            return bool(account.action or self.evidence.surely_shows(account.view, piece.field))
        halves = [self.evidence.surely_shows(account.view, field) for field in (piece.field, target) if field]
        return True in halves and bool(account.action or False not in halves)

    def _cost(self, view: MapView) -> float:
        return sum(self.evidence.costs(view).values())

    def _lagging(self) -> set[MapView]:
        """What the map may show while people have yet to copy their taps."""
        match, now, before = self.match, self.now, self.evidence.before
        if not self.evidence.touched:
            return {before}
        recent = match.steps[max(match.cursor - _LAGGING, 0) : match.cursor]
        earlier = [self.tiles.view(step.state) for step in recent if step.game is self.game]
        behind = earlier[earlier.index(before) :] if before in earlier and before != now else []
        return {before, *behind}

    def _while_held(self) -> Iterator[MapView]:
        """What the map may show while somebody holds a tile or a walker, and thinks."""
        if self.evidence.touched:
            yield from self.tiles.lifted_views(self.step.state)
            for held in self.now.walkers:
                yield self.now._replace(walkers=tuple(each for each in self.now.walkers if each != held))

    def _attempts(self) -> Iterator[Attempt]:
        """Each tile that the changed cells may show, and each walker's step from one of them to another."""
        evidence, costs = self.evidence, self.evidence.costs(self.now)
        suspects = sorted(evidence.touched, key=lambda field: -costs[field])[:_SUSPECTS]
        pairs = {(min(one, other), max(one, other)) for one in suspects for other in self.tiles.fields[one]}
        for one, other in sorted(pairs):
            for first, second in product(evidence.plausible(one), evidence.plausible(other)):
                if BARE not in (first, second):
                    yield self.tiles.attempt((one, first), (other, second))
        for walker in self.now.walkers:
            if walker.field in evidence.touched:
                yield from (Attempt(walker, field) for field in suspects if field != walker.field)

    def _account_of(self, attempt: Attempt, to_beat: float) -> Account | None:
        state = self.step.state
        after = self.tiles.regardless(state, attempt)
        if after is None or after == state:
            return None
        view = self.tiles.view(after)
        unseen = {attempt.piece.field, attempt.target} - set(self.evidence.touched)
        cost = self._cost(view) + _CHANGE + _UNSEEN_HALF * len(unseen)
        if cost > to_beat + _BEATS:
            return None
        action = self.game.action_for(state, attempt)
        if action and action in self.step.decisions:
            return Account(cost, view, attempt, action)
        return Account(cost + _FORBIDDEN, view, attempt)

    def _mistake(self, attempt: Attempt) -> Mistake:
        """People may allow it as the turn's action where the game can land it so, or else as a Fix."""
        state, (piece, target) = self.step.state, attempt
        shifts = (
            ((piece._replace(field=target), piece.field),) if target and piece in self.now.walkers else ()
        )
        fix = self.match.correction(self.game.position(self.tiles.regardless(state, attempt)))
        entry = next(filter(self._can_stand, (attempt.entry, fix)), None)
        allow = Played(self.match.cursor, (entry,)) if entry else None
        return Mistake(self.game.attempt_refusal(state, attempt), (), shifts, allow)

    def _can_stand(self, entry: str) -> bool:
        with suppress(Fault):
            return bool(self.step.after(entry))
        return False
