from collections import Counter

from prehistoric.games.nocni_souboj.board_tables import PIECES


def check(game, state):
    assert all(
        len(own) == (2 if game.options["length"] == "short" else PIECES) and list(own) == sorted(own)
        for own in state.pieces
    )
    alone = (piece.field for piece in game.pieces(state) if game.board[piece.field].kind in ("track", "goal"))
    assert set(Counter(alone).values()) <= {1}
    assert set(state.finished) == {seat for seat, own in enumerate(state.pieces) if own[0] == game.goal}
