"""Reads the command line, and runs the module that it names."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib.metadata import version

from prehistoric.cli import build, check, referee, scan, serve, simulate, watch
from prehistoric.cli.faults import with_place
from prehistoric.core.fault import Fault

COMMANDS = {
    "serve": serve,
    "build": build,
    "check": check,
    "simulate": simulate,
    "referee": referee,
    "scan": scan,
    "watch": watch,
}
_INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # Not every terminal can show every name.
    parser = argparse.ArgumentParser(prog="prehistoric", description="Ten dinosaur board games.")
    parser.add_argument("--version", action="version", version=f"prehistoric {version('prehistoric')}")
    subparsers = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    for command in COMMANDS.values():
        command.add_parser(subparsers)
    arguments = parser.parse_args(argv)
    try:
        return int(COMMANDS[arguments.command].run(arguments))
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:
        # The reader has gone, as `head` does. Python would complain again when it flushes on exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except (Fault, OSError) as error:
        print(f"prehistoric {arguments.command}: {_describe(error)}", file=sys.stderr)
        return 1


def _describe(error: Exception) -> str:
    if isinstance(error, OSError) and error.filename:
        return f"{error.filename}: {error.strerror}"
    return with_place(error) if isinstance(error, Fault) else str(error)
