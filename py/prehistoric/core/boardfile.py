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
from prehistoric.core.jsonfile import MEGABYTE, read_json, refuse_picture
from prehistoric.core.picturefile import is_embedded_picture

FORMAT = "prehistoric-board"
VERSION = 1

LARGEST_FILE = 10 * MEGABYTE
MOST_FIELDS = 2000
MOST_LINKS = 12_000
LONGEST_NAME = 80
SHORTEST_SIDE, LONGEST_SIDE = 100, 10_000
SMALLEST_RADIUS = 0.5
OWNERS = (*PLAYER_COLOURS, HUNTER)
COLOURS = (*DIE_COLOURS, "orange", "purple")
_MOST_VALUES = 150_000  # more than the largest board holds, with its recipe

_EMOJI_JOINER = "\u200d"
_WORD = re.compile(r"[a-z0-9:_.-]{1,40}")
_OUR_FORMAT = re.compile(rb'"\s*(prehistoric-[a-z]+)\s*"', re.IGNORECASE)


@cache
def our_board(game: str) -> Board:
    return read_board(json.loads(resources.read(f"boards/{game}.json")))


def read_any_file(content: bytes) -> Any:
    """As `read_json`, but an outsize board is refused before time goes into it. Our other formats pass."""
    refuse_picture(content)
    too_big = len(content) > LARGEST_FILE
    if not too_big and content.count(b",") <= _MOST_VALUES:
        return read_json(content)
    named = {name.decode().lower() for name in _OUR_FORMAT.findall(content.replace(b"\0", b""))}
    # A saved game holds a board, and a board's notes may hold any text, so only its head says what it is.
    if (others := named - {FORMAT}) and _format_of(data := read_json(content)) in others:
        return data
    if too_big or named:
        raise _too_big() if too_big else _too_many()
    return read_json(content)


def read_board(data: Any) -> Board:
    """The board in a file's JSON, or a `Fault` that names the place. Its game's rules are not asked."""
    head = _head(data)
    size = head.point("size", (SHORTEST_SIDE, SHORTEST_SIDE), (LONGEST_SIDE, LONGEST_SIDE))
    listed_fields, listed_links = head.items("fields"), head.items("links")
    if len(listed_fields) > MOST_FIELDS or len(listed_links) > MOST_LINKS:
        raise _too_many()
    fields: dict[str, Field] = {}
    for number, entry in enumerate(listed_fields):
        field = _field(_Entry(entry, f"fields[{number}]"), size)
        if fields.setdefault(field.id, field) is not field:
            raise Fault(N_("Two fields are called {field}."), field=field.id)
    if not fields:
        raise Fault(N_("The board has no fields."))
    links = dict.fromkeys(_link(_Entry(entry, f"links[{n}]"), fields) for n, entry in enumerate(listed_links))
    game, name = head.word("game"), _name(head)
    return Board(game, name, size, tuple(fields.values()), tuple(links), _picture(head), _recipe(head))


def write_board(board: Board) -> dict[str, object]:
    fields = [_present({**each._asdict(), "at": list(each.at)}) for each in board.fields]
    links = [
        _present({"from": k.origin, "to": k.target, "kind": k.kind, "owner": k.owner, "number": k.number})
        for k in board.links
    ]
    head = {"format": FORMAT, "version": VERSION, "game": board.game, "name": board.name}
    body = {"size": list(board.size), "picture": board.picture, "recipe": dict(board.recipe) or None}
    return _present({**head, **body, "fields": fields, "links": links})


def board_text(board: Board) -> str:
    """The board's file, with a line for each field and link."""

    def written(value: object) -> str:
        if isinstance(value, list) and value and isinstance(value[0], dict):
            return "[\n" + ",\n".join(f"    {written(item)}" for item in value) + "\n  ]"
        return json.dumps(value, ensure_ascii=False)

    return "{\n" + ",\n".join(f'  "{k}": {written(v)}' for k, v in write_board(board).items()) + "\n}\n"


def tidy_name(text: str) -> str:
    """A name on one line, with nothing in it that cannot be seen."""
    seen = (letter if letter.isprintable() or letter == _EMOJI_JOINER else " " for letter in text)
    return " ".join("".join(seen).split())


