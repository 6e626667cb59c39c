"""Adds a box file to a finished site, whose visitors then start with its boards.

It needs neither Node nor the checkout, so it also works on the site in a wheel.
"""

from prehistoric.site.checkout import Files, digest
from prehistoric.site.worker import WORKER, integrity, read_worker, write_worker


def with_box(site: Files, box: bytes) -> Files:
    """The site gets a new version, so that installed copies are offered the box as an update."""
    path = f"box-{digest({'box.json': box})}/box.json"
    release, script = read_worker(site[WORKER])
    version = digest({release["version"]: box})
    page = site["index.html"].replace(
        f'data-version="{release["version"]}"'.encode(),
        f'data-version="{version}" data-box="{path}"'.encode(),
    )
    release |= {"version": version, "files": release["files"] | {path: integrity(box)}}
    return site | {path: box, WORKER: write_worker(release, script), "index.html": page}
