"""Lights Out: the fewest taps that reach a goal.

A board is text in any form, nested lists, a NumPy array, a level as a dict, the `Path` of a file with one board, a
networkx graph or a SciPy sparse adjacency matrix. Keywords are the rules of a level and the command's options.

`progress` is a function that takes a `Progress`, or True for a tqdm bar. Bad input raises `InputError`.
"""

from __future__ import annotations

import json
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from numpy.typing import NDArray

from . import _puzzle
from ._errors import InputError
from ._inputs import Board, File, Level, request_of, size_in, task_of
from ._options import Size, TapsChecking, TapsCounting, TapsMaking, TapsOptions
from ._progress import Reporter
from ._results import Finding, Optima, Result, whole_number

if TYPE_CHECKING:
    from typing_extensions import Unpack

__all__ = ["Shape", "check", "export", "generate", "optima", "read", "size", "solve"]


def solve(board: Board, *, progress: Reporter = None, client: object = None, **options: Unpack[TapsOptions]) -> Result:
    """Finds the fewest taps, or the cheapest under weights. With a Dask `client`, a long search runs on its cluster."""
    return _puzzle.solve(True, board, progress, client, options)


def optima(board: Board, *, progress: Reporter = None, **options: Unpack[TapsCounting]) -> Optima:
    """Counts the best solutions, and those with up to `within` more taps.

    `list=N` gives up to N distinct best ones, and `sample=N` with a `seed` draws N, each uniformly.
    """
    return _puzzle.optima(True, board, progress, options)


def generate(shape: _puzzle.Shape, *, progress: Reporter = None, **options: Unpack[TapsMaking]) -> list[Level]:
    """Makes `count` distinct levels of each `par`. `shape` is a size, two sizes to draw between, or a board with rules.

    `par` is a number, a range, the first and last of them, or "max".
    """
    if isinstance(par := options.get("par"), range):
        if not par or par.step != 1:
            raise InputError(f"found {par} as par, expected a range that rises by 1")
        options["par"] = (par[0], par[-1])
    if par is None and not options.get("unsolvable"):
        raise InputError("found no par, expected one, or unsolvable=True")
    return _puzzle.generate(True, shape, progress, options)


def read(file: File, **options: Unpack[TapsOptions]) -> Iterator[Level]:
    """Yields the levels of a file in any form, one at a time. `file` is a name or an open file."""
    return _puzzle.read(True, file, options)


def check(
    levels: File | Iterable[Board], answers: _puzzle.Answers | None = None, **options: Unpack[TapsChecking]
) -> list[Finding]:
    """Judges each level's par, or else its answer: a result, a line of the contest, or a number.

    Both arguments are a file's name or a list. Each level is solved again, unless `replay` is set.
    """
    return _puzzle.check(True, levels, answers, options)


def export(board: Board, to: str, **options: Unpack[TapsOptions]) -> str:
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


def size(shape: Size | Board, *, patterns: bool = False, **options: Unpack[TapsOptions]) -> Shape:
    """What holds for all boards of one size or shape. `patterns` asks for the quiet patterns too."""
    sides = size_in(shape)
    level = request_of(True, {**options, "size": sides}).blank() if sides else task_of(True, shape, options).level
    text, quiet = level.quiet_patterns(patterns)
    keys = json.loads(text)
    counts = whole_number(keys["solutions"]), whole_number(keys["solvable_one_in"])
    return Shape(keys["rows"], keys["columns"], keys["nullity"], *counts, quiet)
