"""Saved games.

A game is stored as `head/<id>` (its set-up), one `log/<id>/<n>` for each entry, and a small
`summary/<id>` with the cursor. So a step writes two short texts however long the game has run.
"""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Literal, NamedTuple

from prehistoric.core.colours import CLOCKWISE
from prehistoric.core.device import Device, Lock
from prehistoric.core.fault import Fault
from prehistoric.core.match import Match
from prehistoric.core.options import MODES
from prehistoric.core.reader import Reader
from prehistoric.core.saved import read_match, write_match
from prehistoric.core.seating import read_shown_as
from prehistoric.core.step import VERSION as GAME_VERSION
from prehistoric.drawing.words import explain
from prehistoric.games.catalogue import GAMES, find_title
from prehistoric.storage import pictures
from prehistoric.storage.store import Store, UnreadableError, decode, encode

VERSION = 1
_FAR_FUTURE = 2**33
Problem = Literal["missing", "damaged", "newer", "in-use", "unreadable"]


class UnavailableError(Exception):
    """Raised when a saved game cannot be opened. The shell explains why, and offers what can be done."""

    def __init__(self, key: str, problem: Problem, detail: str = "") -> None:
        super().__init__(detail or problem)
        self.key = key
        self.problem = problem
        self.detail = detail


class Summary(NamedTuple):
    """What the menu shows of a saved game, without opening it."""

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
            )
    return Summary(key, problem="damaged")


def _summary_text(match: Match, over: bool, now: float) -> str:
    setup = match.setup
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
        }
        | ({"seconds_played": round(match.seconds_played)} if setup.minutes else {})
        | ({"shown_as": dict(setup.shown_as)} if setup.shown_as else {})
    )


def _head_texts(key: str, match: Match) -> dict[str, str]:
    changing = ("log", "cursor", "seconds_played")
    head = {name: value for name, value in write_match(match).items() if name not in changing}
    head["board"], picture = pictures.detach(head["board"])
    return {f"head/{key}": encode(head), **picture}


def log_key(key: str, number: int) -> str:
    return f"log/{key}/{number:06}"


def _log_changes(key: str, stored: list[str], log: list[str]) -> dict[str, str | None]:
    """What turns the stored entries into `log`."""
    same = len(stored)
    if log[:same] != stored:
        same = next(
            (n for n, (old, new) in enumerate(zip(stored, log, strict=False)) if old != new), len(log)
        )
    return {
        log_key(key, n): log[n] if n < len(log) else None for n in range(same, max(len(stored), len(log)))
    }


def game_texts(key: str, match: Match, over: bool, now: float) -> dict[str, str]:
    """A whole game in its stored form."""
    return {
        **_head_texts(key, match),
        f"summary/{key}": _summary_text(match, over, now),
        **{log_key(key, number): entry for number, entry in enumerate(match.log)},
    }


def read_game(key: str, texts: dict[str, str]) -> Match:
    """The match in a game's stored texts."""
    if not texts:
        raise UnavailableError(key, "missing")
    summary = read_summary(key, texts.get(f"summary/{key}"))
    head = decode(texts.get(f"head/{key}"))
    if summary.problem or head is None:
        raise UnavailableError(key, summary.problem or "damaged")
    if isinstance(head.get("version"), int) and head["version"] > GAME_VERSION:
        raise UnavailableError(key, "newer")
    head["board"] = pictures.attach(head.get("board"), texts)
    log = [text for name, text in texts.items() if name.startswith("log/")]
    try:
        progress = {"log": log, "cursor": summary.cursor, "seconds_played": summary.seconds_played}
        return read_match(head | progress, find_title)
    except Fault as fault:
        raise UnavailableError(key, "damaged", explain(fault)) from fault


