from collections import Counter


def check(game, state):
    pieces = game.pieces(state)
    for field, crowd in Counter(piece.field for piece in pieces).items():
        kind = game.board[field].kind
        assert kind != "obstacle"
        assert crowd == 1 or kind in ("den", "refuge", "water")
    assert all(piece.field in game.places(piece) for piece in pieces)
    for seat, family in enumerate(state.families):
        assert game.has_moved_in(seat, family) == (seat in state.finished)
        if family.left_goal and family.mother == game.courses[seat].goal:
            assert seat in state.finished
