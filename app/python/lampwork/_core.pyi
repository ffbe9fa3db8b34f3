"""The engine, as app/python/module.cpp binds it. An array is anything with DLPack or a buffer, or a capsule."""

from collections.abc import Callable, Sequence
from typing import TypeAlias, TypedDict

Box: TypeAlias = tuple[int, int, int, int]
"""Left, top, width and height."""
Outline: TypeAlias = tuple[int, int, int, int]
"""Height, width, channels and depth."""
Frame: TypeAlias = tuple[int, int]
"""A take, and the number of a frame in it."""
Message: TypeAlias = tuple[str, str, int, int, str]
"""Severity or kind, file, line, column and text."""
TargetMaker: TypeAlias = Callable[[int, int, int, int], object]
"""Gives an array for an Outline."""

class Outcome(TypedDict):
    status: str
    diagnostics: list[Message]
    suspects: list[str]
    passed_over: list[str]
    printed: str
    device: str
    compiled: int
    has_lost_state: bool
    outputs: dict[str, float]

version: str

class Stack:
    def __init__(
        self,
        recipe: str,
        is_path: bool,
        backend: str,
        device: str,
        depth: int | None,
        memory: int,
        timeout: float,
        linear: bool | None,
        bands: bool,
    ) -> None: ...
    def depth(self) -> int | None: ...
    def warnings(self) -> list[str]: ...
    def parameters(self) -> list[tuple[str, str, str, tuple[float, float] | None, tuple[str, ...], str]]: ...
    def kind_of(self, keyword: str, /) -> str: ...
    def channels_of_pairs(self) -> int: ...
    def carries_state(self) -> bool: ...
    def columns(self) -> dict[str, str]: ...
    def with_values(self, values: Sequence[tuple[str, str]], /) -> Stack: ...
    def as_trusted_recipe(self) -> str: ...

class PiecePlanner:
    def __init__(self, stack: Stack, image: Outline, pictures: Sequence[tuple[str, Outline]], /) -> None: ...
    def result(self) -> tuple[int, int, bool]: ...
    def window_for(self, area: Box, /) -> Box: ...

class Picture:
    def as_window(self, height: int, width: int, left: int, top: int, /) -> Picture: ...
    def store(self, channels: int, make: TargetMaker, /) -> None: ...

class Runner:
    def picture_of(self, stack: Stack, array: object, /) -> Picture: ...
    def post(
        self,
        stack: Stack,
        image: Picture,
        pictures: Sequence[tuple[str, Picture]],
        area: Box | None,
        rows_path: str,
        frame: Frame | None,
        is_one_of_many: bool,
    ) -> None: ...
    def collect(self, stack: Stack, /) -> tuple[Outcome, Picture]: ...
    def check(self, stack: Stack, /) -> list[Outcome]: ...
    def abandon(self) -> None: ...
    def free_idle_memory(self) -> None: ...

def use_installation(folder: str, /) -> None: ...
def presets() -> list[str]: ...
def devices() -> list[tuple[str, str, str, bool, int]]: ...
def debug(
    stack: Stack, image: Picture, pictures: Sequence[tuple[str, Picture]], /
) -> tuple[list[Message], list[Message]]: ...
def check_arrays(image: object, pictures: Sequence[tuple[str, object]], out: object) -> None: ...
def run_on_device(
    stack: Stack,
    image: object,
    pictures: Sequence[tuple[str, object]],
    out: object,
    stream: int,
    channels: int,
    make: TargetMaker,
    is_fixed: bool,
    rows_path: str | None,
    frame: Frame | None,
) -> Outcome | None: ...
def release_devices() -> None: ...
