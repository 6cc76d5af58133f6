"""Builds the ptxpeg and ptxls commands with Go, and puts them in the wheel as scripts."""

import os
import shutil
import subprocess
import sysconfig
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


def git_reads(checkout: Path) -> bool:
    """Reports whether git is installed and can read the checkout."""
    if shutil.which("git") is None:
        return False
    return subprocess.run(["git", "status", "--short"], cwd=checkout, capture_output=True, check=False).returncode == 0


class GoBuildHook(BuildHookInterface):  # type: ignore[type-arg]  # its parameters vary between hatchling's versions
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        checkout = Path(self.root, "..", "..").resolve()
        if not (checkout / "cmd" / "ptxpeg").is_dir():
            raise RuntimeError(
                "the Go source is missing: build from a whole checkout, as with `pip wheel ./clients/python`"
            )

        self.commands = Path(tempfile.mkdtemp(prefix="ptxpeg-build-"))
        # The user's settings for another Go toolchain or another platform must not reach this build.
        environment = {name: value for name, value in os.environ.items() if name not in ("GOROOT", "GOOS", "GOARCH")}
        environment.update(CGO_ENABLED="0", GOWORK="off")
        # Go stamps the commit for --version. That fails where git refuses the checkout, as in many containers.
        flags = ["-trimpath", "-ldflags=-s -w", "-buildvcs=" + ("auto" if git_reads(checkout) else "false")]
        subprocess.run(
            ["go", "build", *flags, "-o", self.commands, "./cmd/ptxpeg", "./cmd/ptxls"],
            cwd=checkout,
            env=environment,
            check=True,
        )

        build_data["shared_scripts"] = {str(command): command.name for command in self.commands.iterdir()}
        # The commands do not link with Python, so one wheel serves every version of it.
        build_data["tag"] = "py3-none-" + sysconfig.get_platform().replace("-", "_").replace(".", "_")
        build_data["pure_python"] = False

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        shutil.rmtree(self.commands)
