"""The types of the keywords. The library's table of keys says what each means, and a test holds this file to it."""

import os
from collections.abc import Mapping, Sequence, Set
from typing import Literal, Protocol, TypeAlias, TypedDict

from numpy.typing import ArrayLike

Size: TypeAlias = tuple[int, int]


class SparseMatrix(Protocol):
    def tocoo(self) -> object: ...


class Limits(TypedDict, total=False):
    time_limit: float | None
    memory_limit: int | None
    threads: int | None


class _Options(Limits, total=False):
    checkpoint: str | os.PathLike[str] | None
    format: Literal["dimacs", "metis", "counted", "edges"] | None
    size: Size | None
    keys: Mapping[str, str] | None
    ignore: Sequence[str] | None
    strict: bool | None
    first: Literal[0, 1] | None
    wrap: bool | None
    complement: bool | None
    locked: ArrayLike | Set[object] | None
    weights: ArrayLike | None


class TapsOptions(_Options, total=False):
    lit: str | None
    holes: str | None
    colours: int | None
    colors: int | None
    pattern: str | Sequence[str] | None
    buttons: Sequence[Sequence[int]] | SparseMatrix | None
    goal: ArrayLike | None


class RemovalsOptions(_Options, total=False):
    piece: str | None
    occupied: str | None
    points: bool | None
    define: Mapping[str, str] | None
    radius: float | None


class _Counting(TypedDict, total=False):
    within: int | Literal["all"] | None
    marginals: bool | None
    list: int | None
    sample: int | None
    seed: int | None


class _Checking(TypedDict, total=False):
    replay: bool | None
    prove: bool | None


class _Making(TypedDict, total=False):
    count: int | None
    seed: int | None


class TapsCounting(TapsOptions, _Counting):
    pass


class RemovalsCounting(RemovalsOptions, _Counting):
    pass


class TapsChecking(TapsOptions, _Checking):
    pass


class RemovalsChecking(RemovalsOptions, _Checking):
    pass


class TapsMaking(TapsOptions, _Making, total=False):
    par: int | range | tuple[int, int] | Literal["max"] | None
    unsolvable: bool | None
    symmetry: Literal["mirror", "turn"] | None
    up_to_symmetry: bool | None
    unique: bool | None


class RemovalsMaking(RemovalsOptions, _Making, total=False):
    par: int | None
    kinds: str | None
