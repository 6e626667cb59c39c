"""Playing in Chromium: how soon a tap is answered, what a long game costs, and whether memory grows."""

from random import Random
from statistics import median

from playwright.sync_api import CDPSession, sync_playwright

from benchmarks.figures import quantile
from benchmarks.page_probes import probed_tablet, python_memory
from benchmarks.report import Table
from prehistoric.core.boardgame import BoardGame
from prehistoric.core.match import Match
from prehistoric.core.setup import Player, set_up
from prehistoric.games.catalogue import GAMES, find_title
from prehistoric.site.files import site_files
from prehistoric.storage.games import game_texts
from tests.support.browser import Host, Tablet, chromium_options

TAPS = 60
CONDITIONS = {
    "Normal pace": ("normal", 1),
    "At 4× throttle": ("normal", 4),
    "`instant`, at 4× throttle": ("instant", 4),
}
LONG_LOG = 5000
LONG_GAMES = ("clovece", "evoluce")
GAMES_IN_A_ROW = 20

TIME_TAPS = """async (count) => {
  const times = [];
  while (times.length < count && testing.actions().length) {
    await new Promise((resolve) => setTimeout(resolve, 150)); // No finger is quicker.
    const controls = testing.actions();
    window.drawn = untilDrawn(() => {
      testing.watch();
      testing.click(controls[(times.length * 7) % controls.length]);
      return testing.painted();
    });
    times.push(await drawn);
    await testing.settled();
  }
  return times;
}"""
# Once a tap's first frame has been timed, the rest of its animation is not waited for.
HURRY = """from pyscript import window
from prehistoric.browser.device import BrowserDevice
async def pause(device, seconds): await window.drawn
BrowserDevice.pause, answer = pause, 0"""
TIME_OPENING = "address => untilDrawn(() => testing.go(address))"


def measure(scale: float) -> dict[str, Table]:
    host, taps = Host(site_files()), max(5, round(TAPS * scale))
    with sync_playwright() as playwright, playwright.chromium.launch(**chromium_options()) as browser:
        tablet, devtools = probed_tablet(browser, host.url)
        tablet.python(HURRY)
        tables = {
            "memory": _memory(tablet, devtools, max(3, round(GAMES_IN_A_ROW * scale))),
            "taps": _taps(tablet, devtools, taps),
            "resume": _resume(tablet, taps),
        }
    host.stop()
    assert not tablet.problems, tablet.problems
    return tables


def _taps(tablet: Tablet, devtools: CDPSession, count: int) -> Table:
    rows = [["Game", *CONDITIONS]]
    for game in GAMES:
        rows.append([f"`{game}`"])
        for pace, throttle in CONDITIONS.values():
            devtools.send("Emulation.setCPUThrottlingRate", {"rate": throttle})
            times: list[float] = []
            while len(times) < count:
                tablet.open_game(game, seed=len(times), pace=pace)
                times += tablet.page.evaluate(TIME_TAPS, count - len(times))
            rows[-1].append(quantile(times, 0.95).written(".0f", " ms"))
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    return rows


def _resume(tablet: Tablet, taps: int) -> Table:
    rows = [["Game", "Opening: extra time", "Median tap when new", f"After {LONG_LOG:,} entries"]]
    for game in LONG_GAMES:
        opening, tapping = [], []
        for length in (0, LONG_LOG):
            key = f"{game}-{length}"
            tablet.go("#/").store(game_texts(key, _played(game, length), over=False, now=0))
            opening.append(tablet.page.evaluate(TIME_OPENING, f"#/game/{key}"))
            tablet.settle()
            tapping.append(f"{median(tablet.page.evaluate(TIME_TAPS, taps)):.0f} ms")
        rows.append([f"`{game}`", f"{(opening[1] - opening[0]) / 1000:.2f} s", *tapping])
    return rows


def _played(game: str, length: int) -> Match:
    """Random play. No real game lasts so long, so each win is corrected back to the opening position."""
    match = Match(set_up(find_title(game), [Player("red"), Player("green")]), seed=1)
    rules, random = match.game, Random(1)
    assert isinstance(rules, BoardGame)
    opening = rules.position(match.state)
    while match.cursor < length or match.step.over:
        if match.step.over:
            match.play(match.correction(opening, "red"))
        else:
            match.play(
                match.by_chance() if rules.chance(match.state) else random.choice(rules.actions(match.state))
            )
    match.play(match.correction(opening, "red"))  # So that the taps meet like positions.
    return match


def _memory(tablet: Tablet, devtools: CDPSession, games: int) -> Table:
    sizes = []
    for seed in range(games):
        tablet.open_game("domino", "red,green:easy", seed=seed).play_to_the_end()
        devtools.send("HeapProfiler.collectGarbage")
        heaps = devtools.send("Runtime.getHeapUsage")
        sizes.append((python_memory(tablet) + heaps["usedSize"] + heaps["embedderHeapUsedSize"]) / 1e6)
    return [
        ["After game 2", f"After game {games}", "Growth"],
        [f"{sizes[1]:.1f} MB", f"{sizes[-1]:.1f} MB", f"{sizes[-1] / sizes[1] - 1:.1%}"],
    ]
