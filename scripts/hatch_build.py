"""Builds the Foundry module and the page into a wheel or an sdist, so that neither needs Node."""

import shutil
import subprocess
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class ModuleHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        # A checkout builds its own, and an sdist holds them ready made.
        if version == "editable" or not Path(self.root, "foundry-module").exists():
            return
        npm = shutil.which("npm")
        if npm is None:
            raise RuntimeError("Building City Jaunt from source needs Node 20 or later. Its wheel does not.")
        subprocess.run([npm, "run", "--silent", "module"], cwd=self.root, check=True)
