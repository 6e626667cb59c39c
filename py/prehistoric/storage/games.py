"""Saved games.

A game is stored as `head/<id>` (its set-up), one `log/<id>/<n>` for each entry, and a small
`summary/<id>` with the cursor. So a step writes two short texts however long the game has run.
"""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress

from prehistoric.core.device import Device, Lock
from prehistoric.core.fault import Fault
from prehistoric.core.match import Match
from prehistoric.core.saved import read_match, write_log, write_match
from prehistoric.core.step import VERSION as GAME_VERSION
from prehistoric.drawing.words import explain
from prehistoric.games.catalogue import find_title
from prehistoric.storage import pictures
from prehistoric.storage.store import Store, UnreadableError, decode, encode
from prehistoric.storage.summary import Problem, Summary, read_summary, summary_text


class UnavailableError(Exception):
    """Raised when a saved game cannot be opened. The shell explains why, and offers what can be done."""

    def __init__(self, key: str, problem: Problem, detail: str = "") -> None:
        super().__init__(detail or problem)
        self.key = key
        self.problem = problem
        self.detail = detail


def _head_texts(key: str, match: Match) -> dict[str, str]:
    changing = ("log", "cursor", "seconds_played")
    head = {name: value for name, value in write_match(match).items() if name not in changing}
    head["board"], picture = pictures.detach(head["board"])
    return {f"head/{key}": encode(head), **picture}


def _pictures_of(key: str, texts: dict[str, str]) -> set[str]:
    return pictures.named_in([texts[f"head/{key}"]])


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
    head = _head_texts(key, match)
    return {
        **head,
        f"summary/{key}": summary_text(match, over, now, _pictures_of(key, head)),
        **{log_key(key, number): entry for number, entry in enumerate(write_log(match))},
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
        self._pictures = _pictures_of(key, texts)
        self._log = write_log(self.match)
        self._turn_to_write = asyncio.Lock()

    async def save(self, *, over: bool = False) -> None:
        # Shielded, so that leaving the screen cannot stop a save half-way.
        await asyncio.shield(self._write(over))

    async def _write(self, over: bool) -> None:
        async with self._turn_to_write:
            games, key, log = self._games, self.key, write_log(self.match)
            head = self.match.setup, self.match.assisted, self.match.step.version
            changes = _log_changes(key, self._log, log)
            if head != self._head:
                changes |= (head_texts := _head_texts(key, self.match))
                self._pictures = _pictures_of(key, head_texts)
            summary = summary_text(self.match, over, games.device.now(), self._pictures)
            changes[f"summary/{key}"] = summary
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

    async def add_standings(self, summaries: list[Summary]) -> None:
        """Complete, in the list and in storage, the summaries from an earlier release, by replaying them."""
        for index, summary in enumerate(summaries):
            if not (summary.standing or summary.problem):
                summaries[index] = await self._with_standing(summary)

    async def _with_standing(self, summary: Summary) -> Summary:
        key, name = summary.key, f"summary/{summary.key}"
        try:
            texts = await self.texts(key)
            match = read_game(key, texts)
        except UnavailableError:
            return summary
        stored = read_summary(key, texts[name])
        text = summary_text(match, stored.over, stored.played_at, _pictures_of(key, texts))
        # A tab that has the game open would take the write for a rival's.
        if lock := await self.device.lock(f"game/{key}", lambda: None):
            try:
                await self.store.write({name: text}, expect=(name, texts[name]))
            finally:
                lock.release()
        return read_summary(key, text)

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

    async def remove(self, key: str) -> dict[str, str]:
        """Returns the texts that have gone, among them any picture that nothing else uses."""
        texts = await self.texts(key)
        self.device.forget_still(f"#/game/{key}")
        own = {name: text for name, text in texts.items() if not name.startswith(pictures.PREFIX)}
        return await pictures.PictureStore(self.store).remove_with_pictures(own)

    async def _hold(self, key: str, *, steal: bool) -> None:
        self.close()
        self._lock = await self.device.lock(f"game/{key}", lambda: self.on_lost(key), steal=steal)
        if self._lock is None:
            raise UnavailableError(key, "in-use")
