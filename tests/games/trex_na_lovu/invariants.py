from prehistoric.core.colours import HUNTER


def check(game, state):
    pieces = game.pieces(state)
    on_board = [piece.field for piece in pieces if piece.field in game.board]
    assert len(set(on_board)) == len(on_board)
    assert all(piece.field in game.places(piece) for piece in pieces)
    assert len(state.results) <= game.hunts
    if not state.casting:
        assert HUNTER in state.roles
        assert len(set(state.roles)) == len(game.seats)
        assert state.turn not in state.retired
