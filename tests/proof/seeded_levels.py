"""Seeded levels of every kind, and the command to run on them. The benchmark uses these too."""

import json
import os
import subprocess
from pathlib import Path
from random import Random

from audit import Level

FEWEST = Path(os.environ.get("FEWEST") or Path(__file__).resolve().parents[2] / "build" / "fewest")
FAIRIES = {"A": "QN", "S": "NN", "T": "R2", "C": "C", "M": "WFDA", "R": "B3N"}


def run_on(level: Level, *arguments: str) -> subprocess.CompletedProcess[str]:
    return subprocess.run([FEWEST, *arguments], input=json.dumps(level), capture_output=True, text=True, check=False)


def minimum_of(run: subprocess.CompletedProcess[str]) -> float | None:
    result = json.loads(run.stdout)
    minimum: float | None = result.get("cost", result["count"])
    return minimum


def rows_of(draw: Random, rows: int, columns: int, symbols: str) -> list[str]:
    return ["".join(draw.choices(symbols, k=columns)) for _ in range(rows)]


def pieces(draw: Random, rows: int, columns: int, kinds: str, fill: float) -> Level:
    grid = rows_of(draw, rows, columns, kinds)
    return {"grid": ["".join(piece if draw.random() < fill else "." for piece in row) for row in grid]}


def weighted(draw: Random, level: Level, least: int, most: int) -> Level:
    if "buttons" in level:
        return level | {"weights": [draw.randint(least, most) for _ in level["buttons"]]}
    return level | {"weights": [[draw.randint(least, most) for _ in row] for row in level["grid"]]}


def perhaps_weighted(draw: Random, level: Level) -> Level:
    return weighted(draw, level, *draw.choice([(1, 3), (100, 105), (1, 1_000_000)])) if draw.random() < 0.4 else level


def scrambled(draw: Random, rows: int, columns: int) -> Level:
    """A board that `plus` can solve."""
    taps = {(r, c) for r in range(rows) for c in range(columns) if draw.random() < 0.5}

    def tile(r: int, c: int) -> str:
        return ".X"[len(taps & {(r, c), (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)}) % 2]

    return {"grid": ["".join(tile(r, c) for c in range(columns)) for r in range(rows)]}


def random_pieces(draw: Random, longest: int) -> Level:
    kinds = draw.choice(["K", "N", "KN", "Q", "RB", "RRR#", "KQRBN", "KQRBNPp#", "KNPp", "ASTK", "CMRQ#"])
    sides = [draw.randint(1 if draw.random() < 0.1 else longest // 2, longest) for _ in range(2)]
    level = pieces(draw, sides[0], sides[1], kinds, draw.uniform(0.2, 1)) | {"wrap": draw.random() < 0.25}
    if set(kinds) & set("AC"):
        level["define"] = FAIRIES
    elif draw.random() < 0.15:
        level["radius"] = draw.choice([1, 1.5, 2, 2.3, 3])
    return perhaps_weighted(draw, level)


def with_locks(draw: Random, level: Level) -> Level:
    rows = level.get("grid") or ["K" * (level.get("vertices") or len(level["points"]))]
    marks = ["".join(".X"[symbol not in ".#" and draw.random() < 0.06] for symbol in row) for row in rows]
    return level | {"locked": marks}


def random_graph(draw: Random, most: int) -> Level:
    vertices = draw.randint(2, most)
    level: Level = {"vertices": vertices, "edges": [draw.sample(range(vertices), 2) for _ in range(2 * vertices)]}
    if draw.random() < 0.5:
        dimensions = draw.randint(2, 3)
        points = [[round(draw.random(), 2) for _ in range(dimensions)] for _ in range(vertices)]
        level = {"points": points, "radius": 0.35}
    return level | ({"weights": [draw.randint(0, 40) / 8 for _ in range(vertices)]} if draw.random() < 0.5 else {})


def random_tiles(draw: Random, longest: int) -> Level:
    rows, columns = draw.randint(1, longest), draw.randint(1, longest)
    if draw.random() < 0.25:
        return perhaps_weighted(draw, scrambled(draw, rows, columns))
    level: Level = {"grid": rows_of(draw, rows, columns, draw.choice(["X.", "XXXX...._"]))}
    level["goal"] = draw.choice(["white", "black", rows_of(draw, rows, columns, "X.")])
    if draw.random() < 0.2:
        tiles = range(rows * columns)
        level["buttons"] = [draw.sample(tiles, draw.randint(1, min(9, len(tiles)))) for _ in range(len(tiles) + 3)]
    else:
        level["pattern"] = draw.choice(["plus", "diagonal", "square", "knight", "lines", "XX./.X./..X", ".X./X.X/.X."])
        level["wrap"] = draw.random() < 0.3
        if draw.random() < 0.15:
            level["locked"] = rows_of(draw, rows, columns, "X" + "." * rows * columns)
    return perhaps_weighted(draw, level)
