from prehistoric.core.chance import Draw, Luck
from prehistoric.games.pexeso.rules import TURN_BACK, flip


def turn_up(game, state, pictures, *places):
    """Turn these cards of a table that lies as `pictures` say. Each miss but the last is turned back."""
    for place in places:
        if state.missed:
            state = game.apply(state, TURN_BACK)
        state = game.apply(state, flip(place))
        if game.chance(state):
            state = game.apply(state, f"show {pictures[place]}")
    return state


def pictures_of(seed, pairs):
    """How the cards of a match with this seed lie."""
    pack = tuple(str(n // 2 + 1) for n in range(2 * pairs))
    return [int(Luck(seed).decide(Draw("cards", pack, place=n, pack=pack))) for n in range(2 * pairs)]


def twins(pictures, picture):
    return [place for place, each in enumerate(pictures) if each == picture]
