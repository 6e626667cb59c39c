"""Watching a table that has a map of tiles besides its pawns. It needs numpy."""

from collections.abc import Sequence

from prehistoric.core.device import Pixels
from prehistoric.core.match import Match
from prehistoric.core.step import Step
from prehistoric.core.tilemap import MapView, tile_map_of
from prehistoric.vision.detections import CellSeen
from prehistoric.vision.job import Job
from prehistoric.vision.pixels import Pyramid
from prehistoric.vision.tracking.tiles import TileReader
from prehistoric.vision.tracking.tracker import Overhead
from prehistoric.watching.map_evidence import MapEvidence
from prehistoric.watching.map_follower import MapJudge, MapVerdict
from prehistoric.watching.news import Doubt, Mistake, News, Played, PutRight, WatchState
from prehistoric.watching.watcher import Watcher

# In seconds.
_PATIENCE = 2.0  # How long a wrong map must stand: people try a tile here and there.
_HAND_AT_REST = 3.0  # How long a hand must lie still before a move beside it is believed.


class TileWatcher(Watcher):
    """A watcher that also follows the tiles and whoever walks on them. `box` is a strip of their pictures."""

    def __init__(self, match: Match, pictures: Sequence[Pixels], box: Pixels) -> None:
        super().__init__(match, pictures)
        self._map = tile_map_of(match.game)
        self._tiles = TileReader(box, list(self._map.fields))
        self._remembered: MapView | None = None
        self._cells: list[CellSeen] = []
        self._judged: Step | None = None
        self._pending: tuple[MapVerdict, float] | None = None
        self._objection: Mistake | Doubt | None = None
        self._map_agrees = False

    @property
    def state(self) -> WatchState:
        state = super().state
        return "asking" if state == "steady" and isinstance(self._objection, Doubt) else state

    @property
    def agrees(self) -> bool:
        return super().agrees and self._map_agrees and not self._pending

    def look(self, frame: Pixels, at: float) -> Job[list[News]]:
        step = self._match.step
        if isinstance(self._objection, Doubt) and self._judged and self._judged is not step:
            self._remember(self._map.view(step.state))  # People have had their say.
        news = yield from super().look(frame, at)
        pawn_comes_first = self._waiting or any(isinstance(each, Played) for each in news)
        is_following = self._follower and self._cells and not self.advice and self._match.game is self._game
        if pawn_comes_first or not is_following:
            return news
        if self._judged is not self._match.step:
            yield from self._judge_map(at)
        is_still = self._motion and not self._motion.stirred
        if self._pending and is_still and at >= self._pending[1] and self._judged is self._match.step:
            news += self._tell_of_map(self._pending[0])
        return news

    def _overhead(self, frame: Pyramid) -> Job[Overhead]:
        """The map is read here, and then shown bare, so that no tile passes for a pawn or a hand."""
        overhead = yield from super()._overhead(frame)
        self._cells = yield from self._tiles.read(frame, overhead.found)
        self._judged = None
        return self._tiles.without_map(overhead)

    def _judge_map(self, at: float) -> Job[None]:
        step = self._match.step
        before = self._remembered or self._map.view(step.state)
        verdict = yield from MapJudge(self._match, self._map, MapEvidence(self._cells, before)).verdict()
        objects, has_hand = isinstance(verdict.news, Mistake | Doubt), self._has_hand
        self._judged, self._map_agrees = step, False
        if objects and has_hand:
            self._pending = None
        elif not (self._pending and self._pending[0] == verdict):
            self._pending = verdict, at + (_HAND_AT_REST if has_hand else _PATIENCE * objects)

    @property
    def _has_hand(self) -> bool:
        return bool(self._evidence and self._evidence.reading.covered)

    def _tell_of_map(self, verdict: MapVerdict) -> list[News]:
        news, told, self._pending = verdict.news, self._objection, None
        self._objection = news if isinstance(news, Mistake | Doubt) else None
        self._map_agrees = verdict.view is not None
        if verdict.view:
            self._remember(verdict.view)
        if news is None:
            return [PutRight()] if told else []
        return [] if news == told else [news]

    def _remember(self, view: MapView) -> None:
        self._tiles.remember()
        self._remembered, self._objection = view, None
        self._cells = [cell._replace(fits=()) for cell in self._cells]
