"""Adds what a file holds to what is stored, and takes nothing away."""

import json
from collections import Counter
from collections.abc import Callable
from typing import Any, NamedTuple

from prehistoric.core.fault import Fault
from prehistoric.core.jsonfile import plain_number
from prehistoric.storage.backup import Item, items_of, key_for
from prehistoric.storage.settings import Settings, combined
from prehistoric.storage.store import Store, decode, encode

# Whatever is named by another thing comes before it, so that a restore that stops leaves no loose end.
_ORDER = ("pictures", "boards", "drafts", "decks", "games", "settings")
_KEYED_BY_MEANING = ("pictures", "settings")


class Restored(NamedTuple):
    """What loading a backup did.

    `added` counts by section, and includes `copies`. `withheld` are settings that contradict ours.
    """

    added: Counter[str]
    copies: int
    withheld: dict[str, str]


async def restore(
    store: Store, settings: Settings, items: list[Item], on_progress: Callable[[int], None]
) -> Restored:
    """`on_progress` is told each new percentage."""
    stored = await store.read("")
    plan = _Plan(items_of(stored))
    for item in sorted(items, key=lambda item: _ORDER.index(item.section)):
        plan.place(item)
    await _write_all(store, plan.new, on_progress)
    theirs = plan.clashing_settings
    filled = {key: combined(stored[key], text, replace=False) for key, text in theirs.items()}
    gains = {key: text for key, text in theirs.items() if filled[key] != (decode(stored[key]) or {})}
    await settings.adopt(gains, replace=False)
    withheld = {k: text for k, text in theirs.items() if combined(stored[k], text, replace=True) != filled[k]}
    return Restored(
        Counter(item.section for item in plan.new) + Counter(settings=len(gains)), plan.copies, withheld
    )


class _Plan:
    """The plan of a restore: which items are new, and under which keys they go."""

    def __init__(self, ours: list[Item]) -> None:
        self.new: list[Item] = []
        self.copies = 0
        self.clashing_settings: dict[str, str] = {}
        self._taken = {_slot(item) for item in ours}
        self._keys_by_content: dict[str, list[str]] = {}
        for item in ours:
            if item.section not in _KEYED_BY_MEANING:
                self._keys_by_content.setdefault(_content(item), []).append(item.key)
        self._keys_by_layout = {_layout(item): item.key for item in ours if item.section == "boards"}
        self._board_keys: dict[str, str] = {}  # from the file's key to the one here

    def place(self, item: Item) -> None:
        if item.section not in _KEYED_BY_MEANING:
            key = self._twin_of(item) or self._add(item)
            if item.section == "boards":
                self._board_keys[item.key] = key
        elif _slot(item) not in self._taken:
            self.new.append(self._following_boards(item))
        elif item.section == "settings":
            self.clashing_settings |= self._following_boards(item).texts

    def _twin_of(self, item: Item) -> str | None:
        """The key under which the same thing is here already."""
        twins = self._keys_by_content.get(_content(item), [])
        if not twins and item.section == "boards" and _is_shared(item):
            return self._keys_by_layout.get(_layout(item))
        return item.key if item.key in twins else next(iter(twins), None)

    def _add(self, item: Item) -> str:
        key = self._board_keys.get(item.key, item.key) if item.section == "drafts" else item.key
        item = item._replace(key=key)
        self.copies += _slot(item) in self._taken
        while _slot(item) in self._taken:
            item = item._replace(key=key_for(item))
        self.new.append(item)
        return item.key

    def _following_boards(self, setting: Item) -> Item:
        """A setting that names one of the file's boards names it by its key here."""
        match setting.value:
            case {"value": str(key)} if setting.key.startswith("settings/board/"):
                value: object = self._board_keys.get(key, key)
            case {"value": {"board": str(key)} as setup}:
                value = {**setup, "board": self._board_keys.get(key, key)}
            case _:
                return setting
        return setting._replace(value=setting.value | {"value": value})


async def _write_all(store: Store, items: list[Item], on_progress: Callable[[int], None]) -> None:
    """Write each item whole. If one does not fit, delete the others again, to leave room for play."""
    for done, item in enumerate(items):
        if (percent := 100 * done // len(items)) != 100 * (done - 1) // len(items):
            on_progress(percent)
        try:
            await store.write_whole(item.texts)
        except Fault:
            await store.write({key: None for written in items[:done] for key in written.texts})
            raise


def _slot(item: Item) -> tuple[str, str]:
    """A finished draft replaces the board with its key, so the two sections share their keys."""
    return "boards" if item.section == "drafts" else item.section, item.key


def _content(item: Item) -> str:
    """What makes two items the same: not the key, nor the time when a game was last touched."""
    if item.section != "games":
        return json.dumps([item.section, _parsed(item.value)], sort_keys=True)
    summary = _parsed(item.value.get("summary"))
    cursor = summary.get("cursor") if isinstance(summary, dict) else summary
    return json.dumps([cursor, item.value.get("log", []), _parsed(item.value.get("head"))], sort_keys=True)


def _is_shared(board: Item) -> bool:
    """A box file's board has lost its name and the rim of its picture, so only its fields tell its twin."""
    return isinstance(board.value, dict) and board.value.get("name") == ""


def _layout(board: Item) -> str:
    parsed = _parsed(board.value)
    return json.dumps([parsed.get(key) for key in ("game", "fields")] if isinstance(parsed, dict) else parsed)


def _parsed(value: Any) -> Any:
    """With its numbers as a file gives them back, where 760.0 has become 760."""
    if isinstance(value, str):
        return json.loads(value, parse_float=plain_number) if decode(value) else value
    return json.loads(encode(value), parse_float=plain_number)
