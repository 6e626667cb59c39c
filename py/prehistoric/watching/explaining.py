"""The legal play that can have led from a step of a match to what the table shows."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from heapq import heappop, heappush
from itertools import count
from typing import Any, NamedTuple, TypeAlias

from prehistoric.core.boardgame import BoardGame
from prehistoric.core.chance import Throw, faces_of
from prehistoric.core.events import Piece
from prehistoric.core.game import PASS
from prehistoric.core.step import Step
from prehistoric.watching.position import Table, table_of

Faces: TypeAlias = tuple[int, ...] | None
"""Real dice that were seen to be thrown, or None if they could not be read."""

_MOST_STEPS = 6000  # Three unread dice and three pieces to move take about half of this.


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
    starts: Sequence[Play], throws: Sequence[Faces], most_moves: int, untouched: Callable[[Piece], int]
) -> Iterator[tuple[Play, bool]]:
    """Every play from the starts, the simplest first, and whether it ends with a piece being moved.

    None lifts a piece that is `untouched`, and none throws the app's dice.
    """
    order = count()
    queue = [((0, start.guesses), next(order), start, False) for start in starts]
    seen = set()
    for _ in range(_MOST_STEPS):
        if not queue:
            return
        *_, play, is_move = heappop(queue)
        yield play, is_move
        for onward, moved in _onward(play, throws, most_moves):
            key = (onward.step.state, onward.used, onward.guessed, moved)
            if key not in seen and not (moved and _lifts_untouched(play.table, onward.table, untouched)):
                seen.add(key)
                heappush(queue, ((onward.guesses + onward.moves, -onward.moves), next(order), onward, moved))


def _onward(play: Play, throws: Sequence[Faces], most_moves: int) -> Iterator[tuple[Play, bool]]:
    step, game = play.step, board_game(play.step)
    if (
        step.over
        or step.sun_has_set
        or step.state.turns - play.idle_since >= len(game.seats) + play.has_moved
    ):
        return
    chance = game.chance(step.state)
    if chance is None:
        yield from filter(lambda each: each[0].moves <= most_moves, _decisions(play))
        return
    is_real = game.setup.player(game.actor(step.state)).real_dice
    if isinstance(chance, Throw) and is_real and (play.moves < most_moves or game.mid_move(step.state)):
        yield from ((each, False) for each in _throws(play, chance, throws))


def _throws(play: Play, chance: Throw, throws: Sequence[Faces]) -> Iterator[Play]:
    """Each throw that was seen, and then every throw that could have been missed."""
    has_moved = play.has_moved and board_game(play.step).mid_move(play.step.state)
    for outcome in chance.outcomes:
        thrown = play._replace(
            step=play.step.after(outcome), entries=(*play.entries, outcome), has_moved=has_moved
        )
        for skipped, faces in enumerate(throws[play.used :]):
            if faces is None or sorted(faces) == sorted(faces_of(outcome)):
                used, guesses = play.used + skipped + 1, play.guesses + skipped
                yield thrown._replace(used=used, guesses=guesses, guessed=faces is None, unseen=False)
                break
        yield thrown._replace(guesses=play.guesses + 1, guessed=True, unseen=True)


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
