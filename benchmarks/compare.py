"""`python -m benchmarks.compare FOLDER`: this checkout's start and taps beside those of a built site.

Timings drift from run to run, so the two sites take turns within one.
"""

import argparse
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import count, cycle, islice
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import Playwright, sync_playwright

from benchmarks.browser_play import HURRY, TIME_TAPS
from benchmarks.browser_start import NEW_GAME, install_with_a_game, time_start
from benchmarks.figures import quantile
from benchmarks.page_probes import STOPWATCH
from benchmarks.report import markdown
from prehistoric.games.catalogue import GAMES
from prehistoric.site.checkout import Files
from prehistoric.site.files import read_site, site_files
from tests.support.browser import CONTEXT, Host, Tablet, chromium_options

TAPS_A_TURN = 8


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.compare")
    parser.add_argument("folder", type=Path, help="what `prehistoric build` wrote for another version")
    parser.add_argument("--rounds", type=int, default=15, help="how many turns each site takes")
    parser.add_argument("--only", choices=MEASURES)
    arguments = parser.parse_args()
    sites = read_site(arguments.folder), site_files()
    rows = [["Measure", "That site", "This checkout", "Ratio, turn by turn"]]
    with sync_playwright() as playwright:
        for name in [arguments.only] if arguments.only else MEASURES:
            rows += MEASURES[name](playwright, sites, arguments.rounds)
    print(markdown(rows))


def _starts(playwright: Playwright, sites: Sequence[Files], rounds: int) -> Iterator[list[str]]:
    with TemporaryDirectory() as folder:
        profile = Path(folder)
        installed = [install_with_a_game(playwright, profile, site) for site in sites]
        for name, urls in {
            "Start into a saved game": [url + game for url, game in installed],
            "Start into a new game": [url + NEW_GAME for url, _game in installed],
            "Start at the menu": [url for url, _game in installed],
        }.items():
            timers = [partial(time_start, playwright, profile, url, "started", "main") for url in urls]
            yield _in_turns(name, timers, rounds)


def _taps(playwright: Playwright, sites: Sequence[Files], rounds: int) -> Iterator[list[str]]:
    hosts = [Host(site) for site in sites]
    with playwright.chromium.launch(**chromium_options()) as browser:
        tablets = [Tablet(browser.new_page(**CONTEXT, service_workers="block"), host.url) for host in hosts]
        for tablet in tablets:
            tablet.page.add_init_script(STOPWATCH)
            tablet.start().python(HURRY)
        for pace in ("normal", "instant"):
            timers = [partial(next, _tap_times(tablet, pace)) for tablet in tablets]
            yield _in_turns(f"A tap's answer, at the `{pace}` pace", timers, rounds)
    for host in hosts:
        host.stop()


def _tap_times(tablet: Tablet, pace: str) -> Iterator[float]:
    """The median of a few taps, in one game after another."""
    for seed in count():
        tablet.open_game(list(GAMES)[seed % len(GAMES)], seed=seed, pace=pace)
        milliseconds = median(tablet.page.evaluate(TIME_TAPS, TAPS_A_TURN))
        tablet.go("#/nowhere")  # Nothing moves there while the other site is timed.
        yield milliseconds


def _in_turns(name: str, timers: Sequence[Callable[[], float]], rounds: int) -> list[str]:
    """The first round only fills the browser's caches. The sites go first in turn."""
    orders = islice(cycle((1, -1)), rounds + 1)
    _warming, *pairs = ([timer() for timer in timers[::order]][::order] for order in orders)
    medians = (f"{median(times):.0f} ms" for times in zip(*pairs, strict=True))
    return [name, *medians, quantile([ours / theirs for theirs, ours in pairs], 0.5).written(".2f", "×")]


MEASURES = {"starts": _starts, "taps": _taps}

if __name__ == "__main__":
    main()
