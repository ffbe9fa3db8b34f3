"""What differs between NumPy, CuPy and PyTorch. Only NumPy is ever imported from here."""

from __future__ import annotations

import functools
import sys
from typing import Any

import numpy as np

from ._errors import ArrayError

DEPTHS = ("uint8", "uint16", "float32", "int8", "int16", "int32", "uint32")
"""The types that kernels run on, in the order of the engine's Depth."""

WORKED_AS = {name: name for name in DEPTHS} | {
    "bool": "uint8",
    "float16": "float32",
    "bfloat16": "float32",
    "float64": "float32",
    "int64": "int32",
    "uint64": "uint32",
}


class Library:
    """NumPy, and the base of the others."""

    name = "NumPy"
    is_on_device = False

    def __init__(self) -> None:
        self.type_name = functools.cache(self._type_name)
        """Of a dtype. Asking that each time would take as long as a launch."""

    def _type_name(self, dtype: Any) -> str:
        return str(dtype.name)

    def empty(self, shape: tuple[int, ...], dtype: str, like: Any) -> Any:
        return np.empty(shape, dtype)

    def convert(self, array: Any, dtype: str) -> Any:
        return array.astype(dtype)

    def is_plain(self, array: Any) -> bool:
        """Whether C++ can use its samples where they lie."""
        return bool(array.dtype.isnative and array.flags.aligned)

    def is_writable(self, array: Any) -> bool:
        return bool(array.flags.writeable)

    def share(self, array: Any) -> object:
        return array

    def stream(self, array: Any) -> int:
        return 0

    def to_numpy(self, array: Any) -> Any:
        return array


class _CuPy(Library):
    name = "CuPy"
    is_on_device = True

    def __init__(self) -> None:
        super().__init__()
        self._cupy = sys.modules["cupy"]
        self._current_device = self._cupy.cuda.runtime.getDevice
        self._current_stream = self._cupy.cuda.get_current_stream

    def empty(self, shape: tuple[int, ...], dtype: str, like: Any) -> Any:
        if like.data.device_id == self._current_device():
            return self._cupy.ndarray(shape, dtype)
        with like.device:
            return self._cupy.ndarray(shape, dtype)

    def convert(self, array: Any, dtype: str) -> Any:
        with array.device:
            return array.astype(dtype)

    def is_plain(self, array: Any) -> bool:
        return True

    def is_writable(self, array: Any) -> bool:
        return True

    def share(self, array: Any) -> object:
        # The kernels run in its own current stream, so it need not order anything.
        return array.__dlpack__(stream=-1)

    def stream(self, array: Any) -> int:
        return int(self._current_stream(array.data.device_id).ptr)

    def to_numpy(self, array: Any) -> Any:
        return array.get()


class _Torch(Library):
    def __init__(self, is_on_device: bool) -> None:
        super().__init__()
        self._torch = sys.modules["torch"]
        self.is_on_device = is_on_device
        self.name = "PyTorch (CUDA)" if is_on_device else "PyTorch (CPU)"

    def _type_name(self, dtype: Any) -> str:
        return str(dtype).removeprefix("torch.")

    def empty(self, shape: tuple[int, ...], dtype: str, like: Any) -> Any:
        return self._torch.empty(shape, dtype=getattr(self._torch, dtype), device=like.device)

    def convert(self, array: Any, dtype: str) -> Any:
        return array.to(getattr(self._torch, dtype), copy=True).resolve_neg()

    def is_plain(self, array: Any) -> bool:
        return not array.is_neg()

    def is_writable(self, array: Any) -> bool:
        return True

    def share(self, array: Any) -> object:
        if array.requires_grad:
            raise ArrayError("This tensor requires a gradient, and a filter has none. Pass tensor.detach().")
        # A capsule can be taken only once, and the host looks twice.
        return self._torch.utils.dlpack.to_dlpack(array) if self.is_on_device else array.numpy()

    def stream(self, array: Any) -> int:
        return int(self._torch.cuda.current_stream(array.device).cuda_stream)

    def to_numpy(self, array: Any) -> Any:
        return array.detach().cpu().numpy()


NUMPY = Library()
_cupy = functools.cache(_CuPy)
_torch = functools.cache(_Torch)


def _is_a(value: object, module: str, name: str) -> bool:
    return isinstance(value, getattr(sys.modules.get(module), name, ()))


def is_dask_array(value: object) -> bool:
    return _is_a(value, "dask.array", "Array")


def library_of(array: Any, keyword: str = "The image") -> Library:
    if _is_a(array, "cupy", "ndarray"):
        return _cupy()
    if _is_a(array, "numpy.ma", "MaskedArray"):
        raise ArrayError(f"{keyword} is a masked array, whose mask would be lost. Pass array.filled(VALUE).")
    if isinstance(array, np.ndarray):
        return NUMPY
    if is_dask_array(array):
        raise ArrayError(f"{keyword} is a Dask array, which only a plain call on a Dask image takes.")
    if not _is_a(array, "torch", "Tensor"):
        raise ArrayError(
            f"{keyword} is a {type(array).__name__}, and no array of NumPy, CuPy or PyTorch. "
            "numpy.asarray converts most."
        )
    if array.device.type not in ("cpu", "cuda"):
        raise ArrayError(f"{keyword} is on the device '{array.device}', which is not CUDA's. Pass tensor.cpu().")
    return _torch(array.device.type == "cuda")
