"""The backup file: everything that is stored, as JSON. docs/storage.md describes the format.

A stored JSON object stands in the file as itself and any other text as a string, so that even a
damaged save travels without loss.
"""

import json
import re
import time
from collections.abc import Mapping
from typing import Any, NamedTuple

from prehistoric.core import boardfile, saved
from prehistoric.core.board import Board
from prehistoric.core.device import Device
from prehistoric.core.fault import N_, Fault
from prehistoric.core.jsonfile import DEEPEST, LARGEST, is_too_deep, read_json
from prehistoric.core.reader import Reader
from prehistoric.games.catalogue import find_title
from prehistoric.games.checking import read_playable
from prehistoric.storage import boxfile, pictures, settings
from prehistoric.storage.games import game_texts, log_key
from prehistoric.storage.pending import GAME_PARTS
from prehistoric.storage.store import encode

FORMAT = "prehistoric-backup"
VERSION = 2

# The start of a stored key, for each section of the file. The first that fits counts.
_PREFIXES = {
    "boards": "board/",
    "drafts": "draft/",
    "decks": "deck/",
    "pictures": pictures.PREFIX,
    "settings": "",
}
_SECTIONS = ("games", *_PREFIXES)
_GAME_KEY = re.compile(r"[\w-]{1,64}", re.ASCII)
_LEVELS_ROUND_A_TEXT = 3  # the file, its section, and a game
_DAMAGED = N_("The backup is damaged: “{part}” is missing or wrong.")
_TOO_NEW = N_("This backup is from a newer version of Prehistoric. Update the app to open it.")


class Item(NamedTuple):
    """One game, board, draft, deck, picture or setting. A game's `value` has its head, summary and log."""

    section: str
    key: str
    value: Any

    @property
    def texts(self) -> dict[str, str]:
        """The item as it is stored."""
        if self.section != "games":
            return {_PREFIXES[self.section] + self.key: _as_text(self.value)}
        parts = {f"{part}/{self.key}": _as_text(self.value[part]) for part in self.value if part != "log"}
        return parts | {log_key(self.key, n): entry for n, entry in enumerate(self.value.get("log", []))}


def items_of(texts: Mapping[str, str]) -> list[Item]:
    """Stored texts by what they belong to, still as texts."""
    games: dict[str, dict[str, Any]] = {}
    items = []
    for name, text in sorted(texts.items()):
        part, key, *_ = (*name.split("/"), "")
        if part == "log":
            games.setdefault(key, {}).setdefault("log", []).append(text)
        elif part in GAME_PARTS:
            games.setdefault(key, {})[part] = text
        else:
            section = next(section for section, prefix in _PREFIXES.items() if name.startswith(prefix))
            items.append(Item(section, name.removeprefix(_PREFIXES[section]), text))
    return [*(Item("games", key, game) for key, game in games.items()), *items]


def write_backups(items: list[Item], **notes: str) -> list[bytes]:
    """One file, or several where one would be too big to load. Each is a backup in its own right."""
    data: dict[str, Any] = {"format": FORMAT, "version": VERSION, **notes} | {name: {} for name in _SECTIONS}
    for section, key, value in items:
        data[section][key] = _as_json(value)
    content = json.dumps(data, ensure_ascii=False, separators=(",", ":")).encode(errors="replace")
    if len(content) <= LARGEST or len(items) == 1:
        return [content]
    del data, content  # to make room for the halves
    half = len(items) // 2
    return write_backups(items[:half], **notes) + write_backups(items[half:], **notes)


def download_backup(device: Device, name: str, texts: Mapping[str, str], **notes: str) -> None:
    """For no more than one game, which always fits in one file."""
    download(device, name, write_backups(items_of(texts), **notes)[0])


def download(device: Device, name: str, content: bytes) -> None:
    day = time.strftime("%Y-%m-%d", time.localtime(device.now()))
    device.download(f"prehistoric-{name}-{day}.json", content, "application/json")


def read_backup(data: object) -> list[Item]:
    """The items of a backup. Their shape is checked, but a damaged game or board is let through."""
    file = Reader(data, _DAMAGED)
    if file.version(VERSION, _TOO_NEW) == 1:
        file.values |= {"decks": {}}
    items = [Item(section, *entry) for section in _SECTIONS for entry in file.get(section, dict).items()]
    for item in items:
        if not _is_well_formed(item):
            raise file.fault(f"{item.section}/{item.key[:60]}")
    return items


def read_file(content: bytes, now: float) -> list[Item]:
    """What a backup, a saved game, a board or a box file would add to storage."""
    data = boardfile.read_any_file(content)
    match format_of(data):
        case saved.FORMAT:
            played = saved.read_match(data, find_title)
            return items_of(game_texts(key_for(data), played, played.step.over, now))
        case boardfile.FORMAT:
            return _board_items(read_playable(data))
        case boxfile.FORMAT:
            return box_items(boxfile.read_box(data))
    return read_backup(data)


def _board_items(board: Board) -> list[Item]:
    stored, picture = pictures.detach(boardfile.write_board(board))
    return [Item("boards", key_for(stored), stored), *items_of(picture)]


def box_items(box: boxfile.Box) -> list[Item]:
    """Its boards and pictures, and the settings that put them to use."""
    items = [item for board in box.boards for item in _board_items(board)]
    memories: dict[str, object] = {}
    for board in (item for item in items if item.section == "boards"):
        memories.setdefault(f"board/{board.value['game']}", board.key)
    if box.pictures:
        memories["box"] = {f"photo-{n}": pictures.hash_of(photo) for n, photo in box.pictures.items()}
    photos = (Item("pictures", pictures.hash_of(photo), photo) for photo in box.pictures.values())
    chosen = (
        Item("settings", f"settings/{topic}", {"version": settings.VERSION, "value": value})
        for topic, value in memories.items()
    )
    return [*items, *photos, *chosen]


def format_of(data: object) -> str:
    name = Reader(data, _DAMAGED).format
    if name not in (FORMAT, saved.FORMAT, boardfile.FORMAT, boxfile.FORMAT):
        raise Fault(
            N_("This is not a Prehistoric backup, saved game or board: its “format” does not say so.")
        )
    return name


def key_for(value: object) -> str:
    return pictures.hash_of(encode(value))[:12]


def _is_well_formed(item: Item) -> bool:
    section, key, value = item
    if section != "games":
        # A setting's key has no prefix of its own, so it must not reach into another section.
        return isinstance(value, dict | str) and items_of(item.texts)[0].section == section
    if not (_GAME_KEY.fullmatch(key) and isinstance(value, dict) and set(value) <= set(GAME_PARTS)):
        return False
    log = value.get("log", [])
    is_log = isinstance(log, list) and set(map(type, log)) <= {str}
    return is_log and bool(log or value.keys() - {"log"})


def _as_json(stored: Any) -> Any:
    """An object for each stored text that the reader of files will take as one."""
    if isinstance(stored, dict):
        return {part: _as_json(text) for part, text in stored.items()}
    if isinstance(stored, list) or stored[:1] != "{" or is_too_deep(stored, DEEPEST - _LEVELS_ROUND_A_TEXT):
        return stored
    try:
        return read_json(stored.encode(errors="replace"))
    except Fault:
        return stored


def _as_text(value: Any) -> str:
    return value if isinstance(value, str) else encode(value)
