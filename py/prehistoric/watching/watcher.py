"""Watching a table through a camera: frames in, news out. It needs numpy, and keeps no frame."""

from collections.abc import Sequence
from math import inf

from prehistoric.core.board import Point
from prehistoric.core.boardgame import BoardGame
from prehistoric.core.device import Pixels
from prehistoric.core.events import Piece
from prehistoric.core.fault import Fault
from prehistoric.core.match import Match
from prehistoric.vision.job import Job
from prehistoric.vision.pixels import Pyramid
from prehistoric.vision.thumbnail import Thumbnail
from prehistoric.vision.tracking.locating import Retake
from prehistoric.vision.tracking.motion import MotionSensor
from prehistoric.vision.tracking.pieces import PieceReader
from prehistoric.vision.tracking.throws import DiceSpotter
from prehistoric.vision.tracking.tracker import Overhead
from prehistoric.watching.evidence import Evidence
from prehistoric.watching.explaining import board_game
from prehistoric.watching.follower import Follower
from prehistoric.watching.news import Doubt, Lost, Mistake, News, Thrown, WatchState
from prehistoric.watching.photo import first_sight, tracker_for
from prehistoric.watching.position import SeenPosition, as_table, colours_in_box, piece_sets
from prehistoric.watching.throws import ThrowReader
from prehistoric.watching.weighing import Verdict

# In seconds.
_AT_REST = 0.15  # How long nothing must have moved before the table is read.
_RESTLESS = 2.5  # A table that never comes to rest is read this often, and a board is sought as often.
_PATIENCE = 2.0  # How long a wrong table must stand: a hand may be on its way back for the victim.
_HAND_AT_REST = 3.0  # How long a hand must lie still before the rest of the board is believed.
_NO_HAND = 6.0  # What lies quite still for so long is a mug, or the place where an arm lay.
_OUT_OF_SIGHT = 2.0  # How long the board must be gone before that is told.


