"""`prehistoric scan`: finds a board's fields in a photo, the pieces on a known board, or memory cards."""

import argparse
import json
import re
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from prehistoric.cli.files import read_limited
from prehistoric.computer.search import at_once
from prehistoric.core.board import Board, Point
from prehistoric.core.device import Pixels
from prehistoric.core.fault import Fault
from prehistoric.core.picturefile import content_of
from prehistoric.games.checking import engine_on, read_board_file
from prehistoric.watching.position import position_of


def add_parser(subparsers: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = subparsers.add_parser("scan", help="find a board's fields, its pieces or cards in a photo")
    parser.add_argument("photo", type=Path, metavar="PHOTO")
    job = parser.add_mutually_exclusive_group(required=True)
    job.add_argument("--tap", type=_point, action="append", metavar="X,Y", help="a field to find the like of")
    job.add_argument("--stroke", type=_stroke, metavar='"X,Y X,Y …"', help="a finger's line along the fields")
    job.add_argument("--board", type=Path, metavar="FILE", help="a board with a picture, to read pieces on")
    job.add_argument("--cards", action="store_true", help="find memory cards, and say which are face up")


def _point(text: str) -> Point:
    try:
        x, y = map(float, text.split(","))
    except ValueError:
        raise argparse.ArgumentTypeError(f"“{text}” is not a point such as 120,340") from None
    return x, y


def _stroke(text: str) -> list[Point]:
    points = [_point(each) for each in re.sub(r"\s*,\s*", ",", text).split()]
    if len(points) < 2:
        raise argparse.ArgumentTypeError("a stroke needs two points or more, such as “120,340 180,352”")
    return points


def run(arguments: argparse.Namespace) -> int:
    if not (find_spec("numpy") and find_spec("PIL")):
        raise Fault('It needs numpy and Pillow. Install them with: pip install "prehistoric[scan]"')
    from prehistoric.cli.photos import decode

    pixels, scale = decode(read_limited(arguments.photo))
    if arguments.board:
        print(json.dumps(_pieces(pixels, read_board_file(read_limited(arguments.board)))))
    elif arguments.cards:
        print(json.dumps(_cards(pixels, scale)))
    elif arguments.stroke:
        print(json.dumps(_under_stroke(pixels, scale, arguments.stroke)))
    else:
        print(json.dumps(_fields(pixels, scale, arguments.tap)))
    return 0


def _scaled_down(pixels: Pixels, scale: float, points: list[Point], name: str) -> list[Point]:
    """Points of the photo, in the pixels that it was decoded to."""
    width, height = pixels.width * scale, pixels.height * scale
    for x, y in points:
        if not (0 <= x <= width and 0 <= y <= height):
            raise Fault(f"The {name} {x:g},{y:g} is outside the photo, which is {width:.0f} × {height:.0f}.")
    return [(x / scale, y / scale) for x, y in points]


def _under_stroke(pixels: Pixels, scale: float, points: list[Point]) -> dict[str, Any]:
    from prehistoric.vision.learning.field_colours import colours_of
    from prehistoric.vision.learning.stroke import read_stroke
    from prehistoric.vision.pixels import Pyramid

    photo = Pyramid(pixels)
    fields = at_once(read_stroke(photo, _scaled_down(pixels, scale, points, "stroke's point")))[0]
    colours = colours_of(photo, [(field.at, field.radius) for field in fields])
    return {
        "fields": [[round(along * scale, 1) for along in field.at] for field in fields],
        "path": list(range(len(fields))),
        "colours": [colour.name for colour in colours],
        "doubtful": [n for n, field in enumerate(fields) if not (field.sure and colours[n].sure)],
    }


def _fields(pixels: Pixels, scale: float, taps: list[Point]) -> dict[str, Any]:
    from prehistoric.vision.learning.survey import Survey
    from prehistoric.vision.pixels import Pyramid

    survey = Survey(Pyramid(pixels))
    for tap in _scaled_down(pixels, scale, taps, "tap"):
        survey = at_once(survey.with_like(tap))
    found = survey.found_fields()
    return {"fields": [[round(along * scale, 1) for along in f.at] for f in found.fields], "path": found.path}


def _cards(pixels: Pixels, scale: float) -> dict[str, Any]:
    from prehistoric.vision.cards.photo import read_cards
    from prehistoric.vision.pixels import Pyramid

    found = at_once(read_cards(Pyramid(pixels)))
    places = [[round(along * scale, 1) for along in (card.at.real, card.at.imag)] for card in found.cards]
    return {"cards": places, "up": found.up, "pair": found.pair}


def _pieces(pixels: Pixels, board: Board) -> dict[str, Any]:
    from prehistoric.cli.photos import decode
    from prehistoric.vision.tracking.locating import Retake
    from prehistoric.watching.photo import read_photo

    if not board.picture:
        raise Fault("This board has no picture to compare the photo with.")
    game = engine_on(board)
    state, picture = game.start(), decode(content_of(board.picture))[0]
    try:
        pieces, unsure = at_once(read_photo(game, state, pixels, [picture]))
    except Retake as retake:
        return {"retake": str(retake)}
    return {"position": position_of(game, state, pieces), "unsure": sorted(unsure)}
