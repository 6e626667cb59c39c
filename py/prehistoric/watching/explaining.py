"""The legal play that can have led from a step of a match to what the table shows."""

from collections import Counter
from collections.abc import Callable, Collection, Iterator, Sequence
from heapq import heappop, heappush
from itertools import count, permutations, product, starmap
from typing import Any, NamedTuple, TypeAlias

from prehistoric.core.boardgame import BoardGame
from prehistoric.core.chance import FACES, InferredThrow, Throw, throw_of
from prehistoric.core.events import Piece
from prehistoric.core.game import PASS
from prehistoric.core.step import Step
from prehistoric.watching.position import Table, table_of

Faces: TypeAlias = tuple[int, ...] | None
"""Real dice that were seen to be thrown, or None if they could not be read."""

_MOST_STEPS, _DECISION = 30_000, 6  # In throws, of which a decision costs so many: about a second in all.


class TooManyPlaysError(Exception):
    """So many dice would have to be guessed that the search has been given up."""


class Play(NamedTuple):
    """Entries from a step, and how they square with the throws that were seen."""

    step: Step
    table: Table
    entries: tuple[str, ...] = ()
    moves: int = 0
    """How many throws have moved a piece."""
    used: int = 0
    """How many of the throws that were seen lie behind it."""
    guesses: int = 0
    """How many throws it needs that were not seen, and how many that were seen it leaves out."""
    guessed: bool = False
    """Whether the faces of its latest throw are a guess."""
    unseen: bool = False
    """Whether its latest throw was not even seen to be thrown."""
    has_skipped: bool = False
    """Whether it leaves out a throw that was seen."""
    has_moved: bool = False
    """Whether its latest throw has moved a piece."""
    idle_since: int = 0
    """The state's `turns` at its last move."""
    teaches_guess: bool = False
    """Whether it would teach the board something by a throw that is a guess."""

    @classmethod
    def at(cls, step: Step) -> "Play":
        return cls(step, table_of(board_game(step), step.state), idle_since=step.state.turns)


def board_game(step: Step) -> BoardGame[Any]:
    assert isinstance(step.game, BoardGame)
    return step.game


def plays(
    starts: Sequence[Play],
    throws: Sequence[Faces],
    most_moves: int,
    untouched: Callable[[Piece], int],
    misfit: Callable[[Table], float] = lambda _: 0,
) -> Iterator[tuple[Play, bool]]:
    """Every play from the starts, the simplest first, and whether it ends with a piece being moved.

    Of those that are as simple, the least `misfit` is first.
    None lifts a piece that is `untouched`, and none throws the app's dice. It may end in `TooManyPlaysError`.
    """
    order, seen, first = count(), set(), starts[0].table if starts else ()
    # A guess at a throw has up to 216 outcomes, so they are worked out only when their turn comes.
    queue = [((start.guesses, False, 0.0), next(order), start, False) for start in starts]
    steps = 0
    while queue:
        (_, is_to_guess, _), _, play, is_move = heappop(queue)
        if not is_to_guess:
            yield play, is_move
            heappush(queue, ((play.guesses + play.moves + 1, True, 0), next(order), play, False))
        cost = 1 if play.step.game.chance(play.step.state) else _DECISION
        for onward, moved in _onward(play, throws, most_moves, guessing=is_to_guess):
            steps += cost
            key = (onward.step.state, onward.used, onward.guessed, moved)
            # An attacker who is beaten may end where it began.
            has_landed = moved and not _awaits_dice(onward)
            if key not in seen and not (has_landed and _lifts_untouched(first, onward.table, untouched)):
                seen.add(key)
                rank = (onward.guesses + onward.moves, False, misfit(onward.table))
                heappush(queue, (rank, next(order), onward, moved))
        if steps > _MOST_STEPS:
            raise TooManyPlaysError