class SavedGame:
    """A game that this tab has open. Change or replace `match`, then `await save()`."""

    def __init__(self, games: "GameStore", key: str, texts: dict[str, str]) -> None:
        self.key = key
        self.match = read_game(key, texts)
        self._games = games
        self._summary = texts[f"summary/{key}"]
        # An older head is brought up to date with the first new entry.
        version = (decode(texts[f"head/{key}"]) or {}).get("version")
        self._head = self.match.setup, self.match.assisted, version
        self._log = list(self.match.log)
        self._turn_to_write = asyncio.Lock()

    async def save(self, *, over: bool = False) -> None:
        # Shielded, so that leaving the screen cannot stop a save half-way.
        await asyncio.shield(self._write(over))

    async def _write(self, over: bool) -> None:
        async with self._turn_to_write:
            games, key, log = self._games, self.key, list(self.match.log)
            head = self.match.setup, self.match.assisted, self.match.step.version
            summary = _summary_text(self.match, over, games.device.now())
            changes = {f"summary/{key}": summary, **_log_changes(key, self._log, log)}
            if head != self._head:
                changes |= _head_texts(key, self.match)
            # Plain HTTP has no locks, so a write also checks that no other tab has written since.
            if not await games.store.write(changes, expect=(f"summary/{key}", self._summary)):
                if not await games.has_gone(key):
                    games.on_lost(key)
                    return
                # Storage was cleared under a game in play.
                whole = {**_head_texts(key, self.match), **_log_changes(key, [], log)}
                await games.store.write(changes | whole)
            self._summary, self._head, self._log = summary, head, log


class GameStore:
    """The saved games on this device."""

    def __init__(self, device: Device, store: Store, on_lost: Callable[[str], None]) -> None:
        self.device = device
        self.store = store
        self.on_lost = on_lost
        self._lock: Lock | None = None

    def new_key(self) -> str:
        return f"{self.device.seed() % 2**32:08x}"

    async def summaries(self) -> list[Summary]:
        """Every saved game, the last played first."""
        texts = await self.store.read_or_recall("summary/")
        found = (read_summary(name.removeprefix("summary/"), text) for name, text in texts.items())
        return sorted(found, key=lambda summary: -summary.played_at)

    async def unfinished(self, count: int) -> tuple[list[Summary], bool]:
        """The last few unfinished games and the last of each title, and whether anything is saved at all."""
        summaries = await self.summaries()
        found: list[Summary] = []
        for summary in (each for each in summaries if not (each.over or each.problem)):
            if len(found) < count or all(summary.game != other.game for other in found):
                found.append(summary)
        return found, bool(summaries)

    async def add(self, match: Match, *, over: bool = False) -> str:
        """Store a new game and return its key."""
        key = self.new_key()
        texts = game_texts(key, match, over, self.device.now())
        self.store.hold(f"head/{key}", texts)
        await self.store.write(texts)
        return key

    async def open(self, key: str) -> SavedGame:
        """Open a game for play, keeping other tabs out of it until `close`."""
        await self._hold(key, steal=False)
        texts = await self.texts(key)
        self.store.hold(f"head/{key}", texts)
        return SavedGame(self, key, texts)

    async def has_gone(self, key: str) -> bool:
        with suppress(UnreadableError):
            return not await self.store.read(f"summary/{key}")
        return False

    async def take_over(self, key: str) -> None:
        """Make the tab that has this game open let go of it."""
        await self._hold(key, steal=True)

    def close(self) -> None:
        if self._lock:
            self._lock.release()
            self._lock = None

    async def read(self, key: str) -> Match:
        """A game to look at, whoever has it open."""
        return read_game(key, await self.texts(key))

    async def texts(self, key: str) -> dict[str, str]:
        """A game exactly as it is stored or, if storage does not answer, as this page holds it."""
        try:
            return await self._gather(key, self.store.read)
        except UnreadableError as error:
            with suppress(UnreadableError):
                texts = await self._gather(key, self._recall)
                if f"head/{key}" in texts:
                    return texts
            raise UnavailableError(key, "unreadable") from error

    async def _recall(self, prefix: str) -> dict[str, str]:
        return self.store.in_memory(prefix)

    async def _gather(self, key: str, read: Callable[[str], Awaitable[dict[str, str]]]) -> dict[str, str]:
        # The summary first: if another tab plays on meanwhile, its cursor still fits the log.
        names = (f"summary/{key}", f"head/{key}")
        *parts, log = await asyncio.gather(*map(read, (*names, f"log/{key}/")))
        texts = {name: part[name] for name, part in zip(names, parts, strict=True) if name in part} | log
        head = decode(texts.get(f"head/{key}")) or {}
        return texts | await pictures.read(self.store, head.get("board"))

    async def remove(self, key: str) -> None:
        texts = await self.texts(key)
        await self.store.write({name: None for name in texts if not name.startswith(pictures.PREFIX)})
        await pictures.PictureStore(self.store).sweep()

    async def _hold(self, key: str, *, steal: bool) -> None:
        self.close()
        self._lock = await self.device.lock(f"game/{key}", lambda: self.on_lost(key), steal=steal)
        if self._lock is None:
            raise UnavailableError(key, "in-use")
