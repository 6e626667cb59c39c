"""How fast Chromium watches a race, memory cards and Evoluce's map, and what that costs a tap."""

import json
from statistics import median
from time import monotonic

from benchmarks.browser_play import TIME_TAPS
from benchmarks.page_probes import seconds_worked
from benchmarks.report import Table
from benchmarks.watched_tables import TABLES, WatchedTable, watched

MOVES, TAPS, STILL_SECONDS = 12, 20, 10
# For each frame: the seconds from getting it to having acted on it, and whether it held a move.
RECORD_LOOKS = """import json, time
from prehistoric.screens.table.camera.board import BoardObserver
from prehistoric.screens.table.camera.cards import CardObserver
looks = []
def timed(look):
    async def timed_look(observer, frame, at):
        began, plays = time.monotonic(), observer.playback.plays
        await look(observer, frame, at)
        looks.append([time.monotonic() - began, observer.playback.plays > plays])
    return timed_look
from prehistoric.screens.table.playback import Playback
def counted(playback, *entries, play=Playback.play, **others):
    playback.plays += bool(entries)
    return play(playback, *entries, **others)
Playback.plays, Playback.play = 0, counted
BoardObserver.look, CardObserver.look, answer = timed(BoardObserver.look), timed(CardObserver.look), 0"""


def measure(scale: float) -> dict[str, Table]:
    columns = {}
    for kind in TABLES:
        with watched(kind) as table:
            columns[kind.name] = _measures(table, max(4, round(MOVES * scale)), max(10, round(TAPS * scale)))
    names = next(iter(columns.values()))
    rows = [[name, *(column[name] for column in columns.values())] for name in names]
    return {"watching": [["Measure", *columns], *rows]}


def _measures(table: WatchedTable, moves: int, taps: int) -> dict[str, str]:
    table.tablet.python(RECORD_LOOKS)
    _play(table, moves)
    judging, work = median(seconds for seconds, has_move in _looks(table) if has_move), median(table.work)
    load = _load(table)
    at_rest, in_play = _frame_rates(table, moves)
    return {
        "Judging a table that has come to rest": f"{judging:.2f} s",
        "The main thread's work from the hand's leaving to the entry": f"{work:.2f} s",
        "The main thread, while nothing moves": f"{load:.0%} busy",
        "Frames a second at 4× throttle, at rest": f"{at_rest:.1f}",
        "Frames a second at 4× throttle, in play": f"{in_play:.1f}",
        "A tap's answer while watching, against not watching": _taps(table, taps),
        "Moves followed meanwhile": f"{sum(table.followed)} of {len(table.followed)}",
    }


def _play(table: WatchedTable, moves: int) -> None:
    for _ in range(moves):
        next(table.moves)


def _looks(table: WatchedTable) -> list[tuple[float, bool]]:
    """Those since the last call."""
    looks: list[tuple[float, bool]] = json.loads(
        table.tablet.python("answer = json.dumps(looks); looks.clear()")
    )
    return looks


def _load(table: WatchedTable) -> float:
    before, began = seconds_worked(table.devtools), monotonic()
    table.tablet.page.wait_for_timeout(1000 * STILL_SECONDS)
    return (seconds_worked(table.devtools) - before) / (monotonic() - began)


def _frame_rates(table: WatchedTable, moves: int) -> tuple[float, float]:
    def rate(began: float) -> float:
        return len(_looks(table)) / (monotonic() - began)

    table.devtools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
    rate(began := monotonic())
    table.tablet.page.wait_for_timeout(1000 * STILL_SECONDS)
    at_rest, began = rate(began), monotonic()
    _play(table, moves)
    in_play = rate(began)
    table.devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    return at_rest, in_play


def _taps(table: WatchedTable, taps: int) -> str:
    """The same taps from the same start, with the camera on and off by turns."""
    times: dict[bool, list[float]] = {True: [], False: []}
    for is_watching in (False, True, True, False):
        table.start()
        if not is_watching:
            table.tablet.command("open", "watch")
            table.tablet.command("stop-watching")
        times[is_watching] += table.tablet.page.evaluate(TIME_TAPS, taps)
    watching, not_watching = median(times[True]), median(times[False])
    return f"{watching / not_watching:.1f}× ({watching:.0f} against {not_watching:.0f} ms)"
