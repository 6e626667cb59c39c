from itertools import pairwise

from prehistoric.core.tiles import HALVES, TILES, tile_of


def check(game, state):
    held = [tile for hand in state.hands for tile in hand]
    assert sorted([*held, *state.stock, *(tile_of(*halves) for halves in state.line)]) == list(TILES)
    assert all(one[1] == other[0] for one, other in pairwise(state.line))
    assert state.drawn <= 2
    assert game.outcome(game.view(state, None)) == game.outcome(state)
    for hand, gaps in zip(state.hands, state.gaps, strict=True):
        assert len(hand) == len(gaps)
        # Older gaps include newer ones, so this is all it takes for the hand to bear them out.
        for count, gap in enumerate(gaps, 1):
            assert sum(gap.isdisjoint(HALVES[tile]) for tile in hand) >= count
