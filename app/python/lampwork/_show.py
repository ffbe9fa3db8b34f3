"""Opens the workbench on an array."""

from __future__ import annotations

import os
import shutil
import subprocess
import tempfile
from typing import Any

import numpy as np

from . import _images
from ._errors import Error, ParameterError, warn
from ._filters import PathLike, stack_of
from ._libraries import library_of
from ._stack import Stack


def _saved(array: Any, folder: str, name: str) -> str:
    library = library_of(array)
    _images.channels_of(array)
    _images.working_type(library.type_name(array.dtype))
    path = os.path.join(folder, f"{name}.npy")
    np.save(path, library.to_numpy(array), allow_pickle=False)
    return path


def show(image: Any, name: PathLike | Stack | None = None, /, **values: Any) -> None:
    """Opens the workbench on a copy of the image, with that filter and those values, and waits until it is closed.

    The program `lampwork` must be on the PATH, or be named by the environment variable LAMPWORK.
    """
    program = shutil.which(os.environ.get("LAMPWORK", "lampwork"))
    if program is None:
        raise Error("The workbench is not installed: 'lampwork' is not on the PATH, and LAMPWORK does not name it.")
    with tempfile.TemporaryDirectory(prefix="lampwork-") as folder:
        command = [program, _saved(image, folder, "array")]
        if name is not None:
            stack = stack_of(name)
            core, pictures = stack._bind(values)
            floats = {"float" in str(each.dtype) for each in [image, *(array for _, array in pictures)]}
            if stack._is_banded or len(floats | ({stack._linear} - {None})) > 1:
                warn(
                    "The window takes floats as linear light, other types as sRGB, and four channels or two as having alpha. So its picture may differ from the call's."
                )
            core = core.with_values(
                [(keyword, _saved(array, folder, f"{keyword} array")) for keyword, array in pictures]
            )
            command += ["--recipe", os.path.join(folder, "array.lwrecipe")]
            with open(command[-1], "w", encoding="utf-8") as file:
                file.write(core.as_recipe())
            for flag, value in zip(("--backend", "--device"), stack._choice, strict=True):
                command += [flag, value] if value else []
        elif values:
            raise ParameterError("Values belong to a filter. Name one after the image.")
        # OpenCV's wheels point these at a Qt of their own.
        environment = {
            key: x for key, x in os.environ.items() if key not in ("QT_QPA_PLATFORM_PLUGIN_PATH", "QT_QPA_FONTDIR")
        }
        ended = subprocess.run(command, env=environment, stdin=subprocess.DEVNULL, stderr=subprocess.PIPE, check=False)
    if ended.returncode != 0:
        raise Error(
            ended.stderr.decode(errors="replace").strip() or f"The workbench ended with status {ended.returncode}."
        )
