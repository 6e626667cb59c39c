"""Following a match by what the table shows: evidence in, moves, mistakes and doubts out."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import reduce
from itertools import pairwise, takewhile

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
from prehistoric.watching.weighing import EXACT, FITS, Origin, Verdict, Weighing, ask_for_throw

_MOST_MOVES = (2, 4)  # In one look: as many as pieces have moved, within these limits.
_MOST_THROWS = 12  # Four players can miss three times each.
_MOST_CREDIT, _DEFIED = 5, -2
_LAGGING = 12  # How many entries the match may be ahead of the table, by taps and computers' moves.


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
        self._alike: tuple[int, tuple[Play, ...]] = 0, ()
        """What else the last move may have been, as plays from this place in the log."""
        self._throws_at_mistake = 0
        self._die_credit = 1
        """How well the dice that were read have agreed with the moves. Numerals are misread as pips."""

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

    @property
    def has_unplayed_throws(self) -> bool:
        return bool(self._throws)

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
        if not (went_on and all(map(self._is_the_apps, range(known, match.cursor)))):
            self._last, self._alike = None, (0, ())
        self._log = match.log[: match.cursor]
        return True

    def _is_the_apps(self, index: int) -> bool:
        """Whether the app may have made this entry by itself. It can have taken a turn for over too soon."""
        match, (game, state, *_) = self._match, self._match.steps[index]
        if chance := game.chance(state):
            return match.log[index] in chance.outcomes and not game.setup.player(game.actor(state)).real_dice
        return match.log[index] in game.actions(state) and not match.needs_person(index)

    def _saw(self, known: int) -> bool:
        """Whether the match has gone on from this step only by throws that were seen, and forced moves."""
        match, seen = self._match, (throw_of(*faces) for faces in self._throws if faces)
        entries = zip(match.steps[known : match.cursor], match.log[known : match.cursor], strict=True)
        throws = [entry for step, entry in entries if step.game.chance(step.state)]
        # A computer's decision holds only for the throw that was logged.
        if not throws or match.step.intended or match.game is not match.steps[known].game:
            return False
        tables = [Play.at(step).table for step in match.steps[known : match.cursor + 1]]
        moves = (n for n, (old, new) in enumerate(pairwise(tables), known) if old != new)
        return all(map(self._is_the_apps, moves)) and all(throw in seen for throw in throws)

    def judge(self, evidence: Evidence, *, dice_lie: bool) -> Job[Verdict]:
        """`dice_lie` says that the last throw that was seen is still on the table, so none followed it."""
        verdict = yield from self._judge(evidence, dice_lie=dice_lie)
        news, log = verdict.news, self._match.log[: self._match.cursor]
        if isinstance(news, Played) and tuple(log[news.cursor :][: len(news.entries)]) == news.entries:
            return verdict._replace(news=PutRight() if self.open else None)  # It was logged on trust.
        return verdict

    def _judge(self, evidence: Evidence, *, dice_lie: bool) -> Job[Verdict]:
        step = self.match.step
        game, now = board_game(step), Play.at(step)
        seen = evidence.position(self.table)
        table = as_table(game, step.state, seen.pieces)
        # Picking up the die does not make a miscount right.
        stands = isinstance(self.open, Mistake) and table == self.table
        weighing = Weighing(game, evidence, table, dice_lie=stands or (dice_lie and self._die_credit > 0))
        if weighing.misfit(now.table) <= EXACT:
            return self._settled(now) or (yield from self._move_in_place(evidence, now))
        if table == self.table and not (stands and not self.match.can_redo):
            return Verdict(table, PutRight() if isinstance(self.open, Doubt) else None)

        if evidence.reading.covered:
            return (yield from self._round_a_hand(weighing, now))
        return (yield from self._changed(weighing, evidence, seen.unsure, table))

    def _round_a_hand(self, weighing: Weighing, now: Play) -> Job[Verdict]:
        """Anything may be under a hand, so only one plain move is looked for."""
        origin = Origin(self.match.cursor, (now,), tuple(self._throws), most_moves=1, most_guesses=1)
        verdict = yield from self._best_from(weighing, self._with_alike(origin), now)
        return verdict if verdict and verdict.table else Verdict(None)

    def _changed(
        self, weighing: Weighing, evidence: Evidence, unsure: frozenset[str], table: Table
    ) -> Job[Verdict]:
        """What to make of a table in full view that is not the match's."""
        now = Play.at(self.match.step)
        shoved = with_victims_standing(board_game(now.step).board, self.table, table)
        legal, verdict = yield from self._explain(weighing, now, table, only_onward=shoved != table)
        if verdict:
            return verdict
        if weighing.misfit(now.table) < FITS:  # Such a frame must not become the pattern for later ones.
            return self._settled(now) or Verdict(None)
        if shoved == self.table or self._is_catching_up(shoved, now.table):
            return Verdict(shoved)
        if weighing.gave_up:
            return ask_for_throw(self.table, shoved)
        if not self._is_plain(evidence, unsure, shoved):
            nearest = weighing.nearest(play.table for play in (now, *legal))
            return weighing.question(shoved, self.table if nearest == shoved else nearest)
        return self._objection(weighing, now, shoved, legal)

    def _settled(self, now: Play) -> Verdict | None:
        """That the table shows the match's position, if that is news."""
        if self.open or self.table != now.table:
            return Verdict(now.table, PutRight() if self.open else None)
        return None

    def _explain(
        self, weighing: Weighing, now: Play, table: Table, *, only_onward: bool
    ) -> Job[tuple[list[Play], Verdict | None]]:
        """The legal moves from the match's position, and what to make of the first origin that fits."""
        fewest, most = _MOST_MOVES
        moves = min(max((Counter(table) - Counter(now.table)).total(), fewest), most)
        onward = Origin(self.match.cursor, (now,), tuple(self._throws), moves)
        if self._alike[1] and (
            verdict := (yield from self._best_from(weighing, self._with_alike(onward), now))
        ):
            return [], verdict
        legal = yield from weighing.moves_from(onward)
        verdict = weighing.best_of(onward, legal, now.table, self.table)
        for origin in () if only_onward and not self.open else self._other_origins(now):
            if verdict:
                break
            verdict = yield from self._best_from(weighing, origin, now)
        return legal, verdict

    def _best_from(self, weighing: Weighing, origin: Origin, now: Play) -> Job[Verdict | None]:
        return weighing.best_of(origin, (yield from weighing.moves_from(origin)), now.table, self.table)

    def _with_alike(self, onward: Origin) -> Origin:
        """The origin at the match's position, with all else that the last move may have been."""
        (cursor, others), (now,) = self._alike, onward.starts
        if not others:
            return onward
        logged = now._replace(entries=tuple(self.match.log[cursor : onward.cursor]))
        return onward._replace(cursor=cursor, starts=(logged, *others))

    def accept(self, verdict: Verdict) -> None:
        """People are being told of this verdict, and its entries are being played."""
        news, origin, play = verdict.news, verdict.origin, verdict.play
        self._die_credit = min(max(self._die_credit + self._die_gain(verdict), -_MOST_CREDIT), _MOST_CREDIT)
        if isinstance(news, Mistake | Doubt):
            self.open = news
        elif news or verdict.table != self.table:
            self.open = None
        self.table = verdict.table or self.table
        if origin and play:
            self._log, self._on_trust = [*self._match.log[: origin.cursor], *play.entries], 0
            self._throws = list(origin.throws[play.used :])
            self._last = Origin(
                origin.cursor, origin.starts, origin.throws[: play.used], play.moves, play.guesses
            )
            self._alike = _where_they_part(origin.cursor, play, verdict.alike)

    def _die_gain(self, verdict: Verdict) -> int:
        """A die that was read gains credit by a move that fits it, and loses more by one that defies it."""
        origin, play = verdict.origin, verdict.play
        if not self._throws or not (play or isinstance(verdict.news, PutRight)):
            return 0
        if isinstance(self.open, Mistake):
            is_passed_over = origin and play and (origin.allows or (play.guesses and play.moves > 1))
            return _DEFIED if is_passed_over or self.open.pieces == verdict.table else 0
        if play and play.guessed:
            return _DEFIED if play.used < len(self._throws) else 0
        return 1 if play else 0

    def _other_origins(self, now: Play) -> Iterable[Origin]:
        """Where else than from the match's position play may have gone on, the likeliest first."""
        cursor, throws = self.match.cursor, tuple(self._throws)
        if self._on_trust:
            yield Origin(self._match.cursor, (Play.at(self._match.step),), (), 1, most_guesses=0)
        if self._last:  # The piece was only resting, or its player has thought again.
            yield self._last._replace(
                throws=(*self._last.throws, *throws), most_moves=self._last.most_moves + bool(throws)
            )
        game, state = board_game(now.step), now.step.state
        if len(throws) > _MOST_MOVES[0] and len(throws[-1] or ()) >= max(game.dice_counts(), default=0):
            yield Origin(cursor, (now,), throws[-1:], 1)  # Of many lost throws, some will have been missed.
        awaits_move = game.setup.player(game.actor(state)).real_dice and not game.chance(state)
        if self._last and throws and not self.open and awaits_move and not now.step.over:
            # The dice have been thrown again, so the turn has ended in some way that the table did not show.
            fix = Correction(game.position(state), game.seats[game.next_turn(state)[0]]).entry
            yield Origin(cursor, tuple(_corrected(now.step, (), [fix])), throws, 1)
        if isinstance(self.open, Mistake) and len(throws) > self._throws_at_mistake:
            yield Origin(cursor, (now,), throws[: self._throws_at_mistake], 1)  # It is put right after all.
        if isinstance(self.open, Mistake) and self.open.allow and self.open.allow.cursor == cursor:
            step = reduce(Step.after, self.open.allow.entries, now.step)
            since = tuple(self._throws[self._throws_at_mistake :])
            yield Origin(cursor, tuple(_anyones_turn(step, self.open.allow.entries)), since, 1, allows=True)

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

    def _is_plain(self, evidence: Evidence, unsure: frozenset[str], table: Table) -> bool:
        """Whether the change to this table is beyond doubt, so that somebody may be told that it is wrong."""
        arrived, left = Counter(table) - Counter(self.table), Counter(self.table) - Counter(table)
        is_doubted = any(piece.field in unsure for piece in (*arrived, *left))
        return all(map(evidence.is_plain, arrived)) and not is_doubted and not evidence.misses_a_piece(table)

    def _objection(self, weighing: Weighing, now: Play, table: Table, legal: Sequence[Play]) -> Verdict:
        mistake = diagnose(self.match.cursor, now, legal, self._throws, table)
        arrived = Counter(table) - Counter(self.table)
        is_older = self.table != now.table and not any(piece in arrived for piece, _ in mistake.shifts)
        if is_older and not isinstance(self.open, Mistake):  # The move is right, but something else is not.
            return weighing.question(table, _put_right(table, mistake))
        self._throws_at_mistake = len(self._throws)
        return Verdict(table, mistake)


