"""The one check of a board, for the app and the commands alike: its format, then its game's rules."""

from contextlib import suppress
from dataclasses import replace
from typing import Any

from prehistoric.core.board import Board
from prehistoric.core.boardfile import read_any_file, read_board
from prehistoric.core.boardgame import BoardGame
from prehistoric.core.fault import N_, Fault
from prehistoric.core.setup import Player, set_up
from prehistoric.core.step import game_for
from prehistoric.games.catalogue import find_title


def read_board_file(content: bytes) -> Board:
    return read_playable(read_any_file(content))


def read_playable(data: Any) -> Board:
    """The board in a file's JSON, or a `Fault`."""
    return engine_on(read_board(data)).board


def engine_on(board: Board) -> BoardGame[Any]:
    """The board's game with every colour playing, as Referee would run it. Building it is the check."""
    title = find_title(board.game)
    if title.board != board.game:
        raise Fault(N_("The game “{game}” has no board of its own."), game=board.game)
    for field in board.fields:
        if field.owner not in (None, *title.colours):
            raise Fault(N_("Field {field} belongs to somebody who does not play this game."), field=field.id)
    players = map(Player, title.simulated_seating(max(title.counts)))
    engine = game_for(set_up(title, players, mode="referee", board=board))
    assert isinstance(engine, BoardGame)
    return engine


def with_most_pieces(game: BoardGame[Any]) -> BoardGame[Any]:
    """The same table under whichever option, of those that its board allows, needs the most pieces."""
    setup, games = game.setup, [game]
    for option in setup.title.options:
        for value in (each for each in option.values if setup.title.offers(option, each, game.board)):
            with suppress(Fault):
                other = game_for(replace(setup, options={**setup.options, option.name: value}))
                assert isinstance(other, BoardGame)
                games.append(other)
    return max(games, key=lambda each: len(each.pieces(each.start())))
