"""Following a match by what the table shows: evidence in, moves, mistakes and doubts out."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import reduce
from math import inf
from typing import NamedTuple

from prehistoric.core.chance import throw_of
from prehistoric.core.events import Piece
from prehistoric.core.fault import Fault
from prehistoric.core.match import Match
from prehistoric.core.position import Correction
from prehistoric.core.step import Step
from prehistoric.session.session import Session
from prehistoric.vision.job import Job
from prehistoric.watching.evidence import Evidence
from prehistoric.watching.explaining import Faces, Play, board_game, plays
from prehistoric.watching.mistakes import diagnose, with_victims_standing
from prehistoric.watching.news import Doubt, Mistake, Played, PutRight
from prehistoric.watching.position import Table, as_table, table_of

# In strengths, as `Evidence.cost` counts. They were set on the tests' scenes and on clips of Ludo boards.
_FITS = 0.3  # A legal position may fit this much worse than the likeliest one.
_BEATS = 0.12  # It must fit this much better than any other that is as simple.
_EXACT = 0.01
_FURTHER = 0.1  # What each move or unseen throw costs, so that the simplest play is believed.

_MOST_MOVES = (2, 4)  # In one look: as many as pieces have moved, within these limits.
_MOST_THROWS = 12  # Four players can miss three times each.
_LAGGING = 12  # How many entries the match may be ahead of the table, by taps and computers' moves.


class Origin(NamedTuple):
    """A place in the log from which the table may have gone on, with entries that it takes for granted."""

    cursor: int
    starts: tuple[Play, ...]
    throws: tuple[Faces, ...]
    most_moves: int
    most_guesses: float = inf


class Verdict(NamedTuple):
    """What to tell of a frame. `table` is what it is taken to show, or None while that is in doubt."""

    table: Table | None
    news: Played | Mistake | PutRight | Doubt | None = None
    origin: Origin | None = None
    play: Play | None = None


class Follower:
    """The judge of what the table shows. It only reads the match, which taps may change at any time."""

    def __init__(self, match: Match, table: Table) -> None:
        self._match, self.table = match, table
        self.open: Mistake | Doubt | None = None
        """What people have been told, and have yet to settle."""
        self._throws: list[Faces] = []
        self._log = match.log[: match.cursor]
        self._on_trust = 0
        """How many of the match's last entries rest only on dice that were seen."""
        self._last: Origin | None = None
        self._throws_at_mistake = 0

    @property
    def match(self) -> Match:
        """The match without the throws that were logged on trust: one before them may have been missed."""
        return self._match.up_to(len(self._log)) if self._on_trust else self._match

    @property
    def agrees(self) -> bool:
        """Whether the table shows the match's position, with every move made that has been called."""
        step, request = self._match.step, Session(self._match).request()
        step = reduce(Step.after, request.forced if request else (), step)
        return not self.open and self.table == table_of(board_game(step), step.state)

    def saw_throw(self, faces: Faces) -> None:
        self._throws = [*self._throws, faces][-_MOST_THROWS:]

    def catch_up(self) -> bool:
        """Notice whether the match has changed from outside, and if so forget what that has overtaken."""
        match, known = self._match, len(self._log)
        if match.cursor == known + self._on_trust and match.log[:known] == self._log:
            return False
        is_seen = (
            match.cursor > known + self._on_trust and match.log[:known] == self._log and self._saw(known)
        )
        self._on_trust = match.cursor - known if is_seen else 0
        if is_seen:
            return False
        went_on = match.cursor > known and match.log[:known] == self._log
        if not (went_on and not any(map(match.needs_person, range(known, match.cursor)))):
            self._throws = []
        self._log, self._last = match.log[: match.cursor], None
        return True

    def _saw(self, known: int) -> bool:
        """Whether the match has gone on from this step by nothing but throws that were seen."""
        match, seen = self._match, (throw_of(*faces) for faces in self._throws if faces)
        entries = zip(match.steps[known : match.cursor], match.log[known : match.cursor], strict=True)
        throws = [entry for step, entry in entries if step.game.chance(step.state)]
        if not throws or match.game is not match.steps[known].game:
            return False
        return Play.at(match.step).table == Play.at(match.steps[known]).table and all(
            t in seen for t in throws
        )

    def judge(self, evidence: Evidence, *, dice_lie: bool) -> Job[Verdict]:
        """`dice_lie` says that the last throw that was seen is still on the table, so none followed it."""
        step = self.match.step
        game, now = board_game(step), Play.at(step)
        seen = evidence.position(self.table)
        table = as_table(game, step.state, seen.pieces)
        least = evidence.cost(table)
        if evidence.cost(now.table) <= least + _EXACT or table == now.table:
            if now.table != self.table or self.open:
                return Verdict(now.table, PutRight() if self.open else None)
            return (yield from self._move_in_place(evidence, now))
        if table == self.table and not (isinstance(self.open, Mistake) and not self.match.can_redo):
            return Verdict(table, PutRight() if isinstance(self.open, Doubt) else None)

        fewest, most = _MOST_MOVES
        moves = min(max((Counter(table) - Counter(now.table)).total(), fewest), most)
        onward = Origin(self.match.cursor, (now,), tuple(self._throws), moves)
        legal = yield from self._moves_from(onward, evidence, least, dice_lie=dice_lie)
        if verdict := self._best_of(onward, legal, evidence, least):
            return verdict
        nudged = with_victims_standing(game.board, self.table, table)
        for origin in self._other_origins(now) if nudged == table or self.open else ():
            found = yield from self._moves_from(origin, evidence, least, dice_lie=dice_lie)
            if verdict := self._best_of(origin, found, evidence, least):
                return verdict
        table = nudged
        if evidence.cost(now.table) < least + _FITS:
            if self.open or self.table != now.table:
                return Verdict(now.table, PutRight() if self.open else None)
            return Verdict(None)  # Too little has changed to say, or to take this frame as the pattern.
        if table == self.table or self._is_catching_up(table, now.table):
            return Verdict(table)
        return self._objection(evidence, seen.unsure, table, legal)

    def accept(self, verdict: Verdict) -> None:
        """People are being told of this verdict, and its entries are being played."""
        news, origin, play = verdict.news, verdict.origin, verdict.play
        if isinstance(news, Mistake | Doubt):
            self.open = news
        elif news or verdict.table != self.table:
            self.open = None
        self.table = verdict.table or self.table
        if isinstance(news, Played) and origin and play:
            self._log, self._on_trust = [*self.match.log[: news.cursor], *news.entries], 0
            self._throws = list(origin.throws[play.used :])
            self._last = Origin(
                origin.cursor, origin.starts, origin.throws[: play.used], play.moves, play.guesses
            )

    def _other_origins(self, now: Play) -> Iterable[Origin]:
        """Where else than from the match's position play may have gone on, the likeliest first."""
        cursor, throws = self.match.cursor, tuple(self._throws)
        if self._last:  # The piece was only resting, or its player has thought again.
            yield self._last._replace(
                throws=(*self._last.throws, *throws), most_moves=self._last.most_moves + bool(throws)
            )
        if isinstance(self.open, Mistake) and self.open.allow and self.open.allow.cursor == cursor:
            step = reduce(Step.after, self.open.allow.entries, now.step)
            since = tuple(self._throws[self._throws_at_mistake :])
            yield Origin(cursor, tuple(_anyones_turn(step, self.open.allow.entries)), since, 1)

    def _moves_from(
        self, origin: Origin, evidence: Evidence, least: float, *, dice_lie: bool
    ) -> Job[list[Play]]:
        """The plays that end with a move and square with the dice, up to the simplest that fits exactly."""
        found, enough = [], None
        for play, is_move in plays(origin.starts, origin.throws, origin.most_moves, evidence.untouched):
            yield 0.0
            if enough is not None and play.moves + play.guesses > enough:
                break
            rethrown = play.unseen or play.used < len(origin.throws)
            defies_die = dice_lie and origin.throws and play.guesses and rethrown
            if is_move and not defies_die and play.guesses <= origin.most_guesses:
                found.append(play)
                if evidence.cost(play.table) <= least + _EXACT and not play.teaches_guess:
                    enough = play.moves + play.guesses
        return found

    def _best_of(
        self, origin: Origin, found: Sequence[Play], evidence: Evidence, least: float
    ) -> Verdict | None:
        def score(play: Play) -> float:
            return evidence.cost(play.table) + _FURTHER * (play.moves + min(play.guesses, 1))

        now = table_of(board_game(self.match.step), self.match.state)
        fitting = [play for play in found if evidence.cost(play.table) <= least + _FITS and play.table != now]
        if not fitting:
            return None
        best = min(fitting, key=lambda play: (round(score(play), 3), play.teaches_guess, play.guesses))
        rivals = [(score(play), play.table) for play in fitting if play.table != best.table]
        rivals += [(evidence.cost(each) + _FURTHER, each) for each in (now, self.table) if each != best.table]
        runner_up, other = min(rivals)
        if runner_up < score(best) + _BEATS:
            return Verdict(None, self._question(evidence, best.table, other))
        if best.teaches_guess:
            arrived = next(iter(Counter(best.table) - Counter(now)))
            return Verdict(None, Doubt(arrived.field, needs_throw=True))
        return Verdict(best.table, Played(origin.cursor, best.entries), origin, best)

    def _move_in_place(self, evidence: Evidence, now: Play) -> Job[Verdict]:
        """A known throw can have one piece take another's place, and that one go where the first was."""
        origin, game = Origin(self.match.cursor, (now,), tuple(self._throws), 1), board_game(now.step)
        lifted = {piece for piece, n in Counter(now.table).items() if evidence.untouched(piece) < n}
        for play, is_move in plays([now], origin.throws, 1, evidence.untouched) if lifted else ():
            yield 0.0
            if play.guesses:
                break
            if is_move and play.table == now.table and not play.guessed:
                before = reduce(Step.after, play.entries[:-1], now.step)
                if (move := game.move_of(before.state, play.entries[-1])) and move.piece in lifted:
                    return Verdict(now.table, Played(origin.cursor, play.entries), origin, play)
        return Verdict(now.table)

    def _is_catching_up(self, table: Table, expected: Table) -> bool:
        """Whether people are bringing the table to where taps, Undo or a computer have taken the match."""
        steps = self.match.steps[max(self.match.cursor - _LAGGING, 0) : self.match.cursor]
        tables = [table_of(board_game(step), step.state) for step in steps if step.game is self.match.game]
        behind = tables[tables.index(self.table) :] if self.table in tables and self.table != expected else []
        allowed = reduce(Counter.__or__, map(Counter, (expected, self.table, *behind)))
        return not isinstance(self.open, Mistake) and not Counter(table) - allowed

    def _objection(
        self, evidence: Evidence, unsure: frozenset[str], table: Table, legal: Sequence[Play]
    ) -> Verdict:
        """A mistake if the table is plain to see, and else a question."""
        now = Play.at(self.match.step)
        arrived, left = Counter(table) - Counter(self.table), Counter(self.table) - Counter(table)
        touched = {piece.field for piece in (*arrived, *left)}
        if not all(map(evidence.is_plain, arrived)) or unsure & touched or evidence.misses_a_piece:
            nearest = min((now, *legal), key=lambda play: evidence.cost(play.table)).table
            return Verdict(None, self._question(evidence, table, self.table if nearest == table else nearest))
        mistake = diagnose(self.match.cursor, now, legal, self._throws, table)
        is_older = self.table != now.table and not any(piece in arrived for piece, _ in mistake.shifts)
        if is_older and not isinstance(self.open, Mistake):  # The move is right, but something else is not.
            return Verdict(None, self._question(evidence, table, as_shifted(table, mistake)))
        self._throws_at_mistake = len(self._throws)
        return Verdict(table, mistake)

    def _question(self, evidence: Evidence, one: Table, other: Table) -> Doubt | None:
        """About the smallest field that tells two tables apart, and that people have not spoken of."""
        board = board_game(self.match.step).board
        differing = [*(Counter(one) - Counter(other)), *(Counter(other) - Counter(one))]
        fields = [
            piece.field for piece in differing if piece.field in board and piece.field not in evidence.told
        ]
        if not fields:
            return None
        field = min(fields, key=lambda each: board[each].radius > 1.2 * min(board[f].radius for f in fields))
        game = board_game(self.match.step)
        kinds = dict.fromkeys(piece._replace(field=field) for piece in (*differing, *one))
        return Doubt(field, (*(piece for piece in kinds if field in game.places(piece)), None))


def as_shifted(table: Table, mistake: Mistake) -> Table:
    moved: Counter[Piece] = Counter(table) - Counter(piece for piece, _ in mistake.shifts)
    return tuple(
        sorted([*moved.elements(), *(piece._replace(field=field) for piece, field in mistake.shifts)])
    )


def _anyones_turn(step: Step, entries: tuple[str, ...]) -> Iterable[Play]:
    """After a mistake that people have let stand, only they know whose turn it is."""
    game = board_game(step)
    yield Play.at(step)._replace(entries=entries)
    for seat in game.seats:
        fix = Correction(game.position(step.state), seat).entry
        try:
            yield Play.at(step.after(fix))._replace(entries=(*entries, fix))
        except Fault:
            continue
