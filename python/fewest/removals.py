"""Chess pieces: the fewest to remove so that none attacks another. What is kept is a maximum independent set.

A board is text in any form, nested lists, a NumPy array, a level as a dict, or the `Path` of a file with one board.
Keywords are the keys of a level and the options of the command:

- rules: `wrap`, `radius`, `define`, `weights`
- reading: `piece`, `points`, `size`, `keys`, `strict`
- limits: `time_limit` in seconds, `memory_limit` in MB, `threads` (1 by default), `checkpoint`

`progress` is a function that takes a `Progress`, or True for a tqdm bar. Bad input raises `InputError`.
"""

from collections.abc import Iterable, Iterator
from typing import Any

from . import _puzzle
from ._inputs import Board, File, Level
from ._progress import Reporter
from ._results import Finding, Optima, Result

__all__ = ["check", "export", "generate", "optima", "read", "solve"]


def solve(board: Board, *, progress: Reporter = None, client: object = None, **options: Any) -> Result:
    """Finds the fewest removals, or the cheapest under weights. A mask of 0 and 1 needs `piece` or `radius`.

    With a Dask `client`, a long search runs on its cluster.
    """
    return _puzzle.solve(False, board, progress, client, options)


def optima(board: Board, *, within: int = 0, progress: Reporter = None, **options: Any) -> Optima:
    """Counts the best solutions, and those with up to `within` more removals.

    `list=N` gives up to N distinct best ones, and `sample=N` with a `seed` draws N, each uniformly.
    """
    return _puzzle.optima(False, board, progress, {"within": within, **options})


def generate(
    shape: tuple[int, int] | Board, *, pieces: int, kinds: str = "KQRBN", count: int = 1, seed: int = 0, **options: Any
) -> list[Level]:
    """Makes `count` levels with `pieces` more pieces on random empty squares of `shape`, which is a size or a board."""
    return _puzzle.generate(
        False, shape, None, {"pieces": pieces, "kinds": kinds, "count": count, "seed": seed, **options}
    )


def read(file: File, **options: Any) -> Iterator[Level]:
    """Yields the levels of a file in any form, one at a time. `file` is a name or an open file."""
    return _puzzle.read(False, file, options)


def check(
    levels: File | Iterable[Board], answers: _puzzle.Answers | None = None, *, prove: bool = False, **options: Any
) -> list[Finding]:
    """Judges each level's par, or else its answer: a result, a line of the contest, or a number.

    Both arguments are a file's name or a list. Results are only replayed, unless `prove` is set.
    """
    return _puzzle.check(False, levels, answers, prove, options)


def export(board: Board, to: str, **options: Any) -> str:
    """The board as a model for other solvers: "opb", "lp", or "dimacs" for its conflict graph."""
    return _puzzle.export(False, board, to, options)
