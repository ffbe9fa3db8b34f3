"""The devices, the presets, and the workers that wait for the next call."""

from __future__ import annotations

import atexit
import contextlib
import os
import threading
from collections.abc import Iterator
from dataclasses import dataclass

from . import _core
from ._errors import DeviceError

_MOST_AT_ONCE = 4
"""Calls from further threads wait, since each worker holds a driver's memory and all share one device."""


@dataclass(frozen=True)
class Device:
    """Something that runs kernels."""

    id: str
    """What `device=` takes."""
    backend: str
    """"cuda" or "opencl"."""
    name: str
    is_gpu: bool
    memory: int
    """In bytes."""


def devices() -> list[Device]:
    """Lists CUDA's devices and then OpenCL's, each with the best first."""
    return [Device(*each) for each in _core.devices()]


def presets() -> list[str]:
    """Lists the names of the presets, and then those of your library as `user:NAME`."""
    return _core.presets()


class _Workers:
    def __init__(self) -> None:
        self.forget()

    def forget(self) -> None:
        self.idle: dict[tuple[str, str], list[_core.Runner]] = {}
        self.turns = threading.Semaphore(_MOST_AT_ONCE)

    @contextlib.contextmanager
    def borrow(self, choice: tuple[str, str]) -> Iterator[_core.Runner]:
        """One that still has work when it comes back is ended."""
        idle = self.idle.setdefault(choice, [])
        try:
            runner = idle.pop()
        except IndexError:
            runner = _core.Runner()
        try:
            yield runner
        finally:
            runner.abandon()
            if len(idle) < _MOST_AT_ONCE:
                idle.append(runner)


workers = _Workers()


def release() -> None:
    """Ends the idle workers, and frees the memory that Lampwork holds on devices. The next call starts afresh."""
    workers.idle = {}
    _core.release_devices()


def _release_at_exit() -> None:
    # A device that has faulted refuses that too, and the program has been told.
    with contextlib.suppress(DeviceError):
        release()


os.register_at_fork(after_in_child=workers.forget)
atexit.register(_release_at_exit)
