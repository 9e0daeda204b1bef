"""The strongest known model of a chess board for a general solver."""
from collections import defaultdict
from dataclasses import dataclass, field

Square = tuple[int, int]
NEARBY = [(down, right) for down in range(-2, 3) for right in range(-2, 3) if down * down + right * right in (1, 2, 5)]


@dataclass
class Model:
    """Variables below `pieces` say that a piece stays. The others say that a line keeps a slider."""
    pieces: int
    variables: int
    at_most_one: list[list[int]] = field(default_factory=list)
    sums: list[tuple[list[int], int]] = field(default_factory=list)  # sum(list) == the line's variable


def step_conflicts(kinds: dict[Square, str]) -> dict[Square, set[Square]]:
    conflicts: dict[Square, set[Square]] = {square: set() for square in kinds}
    for (row, column), kind in kinds.items():
        for down, right in NEARBY:
            other = (row + down, column + right)
            if other in kinds and kind == ("N" if down * down + right * right == 5 else "K"):
                conflicts[row, column].add(other)
                conflicts[other].add((row, column))
    return conflicts


def maximal_cliques(conflicts: dict[Square, set[Square]]) -> list[list[Square]]:
    """These include each 2x2 block of kings and each triangle of kings and knights."""
    found = []

    def extend(clique: list[Square], common: set[Square]) -> None:
        if not common and len(clique) > 1:
            found.append(clique)
        for square in sorted(common):
            if square > clique[-1]:
                extend(clique + [square], common & conflicts[square])

    for square, around in conflicts.items():
        extend([square], around)
    return found


def model_of(rows: list[str]) -> Model:
    kinds = {(row, column): kind for row, text in enumerate(rows) for column, kind in enumerate(text) if kind != "."}
    index = {square: number for number, square in enumerate(kinds)}
    model = Model(len(kinds), len(kinds))
    model.at_most_one = [[index[square] for square in clique] for clique in maximal_cliques(step_conflicts(kinds))]

    lines: dict[tuple[str, int, int], list[Square]] = defaultdict(list)
    for row, column in kinds:
        for key in (("QR", 0, row), ("QR", 1, column), ("QB", 0, row + column), ("QB", 1, row - column)):
            lines[key].append((row, column))
    for (sliding, _, _), squares in lines.items():
        sliders = [index[square] for square in squares if kinds[square] in sliding]
        others = [index[square] for square in squares if kinds[square] not in sliding]
        if sliders and others:
            model.sums.append((sliders, model.variables))
            model.at_most_one += [[model.variables, other] for other in others]
            model.variables += 1
        elif len(sliders) > 1:
            model.at_most_one.append(sliders)
    return model