def _where_they_part(cursor: int, logged: Play, others: Sequence[Play]) -> tuple[int, tuple[Play, ...]]:
    """The place in the log up to which these plays agree, and the others as starts from there."""
    columns = zip(*(play.entries for play in (logged, *others)), strict=False)
    shared = len(list(takewhile(lambda column: len(set(column)) == 1, columns)))
    starts = (Play.at(p.step)._replace(entries=p.entries[shared:], guessed=p.guessed) for p in others)
    return cursor + shared, tuple(start for start in starts if len(start.entries) <= _LAGGING)


def _put_right(table: Table, mistake: Mistake) -> Table:
    moved: Counter[Piece] = Counter(table) - Counter(piece for piece, _ in mistake.shifts)
    return tuple(
        sorted([*moved.elements(), *(piece._replace(field=field) for piece, field in mistake.shifts)])
    )


def _anyones_turn(step: Step, entries: tuple[str, ...]) -> Iterable[Play]:
    """After a mistake that people have let stand, only they know whose turn it is."""
    game = board_game(step)
    yield Play.at(step)._replace(entries=entries)
    yield from _corrected(step, entries, (Correction(game.position(step.state), s).entry for s in game.seats))


def _corrected(step: Step, entries: tuple[str, ...], fixes: Iterable[str]) -> Iterable[Play]:
    for fix in fixes:
        try:
            yield Play.at(step.after(fix))._replace(entries=(*entries, fix))
        except Fault:
            continue
