"""The site's files: from the wheel if it carries them, or else built from the checkout."""

import re
import shutil
from pathlib import Path

from prehistoric.core.fault import Fault
from prehistoric.site.checkout import PACKAGE, Files, write_whole

HASHED_FOLDER = re.compile(r"(app|runtime|camera|box)-[0-9a-f]{16}")
_PACKED = PACKAGE / "data" / "site"
_OUR_PAGE = b'<meta name="generator" content="prehistoric">'


def site_files() -> Files:
    if _PACKED.is_dir():
        return read_site(_PACKED)
    from prehistoric.site.build import build_site  # It needs Babel, which a wheel's users do not have.

    return build_site()


def read_site(folder: Path) -> Files:
    return {
        path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()
    }


def write_site(files: Files, folder: Path) -> None:
    """Write the site in place of an earlier one, leaving every other file alone."""
    index = folder / "index.html"
    if index.exists() and (_OUR_PAGE not in index.read_bytes() or (folder / "pyscript.toml").exists()):
        raise Fault("{folder} holds another index.html. Choose an empty folder.", folder=folder)
    # The folders first, so that a host never serves a page whose files have yet to arrive.
    for path in sorted(files, key=lambda path: "/" not in path):
        write_whole(folder / path, files[path])
    current = {path.partition("/")[0] for path in files}
    for entry in folder.iterdir():
        if HASHED_FOLDER.fullmatch(entry.name) and entry.name not in current:
            shutil.rmtree(entry)
