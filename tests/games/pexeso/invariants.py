from collections import Counter

from prehistoric.games.pexeso.rules import UNSEEN


def check(game, state):
    won = [picture for pairs in state.pairs for picture in pairs]
    assert len(state.left) + 2 * len(won) == 2 * game.pairs
    assert len(set(won)) == len(won) <= state.attempts
    assert len(state.up) <= 2
    assert set(state.up) <= set(state.left)
    assert max(state.shown_at) <= state.attempts
    shown = Counter(picture for picture in state.pictures if picture != UNSEEN)
    assert all(count <= 2 for count in shown.values())
    if chance := game.chance(state):
        assert len(chance.outcomes) == state.pictures.count(UNSEEN)
