"""Finds and runs the ptxpeg command."""

from __future__ import annotations

import functools
import importlib.metadata
import json
import os
import subprocess
import tempfile
import warnings
from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, TypeAlias

from ._diagnostics import Diagnostic, Error, Note, PTXError, PTXWarning, from_json

Source: TypeAlias = str | bytes | os.PathLike[str]
"""The input itself as `str` or `bytes`, or the path of a file or a folder. A `str` is never taken for a path."""

FlagValue: TypeAlias = bool | int | str | list[str] | None


@functools.cache
def executable() -> Path:
    """Returns the command that was installed with this module. Another one on the PATH may not match the module."""
    name = "ptxpeg.exe" if os.name == "nt" else "ptxpeg"
    recorded = [Path(file.locate()) for file in importlib.metadata.files("ptxpeg") or () if file.name == name]
    # "pip install --target" moves the commands next to the package, but records where they were before.
    for path in [Path(__file__).parent.parent / "bin" / name, *recorded]:
        if path.is_file():
            return path.resolve()
    raise Error(
        [Diagnostic("error", "the ptxpeg command is missing from this installation; install the package again")]
    )


@dataclass
class Result:
    """What one run of the command gave."""

    sources: Sequence[Source]
    output: bytes
    diagnostics: list[Diagnostic]  # from standard error

    def objects(self) -> list[dict[str, Any]]:
        """Returns the output, which must be JSON Lines."""
        return [json.loads(line) for line in self.output.splitlines()]

    def raise_errors(self) -> None:
        """Raises an exception if any of the diagnostics is an error."""
        errors = [d for d in self.diagnostics if d.severity == "error"]
        if any(error.code is None for error in errors):
            raise Error(self.diagnostics)
        if errors:
            first, *rest = self.diagnostics
            if any(isinstance(source, str) and "\n" not in source for source in self.sources):
                hint = Note("a str is taken as PTX text; to read a file, pass a pathlib.Path")
                first = replace(first, notes=(*first.notes, hint))
            raise PTXError([first, *rest])

    def raise_or_warn(self) -> None:
        """Raises the errors, and issues the warnings in the name of whoever called the public function."""
        self.raise_errors()
        for diagnostic in self.diagnostics:
            warnings.warn(PTXWarning(diagnostic), stacklevel=3)


def run(command: str, sources: Sequence[Source], flags: Mapping[str, FlagValue]) -> Result:
    """Runs a command of ptxpeg on the sources."""
    arguments = [os.fspath(executable()), "--diagnostics=json", command, *_spell(flags), "--"]
    standard_input = b""
    folder = None
    with ExitStack() as cleanup:
        if len(sources) == 2 and not any(isinstance(source, os.PathLike) for source in sources):
            # Only one text can go through standard input. The command runs in the folder, so that the names in its
            # results are the same every time.
            folder = cleanup.enter_context(tempfile.TemporaryDirectory(prefix="ptxpeg-"))
            for name, source in zip(("old", "new"), sources, strict=True):
                Path(folder, name).write_bytes(_encode(source))
                arguments.append(name)
        else:
            for source in sources:
                if isinstance(source, os.PathLike):
                    path = os.fspath(source)
                    arguments.append("./-" if path == "-" else path)
                else:
                    standard_input = _encode(source)
                    arguments.append("-")
        process = subprocess.run(arguments, input=standard_input, cwd=folder, capture_output=True, check=False)

    messages = process.stderr.decode(errors="replace")
    try:
        diagnostics = [from_json(json.loads(line)) for line in process.stderr.splitlines()]
    except ValueError:  # the Go runtime has reported a crash, such as a lack of memory
        raise Error([Diagnostic("error", f"ptxpeg failed: {messages}")]) from None
    # Statuses 0 and 1 are answers. Any other one must come with an error, or the output might pass for a result.
    if process.returncode not in (0, 1) and not any(d.severity == "error" for d in diagnostics):
        raise Error([*diagnostics, Diagnostic("error", f"ptxpeg ended with status {process.returncode}")])
    return Result(sources, process.stdout, diagnostics)


def _spell(flags: Mapping[str, FlagValue]) -> list[str]:
    """Returns the flags as arguments. None and False are left out, and a list repeats its flag."""
    arguments = []
    for name, value in flags.items():
        if value is True:
            arguments.append(f"--{name}")
        elif isinstance(value, list):
            arguments += [f"--{name}={item}" for item in value]
        elif value is not None and value is not False:
            arguments.append(f"--{name}={value}")
    return arguments


def _encode(source: Source) -> bytes:
    if isinstance(source, str):
        return source.encode(errors="surrogateescape")
    if isinstance(source, bytes):
        return source
    raise TypeError(f"the source must be str, bytes or a path, not {type(source).__name__}")
