"""`make screenshots`: the pictures in the README and the docs, from seeded games in the built site."""

import io
from dataclasses import replace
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
from tests.support.games import make_setup, played_match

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


def show_a_family(tablet: Tablet) -> None:
    """The set-up with three people, and the album of one who has played fifteen games."""
    tablet.go("#/setup/clovece")
    for name, face, little in (("Anna", "girl", 2), ("Tom", "boy", 0), ("Mum", "woman", 0)):
        tablet.click('a[href^="#/new-person"]')
        tablet.page.locator("#name").fill(name)
        for control in (f"face-{face}", f"little-{little}", "done"):
            tablet.click(f"#button-{control}")
    save(tablet, "setup")
    games = ["ostrov"] * 7 + ["domino"] * 5 + ["trex-na-lovu"] * 2 + ["clovece"]
    for seed, game in enumerate(games):
        setup = make_setup(game, "red,green:easy")
        anna, computer = setup.players
        match = played_match(replace(setup, players=(replace(anna, name="Anna"), computer)), seed)
        tablet.store(game_texts(f"played-{seed}", match, True, 0))
    tablet.go("#/album").click("[data-command=owner]")
    tablet.page.locator(".exhibit .skeleton").nth(1).wait_for()
    tablet.page.get_by_text("needs 3 more").wait_for()
    save(tablet, "album")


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
        show_a_family(Tablet(browser.new_page(**CONTEXT, service_workers="block"), host.url).start())
    host.stop()


if __name__ == "__main__":
    main()
