def check(game, state):
    in_lagoon = {seat for seat, field in enumerate(state.fields) if field == game.island.lagoon}
    assert in_lagoon == set(state.finished)
    assert len({arrow[:2] for arrow in state.taught}) == len(state.taught)
    outcome = game.outcome(state)
    if not (outcome and outcome.final):
        assert state.turn not in (*in_lagoon, *game.lost(state.fields))
