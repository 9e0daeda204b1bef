"""Progress through a callback or a tqdm bar."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple, TypeAlias


class Progress(NamedTuple):
    """The minimum lies from `lower_bound` to `best`. `time_left` is an estimate in seconds, where there is one."""

    lower_bound: float
    best: float
    time_left: float | None


Reporter: TypeAlias = bool | Callable[[Progress], object] | None


@contextmanager
def reporting(progress: Reporter, unit: float = 1) -> Iterator[Callable[[int, int, float | None], object] | None]:
    """`unit` is that of the costs, which come as whole numbers."""
    unit = int(unit) if unit >= 1 else unit
    if callable(progress):
        yield lambda lower_bound, best, time_left: progress(Progress(lower_bound * unit, best * unit, time_left))
    elif not progress:
        yield None
    else:
        from tqdm.auto import tqdm  # only the extra `progress` brings it

        with tqdm(bar_format="{l_bar}{bar}| between {n} and {total} [{elapsed}{postfix}]", total=1, miniters=0) as bar:

            def show(lower_bound: int, best: int, time_left: float | None) -> None:
                bar.total = best * unit
                left = "" if time_left is None else f"about {time_left:.3g} s left"
                bar.set_postfix_str(left, refresh=False)
                bar.update(lower_bound * unit - bar.n)

            yield show
