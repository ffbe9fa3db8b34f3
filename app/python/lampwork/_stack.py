"""What a Filter and a Recipe both do."""

from __future__ import annotations

import collections
import itertools
import os
import tempfile
import time
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Generic, Literal, TypedDict, TypeVar

import numpy as np
import numpy.typing as npt

from . import _core, _images, _values
from ._errors import ArrayError, Diagnostic, Origins, ParameterError, diagnostics_of, report, warn
from ._findings import CheckedRun, checked_run_of
from ._images import Target
from ._libraries import DEPTHS, NUMPY, WORKED_AS, Library, is_dask_array, library_of
from ._machine import workers
from ._values import Pictures

if TYPE_CHECKING:
    from ._core import Frame, Outcome

ArrayT = TypeVar("ArrayT")

_ON_THEIR_WAY = 3
"""One image uploads, one runs and one downloads, while the next is copied."""


class Options(TypedDict, total=False):
    """The keywords that Filter and Recipe share."""

    backend: Literal["auto", "cuda", "opencl"]
    device: str
    dtype: npt.DTypeLike
    channels: int
    bands: bool
    linear: bool
    memory: int
    timeout: float


@dataclass(frozen=True)
class Parameter:
    """Something that a keyword sets."""

    name: str
    kind: str
    """"number", "toggle", "choice", "color", "point", "length", "time", "image", "matrix", "cube" or "shapes"."""
    default: str
    """As the command line spells it. Empty where one must be given."""
    range: tuple[float, float] | None
    choices: tuple[str, ...]
    help: str


@dataclass(frozen=True)
class Result(Generic[ArrayT]):
    """All that a run gives."""

    image: ArrayT
    outputs: dict[str, float]
    """The values of `@output` arguments. Whole ones are ints."""
    rows: npt.NDArray[np.void]
    """Those of a `@csv` buffer, as a structured array. Without such a buffer it has no fields."""
    device: str
    compiled: int
    """How many programs were compiled for it, and not found in a cache."""


def _read_rows(path: str, columns: Mapping[str, str]) -> npt.NDArray[np.void]:
    if not os.path.exists(path):
        return np.empty(0, np.dtype([]))
    with open(path, encoding="utf-8") as file:
        dtype = np.dtype([(name, columns[name]) for name in file.readline().strip().split(",")])
        start = file.tell()
        if not file.readline():
            return np.empty(0, dtype)
        file.seek(start)
        return np.loadtxt(file, dtype, delimiter=",", ndmin=1)


