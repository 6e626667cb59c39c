"""The app and Python's standard library as zips of bytecode, which halves the time to start."""

import io
import re
from importlib.util import decode_source
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from prehistoric.site.checkout import (
    CACHE,
    NODE_MODULES,
    PACKAGE,
    Files,
    digest,
    npm_version,
    run_node,
    write_whole,
)

NOT_FOR_THE_BROWSER = ("cli", "site")
_WITHOUT_DOCSTRINGS = 2
_PYSCRIPT = NODE_MODULES / "@pyscript/core/src/stdlib/pyscript"
# The parts of the standard library that no board game needs, and that the first download is spared.
_UNUSED = re.compile(
    r"(_pyrepl|bdb|configparser|ctypes|doctest|ftplib|http|imaplib|mailbox|multiprocessing|optparse|pdb"
    r"|pickletools|plistlib|poplib|pstats|pydoc|smtplib|trace|unittest|wsgiref|xml|xmlrpc)[./]"
    r"|(bz2|compression/zstd|lzma|ssl)[./]"  # Every start would import these, and does without them.
    r"|email/(?!__init__)"  # Loading a wheel imports the package itself.
    r"|encodings/(?!__init__|aliases|ascii|cp437|latin_1|utf_|\w*escape)"
)


def app_sources() -> Files:
    paths = (path.relative_to(PACKAGE) for path in sorted(PACKAGE.rglob("*.py")))
    return {
        f"prehistoric/{path.as_posix()}": (PACKAGE / path).read_bytes()
        for path in paths
        if path.parts[0] not in NOT_FOR_THE_BROWSER
    }


def compile_app(sources: Files) -> Files:
    """Bytecode for each source. Only those that have changed are compiled."""
    folder = CACHE / f"bytecode-{npm_version('pyodide')}"
    cached = {path: folder / digest({path: source}) for path, source in sources.items()}
    changed = {path: source for path, source in sources.items() if not cached[path].exists()}
    if changed:
        for path, code in _compile(changed, optimize=0).items():
            write_whole(cached[path], code)
    return {path + "c": place.read_bytes() for path, place in cached.items()}


def standard_library() -> bytes:
    """With PyScript's own package, which it would otherwise compile at every start: see web/boot.js."""
    pyscript = {f"pyscript/{path.name}": path.read_bytes() for path in _PYSCRIPT.glob("*.py")}
    cached = CACHE / f"stdlib-{digest(pyscript | {npm_version('pyodide'): Path(__file__).read_bytes()})}.zip"
    if not cached.exists():
        with ZipFile(NODE_MODULES / "pyodide" / "python_stdlib.zip") as original:
            paths = (path for path in original.namelist() if not (path.endswith("/") or _UNUSED.match(path)))
            files = {path: original.read(path) for path in paths}
        write_whole(cached, zipped(compiled(files | pyscript, _WITHOUT_DOCSTRINGS)))
    return cached.read_bytes()


def compiled(files: Files, optimize: int) -> Files:
    """The files, with bytecode in place of each Python source."""
    sources = {path: content for path, content in files.items() if path.endswith(".py")}
    others = {path: content for path, content in files.items() if path not in sources}
    return others | {path + "c": code for path, code in _compile(sources, optimize).items()}


def zipped(files: Files) -> bytes:
    """A zip with no dates in it, so that the same files always make the same version of the site."""
    buffer = io.BytesIO()
    with ZipFile(buffer, "w") as archive:
        for path, content in sorted(files.items()):
            archive.writestr(ZipInfo(path), content, ZIP_DEFLATED)
    return buffer.getvalue()


def _compile(sources: Files, optimize: int) -> Files:
    texts = {path: decode_source(source) for path, source in sources.items()}
    return run_node("compile.mjs", {"sources": texts, "optimize": optimize})