class _Entry:
    """One JSON object of the file, which knows its place there. Letter case and stray spaces are forgiven."""

    def __init__(self, data: object, place: str) -> None:
        if not isinstance(data, dict):
            raise _damaged(place)
        self.values: dict[str, Any] = {key.strip().lower(): value for key, value in data.items()}
        self.place = place

    def part(self, key: str) -> str:
        return f"{self.place}.{key}" if self.place else key

    def text(self, key: str) -> str:
        """Empty where it is missing. A whole number will do, since many ids are numbers."""
        value = self.values.get(key)
        if value is not None and type(value) not in (str, int):
            raise _damaged(self.part(key))
        return "" if value is None else str(value).strip()

    def word(self, key: str, usual: str = "") -> str:
        word = self.text(key).lower() or usual
        if not word:
            raise _damaged(self.part(key))
        if not _WORD.fullmatch(word):
            template = N_("“{part}” must be one word of up to 40 plain letters, digits and : _ . -")
            raise Fault(template, part=self.part(key))
        return word

    def one_of(self, key: str, known: Collection[str]) -> str | None:
        word = self.text(key).lower()
        if word and word not in known:
            template = N_("“{part}” cannot be “{value}”. It can be: {values}.")
            raise Fault(template, part=self.part(key), value=word[:40], values=", ".join(known))
        return word or None

    def number(self, key: str, value: object, least: float, most: float) -> float:
        if isinstance(value, bool) or not isinstance(value, int | float) or not least <= value <= most:
            template = N_("“{part}” must be a number from {least} to {most}.")
            raise Fault(template, part=self.part(key), least=least, most=most)
        return value

    def point(self, key: str, least: Point, most: Point) -> Point:
        pair = self.items(key)
        if len(pair) != 2:
            raise _damaged(self.part(key))
        x, y = (self.number(f"{key}[{n}]", pair[n], least[n], most[n]) for n in (0, 1))
        return x, y

    def items(self, key: str) -> list[Any]:
        value = self.values.get(key)
        if not isinstance(value, list):
            raise _damaged(self.part(key))
        return value


def _format_of(data: object) -> str:
    return str(_Entry(data if isinstance(data, dict) else {}, "").values.get("format")).strip().lower()


def _head(data: object) -> _Entry:
    if _format_of(data) != FORMAT:
        raise Fault(N_("This is not a Prehistoric board: its “format” does not say so."))
    head = _Entry(data, "")
    version = head.values.get("version")
    if type(version) is not int or version < 1:
        raise _damaged("version")
    if version > VERSION:
        raise Fault(N_("This board was made by a newer version of Prehistoric. Update the app to open it."))
    return head


def _field(entry: _Entry, size: Point) -> Field:
    return Field(
        entry.word("id"),
        entry.word("kind"),
        entry.point("at", (0, 0), size),
        entry.number("radius", entry.values.get("radius"), SMALLEST_RADIUS, max(size)),
        entry.one_of("owner", OWNERS),
        entry.one_of("colour", COLOURS),
    )


def _link(entry: _Entry, fields: Collection[str]) -> Link:
    origin, target = entry.word("from"), entry.word("to")
    for key, end in (("from", origin), ("to", target)):
        if end not in fields:
            raise Fault(
                N_("“{part}” names a field that is not there: {field}."), part=entry.part(key), field=end
            )
    number = entry.one_of("number", ("1", "2", "3", "4", "5", "6"))
    kind, owner = entry.word("kind", "path"), entry.one_of("owner", OWNERS)
    return Link(origin, target, kind, owner, int(number) if number else None)


def _name(head: _Entry) -> str:
    name = head.text("name")
    if len(name) > LONGEST_NAME:
        raise Fault(N_("The board's name is too long: the limit is {most} letters."), most=LONGEST_NAME)
    return tidy_name(name)


def _picture(head: _Entry) -> str | None:
    picture = head.text("picture")
    if len(picture) > LARGEST_FILE:
        raise _too_big()
    if picture and not is_embedded_picture(picture):
        raise Fault(N_("The board's picture must be a PNG, JPEG, WebP or GIF image within the file itself."))
    return picture or None


def _recipe(head: _Entry) -> dict[str, object]:
    recipe = head.values.get("recipe") or {}
    if not isinstance(recipe, dict):
        raise _damaged("recipe")
    return recipe


def _present(values: dict[str, object]) -> dict[str, object]:
    return {key: value for key, value in values.items() if value is not None}


def _damaged(part: str) -> Fault:
    return Fault(N_("The board is damaged: “{part}” is missing or wrong."), part=part)


def _too_big() -> Fault:
    return Fault(N_("The file is too big: the limit is {size} MB."), size=LARGEST_FILE // MEGABYTE)


def _too_many() -> Fault:
    template = N_("The board is too big: the limit is {fields} fields and {links} links.")
    return Fault(template, fields=MOST_FIELDS, links=MOST_LINKS)
