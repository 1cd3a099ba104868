"""Builds the frontend into the wheel, so that an installed Kastone needs no Node."""

import os
import shutil
import subprocess
import sys
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class FrontendHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        npm = shutil.which("npm")
        if npm is None:
            raise RuntimeError(
                "Building Kastone needs Node 20.19 or later. A built wheel does not."
            )
        environment = {**os.environ, "KASTONE_PYTHON": sys.executable}
        for arguments in (["ci", "--include=dev", "--no-audit", "--no-fund"], ["run", "build"]):
            subprocess.run([npm, *arguments], cwd=self.root, env=environment, check=True)
