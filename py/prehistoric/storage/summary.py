"""The summary of a saved game, from which lists are drawn without replaying it."""

from collections.abc import Collection
from contextlib import suppress
from typing import Literal, NamedTuple

from prehistoric.core.colours import CLOCKWISE
from prehistoric.core.fault import Fault
from prehistoric.core.match import Match
from prehistoric.core.options import MODES
from prehistoric.core.reader import Reader
from prehistoric.core.seating import read_shown_as
from prehistoric.games.catalogue import GAMES
from prehistoric.storage.store import decode, encode

VERSION = 1
_FAR_FUTURE = 2**33
Problem = Literal["missing", "damaged", "newer", "in-use", "unreadable"]


class StateOfPlay(NamedTuple):
    """Who acts next in a saved game, who has won it, and who has been placed."""

    actor: str = ""
    winners: tuple[str, ...] = ()
    places: tuple[str, ...] = ()


class Summary(NamedTuple):
    """What lists show of a saved game. One from an earlier release has no `standing`."""

    key: str
    game: str = ""
    mode: str = ""
    players: tuple[tuple[str, str], ...] = ()  # colour and name
    cursor: int = 0
    over: bool = False
    played_at: float = 0.0
    table_name: str = ""
    problem: Problem | None = None
    shown_as: tuple[tuple[str, str], ...] = ()
    rounds: int | None = None
    seconds_played: int = 0
    standing: StateOfPlay | None = None


def read_summary(key: str, text: str | None) -> Summary:
    stored = Reader(decode(text), "{part}")  # The menu says only that it is damaged.
    with suppress(Fault):
        if stored.get("version", int) > VERSION:
            return Summary(key, problem="newer")
        game, mode, players = stored.word("game"), stored.word("mode"), stored.get("players", dict)
        if game in GAMES and mode in MODES and set(players) <= set(CLOCKWISE):
            named = tuple((colour, str(name)) for colour, name in players.items())
            progress = stored.get("cursor", int), stored.get("over", bool)
            played_at = stored.number("played_at", 0, _FAR_FUTURE)
            summary = Summary(key, game, mode, named, *progress, played_at, stored.get("table_name", str))
            return summary._replace(
                shown_as=tuple(read_shown_as(stored.get("shown_as", dict, {})).items()),
                rounds=stored.get("rounds", int) if "rounds" in stored.values else None,
                seconds_played=stored.get("seconds_played", int, 0),
                standing=_read_standing(stored, players) if "actor" in stored.values else None,
            )
    return Summary(key, problem="damaged")


def _read_standing(stored: Reader, seats: Collection[str]) -> StateOfPlay:
    winners, places = (
        tuple(seat for seat in stored.list_of(part, str) if seat in seats) for part in ("winners", "places")
    )
    return StateOfPlay(stored.get("actor", str), winners, places)


def summary_text(match: Match, over: bool, now: float, pictures: Collection[str]) -> str:
    """`pictures` are the hashes that the game's head names."""
    setup, outcome = match.setup, match.step.outcome
    return encode(
        {
            "version": VERSION,
            "game": setup.title.id,
            "mode": match.game.setup.mode,
            "table_name": setup.table_name,
            "players": {player.colour: player.name for player in setup.players},
            "cursor": match.cursor,
            "over": over,
            "played_at": now,
            "rounds": match.game.rounds(match.state),
            "actor": "" if over else match.game.actor(match.state),
            "winners": outcome.winners if outcome else (),
            "places": outcome.places if outcome else (),
            "pictures": sorted(pictures),
        }
        | ({"seconds_played": round(match.seconds_played)} if setup.minutes else {})
        | ({"shown_as": dict(setup.shown_as)} if setup.shown_as else {})
    )
