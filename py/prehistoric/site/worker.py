"""The service worker's file: the release's version and files, then the script in `web/`."""

import json
from base64 import b64encode
from hashlib import sha256
from typing import Any

WORKER = "service-worker.js"
_HEAD, _END = b"const RELEASE = ", b";\n\n"


def integrity(content: bytes) -> str:
    return "sha256-" + b64encode(sha256(content).digest()).decode()


def write_worker(release: dict[str, Any], script: bytes) -> bytes:
    return _HEAD + json.dumps(release, indent=2).encode() + _END + script


def read_worker(content: bytes) -> tuple[dict[str, Any], bytes]:
    release, _, script = content.removeprefix(_HEAD).partition(_END)
    return json.loads(release), script
