"""Chess pieces: the fewest to remove so that none attacks another. What is kept is a maximum independent set.

A board is text in any form, nested lists, a NumPy array, a level as a dict, the `Path` of a file with one board, a
networkx graph or a SciPy sparse adjacency matrix, or positions. Keywords are the rules of a level and the
command's options.

`progress` is a function that takes a `Progress`, or True for a tqdm bar. Bad input raises `InputError`.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from . import _puzzle
from ._inputs import Board, File, Level
from ._options import RemovalsChecking, RemovalsCounting, RemovalsMaking, RemovalsOptions
from ._progress import Reporter
from ._results import Finding, Optima, Result

if TYPE_CHECKING:
    from typing_extensions import Unpack

__all__ = ["check", "export", "generate", "optima", "read", "solve"]


def solve(
    board: Board, *, progress: Reporter = None, client: object = None, **options: Unpack[RemovalsOptions]
) -> Result:
    """Finds the fewest removals, or the cheapest under weights. A mask of 0 and 1 needs `piece` or `radius`.

    With a Dask `client`, a long search runs on its cluster.
    """
    return _puzzle.solve(False, board, progress, client, options)


def optima(board: Board, *, progress: Reporter = None, **options: Unpack[RemovalsCounting]) -> Optima:
    """Counts the best solutions, and those with up to `within` more removals.

    `list=N` gives up to N distinct best ones, and `sample=N` with a `seed` draws N, each uniformly.
    """
    return _puzzle.optima(False, board, progress, options)


def generate(shape: _puzzle.Shape, *, pieces: int, **options: Unpack[RemovalsMaking]) -> list[Level]:
    """Makes `count` levels with `pieces` more pieces on `shape`: a size, two sizes to draw between, or a board."""
    return _puzzle.generate(False, shape, None, {"pieces": pieces, **options})


def read(file: File, **options: Unpack[RemovalsOptions]) -> Iterator[Level]:
    """Yields the levels of a file in any form, one at a time. `file` is a name or an open file."""
    return _puzzle.read(False, file, options)


def check(
    levels: File | Iterable[Board], answers: _puzzle.Answers | None = None, **options: Unpack[RemovalsChecking]
) -> list[Finding]:
    """Judges each level's par, or else its answer: a result, a line of the contest, or a number.

    Both arguments are a file's name or a list. Each level is solved again, unless `replay` is set.
    """
    return _puzzle.check(False, levels, answers, options)


def export(board: Board, to: str, **options: Unpack[RemovalsOptions]) -> str:
    """The board as a model for other solvers: "opb", "lp", or "dimacs" for its conflict graph."""
    return _puzzle.export(False, board, to, options)
