"""`prehistoric build`"""

import argparse
from pathlib import Path

from prehistoric.core.fault import Fault
from prehistoric.site.files import site_files, write_site


def add_parser(subparsers: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = subparsers.add_parser("build", help="write the static site into a folder")
    parser.add_argument("folder", type=Path, metavar="DIR", help="made if it is missing")


def run(arguments: argparse.Namespace) -> int:
    folder: Path = arguments.folder
    if folder.is_file():
        raise Fault("{folder} is a file. Name a folder.", folder=folder)
    write_site(site_files(), folder)
    print(f"The site is in {folder}. Any static host can serve it.")
    return 0
