"""Runs Lampwork's presets, and your own OpenCL and CUDA kernels, on arrays.

    soft = lampwork.apply(array, "gaussian", sigma=2)
    mine = lampwork.Filter("blur.cl")
    result = mine(array, gain=2)

An image is a NumPy, CuPy, PyTorch or Dask array of shape (H, W) or (H, W, C).
"""

import os

# First, so that the C++ library is the one that the environment brings, as conda does.
import numpy  # noqa: F401

from . import _core
from ._errors import (
    ArrayError,
    DeviceError,
    Diagnostic,
    Error,
    KernelError,
    KernelFault,
    KernelTimeout,
    KernelWarning,
    ParameterError,
)
from ._filters import Filter, Recipe, apply
from ._findings import CheckedRun, Finding
from ._machine import Device, devices, presets, release
from ._show import show
from ._stack import Parameter, Result, Stack

_core.use_installation(os.path.dirname(os.path.realpath(__file__)))

__version__: str = _core.version
__all__ = [
    "ArrayError",
    "CheckedRun",
    "Device",
    "DeviceError",
    "Diagnostic",
    "Error",
    "Filter",
    "Finding",
    "KernelError",
    "KernelFault",
    "KernelTimeout",
    "KernelWarning",
    "Parameter",
    "ParameterError",
    "Recipe",
    "Result",
    "Stack",
    "apply",
    "devices",
    "presets",
    "release",
    "show",
]
