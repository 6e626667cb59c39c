from itertools import pairwise

from prehistoric.core.match import Match
from prehistoric.core.tiles import HALVES, TILES, tile_of
from prehistoric.games.domino.rules import State
from tests.support.games import make_setup


def layout(line, *hands, stock=None):
    """`line` is its environments in order, "1 1 2" for 1-1 and 1-2. The stock is the rest, unless given."""
    run = list(map(int, line.split()))
    laid = tuple(pairwise(run))
    held = tuple(tuple(hand.split()) for hand in hands)
    used = {*(tile_of(*halves) for halves in laid), *(tile for hand in held for tile in hand)}
    rest = tuple(tile for tile in TILES if tile not in used) if stock is None else tuple(stock.split())
    assert used <= set(HALVES)
    return State(held, rest, tuple((frozenset(),) * len(hand) for hand in held), "line", laid)


def dealt(players, *hands, **details):
    """A match in which these hands have just been dealt."""
    tiles = [tile for deal in zip(*(hand.split() for hand in hands), strict=True) for tile in deal]
    return Match(make_setup("domino", players, **details), 1, [f"deal {tile}" for tile in tiles])
