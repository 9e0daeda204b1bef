"""Lights Out: the fewest taps that reach a goal.

A board is text in any form, nested lists, a NumPy array, a level as a dict, or the `Path` of a file with one board.
Keywords are the keys of a level and the options of the command:

- rules: `pattern`, `wrap`, `goal`, `colours`, `locked`, `buttons`, `weights`
- reading: `lit`, `holes`, `size`, `keys`, `strict`
- limits: `time_limit` in seconds, `memory_limit` in MB, `threads` (1 by default), `checkpoint`

`progress` is a function that takes a `Progress`, or True for a tqdm bar. Bad input raises `InputError`.
"""

import json
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any

from numpy.typing import NDArray

from . import _puzzle
from ._errors import InputError
from ._inputs import Board, File, Level, request_of, shape_of
from ._progress import Reporter
from ._results import Finding, Optima, Result, whole_number

__all__ = ["Shape", "check", "export", "generate", "optima", "read", "size", "solve"]


def solve(board: Board, *, progress: Reporter = None, client: object = None, **options: Any) -> Result:
    """Finds the fewest taps, or the cheapest under weights. With a Dask `client`, a long search runs on its cluster."""
    return _puzzle.solve(True, board, progress, client, options)


def optima(board: Board, *, within: int = 0, progress: Reporter = None, **options: Any) -> Optima:
    """Counts the best solutions, and those with up to `within` more taps.

    `list=N` gives up to N distinct best ones, and `sample=N` with a `seed` draws N, each uniformly.
    """
    return _puzzle.optima(True, board, progress, {"within": within, **options})


def generate(
    shape: tuple[int, int] | Board,
    *,
    par: int | range | tuple[int, int],
    count: int = 1,
    seed: int = 0,
    progress: Reporter = None,
    **options: Any,
) -> list[Level]:
    """Makes `count` distinct levels of each `par`, with the size or the shape and rules of `shape`.

    `par` is a number, a range, or the first and last of them. Further keywords are `symmetry` ("mirror" or "turn"),
    `up_to_symmetry` and `unique`.
    """
    if isinstance(par, range):
        if not par or par.step != 1:
            raise InputError(f"found {par} as par, expected a range that rises by 1")
        par = (par[0], par[-1])
    return _puzzle.generate(True, shape, progress, {"par": par, "count": count, "seed": seed, **options})


def read(file: File, **options: Any) -> Iterator[Level]:
    """Yields the levels of a file in any form, one at a time. `file` is a name or an open file."""
    return _puzzle.read(True, file, options)


def check(
    levels: File | Iterable[Board], answers: _puzzle.Answers | None = None, *, prove: bool = False, **options: Any
) -> list[Finding]:
    """Judges each level's par, or else its answer: a result, a line of the contest, or a number.

    Both arguments are a file's name or a list. Results are only replayed, unless `prove` is set.
    """
    return _puzzle.check(True, levels, answers, prove, options)


def export(board: Board, to: str, **options: Any) -> str:
    """The board as a model for other solvers: "opb" or "lp"."""
    return _puzzle.export(True, board, to, options)


@dataclass(frozen=True)
class Shape:
    """One board in `solvable_one_in` can be solved, in `solutions` ways, which differ by sums of quiet patterns."""

    rows: int
    columns: int
    nullity: int
    solutions: int
    solvable_one_in: int
    quiet_patterns: list[NDArray[Any]] = field(repr=False, compare=False)


def size(shape: tuple[int, int] | Board, *, patterns: bool = False, **options: Any) -> Shape:
    """What holds for all boards of one size or shape. `patterns` asks for the quiet patterns too."""
    text, quiet = shape_of(request_of(True, options), shape, options).quiet_patterns(patterns)
    keys = json.loads(text)
    counts = whole_number(keys["solutions"]), whole_number(keys["solvable_one_in"])
    return Shape(keys["rows"], keys["columns"], keys["nullity"], *counts, quiet)
