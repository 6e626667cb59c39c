"""Positions written briefly: a family is its mother's field and then its young's, the rest in the den."""

from prehistoric.core.match import Match
from tests.support.games import make_game, make_setup, throw


def family(written):
    mother, *young = written.removesuffix("!").split()
    young = sorted(young + ["den"] * (4 - len(young)))
    return {"mother": mother, "young": young, "left_goal": written.endswith("!")}


def position(red, green="den", **others):
    """A final "!" says that the mother has left the goal."""
    return {seat: family(written) for seat, written in {"red": red, "green": green, **others}.items()}


def table(face, red, green="den", *, own_pieces="knock", **others):
    """The game, and red's throw in this position."""
    stands = position(red, green, **others)
    game = make_game("stehovani", ",".join(stands), own_pieces=own_pieces)
    return game, throw(game, game.state_from(stands, "red"), face)


def after(game, state, action):
    assert action in game.actions(state)
    written = game.position(game.apply(state, action))
    return {seat: {**entry, "young": sorted(entry["young"])} for seat, entry in written.items()}


def match_at(face, red, green="den", mode="screen"):
    match = Match(make_setup("stehovani", mode=mode), 1)
    match.play(match.correction(position(red, green), "red"))
    match.play(f"throw {face}")
    return match
