"""Reading the files that a command is given."""

from pathlib import Path

from prehistoric.core.jsonfile import LARGEST


def read_limited(path: Path) -> bytes:
    """The file, or just enough of a longer one to have it refused."""
    with path.open("rb") as file:
        return file.read(LARGEST + 1)
