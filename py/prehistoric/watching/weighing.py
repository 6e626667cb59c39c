"""Which legal play fits a frame best, and whether it fits well enough to be believed."""

from collections import Counter
from collections.abc import Iterable, Sequence
from math import inf
from typing import Any, NamedTuple

from prehistoric.core.boardgame import BoardGame
from prehistoric.vision.job import Job
from prehistoric.watching.evidence import Evidence
from prehistoric.watching.explaining import Faces, Play, TooManyPlaysError, plays
from prehistoric.watching.news import Doubt, Mistake, Played, PutRight
from prehistoric.watching.position import Table

# In strengths, as `Evidence.cost` counts. They were set on the tests' scenes and on clips of Ludo boards.
FITS = 0.3  # A legal position may fit this much worse than the likeliest one.
EXACT = 0.01
_BEATS = 0.12  # It must fit this much better than any other that is as simple.
_FURTHER = 0.1  # What each move or unseen throw costs, so that the simplest play is believed.
_ALIKE_IN_SIZE = 1.2


class Origin(NamedTuple):
    """A place in the log from which the table may have gone on, with entries that it takes for granted."""

    cursor: int
    starts: tuple[Play, ...]
    throws: tuple[Faces, ...]
    most_moves: int
    most_guesses: float = inf
    allows: bool = False
    """Whether it takes a mistake as made."""


class Verdict(NamedTuple):
    """What to tell of a frame. `table` is what it is taken to show, or None while that is in doubt."""

    table: Table | None
    news: Played | Mistake | PutRight | Doubt | None = None
    origin: Origin | None = None
    play: Play | None = None
    alike: tuple[Play, ...] = ()
    """Other plays, as simple, that leave the same table but another state: a six may have been two threes."""


class Weighing:
    """The weighing of legal plays against one frame, whose likeliest table is `seen`.

    `dice_lie` says that the last throw that was read is still on the table, so that none has followed it.
    """

    def __init__(self, game: BoardGame[Any], evidence: Evidence, seen: Table, *, dice_lie: bool) -> None:
        self._game, self._evidence, self._dice_lie = game, evidence, dice_lie
        self._least = evidence.cost(seen)
        self.gave_up = False
        """Whether a search has been cut short, so that a legal play may have been overlooked."""

    def misfit(self, table: Table) -> float:
        return self._evidence.cost(table) - self._least

    def moves_from(self, origin: Origin) -> Job[list[Play]]:
        """The plays that end with a move and square with the dice, up to the simplest that fits exactly."""
        found, enough = list[Play](), inf
        unmoved = min((self.misfit(start.table) for start in origin.starts), default=0)
        is_bound = self._dice_lie and bool(origin.throws)
        search = plays(origin.starts, origin.throws, origin.most_moves, self._evidence.untouched, self.misfit)
        try:
            for play, is_move in search:
                yield 0.0
                depth, misfit = play.moves + play.guesses, self.misfit(play.table)
                if depth > min(enough - (misfit >= unmoved), origin.most_moves + origin.most_guesses):
                    break
                defies_die = is_move and is_bound and _is_far_fetched(origin, play)
                if is_move and not defies_die and play.guesses <= origin.most_guesses:
                    found.append(play)
                    enough = depth if misfit <= EXACT and not play.teaches_guess else enough
        except TooManyPlaysError:
            needs_more_dice = any(self._game.mid_move(play.step.state) for play in found)
            most_dice = max(self._game.dice_counts(), default=1)
            are_whole = all(len(faces or ()) >= most_dice for faces in origin.throws)
            self.gave_up |= needs_more_dice or not (is_bound and are_whole)
        return found

    def best_of(self, origin: Origin, found: Sequence[Play], now: Table, last: Table) -> Verdict | None:
        """The play to believe or to ask about, if any fits. The match has `now`, and `last` was last seen."""

        def score(play: Play) -> float:
            return self.misfit(play.table) + _FURTHER * (play.moves + min(play.guesses, 1))

        fitting = [play for play in found if self.misfit(play.table) <= FITS and play.table != now]
        if not fitting:
            return None
        best = min(fitting, key=lambda play: (round(score(play), 3), play.teaches_guess, play.guesses))
        rivals = [(score(play), play.table) for play in fitting if play.table != best.table]
        rivals += [(self.misfit(each) + _FURTHER, each) for each in (now, last) if each != best.table]
        runner_up, other = min(rivals)
        if runner_up < score(best) + _BEATS:
            return self.question(best.table, other)
        if best.teaches_guess:
            return ask_for_throw(now, best.table)
        alike = tuple(play for play in fitting if _looks_like(play, best))
        return Verdict(best.table, Played(origin.cursor, best.entries), origin, best, alike)

    def nearest(self, tables: Iterable[Table]) -> Table:
        return min(tables, key=self.misfit)

    def question(self, one: Table, other: Table) -> Verdict:
        """About the smallest field that tells two tables apart, and that people have not spoken of."""
        game, board = self._game, self._game.board
        differing = [*(Counter(one) - Counter(other)), *(Counter(other) - Counter(one))]
        fields = [
            each.field for each in differing if each.field in board and each.field not in self._evidence.told
        ]
        if not fields:
            return Verdict(None)
        smallest = min(board[each].radius for each in fields)
        field = next(each for each in fields if board[each].radius <= _ALIKE_IN_SIZE * smallest)
        kinds = dict.fromkeys(piece._replace(field=field) for piece in (*differing, *one))
        return Verdict(None, Doubt(field, (*(piece for piece in kinds if field in game.places(piece)), None)))


def _looks_like(play: Play, best: Play) -> bool:
    is_as_simple = play.moves <= best.moves and play.guesses <= best.guesses and not play.teaches_guess
    is_same = (play.table, play.used) == (best.table, best.used)
    return is_as_simple and is_same and play.step.state != best.step.state


def _is_far_fetched(origin: Origin, play: Play) -> bool:
    """Whether a play gets round the die that lies there, by a throw or a whole turn that nobody saw."""
    start = origin.starts[0]
    moves_twice = play.moves > (Counter(play.table) - Counter(start.table)).total()
    hides_a_turn = moves_twice and play.moves > 1 and play.step.state.turns > start.step.state.turns + 1
    return play.guesses > 0 and (play.unseen or play.used < len(origin.throws) or hides_a_turn)


def ask_for_throw(before: Table, after: Table) -> Verdict:
    return Verdict(None, Doubt(next(iter(Counter(after) - Counter(before))).field, needs_throw=True))
