"""Checks arrays on their way in, and makes the one that comes back."""

from __future__ import annotations

from typing import Any

import numpy as np

from ._errors import ArrayError, warn
from ._libraries import DEPTHS, NUMPY, WORKED_AS, Library

_CHANNELS = {1: "grey", 2: "grey and alpha", 3: "RGB", 4: "RGBA"}


def channels_of(array: Any, keyword: str = "The image") -> int:
    shape = array.shape
    if len(shape) not in (2, 3):
        raise ArrayError(f"{keyword} has the shape {tuple(shape)}, and an image has (H, W) or (H, W, C).")
    if 0 in shape:
        raise ArrayError(f"{keyword} is empty: its shape is {tuple(shape)}.")
    return 1 if len(shape) == 2 else int(shape[2])


def working_type(dtype: str, keyword: str = "The image") -> str:
    if dtype not in WORKED_AS:
        raise ArrayError(f"{keyword} holds {dtype}, and an image holds whole numbers, floats or bool.")
    return WORKED_AS[dtype]


def _check_alpha(library: Library, array: Any, dtype: str, keyword: str) -> None:
    """Vectors also come in two or four channels, and most filters weigh colours by alpha."""
    advice = "If its channels are plain numbers, give the filter bands=True."
    if dtype.startswith("int") and array[..., -1].min() < 0:
        raise ArrayError(f"{keyword} has negative numbers in its last channel, which is alpha. {advice}")
    # Sharpening takes a true alpha a little beyond its range. Looking at a device's would mean waiting for it.
    if "float" in dtype and not library.is_on_device:
        alpha = array[:: 1 + len(array) // 64, :, -1]
        if alpha.min() < -0.5 or alpha.max() > 1.5:
            warn(f"{keyword} has numbers outside 0 to 1 in its last channel, which is taken as alpha. {advice}")


def share(library: Library, array: Any, is_banded: bool, keyword: str = "The image") -> object:
    """For _core, in a type that kernels run on."""
    channels = channels_of(array, keyword)
    dtype = library.type_name(array.dtype)
    working = working_type(dtype, keyword)
    if channels > 4 and len(array) in (1, 3, 4) and not is_banded:
        raise ArrayError(
            f"{keyword} has the shape {tuple(array.shape)}, which looks like (C, H, W). Move its channels last, "
            "as permute(1, 2, 0) does. If it really has so many bands, give the filter bands=True."
        )
    if channels in (2, 4) and not is_banded:
        _check_alpha(library, array, dtype, keyword)
    if dtype == working and library.is_plain(array):
        return library.share(array)
    if dtype.endswith("int64") and not np.iinfo(working).min <= array.min() <= array.max() <= np.iinfo(working).max:
        raise ArrayError(f"{keyword} holds {dtype} numbers beyond the range of {working}, in which kernels run.")
    converted = library.convert(array, working)
    if dtype == "bool":
        converted *= 255
    return library.share(converted)


def as_red_and_green(library: Library, pairs: Any) -> Any:
    """That is where a native kernel looks for the two numbers of a pixel."""
    padded = library.empty((*pairs.shape[:2], 3), library.type_name(pairs.dtype), pairs)
    padded[..., :2], padded[..., 2] = pairs, 0
    return padded


def shape_for(height: int, width: int, channels: int, image: Any) -> tuple[int, ...]:
    return (
        (height, width)
        if channels == 1 and (len(image.shape) == 2 or image.shape[2] > 1)
        else (height, width, channels)
    )


class Target:
    """The array that a result goes to: `out`, or a new one like the image."""

    __slots__ = ("_array", "_dtype", "_image", "_library", "_out", "channels", "is_fixed", "shared")

    def __init__(
        self, library: Library, image: Any, out: Any, channels: int | None, dtype: str | None, is_banded: bool
    ) -> None:
        self._library = library
        self._image = image
        self._out = self._array = out
        self._dtype = dtype or library.type_name(image.dtype)
        own = channels_of(image)
        self.shared: object = None
        """`out` for _core, where that can write to it directly."""
        if out is not None:
            channels = channels_of(out, "'out'")
            self._take_out()
        self.is_fixed = channels is not None
        self.channels = channels if channels and max(channels, own) <= 4 and not (is_banded and own > 1) else own
        """The fewest that the result has."""
        if channels and channels != self.channels:
            raise ArrayError(f"The result cannot have {channels} channels, since the image has {own}.")

    def _take_out(self) -> None:
        library, out = self._library, self._out
        if (dtype := library.type_name(out.dtype)) != self._dtype:
            raise ArrayError(f"'out' holds {dtype}, and the result {self._dtype}. A filter's dtype= chooses another.")
        if not library.is_writable(out):
            raise ArrayError("'out' is read-only.")
        if dtype in DEPTHS and library.is_plain(out):
            self.shared = library.share(out)
        elif library is NUMPY and np.shares_memory(out, self._image):
            raise ArrayError("'out' overlaps an input. Give it other memory.")

    def make(self, height: int, width: int, channels: int, depth: int) -> object:
        """_core calls it once it knows the result."""
        if self.is_fixed and channels != self.channels:
            raise ArrayError(
                f"The result is {_CHANNELS[channels]}, which {self.channels} channel(s) cannot hold. "
                f"Give 'out' {channels} channels, or the filter channels={channels}."
            )
        shape = shape_for(height, width, channels, self._image)
        if self._out is not None and tuple(self._out.shape[:2]) != (height, width):
            raise ArrayError(f"'out' has the shape {tuple(self._out.shape)}, and the result {shape}.")
        if self.shared is None:
            shape = shape if self._out is None else tuple(self._out.shape)
            self._array = self._library.empty(shape, DEPTHS[depth], self._image)
        return self._library.share(self._array)

    def finish(self) -> Any:
        array = self._array
        if array is self._out:
            return array
        if self._dtype not in DEPTHS:
            array = array > 127 if self._dtype == "bool" else self._library.convert(array, self._dtype)
        if self._out is None:
            return array
        self._out[...] = array
        return self._out


class PairTarget(Target):
    """For an image that went in as red and green. So many of the result's channels are the kernel's."""

    __slots__ = ("_count", "_given")

    def __init__(self, library: Library, padded: Any, out: Any, count: int, dtype: str | None) -> None:
        super().__init__(library, padded, None, None, dtype, False)
        self._count, self._given = count, out

    def finish(self) -> Any:
        whole = super().finish()
        part = whole[..., 0] if self._count == 1 else whole[..., :2] if self._count == 2 else whole
        out = self._given
        if out is None:
            out = self._library.empty(tuple(part.shape), self._dtype, whole)
        elif (out.shape, out.dtype) != (part.shape, part.dtype) or not self._library.is_writable(out):
            raise ArrayError(f"'out' must be writable, and hold {self._dtype} in the shape {tuple(part.shape)}.")
        out[...] = part
        return out
