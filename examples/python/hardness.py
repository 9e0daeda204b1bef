"""Makes random king's lattices, solves and counts them, and plots their hardness against their fill.

The hardness of Andrist et al. (2023) is D(k - 1) / (k * D(k)), where k is the size of a maximum independent set and
D(n) the number of independent sets of size n.

    python hardness.py [PICTURE]
"""

import sys

import matplotlib.pyplot as plt
import numpy as np
from numpy.typing import NDArray

import fewest

SIDE = 15
FILLS = (0.4, 0.5, 0.6, 0.7, 0.8, 0.9)
LATTICES = 20


def hardness(mask: NDArray[np.bool_]) -> float:
    result = fewest.removals.optima(mask, piece="K", within=1)
    assert result.optima and result.kept, "without limits, every count finishes"
    largest, one_smaller = result.optima
    return one_smaller / (result.kept * largest)


def main(picture: str = "hardness.png") -> None:
    random = np.random.default_rng(1)
    values = [[hardness(random.random((SIDE, SIDE)) < fill) for _ in range(LATTICES)] for fill in FILLS]
    for fill, row in zip(FILLS, values, strict=True):
        print(f"fill {fill:.0%}: median hardness {np.median(row):.2f}")

    figure, axes = plt.subplots()
    axes.plot(FILLS, values, ".", color="tab:gray")
    axes.plot(FILLS, np.median(values, axis=1), label="median")
    axes.set(xlabel="fill", ylabel="hardness", yscale="log", title=f"King's lattices of {SIDE}x{SIDE}")
    axes.legend()
    figure.savefig(picture)


if __name__ == "__main__":
    main(*sys.argv[1:])
