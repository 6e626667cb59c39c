"""The files that travel with the code: our boards and the compiled translations."""

import pkgutil
from pathlib import Path


def read(path: str) -> bytes:
    """A file from the package's data or, in a checkout, from the repository or its build folder."""
    try:
        packed = pkgutil.get_data("prehistoric", f"data/{path}")
    except OSError:
        packed = None
    if packed is not None:
        return packed
    root = Path(__file__).parents[3]
    return (root / path if (root / path).exists() else root / "build" / path).read_bytes()
