"""`make screenshots`: the pictures in the README and the docs, from seeded games in the built site."""

import io
from pathlib import Path
from random import Random

from PIL import Image
from playwright.sync_api import sync_playwright

from prehistoric.computer.levels import decide
from prehistoric.core.match import Match
from prehistoric.core.strategy import strategy_for
from prehistoric.games.catalogue import GAMES, find_title
from prehistoric.site.files import site_files
from prehistoric.storage.games import game_texts
from tests.support.browser import CONTEXT, Host, Tablet, chromium_options
from tests.support.games import make_setup

FOLDER = Path(__file__).with_name("pictures")
SEED = 3
SHARE_PLAYED = 0.55


def in_mid_game(game: str, mode: str = "screen") -> Match:
    """A sensibly played game, stopped past its middle where red has something to choose, if red ever has."""
    title = find_title(game)
    first, *others = title.seating(min(max(title.counts), 4))
    level = ":normal" if mode == "screen" else ""
    setup = make_setup(game, ",".join([first, *(seat + level for seat in others)]), mode=mode)
    match, random = Match(setup, SEED), Random(SEED)
    strategy = strategy_for(match.game)
    while not match.step.over:
        chance = match.game.chance(match.state)
        match.play(match.by_chance() if chance else decide(strategy, match.state, "normal", random))
    stops = [n for n in range(int(match.cursor * SHARE_PLAYED), match.cursor) if match.needs_person(n)]
    choosing = [n for n in stops if not match.game.chance(match.steps[n].state)]
    return Match(setup, SEED, match.log[: (choosing or stops)[0]])


def save(tablet: Tablet, name: str) -> None:
    shot = Image.open(io.BytesIO(tablet.page.screenshot(animations="disabled"))).convert("RGB")
    shot.quantize(method=Image.Quantize.FASTOCTREE).save(FOLDER / f"{name}.png", optimize=True)


def show(tablet: Tablet, match: Match, name: str) -> None:
    tablet.store(game_texts(name, match, False, 0))
    tablet.go(f"#/game/{name}").settle()
    save(tablet, name)


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    host = Host(site_files())
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(**chromium_options())
        tablet = Tablet(browser.new_page(**CONTEXT, service_workers="block"), host.url).start()
        save(tablet, "menu")
        for game in GAMES:
            show(tablet, in_mid_game(game), game)
        show(tablet, in_mid_game("clovece", "referee"), "referee")
        tablet.open_game("evoluce", "red,blue,green", mode="helper").play(61)
        save(tablet, "helper")
        tablet.go("#/lesson/evoluce").settle()
        for _ in range(4):
            tablet.click('[id="chapter+1"]')
        save(tablet, "lesson")
    host.stop()


if __name__ == "__main__":
    main()
