"""How long `hard` takes to decide, in Chromium."""

import json
from collections.abc import Sequence
from pathlib import Path

from playwright.sync_api import sync_playwright

from benchmarks import figures
from benchmarks.report import Table
from prehistoric.games.catalogue import GAMES, find_title
from prehistoric.site.files import site_files
from tests.support.browser import Host, Tablet, chromium_options

DECISIONS = 150
STOPWATCH = Path(__file__).with_name("stopwatch.py")


def measure(scale: float, games: Sequence[str] = GAMES) -> dict[str, Table]:
    host, least = Host(site_files()), max(1, round(DECISIONS * scale))
    rows = [["Game", "Decisions", "Median", "95th percentile", "Slowest"]]
    with sync_playwright() as playwright, playwright.chromium.launch(**chromium_options()) as browser:
        tablet = Tablet(browser.new_context(service_workers="block").new_page(), host.url).start()
        for title in map(find_title, games):
            if title.has_choices:
                times = [
                    ms for size in (2, max(title.counts)) for ms in _times(tablet, title.id, size, least)
                ]
                rows.append([f"`{title.id}`", *_cells(times)])
    host.stop()
    return {"thinking": rows}


def _times(tablet: Tablet, game: str, players: int, least: int) -> list[float]:
    asking = f"import json\nanswer = json.dumps(decision_times({game!r}, {players}, {least}))"
    return list(json.loads(tablet.python(f"{STOPWATCH.read_text(encoding='utf-8')}\n{asking}")))


def _cells(times: Sequence[float]) -> list[str]:
    median, slow = figures.quantile(times, 0.5), figures.quantile(times, 0.95)
    return [str(len(times)), f"{median.value:.0f} ms", slow.written(".0f", " ms"), f"{max(times):.0f} ms"]
