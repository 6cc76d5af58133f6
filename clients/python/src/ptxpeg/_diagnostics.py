"""The errors and warnings that the command reports, and the exceptions that carry them."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Literal


@dataclass(frozen=True)
class Span:
    """A range of a file. Lines and columns start at 1, columns count bytes, and the end is just after the range."""

    line: int
    column: int
    end_line: int
    end_column: int


@dataclass(frozen=True)
class Note:
    """An addition to a diagnostic, such as a related place."""

    message: str
    span: Span | None = None


@dataclass(frozen=True)
class Edit:
    """Text that replaces a span, which may be empty."""

    span: Span | None
    text: str


@dataclass(frozen=True)
class Fix:
    """One way to correct an error. `ptxpeg check --fix` applies only a fix that is certain."""

    title: str
    certain: bool
    edits: tuple[Edit, ...]


@dataclass(frozen=True)
class Diagnostic:
    """One error or warning. `str` gives it as a compiler would print it."""

    severity: Literal["error", "warning"]
    message: str
    code: str | None = None  # names the kind of fault; None for a failure that is not about the PTX
    file: str | None = None
    span: Span | None = None
    function: str | None = None
    notes: tuple[Note, ...] = ()
    fixes: tuple[Fix, ...] = ()

    def __str__(self) -> str:
        lines = [f"{self._place(self.span)}{self.severity}: {self.message}"]
        lines += [f"  {self._place(note.span) if note.span else ''}note: {note.message}" for note in self.notes]
        lines += [f"  fix: {fix.title}" for fix in self.fixes]
        return "\n".join(lines)

    def _place(self, span: Span | None) -> str:
        if self.file is None:
            return ""
        return f"{self.file}:{span.line}:{span.column}: " if span else f"{self.file}: "


class Error(Exception):
    """The command failed, as it does for an unreadable file or a bad argument. `diagnostics` says why."""

    def __init__(self, diagnostics: Iterable[Diagnostic]) -> None:
        self.diagnostics = list(diagnostics)
        super().__init__(self.diagnostics)  # pickle calls the constructor with these arguments

    def __str__(self) -> str:
        return "\n".join(map(str, self.diagnostics))


class PTXError(Error):
    """The input has errors. `diagnostics` has them, along with its warnings."""


class PTXWarning(UserWarning):
    """A warning from a function whose result is not a list of warnings. `diagnostic` has the details."""

    def __init__(self, diagnostic: Diagnostic) -> None:
        self.diagnostic = diagnostic
        super().__init__(diagnostic)


def from_json(data: dict[str, Any]) -> Diagnostic:
    """Converts an object that `ptxpeg --diagnostics json` writes."""
    return Diagnostic(
        severity=data["severity"],
        message=data["message"],
        code=data.get("code"),
        file=data.get("file"),
        span=_span(data),
        function=data.get("function"),
        notes=tuple(Note(note["message"], _span(note)) for note in data.get("notes", ())),
        fixes=tuple(_fix(fix) for fix in data.get("fixes", ())),
    )


def _fix(data: dict[str, Any]) -> Fix:
    edits = tuple(Edit(_span(edit), edit["text"]) for edit in data["edits"])
    return Fix(data["title"], data.get("certain", False), edits)


def _span(data: dict[str, Any]) -> Span | None:
    if "line" not in data:
        return None
    return Span(data["line"], data["column"], data["endLine"], data["endColumn"])
