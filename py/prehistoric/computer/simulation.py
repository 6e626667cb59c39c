"""Whole games between computers, without a match's log or events."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from math import floor
from random import Random
from statistics import fmean, median
from time import perf_counter
from typing import Any, NamedTuple, TypeAlias

from prehistoric.computer.levels import decide
from prehistoric.computer.search import Thinking, at_once
from prehistoric.core.board import Board
from prehistoric.core.chance import Throw
from prehistoric.core.colours import PLAYER_COLOURS
from prehistoric.core.family import NO_HANDICAP
from prehistoric.core.game import Game
from prehistoric.core.seating import seating_on
from prehistoric.core.setup import Player, set_up
from prehistoric.core.step import game_for
from prehistoric.core.strategy import Strategy, strategy_for
from prehistoric.core.title import Title

DICE_BETWEEN_PAUSES = 31
"""A prime, so that throws of any size come to a multiple of it."""

Mind: TypeAlias = Callable[[Game[Any]], Strategy[Any, Any]]
Decider: TypeAlias = Callable[[Strategy[Any, Any], Any, str, Random], str]


class Played(NamedTuple):
    """The result of one simulated game.

    `winners` index the players as they were listed. `steps` counts their own throws, draws and moves.
    """

    winners: tuple[int, ...]
    rounds: int
    throws: int
    score: int | None
    seconds: float
    steps: int = 0


class Simulation:
    """A run of games between computers.

    Who starts rotates from game to game. `minds` give the players other strategies than the game's own.

    `little` maps a player's index to how much help they get.
    """

    def __init__(
        self,
        title: Title,
        levels: Sequence[str],
        options: Mapping[str, object] | None = None,
        board: Board | None = None,
        minds: Sequence[Mind] = (),
        little: Mapping[int, int] | None = None,
    ) -> None:
        title.check_count(len(levels))
        places = dict(zip(PLAYER_COLOURS, seating_on(board) or PLAYER_COLOURS, strict=True))
        self.seats = tuple(places.get(seat, seat) for seat in title.simulated_seating(len(levels)))
        self.levels = dict(zip(self.seats, levels, strict=True))
        handicaps = [(little or {}).get(index, NO_HANDICAP) for index in range(len(levels))]
        players = [
            Player(s, level, little=n) for s, level, n in zip(self.seats, levels, handicaps, strict=True)
        ]
        setup = set_up(title, players, title.simulated_options(options or {}), board=board)
        self.games = [game_for(replace(setup, first=seat)) for seat in self.seats]
        mind_of = dict(zip(self.seats, minds or [strategy_for] * len(levels), strict=True))
        thinkers = [player.colour for player in players if player.level != "random" or player.little]
        self.strategies = [{seat: mind_of[seat](game) for seat in thinkers} for game in self.games]

    def play(self, number: int, seed: int = 0, decide: Decider = decide) -> Played:
        """One game, to its first winner. Its luck depends on `number` and `seed` alone."""
        return at_once(self.playing(number, seed, decide))

    def playing(self, number: int, seed: int = 0, decide: Decider = decide) -> Thinking[Played]:
        """`play`, with a pause before each computer's choice and after every so many dice."""
        game, strategies = self.games[number % len(self.games)], self.strategies[number % len(self.games)]
        luck, whim = Random(f"{seed}/{number}/luck").random, Random(f"{seed}/{number}/computer")
        began, state, throws, steps = perf_counter(), game.start(), 0, 0
        while (outcome := game.outcome(state)) is None:
            if chance := game.chance(state):
                outcomes = chance.outcomes
                action = outcomes[floor(luck() * len(outcomes))]
                throws += len(chance.dice) if type(chance) is Throw else 0
                if not throws % DICE_BETWEEN_PAUSES:
                    yield
            elif len(actions := game.actions(state)) == 1:
                action = actions[0]
            elif strategies and (seat := game.actor(state)) in strategies:
                yield
                action = decide(strategies[seat], state, self.levels[seat], whim)
            else:
                action = actions[floor(whim.random() * len(actions))]
            state = game.apply(state, action)
            steps += not chance or chance.by != "app"
        winners = tuple(map(self.seats.index, outcome.winners))
        return Played(winners, game.rounds(state), throws, outcome.score, perf_counter() - began, steps)


def summarise(games: Sequence[Played], players: int) -> dict[str, Any]:
    scores = [game.score for game in games if game.score is not None]
    return {
        "games": len(games),
        "wins": [sum(player in game.winners for game in games) for player in range(players)],
        "no_winner": sum(not game.winners for game in games),
        "median_turns": median(game.rounds for game in games),
        "mean_throws": fmean(game.throws for game in games),
        "seconds": sum(game.seconds for game in games),
    } | ({"mean_score": fmean(scores)} if scores else {})
