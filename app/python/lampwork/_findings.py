"""What a checked run gives."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from ._errors import Diagnostic, Origins, diagnostics_of, error_of, placed

if TYPE_CHECKING:
    from ._core import Message


@dataclass(frozen=True)
class Finding:
    """A fault in a kernel, at its author's line."""

    kind: str
    """"read", "write", "race", "uninitialised", "divergence" or "other"."""
    file: str
    line: int
    column: int
    message: str

    def __str__(self) -> str:
        return str(Diagnostic("error", self.file, self.line, self.column, self.message))


@dataclass(frozen=True)
class CheckedRun:
    """What `debug` found, and how far it looked."""

    findings: tuple[Finding, ...]
    """Empty for a clean kernel."""
    remarks: tuple[Diagnostic, ...]
    """Warnings and notes. The last says what was covered."""

    def __str__(self) -> str:
        return "\n".join(map(str, (*self.findings, *self.remarks)))


def checked_run_of(found: Sequence[Message], messages: Sequence[Message], origins: Origins) -> CheckedRun:
    """Raises where the check could not be made, which must not pass for a clean one."""
    findings = [Finding(kind, *placed(file, line, column, origins), text) for kind, file, line, column, text in found]
    diagnostics = diagnostics_of(messages, origins)
    if not findings and any(each.severity == "error" for each in diagnostics):
        raise error_of(diagnostics)
    return CheckedRun(tuple(findings), tuple(each for each in diagnostics if each.severity != "error"))
