"""How well watching follows Evoluce's map, in drawn scenes at 35° with hands."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from random import Random
from statistics import quantiles
from typing import Any

from PIL import Image
from playwright.sync_api import sync_playwright

from benchmarks.report import Table
from prehistoric.computer.levels import think
from prehistoric.computer.search import at_once
from prehistoric.core.boardfile import our_board
from prehistoric.core.match import Match
from prehistoric.core.strategy import strategy_for
from prehistoric.core.tiles import TILES, tile_of
from prehistoric.site.files import site_files
from prehistoric.vision.loose_tiles import find_tiles
from prehistoric.watching.news import Doubt, Mistake, News
from tests.support.browser import chromium_options
from tests.support.camera import printed
from tests.support.games import make_setup
from tests.support.tabletop import DAY, DUSK, LAMP, pixels_of
from tests.support.tiles import (
    TileScene,
    WatchedGame,
    close_ups,
    hand_photo,
    our_box,
    painted_box,
    strip_of,
)

FIRST_SEED = 1000  # The thresholds were set on lower seeds.
GAMES, MOST_MOVES, MISTAKE_EVERY, BUMP_EVERY = 12, 45, 8, 13
HANDS = 40
PLAYERS = ("red,green", "red,blue,green", "red,blue,green,yellow")
LIGHTS = (DAY, LAMP, DAY, DUSK, DAY)
KINDS = {
    "lay": "Tiles laid, stacked or eroded",
    "erode": "Tiles laid, stacked or eroded",
    "migrate": "Dinosaurs' steps",
}
FORBIDDEN = "Forbidden tiles"
RESULTS = ("Right, with no tap", "Asked", "Missed", "Wrong")


def measure(scale: float) -> dict[str, Table]:
    site = site_files()
    with sync_playwright() as playwright, playwright.chromium.launch(**chromium_options()) as browser:
        board, box = printed(browser, site, our_board("evoluce")), our_box(browser, site)
    results: dict[str, Counter[str]] = defaultdict(Counter)
    seconds: list[float] = []
    for seed in range(FIRST_SEED, FIRST_SEED + max(round(GAMES * scale), 2)):
        table = _table(seed, board, box)
        for kind, result in _played(table, Random(seed)):
            results[kind][result] += 1
        seconds += table.seconds
    rows = [
        [kind, str(counts.total()), *(f"{counts[each] / counts.total():.1%}" for each in RESULTS)]
        for kind, counts in results.items()
    ]
    print(f"99% of frames took under {quantiles(seconds, n=100)[-1] * 1000:.0f} ms under CPython.")
    hands = _hands(box, max(round(HANDS * scale), 2))
    return {"tiles": [["Moves", "Number", *RESULTS], *rows], "hands": hands}


def _hands(box: list[Image.Image], count: int) -> Table:
    exact = tiles = found = false = 0
    for seed in range(FIRST_SEED, FIRST_SEED + count):
        is_ours, hand = seed % 3 == 0, Random(seed).sample(TILES, Random(seed).choice([7, 9, 14]))
        pictures = box if is_ours else painted_box(seed)
        known = strip_of(pictures if is_ours else close_ups(pictures, seed))
        read = {
            tile_of(*each) for each in at_once(find_tiles(pixels_of(hand_photo(pictures, hand, seed)), known))
        }
        exact, tiles = exact + (read == set(hand)), tiles + len(hand)
        found, false = found + len(read.intersection(hand)), false + len(read.difference(hand))
    figures = [str(count), f"{exact / count:.0%}", f"{found / tiles:.1%}", f"{false / tiles:.1%}"]
    return [["Photos", "Exactly right", "Tiles found", "False tiles"], figures]


def _table(seed: int, board: Image.Image, box: list[Image.Image]) -> Any:
    """Every other table has our board and tiles. The rest have a painted box, known from close-ups."""
    random, is_ours = Random(seed), seed % 2 == 0
    match = Match(make_setup("evoluce", PLAYERS[seed % len(PLAYERS)], mode="referee"), seed)
    pictures = box if is_ours else painted_box(seed)
    scene = TileScene(
        match.game,
        pictures,
        board if is_ours else None,
        seed=seed,
        turn=90 * random.randrange(4) + random.uniform(-25, 25),
        light=LIGHTS[seed % len(LIGHTS)],
        shapes={"dinosaur": random.choice(["dinosaur", "pawn"])},
    )
    return WatchedGame(match, scene, strip_of(pictures if is_ours else close_ups(pictures, seed)))


def _played(table: Any, random: Random) -> Iterator[tuple[str, str]]:
    """Each move on the map, and what came of it. One that was not taken is then tapped."""
    match, game, moves = table.match, table.game, 0
    while not match.step.over and moves < MOST_MOVES:
        action = _next_action(match, random)
        if kind := KINDS.get(action.split()[0]):
            moves, cursor = moves + 1, match.cursor
            table.clip.pieces = game.pieces(match.state)
            if moves % BUMP_EVERY == 0:
                table.clip.bump_board(complex(random.uniform(-0.02, 0.02)), random.uniform(-3, 3))
            table.watch(0.6)
            if moves % MISTAKE_EVERY == 0 and (wrong := _with_forbidden_tile(match, random)):
                news = table.carry_out(wrong)
                is_taken, match.cursor = match.cursor != cursor, cursor
                yield FORBIDDEN, "Wrong" if is_taken else _objection(news, is_forbidden=True)
                table.carry_out(match.state)
            news = table.carry_out(game.apply(match.state, action))
            taken, match.cursor = match.log[cursor : match.cursor], cursor
            yield (
                kind,
                RESULTS[0]
                if taken == [action]
                else "Wrong"
                if taken
                else _objection(news, is_forbidden=False),
            )
        match.play(action)


def _objection(news: list[News], *, is_forbidden: bool) -> str:
    if any(isinstance(each, Mistake) for each in news):
        return RESULTS[0] if is_forbidden else "Wrong"
    return "Asked" if any(isinstance(each, Doubt) for each in news) else "Missed"


def _next_action(match: Match, random: Random) -> str:
    if match.game.chance(match.state):
        return match.by_chance()
    return at_once(think(strategy_for(match.game), match.state, random.choice(["normal", "random"]), random))


def _with_forbidden_tile(match: Any, random: Random) -> Any:
    """One of the player's tiles, laid flat where it may not go."""
    game, state = match.game, match.state
    heights, legal = game.surface(state.land).heights, set(game.placements(state).values())
    sites = [
        (one, other)
        for one, near in enumerate(game.desert.sides)
        for other in near
        if one < other and heights[one] == heights[other] and not {one, other} & set(state.dinosaurs)
    ]
    wrong = [(tile, site) for tile in state.tiles[state.turn] for site in sites if (tile, site) not in legal]
    return game.place(state, *random.choice(wrong)) if wrong else None
