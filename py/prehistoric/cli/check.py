"""`prehistoric check`: reads boards, saved games, backups and box files as the app would."""

import argparse
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from prehistoric.cli.faults import printable, with_cause
from prehistoric.cli.files import read_limited
from prehistoric.core import boardfile, deckfile, saved
from prehistoric.core.fault import Fault
from prehistoric.games.catalogue import find_title
from prehistoric.games.checking import read_playable
from prehistoric.screens.workshop.drafts import read_draft
from prehistoric.storage import backup, boxfile, pictures
from prehistoric.storage.games import UnavailableError, read_game
from prehistoric.storage.settings import faults_in_setting

_PROBLEMS = {"newer": "It was saved by a newer version.", "damaged": "Its “head” or “summary” is damaged."}


def add_parser(subparsers: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = subparsers.add_parser("check", help="validate boards, saved games, backups and box files")
    parser.add_argument("files", type=Path, nargs="+", metavar="FILE")


def run(arguments: argparse.Namespace) -> int:
    failed = False
    for path in arguments.files:
        description, faults = _check_file(path)
        for line in faults or [f"OK, {description}"]:
            print(printable(f"{path}: {line}"))
        failed |= bool(faults)
    return int(failed)


def _check_file(path: Path) -> tuple[str, list[str]]:
    """What the file holds, and its faults."""
    try:
        return _check(boardfile.read_any_file(read_limited(path)))
    except OSError as error:
        return "", [f"{error.strerror}."]
    except Fault as fault:
        return "", [with_cause(fault)]


def _check(data: Any) -> tuple[str, list[str]]:
    match backup.format_of(data):
        case boardfile.FORMAT:
            board = read_playable(data)
            return f"a board for {board.game} with {len(board.fields)} fields", []
        case saved.FORMAT:
            played = saved.read_match(data, find_title)
            return f"a game of {played.setup.title.id} at step {played.cursor} of {len(played.log)}", []
        case boxfile.FORMAT:
            box = boxfile.read_box(data)
            return f"a box file (boards: {len(box.boards)}, pictures: {len(box.pictures)})", []
    items = backup.read_backup(data)
    sizes = Counter(item.section for item in items)
    counts = ", ".join(
        f"{name}: {sizes[name]}" for name in ("games", "boards", "drafts", "decks", "pictures")
    )
    photos = {key: text for item in items if item.section == "pictures" for key, text in item.texts.items()}
    faults = [f"{item.section}/{item.key}: {fault}" for item in items for fault in _item_faults(item, photos)]
    return f"a backup ({counts})", faults


def _item_faults(item: backup.Item, photos: dict[str, str]) -> Iterator[str]:
    try:
        match item.section:
            case "games":
                read_game(item.key, item.texts | photos)
            case "boards":
                read_playable(pictures.attach(item.value, photos))
            case "decks":
                deckfile.read_deck(item.value)
            case "settings":
                yield from faults_in_setting(item.key, item.value)
            case "drafts" if read_draft(item.value) is None:
                yield "It is damaged, or from a newer version."
            case "pictures" if not str(item.value).startswith("data:image/"):
                yield "It is not a picture."
    except UnavailableError as error:
        yield error.detail or _PROBLEMS[error.problem]
    except Fault as fault:
        yield with_cause(fault)
