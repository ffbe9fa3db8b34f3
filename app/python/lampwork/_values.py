"""Spells Python's values as the command line has them."""

from __future__ import annotations

import os
from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np

from . import _core
from ._errors import ParameterError

Texts = tuple[tuple[str, str], ...]
Pictures = list[tuple[str, Any]]


def _is_struct(value: object) -> bool:
    return isinstance(value, Mapping) or (isinstance(value, np.void) and value.dtype.names is not None)


def _leaves(keyword: str, value: Any) -> Iterator[tuple[str, Any]]:
    """A dict is a struct or a named step, and a list of them an array of structs."""
    if isinstance(value, np.ndarray) and value.dtype.names:
        value = list(value) if value.ndim else value[()]
    if _is_struct(value):
        for field in value if isinstance(value, Mapping) else value.dtype.names:
            yield from _leaves(f"{keyword}.{field}", value[field])
    elif isinstance(value, (list, tuple)) and value and all(map(_is_struct, value)):
        for index, each in enumerate(value):
            yield from _leaves(f"{keyword}[{index}]", each)
    else:
        yield keyword, value


def _spelt(keyword: str, value: Any) -> str:
    if isinstance(value, (str, os.PathLike)):
        return os.fsdecode(value)
    if hasattr(value, "tolist"):
        value = value.tolist()
    if isinstance(value, (list, tuple, range)):
        return ",".join(_spelt(keyword, each) for each in value)
    if isinstance(value, (int, float)):
        return repr(int(value) if isinstance(value, int) else float(value))
    raise ParameterError(f"'{keyword}' cannot be a {type(value).__name__}. Give numbers, text, a dict or an array.")


def _table(keyword: str, kind: str, value: Any) -> str:
    try:
        table = np.array(value.tolist() if hasattr(value, "tolist") else value, np.float64)
    except (TypeError, ValueError) as error:
        raise ParameterError(f"'{keyword}' takes rows of numbers that are equally long.") from error
    if kind == "matrix" and table.ndim <= 2:
        return "".join(_spelt(keyword, row) + ";" for row in np.atleast_2d(table))
    side = len(table) if table.ndim else 0
    if kind == "cube" and table.shape in ((side, 3), (side, side, side, 3)):
        # In a .cube file red changes fastest.
        rows = table if table.ndim == 2 else table.transpose(2, 1, 0, 3).reshape(-1, 3)
        lines = (" ".join(map(repr, row)) for row in rows.tolist())
        return "\n".join([f"LUT_{table.ndim - 1}D_SIZE {side}", *lines])
    shapes = "(rows, columns)" if kind == "matrix" else "(N, N, N, 3) or (N, 3)"
    raise ParameterError(f"'{keyword}' takes the shape {shapes}, not {table.shape}.")


def spelt_for_step(values: Mapping[str, Any]) -> dict[str, str]:
    """Before the step's kernel is read, so an array's shape tells what it is."""
    leaves = [leaf for name, whole in values.items() for leaf in _leaves(name, whole) if leaf[1] is not None]
    kinds = {2: "matrix", 4: "cube"}
    return {
        keyword: _table(keyword, kind, value)
        if (kind := kinds.get(getattr(value, "ndim", 0)))
        else _spelt(keyword, value)
        for keyword, value in leaves
    }


def names_file(stack: _core.Stack, keyword: str, text: str) -> bool:
    return stack.kind_of(keyword) in ("image", "matrix", "cube") and os.path.isfile(text)


def split(stack: _core.Stack, values: Mapping[str, Any]) -> tuple[Texts, Pictures]:
    """Gives the values that are text, and the arrays that are further images. None stands for the default."""
    texts, pictures = [], []
    for name, whole in values.items():
        if type(whole) in (int, float):
            texts.append((name, repr(whole)))
            continue
        for keyword, value in _leaves(name, whole):
            kind = stack.kind_of(keyword)
            if value is None and kind:
                continue
            if kind == "image" and len(getattr(value, "shape", ())) >= 2:
                pictures.append((keyword, value))
            elif kind in ("matrix", "cube") and not isinstance(value, (str, os.PathLike)):
                texts.append((keyword, _table(keyword, kind, value)))
            else:
                texts.append((keyword, _spelt(keyword, value)))
    return tuple(texts), pictures
