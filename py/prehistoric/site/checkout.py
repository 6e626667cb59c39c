"""The checkout's folders, its npm packages, and a cache for what Node makes."""

import json
import os
import shutil
import subprocess
from base64 import b64decode
from collections.abc import Mapping
from hashlib import sha256
from pathlib import Path

from prehistoric.core.fault import Fault

PACKAGE = Path(__file__).parents[1]
ROOT = PACKAGE.parents[1]
WEB = ROOT / "web"
NODE_MODULES = ROOT / "node_modules"
CACHE = ROOT / "build" / "cache"

Files = dict[str, bytes]


def digest(files: Mapping[str, bytes]) -> str:
    """A short name that changes whenever any of the files does."""
    total = sha256()
    for path, content in sorted(files.items()):
        total.update(path.encode() + sha256(content).digest())
    return total.hexdigest()[:16]


def write_whole(path: Path, content: bytes) -> None:
    """Write a file so that a reader, or a second build, never sees half of it."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{path.name}.{os.getpid()}")
    partial.write_bytes(content)
    partial.replace(path)


def npm_version(package: str) -> str:
    return str(json.loads((NODE_MODULES / package / "package.json").read_bytes())["version"])


def install_npm_packages() -> None:
    """Install the pinned packages, unless they are there."""
    pinned = json.loads((ROOT / "package.json").read_bytes())["dependencies"]
    if not all((NODE_MODULES / name).is_dir() and npm_version(name) == pin for name, pin in pinned.items()):
        run_program("npm", "ci", "--no-audit", "--no-fund")


def run_node(script: str, request: object) -> Files:
    """Run one of the scripts beside this module. Each reads JSON, and answers with files in base64."""
    answer = run_program("node", str(Path(__file__).with_name(script)), given=json.dumps(request).encode())
    return {name: b64decode(content) for name, content in json.loads(answer).items()}


def run_program(program: str, *arguments: str, given: bytes = b"") -> bytes:
    path = shutil.which(program)
    if path is None:
        raise Fault(
            "Building the site needs Node 20 or newer, and `{program}` was not found. "
            "Install Node from nodejs.org, or install a built wheel, which needs none.",
            program=program,
        )
    done = subprocess.run([path, *arguments], input=given, capture_output=True, cwd=ROOT)
    if done.returncode:
        output = done.stderr.decode(errors="replace")[-2000:]
        raise Fault("`{program}` failed:\n{output}", program=program, output=output)
    return done.stdout
