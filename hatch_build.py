"""Builds the site into the wheel, so that whoever installs it needs no Node."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.config import BuilderConfig
from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface[BuilderConfig]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self._data = TemporaryDirectory()
        if version == "editable":  # A checkout builds its site when asked for it.
            return
        sys.path.insert(0, str(Path(self.root, "py")))
        from prehistoric.core.fault import Fault
        from prehistoric.site.build import build_site, package_data
        from prehistoric.site.checkout import write_whole

        try:
            site = {f"site/{path}": content for path, content in build_site().items()}
        except Fault as fault:
            sys.exit(str(fault))
        for path, content in (package_data() | site).items():
            write_whole(Path(self._data.name, path), content)
        build_data["force_include"][self._data.name] = "prehistoric/data"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self._data.cleanup()
