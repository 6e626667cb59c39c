"""Everything in one file, and back again. docs/storage.md describes the format.

A stored JSON object stands in the file as itself and any other text as a string, so that even a
damaged save travels without loss.
"""

import json
import re
import time
from collections import Counter
from typing import Any, NamedTuple

from prehistoric.core import boardfile, saved
from prehistoric.core.device import Device
from prehistoric.core.fault import N_, Fault
from prehistoric.core.jsonfile import read_json
from prehistoric.core.options import spelling
from prehistoric.games.catalogue import find_title
from prehistoric.games.checking import read_playable
from prehistoric.storage import pictures
from prehistoric.storage.games import game_texts, log_key
from prehistoric.storage.pending import GAME_PARTS
from prehistoric.storage.store import Store, encode

FORMAT = "prehistoric-backup"
VERSION = 1

Texts = dict[str, str]

# The start of a stored key, for each section of the file. The first that fits counts.
_PREFIXES = {"boards": "board/", "drafts": "draft/", "pictures": pictures.PREFIX, "settings": ""}
_GAME_KEY = re.compile(r"[\w-]{1,64}", re.ASCII)


class Item(NamedTuple):
    """One game, board, draft, picture or setting, as it stands in the file."""

    section: str
    key: str
    value: Any

    @property
    def texts(self) -> Texts:
        """The item as it is stored."""
        if self.section != "games":
            return {_PREFIXES[self.section] + self.key: _as_text(self.value)}
        parts = {f"{part}/{self.key}": _as_text(self.value[part]) for part in self.value if part != "log"}
        return parts | {log_key(self.key, n): entry for n, entry in enumerate(self.value.get("log", []))}

    def copy(self) -> "Item":
        """The item under a key of its own. The same item always gets the same one."""
        return self._replace(key=_key_for(_essence(self)))


class Imported(NamedTuple):
    """`added` counts by section, and includes `copies`. `withheld` are settings that differ from ours."""

    added: Counter[str]
    copies: int
    withheld: Texts


def items_of(texts: Texts) -> list[Item]:
    games: dict[str, dict[str, Any]] = {}
    items = []
    for name, text in sorted(texts.items()):
        part, key, *_ = (*name.split("/"), "")
        if part == "log":
            games.setdefault(key, {}).setdefault("log", []).append(text)
        elif part in GAME_PARTS:
            games.setdefault(key, {})[part] = _as_value(text)
        else:
            section = next(section for section, prefix in _PREFIXES.items() if name.startswith(prefix))
            items.append(Item(section, name.removeprefix(_PREFIXES[section]), _as_value(text)))
    return [*(Item("games", key, game) for key, game in games.items()), *items]


def write_backup(texts: Texts) -> dict[str, Any]:
    sections: dict[str, dict[str, Any]] = {section: {} for section in ("games", *_PREFIXES)}
    for item in items_of(texts):
        sections[item.section][item.key] = item.value
    return {"format": FORMAT, "version": VERSION, **sections}


def download_backup(device: Device, name: str, texts: Texts, **notes: str) -> None:
    day = time.strftime("%Y-%m-%d", time.localtime(device.now()))
    text = json.dumps(write_backup(texts) | notes, ensure_ascii=False, indent=1)
    device.download(f"prehistoric-{name}-{day}.json", text.encode(errors="replace"), "application/json")


def read_backup(data: dict[str, Any]) -> list[Item]:
    """The items of a backup. Their shape is checked, but a damaged game or board is let through."""
    if type(data.get("version")) is not int or data["version"] < 1:
        raise _damaged("version")
    if data["version"] > VERSION:
        raise Fault(N_("This backup is from a newer version of Prehistoric. Update the app to open it."))
    items = []
    for section in ("games", *_PREFIXES):
        if not isinstance(data.get(section), dict):
            raise _damaged(section)
        items += [Item(section, key, value) for key, value in data[section].items()]
    for item in items:
        if not _is_well_formed(item):
            raise _damaged(f"{item.section}/{item.key[:60]}")
    return items


def read_file(content: bytes, now: float) -> list[Item]:
    """What a backup, a saved game or a board would put on the shelf."""
    data = boardfile.read_any_file(content)
    match format_of(data):
        case saved.FORMAT:
            played = saved.read_match(data, find_title)
            return items_of(game_texts(_key_for(data), played, played.step.over, now))
        case boardfile.FORMAT:
            board, picture = pictures.detach(boardfile.write_board(read_playable(data)))
            return [Item("boards", _key_for(board), board), *items_of(picture)]
    return read_backup(data)


def format_of(data: Any) -> str:
    names = {spelling(key): value for key, value in data.items()} if isinstance(data, dict) else {}
    name = spelling(names.get("format"))
    if name not in (FORMAT, saved.FORMAT, boardfile.FORMAT):
        raise Fault(
            N_("This is not a Prehistoric backup, saved game or board: its “format” does not say so.")
        )
    return name


async def import_items(store: Store, items: list[Item]) -> Imported:
    """Add what is new, and overwrite nothing: a game or board that differs from ours is kept beside it."""
    ours = {(item.section, item.key): _essence(item) for item in items_of(await store.read(""))}
    added: Counter[str] = Counter()
    copies = 0
    changes: Texts = {}
    withheld: Texts = {}
    for item in items:
        clashes = (item.section, item.key) in ours
        if clashes and (ours[item.section, item.key] == _essence(item) or item.section == "pictures"):
            continue
        if clashes and item.section == "settings":
            withheld |= item.texts
            continue
        arrival = item.copy() if clashes else item
        if (arrival.section, arrival.key) not in ours:
            changes |= arrival.texts
            added[item.section] += 1
            copies += clashes
    await store.write_whole(changes)
    return Imported(added, copies, withheld)


def _key_for(value: object) -> str:
    return pictures.hash_of(encode(value))[:12]


def _essence(item: Item) -> Any:
    """What makes two items the same: for a game, not the time when it was last touched."""
    if item.section != "games" or not isinstance(summary := item.value.get("summary"), dict):
        return item.value
    return item.value.get("head"), item.value.get("log", []), summary.get("cursor")


def _is_well_formed(item: Item) -> bool:
    section, key, value = item
    if section != "games":
        # A setting's key has no prefix of its own, so it must not reach into another section.
        return isinstance(value, dict | str) and items_of(item.texts)[0].section == section
    if not (_GAME_KEY.fullmatch(key) and isinstance(value, dict) and set(value) <= set(GAME_PARTS)):
        return False
    log = value.get("log", [])
    return isinstance(log, list) and all(isinstance(entry, str) for entry in log) and bool(item.texts)


def _as_value(text: str) -> Any:
    if not text.startswith("{"):
        return text
    try:
        return read_json(text.encode(errors="replace"))
    except Fault:
        return text


def _as_text(value: Any) -> str:
    return value if isinstance(value, str) else encode(value)


def _damaged(part: str) -> Fault:
    return Fault(N_("The backup is damaged: “{part}” is missing or wrong."), part=part)
