"""What the Python package adds to the library's time. Run scripts/python-test, and then:

build/python/venv/bin/python bench/binding.py
"""

import time
import timeit
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

import fewest
from fewest._inputs import level_of, request_of


def best_time(work: Callable[[], object], runs: int) -> float:
    return min(timeit.repeat(work, number=runs, repeat=5)) / runs


def small_board() -> None:
    board = np.ones((5, 5), dtype=bool)
    for name, work in {
        "an array": lambda: fewest.taps.solve(board),
        "text": lambda: fewest.taps.solve("XXXXX/XXXXX/XXXXX/XXXXX/XXXXX"),
        "an array, reading `count`": lambda: fewest.taps.solve(board).count,
    }.items():
        print(f"| A whole call on a 5x5 board as {name} | {best_time(work, 10_000) * 1e6:.1f} µs |")


def large_arrays() -> None:
    mask = np.random.default_rng(1).random((4096, 4096)) < 0.5
    request = request_of(False, {"piece": "K"})
    arrays: dict[str, NDArray[Any]] = {"bool": mask, "int64": mask.astype(np.int64), "transposed bool": mask.T}
    for name, array in arrays.items():
        print(f"| Taking in 4096x4096 of {name} | {best_time(partial(level_of, request, array, {}), 1) * 1e3:.0f} ms |")


def two_threads() -> None:
    masks = [np.random.default_rng(1).random((300, 300)) < 0.8] * 16
    seconds = []
    for threads in (1, 2):
        with ThreadPoolExecutor(threads) as pool:
            start = time.perf_counter()
            list(pool.map(lambda mask: fewest.removals.solve(mask, piece="N"), masks))
            seconds.append(time.perf_counter() - start)
    print(f"| Two Python threads against one, on 300x300 knights | {seconds[0] / seconds[1]:.2f} times as fast |")


if __name__ == "__main__":
    print("| Python | Figure |\n|---|---|")
    small_board()
    large_arrays()
    two_threads()
