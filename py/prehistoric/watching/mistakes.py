"""What is wrong with a table that no legal play leads to, and where each piece belongs."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import takewhile
from math import dist

from prehistoric.core.board import Board
from prehistoric.core.boardgame import Attempt
from prehistoric.core.events import Piece
from prehistoric.core.fault import N_, Fault, Refusal
from prehistoric.core.match import Match
from prehistoric.core.position import Correction
from prehistoric.core.step import Step
from prehistoric.watching.explaining import Faces, Play, TooManyPlaysError, board_game, plays
from prehistoric.watching.news import Mistake, Played
from prehistoric.watching.position import (
    Table,
    as_table,
    position_of,
    shifts_between,
    steps_between,
    table_of,
)

LEFT_STANDING = Refusal("ALL-3", N_("The move is not finished: one more piece has to go to its place."))
OUT_OF_TURN = Refusal("ALL-1", N_("It is another player's turn."))
NO_THROW_FITS = Refusal("ALL-3", N_("No throw leads to that field."))
ELSEWHERE = Refusal("ALL-3", N_("That piece belongs on another field."))
_NEXT_FIELD = 3.6  # In radii.


def mistake_in(match: Match, pieces: Sequence[Piece]) -> Mistake | None:
    """What is wrong with the pieces in one photo; None if one legal move may have led to them."""
    start = Play.at(match.step)
    table = as_table(board_game(match.step), match.state, pieces)
    kept = Counter(start.table) & Counter(table)
    try:
        legal = [play for play, is_move in plays([start], (), 1, kept.__getitem__) if is_move]
    except TooManyPlaysError:
        return None
    if any(play.table == table for play in (start, *legal)):
        return None
    return diagnose(match.cursor, start, legal, (), table)


def diagnose(
    cursor: int, start: Play, legal: Sequence[Play], throws: Sequence[Faces], table: Table
) -> Mistake:
    """The mistake that took the table from `start`, where the `legal` moves were open."""
    game, thrown = board_game(start.step), _after_throws(start, throws)
    moved = list(shifts_between(game, start.table, table))
    lifted = Counter(piece for piece, _ in moved)

    def distance(play: Play) -> tuple[int, int, int]:
        shifts = list(shifts_between(game, table, play.table))
        return len(shifts), play.guesses, sum(abs(steps_between(game, *shift) or 99) for shift in shifts)

    meant = [play for play in legal if play.moves == 1 and _first_lifted(start, play) in lifted]
    begun = [play for play in meant if not Counter(table) - Counter(start.table) - Counter(play.table)]
    # Without a throw, nobody can say which field was meant.
    nearest = min(begun or [play for play in meant if not play.guessed], key=distance, default=start)
    movers = game.movers(thrown.step.state)
    attempts = sorted((Attempt(*shift) for shift in moved), key=lambda each: each.piece.owner not in movers)
    refusal = LEFT_STANDING if begun else _refusal(thrown.step, attempts)
    allow = next(_ways_to_allow(thrown, attempts, table), None)
    shifts = tuple(shifts_between(game, table, nearest.table))
    return Mistake(refusal, table, shifts, None if allow is None else Played(cursor, allow))


def with_victims_standing(board: Board, before: Table, after: Table) -> Table:
    """A piece that has only been shoved aside by another is still on its field, not on the next one."""
    come, table = Counter(after) - Counter(before), list(after)
    for victim in Counter(before) - Counter(after):
        if victim.field in board and any(p.field == victim.field and p.owner != victim.owner for p in come):
            here = board[victim.field]
            for piece in come:
                is_it = piece._replace(field=here.id) == victim and piece in table and piece.field in board
                if is_it and dist(here.at, board[piece.field].at) < _NEXT_FIELD * here.radius:
                    table[table.index(piece)] = victim
                    break
    return tuple(sorted(table))


def _first_lifted(start: Play, play: Play) -> Piece | None:
    step, game = start.step, board_game(start.step)
    for entry in play.entries:
        if not game.chance(step.state) and (move := game.move_of(step.state, entry)):
            return move.piece
        step = step.after(entry)
    return None


def _after_throws(start: Play, throws: Sequence[Faces]) -> Play:
    """The play that has lost every throw that was seen but the last, if there is one."""
    known = takewhile(
        lambda play: not play.guesses, (play for play, _ in plays([start], throws, 1, lambda _: 99))
    )
    return next((play for play in known if play.used == len(throws) and not play.guessed), start)


def _refusal(step: Step, attempts: Sequence[Attempt]) -> Refusal:
    game, movable = board_game(step), step.movable
    if not attempts or (len(attempts) > 1 and attempts[0].target not in [a.piece.field for a in attempts]):
        return ELSEWHERE
    if movable is not None:
        return game.attempt_refusal(movable, attempts[0])
    if attempts[0].piece.owner not in game.movers(step.state):
        return OUT_OF_TURN
    is_real = game.setup.player(game.actor(step.state)).real_dice
    return NO_THROW_FITS if is_real else game.attempt_refusal(step.state, attempts[0])


def _ways_to_allow(thrown: Play, attempts: Sequence[Attempt], table: Table) -> Iterator[tuple[str, ...]]:
    """As the move that was tried, if the game can land it so; or else as a Fix."""
    step, game = thrown.step, board_game(thrown.step)
    has_played = any(each.piece.owner in game.movers(step.state) for each in attempts)
    turn = game.seats[game.next_turn(step.state)[0] if has_played else step.state.turn]
    fix = Correction(position_of(game, step.state, table), turn, () if has_played else step.unplayed)
    for entry in (*(each.entry for each in attempts), fix.entry):
        try:
            after = step.after(entry)
        except Fault:
            continue
        if table_of(game, after.state) == table:
            yield (*thrown.entries, entry)
