from collections import Counter


def check(game, state):
    assert all(
        len(own) == count and list(own) == sorted(own)
        for own, count in zip(state.pieces, game.counts, strict=True)
    )
    crowds = Counter(piece.field for piece in game.pieces(state) if game.board[piece.field].kind != "yard")
    assert set(crowds.values()) <= {1}
