from collections import Counter


def check(game, state):
    assert state.t_rex in game.prowl.fields
    assert all(
        len(herd) == (2 if game.options["length"] == "short" else 4) and herd == tuple(sorted(herd))
        for herd in state.herds
    )
    crowds = Counter(field for herd in state.herds for field in herd)
    for field, crowd in crowds.items():
        if game.board[field].kind not in ("start", "den"):
            assert crowd == (2 if state.fight and state.fight.field == field else 1)
            assert field != state.t_rex
    for seat in range(len(game.seats)):
        assert game.courses[seat].all_home(state.herds[seat]) == (seat in state.finished)
