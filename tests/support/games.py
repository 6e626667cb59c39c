"""Setting games up and playing them, for tests of any game."""

import json
from dataclasses import replace
from functools import cache
from importlib import import_module
from pathlib import Path
from random import Random

from hypothesis import strategies

from prehistoric.core.boardfile import our_board, read_board
from prehistoric.core.chance import throw_of
from prehistoric.core.family import FULL_HANDICAP, NO_HANDICAP, SMALL_HANDICAP
from prehistoric.core.match import Match
from prehistoric.core.setup import Player, set_up
from prehistoric.core.step import PLAY_ON, game_for
from prehistoric.games.catalogue import find_title

BOARDS = Path(__file__).parents[1] / "boards"


@cache
def lopsided_board(name):
    return read_board(json.loads((BOARDS / f"{name}-lopsided.json").read_text(encoding="utf-8")))


def make_setup(game, players=None, *, mode="screen", board=None, first=None, little=(), **options):
    """`players` is written as in an address: "red,green:normal"."""
    title = find_title(game)
    seats = [seat.partition(":") for seat in players.split(",")] if players else None
    listed = [Player(c, level or None) for c, _, level in seats] if seats else map(Player, title.seating(2))
    listed = [
        replace(player, little=FULL_HANDICAP) if player.colour in little else player for player in listed
    ]
    return set_up(title, listed, options, mode, board, first)


def make_game(game, players=None, **details):
    return game_for(make_setup(game, players, **details))


def throw(game, state, *faces):
    """The state after these single dice, thrown one after another."""
    for face in faces:
        state = game.apply(state, throw_of(face))
    return state


@strategies.composite
def setups(draw, game, modes=("screen",)):
    """Any number of players and any options, on our board or the lopsided one."""
    title = find_title(game)
    seats = title.seating(draw(strategies.sampled_from(title.counts)))
    board = title.board and (lopsided_board if draw(strategies.booleans()) else our_board)(title.board)
    offered = {o.name: [value for value in o.values if title.offers(o, value, board)] for o in title.options}
    options = {name: draw(strategies.sampled_from(values)) for name, values in offered.items()}
    mode = draw(strategies.sampled_from([mode for mode in modes if mode in title.modes]))
    levels = strategies.sampled_from(
        [NO_HANDICAP, NO_HANDICAP, SMALL_HANDICAP, FULL_HANDICAP] if title.has_family_rules else [NO_HANDICAP]
    )
    return set_up(title, [Player(seat, little=draw(levels)) for seat in seats], options, mode, board)


def random_entry(match, random):
    game, state = match.game, match.state
    if match.step.over:
        return PLAY_ON
    return match.by_chance() if game.chance(state) else random.choice(game.actions(state))


def play_at_random(match, most=100_000, *, for_places=False):
    """Yield the match after each entry, until it is over or `most` entries long."""
    random = Random(match.seed)
    while match.cursor < most and not (match.step.over and (match.step.outcome.final or not for_places)):
        match.play(random_entry(match, random))
        yield match


def played_match(setup, seed=1, most=100_000):
    match = Match(setup, seed)
    for _ in play_at_random(match, most):
        pass
    return match


def invariants(title):
    """The game's own `check(game, state)`, which holds in every state."""
    folder = (title.variant_of or title).package.rpartition(".")[2]
    return import_module(f"tests.games.{folder}.invariants").check
