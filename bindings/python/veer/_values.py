"""The plain values that cross to the library."""

import json
import os
import warnings
from collections.abc import Iterable, Mapping
from typing import Any, TypeAlias

import numpy as np

Cell: TypeAlias = tuple[int, int]
Point: TypeAlias = tuple[float, float]
Pose: TypeAlias = tuple[float, float, float]
File: TypeAlias = str | os.PathLike[str]

_SECTIONS = ("costs", "inflation", "planner", "seed")


def _plain(value: object) -> object:
    if isinstance(value, np.ndarray | np.generic):
        return value.tolist()
    if isinstance(value, os.PathLike):
        return os.fspath(value)
    raise TypeError(f"an option cannot be {value!r}")


def assignments(values: Mapping[str, Any], section: str = "") -> list[str]:
    """Options as `--set` takes them. They go under `section`, unless they are sections."""
    return [
        ("" if not section or key in _SECTIONS else f"{section}.")
        + f"{key}={json.dumps(value, default=_plain, ensure_ascii=False)}"
        for key, value in values.items()
    ]


def warn_of(oddities: Iterable[str]) -> None:
    for oddity in oddities:
        warnings.warn(oddity, stacklevel=3)
