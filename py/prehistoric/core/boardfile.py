"""The board format: its one reader, which checks all that it reads, and its writer."""

import json
import re
from collections.abc import Collection
from functools import cache
from typing import Any

from prehistoric.core import resources
from prehistoric.core.board import Board, Field, Link, Point
from prehistoric.core.colours import DIE_COLOURS, HUNTER, PLAYER_COLOURS
from prehistoric.core.fault import N_, Fault
from prehistoric.core.jsonfile import MEGABYTE, check_depth, check_size, read_json, too_big
from prehistoric.core.names import tidy_name
from prehistoric.core.picturefile import is_embedded_picture
from prehistoric.core.reader import Reader
from prehistoric.core.seating import read_shown_as

FORMAT = "prehistoric-board"
VERSION = 2

LARGEST_FILE = 10 * MEGABYTE
DEEPEST = 32
MOST_FIELDS = 2000
MOST_LINKS = 12_000
LONGEST_NAME = 80
SHORTEST_SIDE, LONGEST_SIDE = 100, 10_000
SMALLEST_RADIUS = 0.5
OWNERS = (*PLAYER_COLOURS, HUNTER)
COLOURS = (*DIE_COLOURS, "orange", "purple")
_MOST_VALUES = 150_000  # more than the largest board holds, with its recipe

_DAMAGED = N_("The board is damaged: “{part}” is missing or wrong.")
_TOO_NEW = N_("This board was made by a newer version of Prehistoric. Update the app to open it.")
_WORD = re.compile(r"[a-z0-9:_.-]{1,40}")
_LARGER_FORMATS = re.compile(rb"prehistoric-(?:backup|game|box)")


@cache
def our_board(game: str) -> Board:
    return read_board(json.loads(resources.read(f"boards/{game}.json")))


def read_any_file(content: bytes) -> Any:
    """As `read_json`, with a board's limits for all but a saved game, a backup or a box file."""
    if len(content) <= LARGEST_FILE and content.count(b",") <= _MOST_VALUES:
        return read_json(content)
    # Only a file that names a larger format is worth parsing. UTF-16 has zeros between the letters.
    if _LARGER_FORMATS.search(content) or _LARGER_FORMATS.search(content[:1000].replace(b"\0", b"").lower()):
        data = read_json(content)
        if Reader(data, _DAMAGED).format != FORMAT:
            return data
    check_size(content, LARGEST_FILE)
    if FORMAT.encode() in content.replace(b"\0", b"").lower():
        raise _too_many()
    return read_json(content)


def read_board(data: Any) -> Board:
    """The board in a file's JSON, or a `Fault` that names the place. Its game's rules are not asked."""
    head = Reader(data, _DAMAGED)
    if head.format != FORMAT:
        raise Fault(N_("This is not a Prehistoric board: its “format” does not say so."))
    head.version(VERSION, _TOO_NEW)
    size = head.point("size", (SHORTEST_SIDE, SHORTEST_SIDE), (LONGEST_SIDE, LONGEST_SIDE))
    if len(head.get("fields", list)) > MOST_FIELDS or len(head.get("links", list)) > MOST_LINKS:
        raise _too_many()
    fields: dict[str, Field] = {}
    for entry in head.objects("fields"):
        field = _field(entry, size)
        if fields.setdefault(field.id, field) is not field:
            raise Fault(N_("Two fields are called {field}."), field=field.id)
    if not fields:
        raise Fault(N_("The board has no fields."))
    links = dict.fromkeys(_link(entry, fields) for entry in head.objects("links"))
    game, name = _id(head, "game"), _name(head)
    recipe = head.get("recipe", dict) if head.values.get("recipe") else {}
    check_depth(json.dumps(recipe), DEEPEST - 1)
    shown_as = read_shown_as(head.get("shown_as", dict, {}))
    return Board(game, name, size, tuple(fields.values()), tuple(links), _picture(head), recipe, shown_as)


def write_board(board: Board) -> dict[str, object]:
    fields = [_present({**each._asdict(), "at": list(each.at)}) for each in board.fields]
    links = [
        _present({"from": k.origin, "to": k.target, "kind": k.kind, "owner": k.owner, "number": k.number})
        for k in board.links
    ]
    version = VERSION if board.shown_as else 1  # so that an older app opens whatever it can show
    head = {"format": FORMAT, "version": version, "game": board.game, "name": board.name}
    body = {"size": list(board.size), "picture": board.picture, "recipe": dict(board.recipe) or None}
    return _present(
        {**head, "shown_as": dict(board.shown_as) or None, **body, "fields": fields, "links": links}
    )


def board_text(board: Board) -> str:
    """The board's file, with a line for each field and link."""

    def written(value: object) -> str:
        if isinstance(value, list) and value and isinstance(value[0], dict):
            return "[\n" + ",\n".join(f"    {written(item)}" for item in value) + "\n  ]"
        return json.dumps(value, ensure_ascii=False)

    return "{\n" + ",\n".join(f'  "{k}": {written(v)}' for k, v in write_board(board).items()) + "\n}\n"


def _id(entry: Reader, key: str, usual: str = "") -> str:
    word = entry.text(key).lower() or usual
    if not word:
        raise entry.fault(key)
    if not _WORD.fullmatch(word):
        template = N_("“{part}” must be one word of up to 40 plain letters, digits and : _ . -")
        raise Fault(template, part=entry.part(key))
    return word


def _field(entry: Reader, size: Point) -> Field:
    return Field(
        _id(entry, "id"),
        _id(entry, "kind"),
        entry.point("at", (0, 0), size),
        entry.number("radius", SMALLEST_RADIUS, max(size)),
        entry.one_of("owner", OWNERS),
        entry.one_of("colour", COLOURS),
    )


def _link(entry: Reader, fields: Collection[str]) -> Link:
    origin, target = _id(entry, "from"), _id(entry, "to")
    for key, end in (("from", origin), ("to", target)):
        if end not in fields:
            raise Fault(
                N_("“{part}” names a field that is not there: {field}."), part=entry.part(key), field=end
            )
    number = entry.one_of("number", ("1", "2", "3", "4", "5", "6"))
    kind, owner = _id(entry, "kind", "path"), entry.one_of("owner", OWNERS)
    return Link(origin, target, kind, owner, int(number) if number else None)


def _name(head: Reader) -> str:
    name = head.text("name")
    if len(name) > LONGEST_NAME:
        raise Fault(N_("The board's name is too long: the limit is {most} letters."), most=LONGEST_NAME)
    return tidy_name(name, LONGEST_NAME)


def _picture(head: Reader) -> str | None:
    picture = head.text("picture")
    if len(picture) > LARGEST_FILE:
        raise too_big(LARGEST_FILE)
    if picture and not is_embedded_picture(picture):
        raise Fault(N_("The board's picture must be a PNG, JPEG, WebP or GIF image within the file itself."))
    return picture or None


def _present(values: dict[str, object]) -> dict[str, object]:
    return {key: value for key, value in values.items() if value is not None}


def _too_many() -> Fault:
    template = N_("The board is too big: the limit is {fields} fields and {links} links.")
    return Fault(template, fields=MOST_FIELDS, links=MOST_LINKS)