class Stack:
    """The base of Filter and Recipe. It can be pickled, and called from several threads at once.

    Every method takes the parameters as keywords: a number, a bool, a choice's name, a tuple for a vector, a dict
    for a struct, an array or a path for a table or a further image, or text as the command line takes it. `mask`
    and `opacity` mix the result with the input.
    """

    def __init__(self, recipe: str, is_path: bool, options: Options, origins: Origins) -> None:
        backend = options.get("backend", "auto")
        if backend not in ("auto", "cuda", "opencl"):
            raise ParameterError(f"backend is 'auto', 'cuda' or 'opencl', not {backend!r}.")
        if not isinstance(options.get("device", ""), str):
            raise ParameterError("device is the id of one of devices(), as in device=lampwork.devices()[0].id.")
        self._choice = ("" if backend == "auto" else backend, options.get("device", ""))
        self._dtype = np.dtype(options["dtype"]).name if "dtype" in options else None
        if self._dtype not in (None, "uint8", "uint16", "float16", "float32", "float64"):
            raise ParameterError(f"dtype is uint8, uint16 or a float, not {self._dtype}.")
        self._channels = options.get("channels")
        if self._channels not in (None, 1, 2, 3, 4):
            raise ParameterError(f"channels is 1, 2, 3 or 4, not {self._channels!r}.")
        self._is_banded = bool(options.get("bands"))
        self._linear = options.get("linear")
        self._timeout = options.get("timeout", 0)
        memory = options.get("memory", 0)
        if not (0 <= self._timeout < 1e9 and 0 <= memory < 2**63):
            raise ParameterError("timeout is in seconds and memory in bytes, and neither is negative.")
        depth = DEPTHS.index(WORKED_AS[self._dtype]) if self._dtype else None
        self._core = _core.Stack(
            recipe, is_path, *self._choice, depth, int(memory), self._timeout, self._linear, self._is_banded
        )
        if self._dtype is None and (stored := self._core.depth()) is not None:
            self._dtype = DEPTHS[stored]
        self._channels_of_pairs = 0 if self._is_banded else self._core.channels_of_pairs()
        self._origins = origins
        self._recent: dict[_values.Texts, _core.Stack] = {}
        for message in self._core.warnings():
            warn(message)

    def __getstate__(self) -> dict[str, Any]:
        return self.__dict__ | {"_recent": {}}

    @property
    def parameters(self) -> dict[str, Parameter]:
        """By the keywords that set them."""
        return {each[0]: Parameter(*each) for each in self._core.parameters()}

    def __call__(self, image: ArrayT, /, *, out: ArrayT | None = None, **values: Any) -> ArrayT:
        """Gives the filtered image, as an array of the same library and type, or in `out`.

        It has the image's channels, and gains colour or alpha only where a pixel needs that. A CuPy array or a CUDA
        tensor is filtered in this process and in its library's current stream. A Dask array is filtered lazily.
        """
        if is_dask_array(image):
            from ._dask import filter_chunks

            return filter_chunks(self, image, out, values)  # type: ignore[no-any-return]
        return self._run(*self._bind(values), image, out, None)[0]  # type: ignore[no-any-return]

    def run(self, image: ArrayT, /, *, out: ArrayT | None = None, **values: Any) -> Result[ArrayT]:
        """As a call, but gives the kernels' outputs and rows too."""
        core, pictures = self._bind(values)
        with tempfile.TemporaryDirectory(prefix="lampwork-") as folder:
            path = os.path.join(folder, "rows.csv")
            array, outcome = self._run(core, pictures, image, out, path)
            rows = _read_rows(path, core.columns())
        assert outcome is not None
        outputs = {name: int(x) if x.is_integer() else x for name, x in outcome["outputs"].items()}
        return Result(array, outputs, rows, outcome["device"], outcome["compiled"])

    def map(self, images: Iterable[ArrayT], /, **values: Any) -> Iterator[ArrayT]:
        """Yields the result for each image, in order, while the next few upload, run and download.

        Each image is copied as it is taken, so a source may fill one array again and again. A filter with a
        `@previous` state takes them as the frames of a clip.
        """
        core, pictures = self._bind(values)
        return self._map(core, pictures, iter(images))

    def check(self) -> list[Diagnostic]:
        """Compiles without running, as `lampwork check` does. Raises KernelError, or gives the warnings."""
        with workers.borrow(self._choice) as runner:
            outcomes = runner.check(self._core)
        for outcome in outcomes:
            if outcome["status"] != "done":
                report(outcome, self._origins)
        return [each for outcome in outcomes for each in diagnostics_of(outcome["diagnostics"], self._origins)]

    def debug(self, image: Any, /, **values: Any) -> CheckedRun:
        """Finds stray accesses, races and divergent barriers by their lines, as `lampwork debug` does.

        It runs on a copy in another process, for about nine seconds or the filter's `timeout`.
        """
        core, pictures = self._bind(values)
        runner = _core.Runner()
        copies = [
            (keyword, runner.picture_of(core, _images.share(NUMPY, library_of(array).to_numpy(array), self._is_banded)))
            for keyword, array in [("", image), *pictures]
        ]
        return checked_run_of(*_core.debug(core, copies[0][1], copies[1:]), self._origins)

    def _bind(self, values: Mapping[str, Any]) -> tuple[_core.Stack, Pictures]:
        if not values:
            return self._core, []
        texts, pictures = _values.split(self._core, values)
        core = self._recent.get(texts)
        if core is None:
            core = self._core.with_values(texts)
            if len(self._recent) >= 64:
                self._recent = {}
            # A file is read for each call that names it.
            if not any(_values.names_file(core, keyword, text) for keyword, text in texts):
                self._recent[texts] = core
        return core, pictures

    def _run(
        self,
        core: _core.Stack,
        pictures: Pictures,
        image: Any,
        out: Any,
        rows_path: str | None,
        frame: Frame | None = None,
    ) -> tuple[Any, Outcome | None]:
        library = library_of(image)
        shared, others, target = self._prepare(library, image, pictures, out)
        if library.is_on_device:
            stream = library.stream(image)
            outcome = _core.run_on_device(
                core,
                shared,
                others,
                target.shared,
                stream,
                target.channels,
                target.make,
                target.is_fixed,
                rows_path,
                frame,
            )
            if outcome is not None:
                report(outcome, self._origins)
            return target.finish(), outcome
        with workers.turns, workers.borrow(self._choice) as runner:
            _core.check_arrays(shared, others, target.shared)
            copies = [(keyword, runner.picture_of(core, each)) for keyword, each in others]
            runner.post(core, runner.picture_of(core, shared), copies, None, rows_path or "", None, False)
            return self._collect(runner, core, target)

    def _prepare(self, library: Library, image: Any, pictures: Pictures, out: Any) -> tuple[object, Pictures, Target]:
        for keyword, array in pictures if out is None else [*pictures, ("out", out)]:
            if (own := library_of(array, f"'{keyword}'")) is not library:
                raise ArrayError(f"'{keyword}' is an array of {own.name}, and the image one of {library.name}.")
        if self._channels_of_pairs and _images.channels_of(image) == 2:
            return self._prepare_pairs(library, image, pictures, out)
        others = [
            (keyword, _images.share(library, array, self._is_banded, f"'{keyword}'")) for keyword, array in pictures
        ]
        return (
            _images.share(library, image, self._is_banded),
            others,
            Target(library, image, out, self._channels, self._dtype, self._is_banded),
        )

    def _prepare_pairs(
        self, library: Library, image: Any, pictures: Pictures, out: Any
    ) -> tuple[object, Pictures, Target]:
        def padded(array: Any) -> Any:
            return _images.as_red_and_green(library, array) if _images.channels_of(array) == 2 else array

        image = padded(image)
        others = [(keyword, _images.share(library, padded(array), False)) for keyword, array in pictures]
        target = _images.PairTarget(library, image, out, self._channels_of_pairs, self._dtype)
        return _images.share(library, image, False), others, target

    def _collect(self, runner: _core.Runner, core: _core.Stack, target: Target) -> tuple[Any, Outcome]:
        start = time.monotonic()
        outcome, picture = runner.collect(core)
        report(outcome, self._origins, is_late=0 < self._timeout <= time.monotonic() - start + 0.002)
        picture.store(target.channels, target.make)
        return target.finish(), outcome

    def _map(self, core: _core.Stack, pictures: Pictures, images: Iterator[Any]) -> Iterator[Any]:
        waiting: collections.deque[Target] = collections.deque()
        copies = None
        take = core.carries_state() and int.from_bytes(os.urandom(7), "little") + 1
        with workers.borrow(self._choice) as runner:

            def collect_down_to(count: int) -> Iterator[Any]:
                while len(waiting) > count:
                    yield self._collect(runner, core, waiting.popleft())[0]

            for index in itertools.count():
                frame = (take, index) if take else None
                try:
                    image = next(images, waiting)
                    if image is waiting:
                        break
                    library = library_of(image)
                    if not library.is_on_device:
                        shared, others, target = self._prepare(library, image, pictures, None)
                        copies = copies or [(keyword, runner.picture_of(core, each)) for keyword, each in others]
                        runner.post(core, runner.picture_of(core, shared), copies, None, "", frame, True)
                        waiting.append(target)
                except Exception:
                    # What came before it is not lost.
                    yield from collect_down_to(0)
                    raise
                yield from collect_down_to(0 if library.is_on_device else _ON_THEIR_WAY)
                if library.is_on_device:
                    yield self._run(core, pictures, image, None, None, frame)[0]
            yield from collect_down_to(0)
            runner.free_idle_memory()