def _onward(
    play: Play, throws: Sequence[Faces], most_moves: int, *, guessing: bool
) -> Iterator[tuple[Play, bool]]:
    step, game = play.step, board_game(play.step)
    has_gone_round = step.state.turns - play.idle_since >= len(game.seats) + play.has_moved
    if step.over or step.sun_has_set or (guessing and has_gone_round):
        return
    chance = game.chance(step.state)
    if chance is None:
        yield from () if guessing else (each for each in _decisions(play) if each[0].moves <= most_moves)
        return
    is_real = game.setup.player(game.actor(step.state)).real_dice
    if not (isinstance(chance, Throw) and is_real and (play.moves < most_moves or game.mid_move(step.state))):
        return
    if _awaits_dice(play):
        yield from () if guessing else ((thrown, False) for thrown in _settling_throws(play, chance, throws))
        return
    for thrown in _seen_throws(play, chance, throws, were_read=not guessing):
        yield thrown, False
    for thrown in _unseen_throws(play, chance) if guessing else ():
        yield thrown, False


def _awaits_dice(play: Play) -> bool:
    """Whether a piece has been moved, and more dice have to settle where it ends, as in a fight."""
    return play.has_moved and board_game(play.step).mid_move(play.step.state)


def _settling_throws(play: Play, chance: Throw, throws: Sequence[Faces]) -> Iterator[Play]:
    """The next throw that was seen, if it is whole. Otherwise the table tells who won, as one guess."""
    upcoming = throws[play.used] if play.used < len(throws) else None
    if len(upcoming or ()) == len(chance.dice):
        yield from _seen_throws(play, chance, throws[: play.used + 1], were_read=True)
        return
    for were_read in (True, False):
        yield from _seen_throws(play, chance, throws, were_read=were_read)
    for thrown in _unseen_throws(play, chance):
        yield thrown._replace(guesses=max(play.guesses, 1), unseen=play.unseen or play.has_skipped)


def _seen_throws(play: Play, chance: Throw, throws: Sequence[Faces], *, were_read: bool) -> Iterator[Play]:
    """Each throw that was read, or each that was not, in every order: one die may pass for another.

    One of too few dice may be this throw with a die overlooked, whose face is then a guess.
    """
    for skipped, faces in enumerate(throws[play.used :]):
        unread = len(chance.dice) - len(faces or ())
        if unread >= 0 and bool(faces) == were_read:
            reading = play._replace(
                used=play.used + skipped + 1,
                guesses=play.guesses + skipped,
                guessed=unread > 0,
                unseen=False,
                has_skipped=play.has_skipped or skipped > 0,
            )
            for outcome in _telling(play, _outcomes_with(faces, unread) if faces else chance.outcomes):
                yield _thrown(reading, outcome)


def _outcomes_with(faces: tuple[int, ...], unread: int) -> Collection[str]:
    orders = (order for rest in product(FACES, repeat=unread) for order in permutations((*faces, *rest)))
    return dict.fromkeys(starmap(throw_of, orders))


def _telling(play: Play, outcomes: Collection[str]) -> Collection[str]:
    return board_game(play.step).telling_throws(play.step.state, outcomes)


def _unseen_throws(play: Play, chance: Throw) -> Iterator[Play]:
    guessing = play._replace(guesses=play.guesses + 1, guessed=True, unseen=True)
    for outcome in _telling(play, chance.outcomes):
        yield _thrown(guessing, outcome)


def _thrown(play: Play, outcome: str) -> Play:
    entries = (*play.entries, InferredThrow(outcome) if play.guessed else outcome)
    return play._replace(step=play.step.after(outcome), entries=entries, has_moved=_awaits_dice(play))


def _decisions(play: Play) -> Iterator[tuple[Play, bool]]:
    game, state = board_game(play.step), play.step.state
    teaches_guess = play.guessed and game.waits(state)
    for action in play.step.decisions:
        if game.is_optional(state) and action != PASS:  # The pawns cannot tell of it.
            continue
        step = play.step.after(action)
        table = table_of(game, step.state)
        onward = play._replace(step=step, table=table, entries=(*play.entries, action))
        if table != play.table or game.move_of(state, action):
            moves, idle_since = play.moves + (not play.has_moved), step.state.turns
            onward = onward._replace(moves=moves, has_moved=True, idle_since=idle_since)
            yield onward._replace(teaches_guess=play.teaches_guess or teaches_guess), True
        elif not teaches_guess:
            yield onward, False


def _lifts_untouched(before: Table, after: Table, untouched: Callable[[Piece], int]) -> bool:
    return any(untouched(piece) > after.count(piece) for piece in Counter(before) - Counter(after))
