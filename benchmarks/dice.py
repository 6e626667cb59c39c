"""How well a die is read: in our drawn scenes or, by `python -m benchmarks.dice FOLDER`, in labelled photos.

The folder's `labels.json` lists each photo's `dice`, with a `value` and a `box`: left, top, right, bottom.
"""

import json
import sys
from collections.abc import Iterator
from pathlib import Path
from random import Random

from PIL import Image

from benchmarks.report import Table, markdown
from prehistoric.core.boardfile import our_board
from prehistoric.core.chance import Die
from prehistoric.vision.dice import DieSeen, read_die
from prehistoric.vision.pixels import Pyramid
from tests.support.scenes import LyingDie, Scene
from tests.support.tabletop import DAY, DUSK, LAMP, pixels_of

FIRST_SEED = 1_000_000  # The network was trained on lower seeds.
TABLES, SLANTS, LIGHTS = 10, (0, 35, 50), (DAY, LAMP, DAY, DUSK, DAY)
KINDS: dict[Die, str] = {"number": "Pips", "colour": "Colours"}
HEADING = ["Dice", "Number", "Right", "Not read", "Wrong"]


def measure(scale: float) -> dict[str, Table]:
    tables = max(round(TABLES * scale), 1)
    rows = [
        _row(f"{name}, at {slant}°", list(_drawn(kind, slant, tables)))
        for kind, name in KINDS.items()
        for slant in SLANTS
    ]
    return {"dice": [HEADING, *rows]}


def _drawn(kind: Die, slant: int, tables: int) -> Iterator[bool | None]:
    """Six dice beside a board on each table, in a 720p frame."""
    for seed in range(FIRST_SEED, FIRST_SEED + tables):
        scene = Scene(our_board("clovece"), seed=seed, slant=slant, light=LIGHTS[seed % len(LIGHTS)])
        random = Random(seed)
        places = [complex(x * 0.65, y * 0.25 + random.random() / 10) for x in (-1, 1) for y in (-1, 0, 1)]
        dice = [LyingDie(face, at, kind) for face, at in enumerate(random.sample(places, 6), 1)]
        photo = Pyramid(pixels_of(scene.frame(dice=dice)))
        for die in dice:
            seen = read_die(photo, scene.view.pixel(die.at), 0.05 * scene.view.scale(die.at), kind)
            yield _is_right(seen, die.face)


def _photographed(folder: Path) -> Table:
    verdicts: dict[str, list[bool | None]] = {}
    for name, label in json.loads((folder / "labels.json").read_text("utf-8")).items():
        photo = Pyramid(pixels_of(Image.open(folder / name)))
        for die in label["dice"]:
            low, high = complex(*die["box"][:2]), complex(*die["box"][2:])
            seen = read_die(photo, (low + high) / 2, max((high - low).real, (high - low).imag) / 2)
            for group in ("all", label.get("scene", "other")):
                verdicts.setdefault(group, []).append(_is_right(seen, die["value"]))
    return [HEADING, *(_row(group, each) for group, each in verdicts.items())]


def _is_right(seen: DieSeen | None, face: int) -> bool | None:
    return seen.face == face if seen and seen.face else None


def _row(name: str, verdicts: list[bool | None]) -> list[str]:
    shares = (verdicts.count(each) / len(verdicts) for each in (True, None, False))
    return [name, str(len(verdicts)), *(f"{share:.1%}" for share in shares)]


if __name__ == "__main__":
    print(markdown(_photographed(Path(sys.argv[1]))))
