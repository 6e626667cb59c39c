"""`prehistoric build`"""

import argparse
from pathlib import Path

from prehistoric.cli.faults import printable, with_cause
from prehistoric.cli.files import read_limited
from prehistoric.core.boardfile import read_any_file
from prehistoric.core.fault import Fault
from prehistoric.site.box import with_box
from prehistoric.site.files import site_files, write_site
from prehistoric.storage.boxfile import read_box, write_box


def add_parser(subparsers: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = subparsers.add_parser("build", help="write the static site into a folder")
    parser.add_argument("folder", type=Path, metavar="DIR", help="made if it is missing")
    parser.add_argument("--box", type=Path, metavar="FILE", help="visitors start with this box file's boards")


def run(arguments: argparse.Namespace) -> int:
    folder: Path = arguments.folder
    if folder.is_file():
        raise Fault("{folder} is a file. Name a folder.", folder=folder)
    box = arguments.box and _checked_box(arguments.box)
    write_site(with_box(site_files(), box) if box else site_files(), folder)
    print(f"The site is in {folder}. Any static host can serve it.")
    return 0


def _checked_box(path: Path) -> bytes:
    """The file written anew, so that nothing but boards and pictures is published."""
    try:
        return write_box(read_box(read_any_file(read_limited(path))))
    except Fault as fault:
        raise Fault("{path}: {reason}", path=path, reason=printable(with_cause(fault))) from fault
