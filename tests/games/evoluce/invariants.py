"""What holds in every state of Evoluce."""

from collections import Counter

from prehistoric.core.tiles import ENVIRONMENTS, HALVES
from prehistoric.games.evoluce.board_tables import OUTSIDE
from prehistoric.games.evoluce.cards import bank
from prehistoric.games.evoluce.state import DEAL


def check_cards(cards):
    """All 14 cards are in hands or in the bank."""
    assert Counter([*bank(cards), *(card for hand in cards for card in hand)]) == dict.fromkeys(
        ENVIRONMENTS, 2
    )
    assert all(len(set(hand)) == len(hand) <= 3 for hand in cards)


def check(game, state):
    check_cards(state.cards)
    assert len(set(state.pawns)) == len(game.seats)
    tiles = [*(tile for hand in state.tiles for tile in hand), *(laid.tile for laid in state.land)]
    assert len(set(tiles)) == len(tiles)
    assert state.phase == DEAL or len(tiles) == (27 if len(game.seats) == 3 else 28)

    stacks = {}
    for level, tile, site in state.land:
        assert game.desert.distance(*site) == 1
        for cell, environment in zip(site, HALVES[tile], strict=True):
            stacks.setdefault(cell, []).append(environment)
            assert len(stacks[cell]) == level
    assert game.options["oasis"] == "coverable" or game.desert.oasis not in stacks

    inside = [cell for cell in state.dinosaurs if cell != OUTSIDE]
    assert len(set(inside)) == len(inside)
    assert all(cell in stacks or cell == game.desert.oasis for cell in inside)
