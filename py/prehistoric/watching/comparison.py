"""How a position that was seen on the real table differs from the match."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import product
from typing import Any, NamedTuple

from prehistoric.core.boardgame import BoardGame
from prehistoric.core.chance import FACES, InferredThrow, Throw
from prehistoric.core.events import Moved, Piece, Threw
from prehistoric.core.position import Correction
from prehistoric.session.lookahead import Line
from prehistoric.session.session import Session
from prehistoric.watching.position import position_of, shifts_between, visible

_LONGEST_TURN = 4  # entries


class Comparison(NamedTuple):
    """The way from the match to the real table.

    `entries` lead there: legal play as far as it goes, and then a Fix if there are `shifts`.
    Each of those is a piece where it stands, and the field where the rules have it.
    """

    entries: tuple[str, ...] = ()
    shifts: tuple[tuple[Piece, str], ...] = ()


def compare(session: Session, game: BoardGame[Any], pieces: Sequence[Piece]) -> Comparison:
    """A throw is spent if a piece that it could move has left its field, so that nobody plays it twice."""
    position = position_of(game, session.match.state, pieces)
    table = Counter(p for p in game.pieces_in(position) if p.kind not in game.unseen_kinds)
    gone = Counter(visible(game, session.match.state)) - table

    def misfit(line: Line) -> int:
        return (Counter(visible(game, line.step.state)) - table).total()

    def was_made(line: Line) -> bool:
        events = line.events()
        move = next((event for event in events if isinstance(event, Moved)), None)
        is_guess = any(isinstance(event, Threw) for event in events)
        return bool(move and gone[move.piece]) and not (is_guess and misfit(line) >= gone.total())

    now, *onward = _lines(session, game)
    if exact := next((line for line in (now, *onward) if not misfit(line)), None):
        return Comparison(_entries_of(exact))
    best = min((line for line in onward if was_made(line) and not line.step.ended), key=misfit, default=now)
    step = best.step
    position, shifts = game.position(step.state), []
    for piece, field in shifts_between(game, visible(game, step.state), table.elements()):
        position = game.relocate(position, piece, field)
        shifts.append((piece._replace(field=field), piece.field))
    fix = Correction(position, game.seats[step.state.turn], step.unplayed)
    return Comparison((*_entries_of(best), fix.entry), tuple(shifts))


def _entries_of(line: Line) -> tuple[str, ...]:
    return tuple(InferredThrow(each) if each.startswith("throw ") else each for each in line.entries)


def _lines(session: Session, game: BoardGame[Any]) -> Iterator[Line]:
    """Legal play from here, the shortest first. Only a real die can have been thrown unseen."""
    step = session.match.step
    chance, player = game.chance(step.state), session.match.setup.player(game.actor(step.state))
    dice = len(chance.dice) if isinstance(chance, Throw) and player.real_dice else 0
    yield Line((step,))
    frontier = [Line((step,), faces=faces) for faces in product(FACES, repeat=dice)]
    for _ in range(_LONGEST_TURN):
        frontier = [onward for line in frontier if _goes_on(game, line) for onward in line.continuations()]
        yield from frontier


def _goes_on(game: BoardGame[Any], line: Line) -> bool:
    """A line ends with its first move, and never guesses a draw."""
    chance = game.chance(line.step.state)
    unmoved = game.pieces(line.step.state) == game.pieces(line.steps[0].state)
    return unmoved and (chance is None or isinstance(chance, Throw))