class Watcher:
    """The watcher of one match's table. `pictures` are the ways in which its board may look when empty.

    Until `confirm` is called, it only finds the board and keeps a `proposal` of where the pieces stand.
    """

    def __init__(self, match: Match, pictures: Sequence[Pixels]) -> None:
        self._match, self._game = match, board_game(match.step)
        self._tracker = tracker_for(self._game, match.state, pictures)
        self._motion: MotionSensor | None = None
        self._throws: ThrowReader | None = None
        self._reader: PieceReader | None = None
        self._follower: Follower | None = None
        self._proposed_from: Overhead | None = None
        self._evidence: Evidence | None = None
        self._waiting: tuple[Verdict, float] | None = None
        self._moved_at = self._calm_at = -_RESTLESS
        self._lost_at = inf
        self.advice: Fault | None = None
        """What to change so that the board can be seen, while it cannot."""
        self.proposal: SeenPosition | None = None

    @property
    def state(self) -> WatchState:
        if self.advice or not self._motion or not self._tracker.found:
            return "seeking"
        if not self._follower or isinstance(self._follower.open, Doubt):
            return "asking"
        covered = self._motion.stirred or (self._evidence and self._evidence.reading.covered)
        return "covered" if covered else "steady"

    @property
    def outline(self) -> tuple[Point, ...]:
        """The board's corners in the frame's pixels, or none."""
        return self._tracker.outline()

    def place(self, field: str) -> tuple[float, float, float] | None:
        """A field's middle and radius in the frame's pixels."""
        return self._tracker.place(field)

    @property
    def agrees(self) -> bool:
        """Whether the table was last seen to show the match's position, with no called move left to make."""
        return self._follower is not None and not self._waiting and self._follower.agrees

    def confirm(self, pieces: Sequence[Piece]) -> None:
        """People say that these pieces stand in the proposal's frame or, if there is none, in the next."""
        self._follower = Follower(self._match, as_table(self._game, self._match.state, pieces))
        self._reader = self._evidence = self._waiting = self.proposal = None

    def look(self, frame: Pixels, at: float) -> Job[list[News]]:
        """What one more frame tells. `at` is its time in seconds. Play each `Played` before the next."""
        if self._match.game is not self._game:  # The match has gone over to Helper, or come back.
            if not isinstance(self._match.game, BoardGame):
                return []
            self._game = self._match.game
        (motion, throws), pyramid, news = self._sense(frame), Pyramid(frame), list[News]()
        has_gone_on = self._follower and self._follower.catch_up() and not motion.stirred
        is_due = self._is_due(motion, at) or self._drops_a_ghost(at)
        if is_due:
            lay = self._tracker.found
            yield from self._read(pyramid, at)
            if lay and self._tracker.found is not lay:  # A bump moves every printed thing that is like a die.
                throws.spotter.overlook_changes()
            motion.mark_read(self.outline)
        if self._follower:
            strangers = self._reader.strangers if self._reader and not self.advice else None
            is_ahead = self._follower.has_unplayed_throws
            for faces in (yield from throws.look(pyramid, at, strangers, is_ahead=is_ahead)):
                self._follower.saw_throw(faces)
                news += [Thrown(faces)] if faces else []
        if self._follower and self._evidence and (is_due or has_gone_on) and not self.advice:
            yield from self._judge(self._follower, self._evidence, at)
        if self.advice and at >= self._lost_at:
            self._lost_at = inf
            news.append(Lost(self.advice))
        if self._waiting and at >= self._waiting[1] and (is_due or not motion.stirred):
            news += self._tell(self._waiting[0])
        return news

    def answer(self, piece: Piece | None) -> Job[list[News]]:
        """People say what stands on the field in doubt."""
        follower, evidence = self._follower, self._evidence
        if not (follower and evidence and isinstance(follower.open, Doubt)):
            return []
        evidence.tell(follower.open.field, piece)
        return self._tell((yield from follower.judge(evidence, dice_lie=self._dice_lie)))

    def _sense(self, frame: Pixels) -> tuple[MotionSensor, ThrowReader]:
        thumbnail = Thumbnail(frame)
        if not (self._motion and self._throws) or self._motion.thumbnail.sums.shape != thumbnail.sums.shape:
            self._motion = MotionSensor(thumbnail)
            self._throws = ThrowReader(self._match, DiceSpotter(self._motion))
        self._motion.sense(thumbnail)
        return self._motion, self._throws

    @property
    def _dice_lie(self) -> bool:
        return bool(self._throws and self._throws.last_lies)

    def _is_due(self, motion: MotionSensor, at: float) -> bool:
        """Whether this frame is to be read: the table has come to rest, or has not for too long."""
        self._moved_at = at if motion.moving else self._moved_at
        self._calm_at = self._calm_at if motion.stirred or self.advice else at
        return (motion.stirred and at - self._moved_at >= _AT_REST) or at - self._calm_at >= _RESTLESS

    def _drops_a_ghost(self, at: float) -> bool:
        """Stop taking a lasting change beside the board for a hand. It would hide outer fields for ever."""
        is_ghost = self._evidence and self._evidence.reading.hand_near and at - self._moved_at >= _NO_HAND
        if not (is_ghost and self._reader):
            return False
        self._reader.forget_surroundings()
        self._moved_at = at
        return True

    def _read(self, frame: Pyramid, at: float) -> Job[None]:
        game, state, self._calm_at = self._game, self._match.state, at
        try:
            overhead = yield from self._overhead(frame)
        except Retake as retake:
            self._lost_at = self._lost_at if self.advice else at + _OUT_OF_SIGHT
            self.advice, self.proposal, self._waiting = retake, None, None
            return
        if not self._follower:
            proposal = yield from first_sight(game, state, overhead)
            self.advice, self.proposal, self._proposed_from = None, proposal, overhead
            return
        if not self._reader:
            reader = PieceReader(piece_sets(game, state, by_kind=True), colours_in_box(game, state))
            yield from reader.learn(self._proposed_from or overhead, self._follower.table)
            self._reader, self._proposed_from = reader, None
        reading = yield from self._reader.read(overhead, self._throws.spotter.lying if self._throws else ())
        self.advice, self._evidence = None, Evidence(game, reading)

    def _overhead(self, frame: Pyramid) -> Job[Overhead]:
        return self._tracker.overhead(frame)

    def _judge(self, follower: Follower, evidence: Evidence, at: float) -> Job[None]:
        """Decide what to tell, and when."""
        step = self._match.step
        verdict = yield from follower.judge(evidence, dice_lie=self._dice_lie)
        objects = isinstance(verdict.news, Mistake | Doubt)
        is_clear = not (evidence.reading.hand_near if objects else evidence.reading.covered)
        hidden = evidence.reading.covered & {
            piece.field for piece in {*(verdict.table or ())} ^ {*follower.table}
        }
        if self._match.step is not step or hidden:
            self._waiting = None
        else:
            calm = is_clear and not (self._motion and self._motion.moving)
            due = at + (_PATIENCE * objects if calm else _HAND_AT_REST)
            earlier = self._waiting[1] if self._waiting and self._waiting[0][:2] == verdict[:2] else due
            self._waiting = verdict, min(due, earlier)

    def _tell(self, verdict: Verdict) -> list[News]:
        assert self._follower
        assert self._reader
        is_new, self._waiting = verdict.news not in (None, self._follower.open), None
        self._follower.accept(verdict)
        if verdict.table:
            self._reader.remember(verdict.table)
        return [verdict.news] if verdict.news and is_new else []
