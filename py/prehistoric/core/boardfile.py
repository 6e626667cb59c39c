"""Reading and writing the board format."""

import json
from functools import cache
from typing import Any

from prehistoric.core import resources
from prehistoric.core.board import Board, Field, Link

FORMAT = "prehistoric-board"
VERSION = 1


@cache
def our_board(game: str) -> Board:
    return read_board(json.loads(resources.read(f"boards/{game}.json")))


def read_board(data: Any) -> Board:
    fields = [
        Field(f["id"], f["kind"], tuple(f["at"]), f["radius"], f.get("owner"), f.get("colour"))
        for f in data["fields"]
    ]
    links = [
        Link(k["from"], k["to"], k.get("kind", "path"), k.get("owner"), k.get("number"))
        for k in data["links"]
    ]
    size = (data["size"][0], data["size"][1])
    return Board(
        data["game"],
        data["name"],
        size,
        tuple(fields),
        tuple(links),
        data.get("picture"),
        data.get("recipe", {}),
    )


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


def _present(values: dict[str, object]) -> dict[str, object]:
    return {key: value for key, value in values.items() if value is not None}
