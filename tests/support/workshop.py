"""A parent in the workshop, on the fake device or in a browser."""

from base64 import b64encode
from cmath import phase
from io import BytesIO
from math import isqrt
from pathlib import Path

from PIL import Image

from prehistoric.boardmaking.builder import Arrows, Choose, Mark
from prehistoric.games.catalogue import titles
from prehistoric.games.checking import read_board_file
from prehistoric.screens.workshop.drafts import builder_for

GAMES = [title.id for title in titles() if title.board == title.id]


def photo(size=(8, 6), kind="PNG", **saving):
    content = BytesIO()
    Image.new("RGB", size, "tan").save(content, kind, **saving)
    return content.getvalue()


PICTURE = "data:image/png;base64," + b64encode(photo()).decode()
DESCRIBED = ["clovece", "nocni-souboj", "stehovani", "evoluce", "tyrannosaurus"]


def usual_colours(tab):
    if tab.find(data_command="usual-colours"):
        tab.tap("usual-colours")


def go_on(tab):
    (onward,) = tab.find(id="onward")
    assert "disabled" not in onward
    tab.tap(onward["data-command"], onward.get("data-value"))


def agree(tab):
    assert tab.find(data_command="agree"), tab.text
    while tab.find(data_command="agree"):
        tab.tap("agree")


def lopsided(game):
    return read_board_file((Path(__file__).parents[1] / f"boards/{game}-lopsided.json").read_bytes())


def on_photo(board, name):
    """Where a field lies on a photo that is at least 750 units each way."""
    return tuple(along * 750 / max(board.size) for along in board[name].at)


def tracing_taps(board):
    """A parent's taps on a photo of this board: each is a point, or a command and its value."""
    for page, step in enumerate(builder_for(board.game).steps()):
        if isinstance(step, Mark):
            yield from _marking_taps(board, step)
        elif not isinstance(step, Arrows):
            runs = runs_for(board, step)
            if getattr(step, "offer", ""):
                if not runs:
                    continue
                yield "page", str(page)
            if board.game == "ostrov":  # Its fields are named in the order that they are tapped.
                runs = [[field.id for field in board.of_kind(step.kind)]]
            for number, run in enumerate(runs):
                yield from [("lift", None)] if number else []
                yield from (on_photo(board, name) for name in run)
            if isinstance(step, Choose) or len(run) == max(step.counts, default=0):
                continue
        yield "onward", None
    yield "onward", None


def _marking_taps(board, step):
    for swatch in step.palette:
        fields = [field for field in board.fields if swatch.value in (field.colour, field.kind)]
        if fields and swatch.value not in ("lane", "orange", "migrate"):
            yield "swatch", swatch.value
            yield from (on_photo(board, field.id) for field in fields if field.kind in step.on)


def runs_for(board, step):
    """The fields that a step asks for, in strokes of the pencil."""
    owner, _, part = step.name.rpartition(" ")
    if board.game == "ostrov" and step.gesture == "ring":
        return [_round_the_island(board, part)]
    if board.game == "trex-na-lovu" and part != "centre":
        return _hunt(board, owner or "red", part)
    match board.game, part:
        case "clovece", "start":
            return [board.onward(f"{owner}:yard", owner=owner)]
        case "stehovani", "lane":
            return [board.walk(f"{owner}:den")[1:-1]]
        case "stehovani", "junction":
            return [board.onward(board.of_kind("spur", owner=owner)[-1].id)]
        case "evoluce", _:
            return [_evoluce(board, part)]
        case "tyrannosaurus", "course":
            course = {field.id for field in board.of_kind("orange", "riverbed")}
            return _strokes(k for k in board.links if k.kind == "path" and {k.origin, k.target} <= course)
        case "tyrannosaurus", "doorstep":
            return [[board.links_from("den")[0].target]]
    return [
        [field.id for field in board.of_kind(step.kind, owner=step.owner)][: max(step.counts, default=None)]
    ]


def _round_the_island(board, kind):
    ring = board.of_kind(kind, *(("white", "black") if kind == "outer" else ()))
    middle = complex(*board.only("start").at)
    return [field.id for field in sorted(ring, key=lambda field: phase(complex(*field.at) - middle))]


def _hunt(board, owner, part):
    start = board.only("start", owner).id
    if part == "loop":
        has_one = owner == "red" or any(link.owner == owner for link in board.links)
        return [board.walk(start, owner=owner)] if has_one else []
    return [[start]] if part == "start" else _strokes(link for link in board.links if link.kind == "hunt")


def _evoluce(board, part):
    cells = [field.id for field in board.of_kind("wasteland", "oasis")]
    width = isqrt(len(cells))
    named = {
        "ring": board.walk(board.only("start", "red").id),
        "starts": [board.only("start", colour).id for colour in ("blue", "green", "yellow")],
        "top": cells[:width],
        "bottom": [cells[-width], cells[-1]],
    }
    return named.get(part, [f"{part}:start"])


def _strokes(links):
    left, strokes = [link[:2] for link in links], []
    while left:
        onward = next((pair for pair in left if strokes and pair[0] == strokes[-1][-1]), None)
        if onward is None:
            strokes.append([(onward := left[0])[0]])
        strokes[-1].append(onward[1])
        left.remove(onward)
    return strokes
