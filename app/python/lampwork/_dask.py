"""Filters a Dask array chunk by chunk, each as a tile of the whole image."""

from __future__ import annotations

import bisect
import itertools
import operator
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

import dask.array as da
import numpy as np
from dask.delayed import delayed

from . import _core, _images
from ._errors import ArrayError
from ._libraries import DEPTHS, NUMPY, is_dask_array, library_of
from ._machine import workers
from ._values import Pictures

if TYPE_CHECKING:
    from ._core import Box
    from ._stack import Stack


def _outline(array: Any, keyword: str = "The image") -> tuple[int, int, int, int]:
    channels = _images.channels_of(array, keyword)
    if any(np.isnan(side) for side in array.shape):
        raise ArrayError(f"{keyword} has chunks of unknown sizes. Call its compute_chunk_sizes().")
    if library_of(array._meta if is_dask_array(array) else array, keyword) is not NUMPY:
        raise ArrayError(f"{keyword} is not made of NumPy's arrays, as it must be to run on Dask.")
    return array.shape[0], array.shape[1], channels, DEPTHS.index(_images.working_type(array.dtype.name, keyword))


def _parts_along(first: int, length: int, starts: Sequence[int]) -> list[tuple[int, slice]]:
    """The chunks that a stretch touches, and its part of each. Past the end it goes on at the start."""
    parts = []
    while length > 0:
        first %= starts[-1]
        chunk = bisect.bisect_right(starts, first) - 1
        count = min(length, starts[chunk + 1] - first)
        parts.append((chunk, slice(first - starts[chunk], first - starts[chunk] + count)))
        first, length = first + count, length - count
    return parts


class _Windows:
    """Cuts windows from an array, so that only what each needs of a neighbour's chunk travels."""

    def __init__(self, array: Any) -> None:
        array = array.rechunk({2: -1}) if array.ndim == 3 else array
        self._chunks = array.to_delayed().reshape(array.numblocks[:2])
        self._starts = [[0, *itertools.accumulate(sizes)] for sizes in array.chunks[:2]]

    def parts_of(self, window: Box) -> list[list[Any]]:
        left, top, width, height = window
        across = _parts_along(left, width, self._starts[1])
        return [
            [
                delayed(operator.getitem, pure=True)(self._chunks[row, column], (rows, columns))
                for column, columns in across
            ]
            for row, rows in _parts_along(top, height, self._starts[0])
        ]


class _Work:
    """All that the chunks share, which travels to each machine once."""

    def __init__(self, stack: Stack, core: _core.Stack, whole: Pictures, size: tuple[int, int], channels: int) -> None:
        self._stack, self._core, self._whole, self._size, self._channels = stack, core, whole, size, channels

    def _picture_of(self, runner: _core.Runner, array: Any) -> _core.Picture:
        return runner.picture_of(self._core, _images.share(NUMPY, array, self._stack._is_banded))

    def make(self, area: Box, window: Box, parts: Mapping[str, list[list[Any]]]) -> Any:
        """`parts` has those of the image first."""
        arrays = [np.concatenate([np.concatenate(row, axis=1) for row in rows]) for rows in parts.values()]
        fixed = self._channels if self._channels <= 4 else None
        target = _images.Target(NUMPY, arrays[0], None, fixed, self._stack._dtype, self._stack._is_banded)
        with workers.turns, workers.borrow(self._stack._choice) as runner:
            image, *others = (self._picture_of(runner, each).as_window(*self._size, *window[:2]) for each in arrays)
            pictures = [(keyword, self._picture_of(runner, each)) for keyword, each in self._whole]
            runner.post(
                self._core, image, [*zip(list(parts)[1:], others, strict=True), *pictures], area, "", None, False
            )
            return self._stack._collect(runner, self._core, target)[0]


def filter_chunks(stack: Stack, image: Any, out: object, values: Mapping[str, Any]) -> Any:
    if out is not None:
        raise ArrayError("A Dask array takes no 'out'. Write the result with dask.array.store.")
    if stack._channels_of_pairs and _images.channels_of(image) == 2:
        raise ArrayError("On Dask, pass pairs of numbers as the first two of three channels.")
    core, pictures = stack._bind(values)
    *size, own_channels, _ = outline = _outline(image)
    planner = _core.PiecePlanner(core, outline, [(name, _outline(each, f"'{name}'")) for name, each in pictures])
    height, width, has_alpha = planner.result()
    channels = own_channels + (has_alpha and own_channels in (1, 3))
    channels = own_channels if own_channels > (1 if stack._is_banded else 4) else stack._channels or channels

    windows = {"": _Windows(image)}
    for keyword, array in pictures:
        if array.shape[:2] == image.shape[:2]:
            chunks = (*image.chunks[:2], -1)[: array.ndim]
            windows[keyword] = _Windows(array if is_dask_array(array) else da.from_array(array, chunks, name=False))
        elif is_dask_array(array):
            raise ArrayError(f"'{keyword}' is a Dask array of another size than the image. Compute it first.")
    whole = [(keyword, array) for keyword, array in pictures if keyword not in windows]
    work = delayed(_Work(stack, core, whole, (size[0], size[1]), channels), traverse=False)
    dtype = np.dtype(stack._dtype or image.dtype.name)

    def chunk_at(top: int, rows: int, left: int, columns: int) -> Any:
        area = (left, top, columns, rows)
        window = planner.window_for(area)
        made = delayed(_Work.make)(work, area, window, {key: each.parts_of(window) for key, each in windows.items()})
        shape = _images.shape_for(rows, columns, channels, image)
        return da.from_delayed(made, shape, dtype, np.empty((0,) * len(shape), dtype))

    chunks = (
        image.chunks[:2] if [height, width] == size else da.core.normalize_chunks(image.chunksize[:2], (height, width))
    )
    down, across = (
        [(start, side) for start, side in zip(itertools.accumulate(sizes, initial=0), sizes, strict=False) if side]
        for sizes in chunks
    )
    return da.concatenate([da.concatenate([chunk_at(*row, *column) for column in across], axis=1) for row in down])
