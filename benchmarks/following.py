"""How well watching follows each race, in seeded scenes that are drawn at a slant, with hands."""

from collections import Counter

from playwright.sync_api import sync_playwright

from benchmarks.report import Table
from prehistoric.core.boardfile import our_board
from prehistoric.games.catalogue import find_title
from prehistoric.site.files import site_files
from tests.support.camera import printed
from tests.support.following import RACES, follow_clip
from tests.support.scenes import Scene
from tests.support.tabletop import DAY, DUSK, LAMP

MOVES = 12
# Degrees from vertical, the light, the pieces, and whether the dice are thrown in view.
SETTINGS = (
    (35, DAY, "pawn", True),
    (50, LAMP, "pawn", False),
    (20, DUSK, "coin", False),
    (40, DAY, "dinosaur", True),
)
COLUMNS = {
    "moves": "Moves",
    "followed": "Followed with no tap",
    "asked": "Questions",
    "accused": "Called wrong",
}


def measure(scale: float) -> dict[str, Table]:
    boards, site = {name: our_board(find_title(name).board or name) for name in RACES}, site_files()
    with sync_playwright() as playwright, playwright.chromium.launch() as browser:
        pictures = {name: printed(browser, site, board) for name, board in boards.items()}
    rows = [["Game", *COLUMNS.values()]]
    for number, (name, board) in enumerate(boards.items()):
        tally = Counter[str]()
        for seed, (slant, light, shape, dice) in enumerate(SETTINGS, number * len(SETTINGS)):
            shapes = {"piece": shape, "young": "pawn" if shape == "dinosaur" else shape}
            scene = Scene(
                board, pictures[name], seed=seed, slant=slant, turn=90 * seed + 8, light=light, shapes=shapes
            )
            tally.update(follow_clip(name, scene, seed, max(round(MOVES * scale), 1), dice=dice))
        rows.append([name, *(str(tally[column]) for column in COLUMNS)])
    return {"following": rows}
