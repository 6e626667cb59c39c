"""numpy for Pyodide: its makers' wheel, checked by its hash, then compiled and rid of tests and headers."""

import re
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from prehistoric.site import bytecode
from prehistoric.site.checkout import CACHE, Files, digest, npm_version, run_program, write_whole

# The first release for which PyPI has a wheel for this Pyodide.
VERSION, PLATFORM = "2.6.0", "pyemscripten_2026_0_wasm32"
SHA256 = "25d2d483a1f15de63ea4a840f2ba0995bcf6e752a51394d67d3460632022a7fc"
NAME = f"numpy-{VERSION}-cp314-cp314-{PLATFORM}.whl"
_UNUSED = re.compile(
    r"numpy/(f2py|random|testing|_pyinstaller|_core/include|_core/lib)/|.*/tests/|.*_tests\.|.*(\.pyi|/)$"
)


def for_the_site() -> Files:
    cached = CACHE / f"numpy-{digest({npm_version('pyodide'): Path(__file__).read_bytes()})}.whl"
    if not cached.exists():
        with TemporaryDirectory() as folder, ZipFile(_download(Path(folder))) as wheel:
            files = {path: wheel.read(path) for path in wheel.namelist() if not _UNUSED.match(path)}
        write_whole(cached, bytecode.zipped(bytecode.compiled(files, optimize=2)))
    return {NAME: cached.read_bytes()}


def _download(folder: Path) -> Path:
    wanted = folder / "requirements.txt"
    wanted.write_text(f"numpy=={VERSION} --hash=sha256:{SHA256}")
    target = ("--platform", PLATFORM, "--python-version", "3.14", "--only-binary", ":all:", "--no-deps")
    run_program(sys.executable, "-m", "pip", "download", *target, "-r", str(wanted), "-d", str(folder))
    return folder / NAME
