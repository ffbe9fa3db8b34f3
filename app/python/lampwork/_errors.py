"""What goes wrong, and where in the author's code."""

from __future__ import annotations

import os
import sys
import warnings
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ._core import Message, Outcome


_HINTS = {
    "--reach": "Filter(..., reach=N)",
    "--memory": "Filter(..., memory=BYTES)",
    "--bind": 'Filter(..., bind={"ARGUMENT": "ROLE"})',
    " -p ": "-p NAME=VALUE is a keyword of the call",
    "ends in .cu": 'Filter(source=..., language="cu")',
    "'lampwork filters'": "lampwork.presets()",
} | {
    f"Unknown parameter '{name}'": f"Filter(..., {name}=...)"
    for name in ("backend", "device", "dtype", "bands", "timeout")
}
"""By words in a message, which the engine writes for the command line."""


def _spelt_place(file: str, line: int, column: int) -> str:
    return "".join(f"{part}:" for part in (file, line, column) if part) + " " if line else ""


@dataclass(frozen=True)
class Diagnostic:
    """A message about a kernel. Lines and columns start at 1, and 0 means unknown."""

    severity: str
    """"error", "warning" or "note"."""
    file: str
    line: int
    column: int
    message: str

    def __str__(self) -> str:
        return f"{_spelt_place(self.file, self.line, self.column)}{self.severity}: {self.message}"


class Error(Exception):
    """The base of Lampwork's exceptions.

    `file`, `line` and `column` give the place of the first cause in the author's code, and are empty or 0 where
    it has none. `diagnostics` has all that the compiler and Lampwork said.
    """

    def __init__(
        self, message: str, file: str = "", line: int = 0, column: int = 0, diagnostics: Sequence[Diagnostic] = ()
    ) -> None:
        super().__init__(message, file, line, column, tuple(diagnostics))
        self.message = message
        self.file = file
        self.line = line
        self.column = column
        self.diagnostics = tuple(diagnostics)

    def __str__(self) -> str:
        further = [str(each) for each in self.diagnostics if each.severity == "error"][1:]
        hints = [f"In Python: {hint}" for words, hint in _HINTS.items() if words in self.message]
        return "\n".join([_spelt_place(self.file, self.line, self.column) + self.message, *further, *hints])


class KernelError(Error):
    """A kernel does not compile, or cannot be run as it is written."""


class KernelFault(Error):
    """A kernel crashed. `debug` finds the line."""


class KernelTimeout(KernelFault):
    """A run took longer than the filter's `timeout`, and was ended."""


class ParameterError(Error, ValueError, TypeError):
    """A filter, a keyword or a value is wrong."""


class ArrayError(Error, ValueError, TypeError):
    """An array has the wrong shape, type or place."""


class DeviceError(Error):
    """The device is missing, or its driver has failed."""


class KernelWarning(UserWarning):
    """What a compiler or Lampwork has to say of a kernel that runs."""


Origins = Mapping[str, tuple[str, int, int]]
"""By a kernel's name, the Python file that holds its text, and the lines and columns before that."""

_warned: dict[str | tuple[str, type[Warning], int], int] = {}


def placed(file: str, line: int, column: int, origins: Origins) -> tuple[str, int, int]:
    if file not in origins or line == 0:
        return file, line, column
    holder, lines_before, columns_before = origins[file]
    return holder, line + lines_before, column + (columns_before if line == 1 and column else 0)


def diagnostics_of(messages: Sequence[Message], origins: Origins) -> list[Diagnostic]:
    return [
        Diagnostic(severity, *placed(file, line, column, origins), text)
        for severity, file, line, column, text in messages
    ]


def warn(message: str, file: str = "", line: int = 0) -> None:
    """Without a place of its own, it is told of the code that called Lampwork."""
    if not line:
        frame = sys._getframe(1)
        while frame.f_back and os.path.dirname(frame.f_code.co_filename) == os.path.dirname(__file__):
            frame = frame.f_back
        file, line = frame.f_code.co_filename, frame.f_lineno
    warnings.warn_explicit(message, KernelWarning, file, line, registry=_warned)


def error_of(diagnostics: Sequence[Diagnostic], kind: type[Error] | None = None, suspect: str = "") -> Error:
    first = next((each for each in diagnostics if each.severity == "error"), None)
    if first is None:
        return Error("The run was cancelled.")
    kind = kind or (KernelError if first.file else Error)
    return kind(first.message, first.file or suspect, first.line, first.column, diagnostics)


def report(outcome: Outcome, origins: Origins, *, is_late: bool = False) -> None:
    """Prints what the kernels printed, and then warns or raises."""
    if outcome["printed"]:
        print(outcome["printed"], end="")
    diagnostics = diagnostics_of(outcome["diagnostics"], origins)
    if outcome["status"] == "faulted" and outcome["suspects"]:
        suspect = outcome["suspects"][0]
        raise error_of(diagnostics, KernelTimeout if is_late else KernelFault, placed(suspect, 1, 0, origins)[0])
    if outcome["status"] != "done":
        is_of_device = outcome["status"] == "faulted" or not (outcome["device"] or any(d.file for d in diagnostics))
        raise error_of(diagnostics, KernelTimeout if is_late else DeviceError if is_of_device else None)
    if outcome["has_lost_state"]:
        raise Error("The filter's state of the image before is lost, or no longer fits. A clip's frames need one size.")
    for sentence in outcome["passed_over"]:
        warn(f"{sentence} Running on {outcome['device']} instead.")
    for each in diagnostics:
        if each.severity == "warning":
            warn(each.message, each.file, each.line)
