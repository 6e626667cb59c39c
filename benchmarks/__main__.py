"""`python -m benchmarks`: measure, print, and with `--write` bring docs/benchmarks.md up to date."""

import argparse
import os
import platform
from importlib import import_module
from time import perf_counter

from benchmarks.report import PAGE, Table, markdown, with_tables
from prehistoric.games.catalogue import GAMES

# Each is a module with `measure(scale)`. It is imported when it runs, since some need extra packages.
BY_GAME = ("strength", "lengths", "family", "thinking")
SECTIONS = (
    *BY_GAME,
    "speed",
    "browser_start",
    "browser_play",
    "tumble",
    "menu",
    "stroke",
    "camera",
    "following",
    "watching",
    "watching_memory",
    "tiles",
    "dice",
    "cards",
)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks")
    parser.add_argument("sections", nargs="*", metavar="SECTION", help=f"any of: {', '.join(SECTIONS)}")
    parser.add_argument("--game", choices=GAMES, metavar="GAME", help="measure this game alone")
    parser.add_argument("--scale", type=float, default=1.0, help="take this share of the usual samples")
    parser.add_argument("--write", action="store_true", help=f"put the tables into docs/{PAGE.name}")
    arguments = parser.parse_args()
    known = BY_GAME if arguments.game else SECTIONS
    if unknown := set(arguments.sections) - set(known):
        parser.error(f"{', '.join(sorted(unknown))} is not one of: {', '.join(known)}")
    if arguments.write and (arguments.game or arguments.scale < 1):
        parser.error("--write needs whole tables: leave out --game and --scale")
    for section in arguments.sections or known:
        tables = _measured(section, arguments.scale, arguments.game)
        if arguments.write:
            page = with_tables(PAGE.read_text(encoding="utf-8"), tables | {"machine": _machine()})
            PAGE.write_text(page, encoding="utf-8")


def _measured(section: str, scale: float, game: str | None) -> dict[str, Table]:
    began, measure = perf_counter(), import_module(f"benchmarks.{section}").measure
    tables: dict[str, Table] = measure(scale, [game]) if game else measure(scale)
    heading = f"## {section} ({perf_counter() - began:.0f} s)"
    print(heading, *map(markdown, tables.values()), sep="\n\n", end="\n\n", flush=True)
    return tables


def _machine() -> Table:
    system, python = f"{platform.system()} {platform.machine()}", platform.python_version()
    return [["System", "Cores", "CPython"], [system, str(os.cpu_count()), python]]


if __name__ == "__main__":
    main()
