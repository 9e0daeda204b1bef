"""The families of chess boards and graphs in the race, and a seeded member of each."""

import itertools
import math
import random
from dataclasses import dataclass

Square = tuple[int, int]

# The fairy pieces here: the amazon, the nightrider and the zebra.
DEFINITIONS = {"A": "QN", "S": "NN", "Z": "Z"}


@dataclass(frozen=True)
class Family:
    kinds: str
    side: int
    fill: float
    weights: tuple[int, int] | None = None
    radius: float | None = None

    def __str__(self) -> str:
        words = [self.kinds, f"{self.side}x{self.side}", f"{self.fill:.0%}"]
        words += [f"weights {self.weights[0]} to {self.weights[1]}"] if self.weights else []
        return ", ".join(words + ([f"radius {self.radius:g}"] if self.radius else []))


@dataclass(frozen=True)
class GraphFamily:
    """`random` joins any pairs. The others join near points: `disks` lie anywhere, and `triangles` on a lattice."""

    shape: str
    vertices: int
    neighbours: int
    weights: tuple[int, int] | None = None

    def __str__(self) -> str:
        words = [self.shape, f"{self.vertices} vertices", f"{self.neighbours} neighbours"]
        return ", ".join(words + ([f"weights {self.weights[0]} to {self.weights[1]}"] if self.weights else []))


FAMILIES: list[Family | GraphFamily] = [
    Family("K", 42, 0.8),
    Family("KN", 100, 0.5),
    Family("KN", 25, 1.0),
    Family("N", 400, 0.8),
    Family("KQRBN", 200, 0.1),
    Family("KQRBN", 70, 0.5),
    Family("KQRBN", 10, 0.5),
    Family("KQRBN", 14, 1.0),
    Family("Q", 200, 0.01),
    Family("Q", 28, 0.25),
    Family("QRB", 42, 0.1),
    Family("QRB", 17, 0.5),
    Family("RB", 17, 0.5),
    Family("K", 70, 0.8, weights=(1, 100)),
    Family("K", 30, 0.8, weights=(1000, 1010)),
    Family("N", 300, 0.8, weights=(1, 100)),
    Family("KQRBN", 14, 1.0, weights=(1, 100)),
    Family("R", 150, 0.5, weights=(1, 100)),
    Family("K", 18, 0.8, radius=2),
    Family("K", 17, 0.8, radius=3),
    Family("A", 24, 0.3),
    Family("S", 16, 0.7),
    Family("KZ", 20, 0.5),
    GraphFamily("disks", 1000, 14),
    GraphFamily("disks", 1000, 20, weights=(100, 1100)),
    GraphFamily("triangles", 900, 10),
    GraphFamily("random", 200, 8),
    GraphFamily("random", 150, 30),
]


@dataclass
class Board:
    family: Family
    kinds: dict[Square, str]
    weights: dict[Square, int]

    def level(self) -> dict[str, object]:
        span = range(self.family.side)
        level: dict[str, object] = {"grid": ["".join(self.kinds.get((r, c), ".") for c in span) for r in span]}
        if fairies := {kind: moves for kind, moves in DEFINITIONS.items() if kind in self.family.kinds}:
            level["define"] = fairies
        if self.family.weights:
            level["weights"] = [[self.weights.get((r, c), 0) for c in span] for r in span]
        if self.family.radius:
            level["radius"] = self.family.radius
        return level


@dataclass
class Graph:
    weights: dict[int, int]
    edges: list[tuple[int, int]]
    given: dict[str, object]

    def level(self) -> dict[str, object]:
        return self.given | {"weights": list(self.weights.values())}


def graph_of(family: GraphFamily, seed: int) -> Graph:
    draw = random.Random(seed).random
    lightest, heaviest = family.weights or (1, 1)
    weights = {vertex: lightest + int(draw() * (heaviest - lightest + 1)) for vertex in range(family.vertices)}
    pairs = itertools.combinations(weights, 2)
    if family.shape == "random":
        edges = [pair for pair in pairs if draw() * (family.vertices - 1) < family.neighbours]
        return Graph(weights, edges, {"vertices": family.vertices, "edges": edges})
    # There is about one point in each unit of area.
    side, radius = math.sqrt(family.vertices), math.sqrt(family.neighbours / math.pi)
    if family.shape == "disks":
        points = [(round(side * draw(), 4), round(side * draw(), 4)) for _ in weights]
    else:
        sites = (divmod(site, round(1.1 * side)) for site in itertools.count() if draw() < 0.8)
        points = [(x + y % 2 / 2, y * math.sqrt(0.75)) for y, x in itertools.islice(sites, len(weights))]
    edges = [(a, b) for a, b in pairs if math.dist(points[a], points[b]) <= radius]
    return Graph(weights, edges, {"points": points, "radius": radius})


def board_of(family: Family, seed: int) -> Board:
    # Only `random` itself is promised to repeat across versions of Python.
    draw = random.Random(seed).random
    squares = [(row, column) for row in range(family.side) for column in range(family.side) if draw() < family.fill]
    kinds = {square: family.kinds[int(draw() * len(family.kinds))] for square in squares}
    lightest, heaviest = family.weights or (1, 1)
    return Board(family, kinds, {square: lightest + int(draw() * (heaviest - lightest + 1)) for square in squares})
