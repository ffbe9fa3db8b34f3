"""Filter, Recipe and apply."""

from __future__ import annotations

import difflib
import functools
import json
import linecache
import os
import sys
from collections.abc import Collection, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Literal

from ._errors import Origins, ParameterError
from ._stack import ArrayT, Options, Stack
from ._values import spelt_for_step

if TYPE_CHECKING:
    from typing_extensions import Unpack

PathLike = str | os.PathLike[str]


def _check_keywords(given: Collection[str], own: Collection[str] = ()) -> None:
    known = [*own, *Options.__annotations__]
    for keyword in given:
        if keyword not in known:
            nearest = "".join(f" Did you mean '{each}'?" for each in difflib.get_close_matches(keyword, known, 1))
            raise ParameterError(f"Unknown option '{keyword}'.{nearest} A kernel's parameters go to the call.")


def _as_json(steps: Sequence[Mapping[str, Any]]) -> str:
    def plain(value: Any) -> Any:
        return value.tolist() if hasattr(value, "tolist") else os.fspath(value)

    if not isinstance(steps, Sequence) or not all(isinstance(step, Mapping) for step in steps):
        raise ParameterError('A Recipe takes a path, or a list of dicts such as {"filter": "gaussian"}.')
    steps = [
        {**step, "parameters": spelt_for_step(step["parameters"])}
        if isinstance(step.get("parameters"), Mapping)
        else step
        for step in steps
    ]
    try:
        return json.dumps({"format": "lampwork-recipe", "version": 2, "stack": steps}, default=plain, allow_nan=False)
    except (TypeError, ValueError) as error:
        raise ParameterError(f"A step holds what no recipe can: {error}.") from error


def _origins_of(name: str, source: str) -> Origins:
    """Looks for the text in the file that called Filter, so that messages can give its lines."""
    caller = sys._getframe(2)
    file = caller.f_code.co_filename
    before, found, after = "".join(linecache.getlines(file, caller.f_globals)).partition(source)
    if not found or source in after:
        return {}
    return {name: (file, before.count("\n"), len(before.rpartition("\n")[2]))}


class Filter(Stack):
    """One preset or kernel, read now and compiled once, at its first call.

    Args:
        name: A preset, `user:NAME`, a path, or `PATH:KERNEL`, as after `-f`.
        source: The text of a kernel, in place of `name`.
        language: Of `source`: "cl", "cu" or "dctl".
        kernel: Which of several native kernels runs.
        bind: The roles of a native kernel's arguments, as `--bind` has them.
        include: Folders to look for includes in.
        define: Macros, by name.
        reach: How far a filter without `@reach` reads, which permits tiles and Dask.
        backend: "auto", "cuda" or "opencl".
        device: The id of one of `devices()`.
        dtype: Of the result: uint8, uint16 or a float. Otherwise it is the image's.
        channels: Of the result. It is an error if they cannot hold it.
        bands: Whether even up to four channels are plain numbers, each filtered as a grey image.
        linear: Whether images hold linear light. Otherwise floats do, and whole numbers are sRGB.
        memory: The most bytes of device memory to use. A larger image runs in tiles.
        timeout: The seconds after which a run is ended.
    """

    def __init__(
        self,
        name: PathLike | None = None,
        *,
        source: str | None = None,
        language: Literal["cl", "cu", "dctl"] = "cl",
        kernel: str | None = None,
        bind: Mapping[str, str] | None = None,
        include: Sequence[PathLike] = (),
        define: Mapping[str, object] | None = None,
        reach: float | None = None,
        **options: Unpack[Options],
    ) -> None:
        _check_keywords(options, ["name", "source", "language", "kernel", "bind", "include", "define", "reach"])
        if (name is None) == (source is None):
            raise ParameterError("A Filter takes a preset's name or a path, or else source=.")
        if name is not None and not (isinstance(name, (str, os.PathLike)) and "\n" not in os.fspath(name)):
            raise ParameterError("A Filter's first argument is a name or a path. A kernel's text goes to source=.")
        if language not in ("cl", "cu", "dctl"):
            raise ParameterError(f"language is 'cl', 'cu' or 'dctl', not {language!r}.")
        self._name = f"source.{language}" if name is None else os.fspath(name)
        step: dict[str, Any] = {"filter": name} if source is None else {"name": self._name, "text": source}
        step["bind"] = [f"{argument}={role}" for argument, role in (bind or {}).items()]
        step["define"] = [f"{macro}={int(x) if isinstance(x, bool) else x}" for macro, x in (define or {}).items()]
        step["include"] = [include] if isinstance(include, (str, os.PathLike)) else list(include)
        step |= {key: value for key, value in (("kernel", kernel), ("reach", reach)) if value is not None}
        super().__init__(_as_json([step]), False, options, _origins_of(self._name, source) if source else {})

    def __repr__(self) -> str:
        return f"<lampwork.Filter {self._name}({', '.join(self.parameters)})>"


class Recipe(Stack):
    """Several steps that run as one, with floats between them.

    Args:
        steps: The path of a recipe or a project, or a list of steps with the keys that such a file has.
        options: `backend` and those after it, as for a Filter.

    A keyword of a call sets the parameter of that name. Where several steps have one, name the step with "as", and
    pass its values as a dict under that name.
    """

    def __init__(self, steps: PathLike | Sequence[Mapping[str, Any]], /, **options: Unpack[Options]) -> None:
        _check_keywords(options)
        if isinstance(steps, (str, os.PathLike)):
            super().__init__(os.fspath(steps), True, options, {})
        else:
            super().__init__(_as_json(steps), False, options, {})

    def __repr__(self) -> str:
        return f"<lampwork.Recipe ({', '.join(self.parameters)})>"


_preset = functools.cache(Filter)


def stack_of(name: PathLike | Stack) -> Stack:
    if isinstance(name, Stack):
        return name
    if hasattr(name, "shape"):
        raise ParameterError("The image comes first, and then the filter.")
    if isinstance(name, str) and name.replace("-", "").isalnum():
        return _preset(name)
    return Recipe(name) if str(name).endswith((".lwrecipe", ".lampwork")) else Filter(name)


def apply(image: ArrayT, name: PathLike | Stack, /, *, out: ArrayT | None = None, **values: Any) -> ArrayT:
    """Filters an image with a preset, a kernel's file or a recipe. Keywords are its parameters.

    A file is read at each call, and compiled again only if it has changed.
    """
    return stack_of(name)(image, out=out, **values)
