"""Each person's album: the games that they have finished, and the lessons that they have done."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from prehistoric.core.game import Outcome
from prehistoric.core.match import Match
from prehistoric.core.setup import LEVELS, Setup
from prehistoric.storage.people import GUESTS, People
from prehistoric.storage.settings import Settings

VERSION = 1
_PREFIX = "album/"
_ENTERED = "games-in-albums"


class Result(NamedTuple):
    """One finished game in an album. `beaten` are the levels of the computers that lost to this person."""

    game: str
    won: bool
    beaten: tuple[str, ...]


class Album(NamedTuple):
    """What one person has done. Each result is worth one bone."""

    results: tuple[Result, ...]
    lessons: frozenset[str]

    def knows(self, game: str) -> bool:
        return game in self.lessons or any(result.game == game for result in self.results)


def result_key(match: Match) -> str:
    """The same in every copy of a game, under whatever key it is stored, so that none counts twice."""
    return f"{match.setup.title.id}/{match.seed}"


def digs_a_bone(setup: Setup, outcome: Outcome, turns: int) -> bool:
    """Any game that people finish does, but not one that they end before everyone has had a turn."""
    return bool(setup.people) and (bool(outcome.winners) or turns >= len(setup.seats))


class Albums:
    """The albums on this device, by their person's key or `GUESTS`. They outlive deleted games."""

    def __init__(self, settings: Settings) -> None:
        self._settings, self._people = settings, People(settings)

    def get(self, owner: str) -> Album:
        results = (
            Result(key.partition("/")[0], stored.get("won") is True, _levels_in(stored.get("beaten")))
            for key, stored in self._section(owner, "games").items()
            if isinstance(stored, dict)
        )
        return Album(tuple(results), frozenset(self._section(owner, "lessons")))

    def owners(self, match: Match) -> dict[str, list[str]]:
        """The albums that this game belongs in, each with its seats. Guests share one."""
        seats: dict[str, list[str]] = {}
        for player in (player for player in match.setup.players if player.level is None):
            person = self._people.behind(player)
            seats.setdefault(person.key if person else GUESTS, []).append(player.colour)
        return seats

    async def note_game(self, stored_as: str, match: Match) -> None:
        """Enter a game's result as it now stands. Undo can change it, or take it back."""
        outcome, key = match.step.outcome, result_key(match)
        if outcome is None and stored_as not in self._entered:  # As after nearly every move.
            return
        for owner, seats in self.owners(match).items():
            games = {other: kept for other, kept in self._section(owner, "games").items() if other != key}
            if outcome and digs_a_bone(match.setup, outcome, match.state.turns):
                won = not set(seats).isdisjoint(outcome.winners)
                losers = (p for p in match.setup.players if p.colour not in outcome.winners)
                games[key] = {"won": won, "beaten": sorted({p.level for p in losers if p.level and won})}
            await self._keep(owner, "games", games)
        if outcome and self.not_entered([stored_as]):
            await self._settings.remember(_ENTERED, {**self._entered, stored_as: True})

    def not_entered(self, stored_games: Iterable[str]) -> list[str]:
        """Those of these games' keys that `note_game` has never seen finished."""
        return [key for key in stored_games if key not in self._entered]

    @property
    def _entered(self) -> Mapping[str, Any]:
        entered = self._settings.recall(_ENTERED)
        return entered if isinstance(entered, dict) else {}

    async def note_lesson(self, game: str) -> None:
        """A lesson has been played to its end, by whoever is present."""
        for owner in self._people.present:
            await self._keep(owner, "lessons", {**self._section(owner, "lessons"), game: True})

    def _stored(self, owner: str) -> dict[str, Any] | None:
        """None for an album from a newer version, which is left as it is."""
        stored = self._settings.recall(_PREFIX + owner)
        if not isinstance(stored, dict):
            return {"version": VERSION}
        return stored if stored.get("version") == VERSION else None

    def _section(self, owner: str, name: str) -> Mapping[str, Any]:
        section = (self._stored(owner) or {}).get(name)
        return section if isinstance(section, dict) else {}

    async def _keep(self, owner: str, name: str, section: Mapping[str, Any]) -> None:
        stored = self._stored(owner)
        if stored is not None and section != self._section(owner, name):
            await self._settings.remember(_PREFIX + owner, {**stored, name: section})


def _levels_in(stored: object) -> tuple[str, ...]:
    return tuple(level for level in LEVELS if isinstance(stored, list) and level in stored)
