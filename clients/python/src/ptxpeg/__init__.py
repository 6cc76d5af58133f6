"""Parse, check, lint, describe, format and compare NVIDIA PTX.

Each function runs the ptxpeg command that was installed with this module, and its keyword arguments are that command's
flags. The source is PTX text as `str`, the content of a file as `bytes`, or a `pathlib.Path`. A function raises
`PTXError` if the source has errors, and `Error` if the command fails for another reason.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from ._command import Result, Source, run
from ._diagnostics import Diagnostic, Edit, Error, Fix, Note, PTXError, PTXWarning, Span, from_json

__all__ = [
    "Diagnostic",
    "Edit",
    "Error",
    "Fix",
    "LintResult",
    "Note",
    "PTXError",
    "PTXWarning",
    "Source",
    "Span",
    "check",
    "diff",
    "format",
    "info",
    "lint",
    "parse",
]


class LintResult(list[Diagnostic]):
    """The warnings of `lint`, as a list. `kernels` says which kernels were run, and which were cut short."""

    def __init__(self, warnings: Iterable[Diagnostic], kernels: list[dict[str, Any]]) -> None:
        super().__init__(warnings)
        self.kernels = kernels


def parse(
    source: Source,
    *,
    resolve: bool = False,
    kernel: str | None = None,
    arch: str | None = None,
    lenient: bool = False,
) -> dict[str, Any]:
    """Returns the syntax tree of one module.

    With `resolve`, the tree also has each name's declaration, each operand's role and type, and each instruction's
    effects and accesses.
    """
    flags = {"json": True, "resolve": resolve, "kernel": kernel, "arch": arch, "lenient": lenient}
    result = run("parse", [source], flags)
    result.raise_or_warn()
    count = result.output.count(b"\n")
    if count != 1:
        message = f"parse takes one module, but the source has {count}; name one, as in Path('lib.so#2')"
        raise Error([Diagnostic("error", message)])
    return result.objects()[0]


def check(
    source: Source,
    *,
    target: str | None = None,
    gpu: str | None = None,
    kernel: str | None = None,
    arch: str | None = None,
    lenient: bool = False,
    max_errors: int | None = None,
) -> list[Diagnostic]:
    """Raises `PTXError` if ptxas would refuse the source, and otherwise returns its warnings."""
    flags = {"target": target, "gpu": gpu, "kernel": kernel, "arch": arch, "lenient": lenient, "max-errors": max_errors}
    result = run("check", [source], {"json": True, **flags})
    _read_verdicts(result)
    return result.diagnostics


def lint(
    source: Source,
    *,
    kernel: str | None = None,
    block: int | Sequence[int] | None = None,
    grid: int | Sequence[int] | None = None,
    shared: int | None = None,
    args: Mapping[int, int | float | str] | None = None,
    disable: str | Iterable[str] = (),
    arch: str | None = None,
    lenient: bool = False,
    max_errors: int | None = None,
) -> LintResult:
    """Returns warnings about bugs that ptxas assembles, such as races. Raises `PTXError` if `check` would.

    `block`, `grid`, `shared` (bytes of dynamic shared memory) and `args` (by the parameter's index, from 0) describe
    the launch. `disable` has the codes of the warnings to leave out.
    """
    result = run(
        "lint",
        [source],
        {
            "json": True,
            "kernel": kernel,
            "block": _dimensions(block),
            "grid": _dimensions(grid),
            "shared": shared,
            "arg": [f"{index}={value}" for index, value in (args or {}).items()],
            "disable": disable if isinstance(disable, str) else list(disable),
            "arch": arch,
            "lenient": lenient,
            "max-errors": max_errors,
        },
    )
    modules = _read_verdicts(result)
    kernels = [{"file": module["file"], **each} for module in modules for each in module.get("kernels") or ()]
    return LintResult(result.diagnostics, kernels)


def info(
    source: Source,
    *,
    kernel: str | None = None,
    gpu: str | None = None,
    arch: str | None = None,
    lenient: bool = False,
) -> list[dict[str, Any]]:
    """Returns a description of each module of the source: its kernels, their parameters and their resources."""
    result = run("info", [source], {"json": True, "kernel": kernel, "gpu": gpu, "arch": arch, "lenient": lenient})
    result.raise_or_warn()
    return result.objects()


def format(source: Source, *, strip_comments: bool = False, strip_debug: bool = False, lenient: bool = False) -> str:
    """Returns the formatted text of the source. No file is changed."""
    result = run("fmt", [source], {"strip-comments": strip_comments, "strip-debug": strip_debug, "lenient": lenient})
    result.raise_or_warn()
    return result.output.decode(errors="surrogateescape")


def diff(
    old: Source,
    new: Source,
    *,
    kernel: str | None = None,
    stat: bool = False,
    context: int | None = None,
    arch: str | None = None,
    lenient: bool = False,
) -> list[dict[str, Any]]:
    """Returns what has changed, ignoring renamed registers and layout. The list is empty if nothing has.

    Each change has `context` unchanged lines around it. With `stat`, it has counts in place of lines.
    """
    flags = {"json": True, "kernel": kernel, "stat": stat, "U": context, "arch": arch, "lenient": lenient}
    result = run("diff", [old, new], flags)
    result.raise_or_warn()
    return result.objects()


def _read_verdicts(result: Result) -> list[dict[str, Any]]:
    """Adds the diagnostics in the output of check or lint to the result, raises the errors, and returns the output."""
    modules = result.objects()
    result.diagnostics += [from_json(each) for module in modules for each in module["diagnostics"]]
    result.raise_errors()
    return modules


def _dimensions(size: int | Sequence[int] | None) -> int | str | None:
    return ",".join(map(str, size)) if isinstance(size, Sequence) and not isinstance(size, str) else size
