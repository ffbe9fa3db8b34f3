"""Opens the workbench on an array."""

from __future__ import annotations

import hashlib
import io
import os
import pathlib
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


def _as_npy(array: Any) -> bytes:
    library = library_of(array)
    _images.channels_of(array)
    _images.working_type(library.type_name(array.dtype))
    file = io.BytesIO()
    np.save(file, library.to_numpy(array), allow_pickle=False)
    return file.getvalue()


def _kept(array: Any) -> str:
    """A project that is saved in the window names a further image by its file, so that must last."""
    data = _as_npy(array)
    folder = pathlib.Path(os.environ.get("XDG_DATA_HOME") or pathlib.Path.home() / ".local/share", "lampwork/shown")
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / f"{hashlib.sha256(data).hexdigest()[:24]}.npy"
    path.write_bytes(data)
    return str(path)


def show(image: Any, name: PathLike | Stack | None = None, /, **values: Any) -> None:
    """Opens the workbench on a copy of the image, with that filter and those values, and waits until it is closed.

    The program `lampwork` must be on the PATH, or be named by the environment variable LAMPWORK.
    """
    program = shutil.which(os.environ.get("LAMPWORK", "lampwork"))
    if program is None:
        raise Error("The workbench is not installed: 'lampwork' is not on the PATH, and LAMPWORK does not name it.")
    # The window takes it as a picture without a file, and so keeps its pixels with any project.
    command, data = [program, "-"], _as_npy(image)
    with tempfile.NamedTemporaryFile("w", encoding="utf-8", prefix="lampwork-", suffix=".lwrecipe") as recipe:
        if name is not None:
            stack = stack_of(name)
            core, pictures = stack._bind(values)
            floats = {"float" in str(each.dtype) for each in [image, *(array for _, array in pictures)]}
            if stack._is_banded or len(floats | ({stack._linear} - {None})) > 1:
                warn(
                    "The window takes floats as linear light, other types as sRGB, and the last of two or four "
                    "channels as alpha. So its picture may differ from the call's."
                )
            recipe.write(core.with_values([(keyword, _kept(each)) for keyword, each in pictures]).as_trusted_recipe())
            recipe.flush()
            command += ["--recipe", recipe.name]
            for flag, value in zip(("--backend", "--device"), stack._choice, strict=True):
                command += [flag, value] if value else []
        elif values:
            raise ParameterError("Values belong to a filter. Name one after the image.")
        # OpenCV's wheels point these at a Qt of their own.
        foreign = ("QT_QPA_PLATFORM_PLUGIN_PATH", "QT_QPA_FONTDIR")
        environment = {key: value for key, value in os.environ.items() if key not in foreign}
        ended = subprocess.run(command, env=environment, input=data, stderr=subprocess.PIPE, check=False)
    if ended.returncode != 0:
        complaint = ended.stderr.decode(errors="replace").strip()
        raise Error(complaint or f"The workbench ended with status {ended.returncode}.")
