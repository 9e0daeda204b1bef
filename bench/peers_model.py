"""The strongest known model of a chess board or a graph for a general solver."""

import itertools
from collections import defaultdict
from dataclasses import dataclass, field

import networkx
from peers_families import Board, Graph, Square

# Each kind's moves, by the squares of their lengths.
LEAPS = {"K": (1, 2), "N": (5,), "A": (5,), "Z": (13,)}
RIDES = {"Q": (1, 2), "R": (1,), "B": (2,), "A": (1, 2), "S": (5,)}
OFFSETS = [offset for offset in itertools.product(range(-3, 4), repeat=2) if offset != (0, 0)]


@dataclass
class Model:
    """The first variables have weights, and say that a piece stays. The others say that a line keeps a rider."""

    weights: list[int]
    variables: int
    at_most_one: list[list[int]] = field(default_factory=list)
    sums: list[tuple[list[int], int]] = field(default_factory=list)  # sum(list) == the line's variable

    def conflicts(self) -> set[tuple[int, int]]:
        riders = {total: members for members, total in self.sums}
        groups = [[piece for member in row for piece in riders.get(member, [member])] for row in self.at_most_one]
        return {pair for group in groups for pair in itertools.combinations(sorted(group), 2)}


def offsets_of(lengths: tuple[int, ...]) -> list[Square]:
    return [(down, right) for down, right in OFFSETS if down * down + right * right in lengths]


def leap_cliques(board: Board, index: dict[Square, int]) -> list[list[int]]:
    """Every maximal clique: each 2x2 block of kings, each triangle of kings and knights, each patch of a disk."""
    radius = board.family.radius
    leaps = {
        kind: offsets_of(tuple(range(int(radius**2) + 1)) if radius else LEAPS.get(kind, ()))
        for kind in board.family.kinds
    }
    graph = networkx.Graph()
    for (row, column), kind in board.kinds.items():
        reached = ((row + down, column + right) for down, right in leaps[kind])
        graph.add_edges_from((index[row, column], index[other]) for other in reached if other in index)
    return list(networkx.find_cliques(graph))


def model_of(board: Board | Graph) -> Model:
    if isinstance(board, Graph):
        cliques = list(networkx.find_cliques(networkx.Graph(board.edges)))
        return Model(list(board.weights.values()), len(board.weights), cliques)
    index = {square: number for number, square in enumerate(board.kinds)}
    model = Model(list(board.weights.values()), len(index), leap_cliques(board, index))
    lengths = tuple({length for kind in board.family.kinds for length in RIDES.get(kind, ())})
    for down, right in (offset for offset in offsets_of(lengths) if offset > (0, 0)):
        lines = defaultdict(list)
        for row, column in index:
            lines[row * right - column * down].append((row, column))
        for squares in lines.values():
            rides = {index[square]: down**2 + right**2 in RIDES.get(board.kinds[square], ()) for square in squares}
            riders = [piece for piece in rides if rides[piece]]
            if riders and len(riders) < len(rides):
                model.sums.append((riders, model.variables))
                model.at_most_one += [[model.variables, piece] for piece in rides if not rides[piece]]
                model.variables += 1
            elif len(riders) > 1:
                model.at_most_one.append(riders)
    return model
