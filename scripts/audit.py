#!/usr/bin/env python3
"""scripts/audit.py taps|removals LEVEL NAME: checks the certificate NAME.opb and NAME.pbp without fewest.

LEVEL is a file with one level in JSON, its rows as strings, or just the rows. The model is built anew from it and
compared with NAME.opb, the proof is searched for steps that VeriPB takes on trust, and then VeriPB checks it.
"""

import itertools
import json
import math
import re
import subprocess
import sys
from collections.abc import Iterable, Iterator
from fractions import Fraction
from pathlib import Path
from typing import Any

Level = dict[str, Any]
Square = tuple[int, int]
Sum = frozenset[tuple[int, str]]
Model = tuple[Sum, set[tuple[Sum, str, int]]]

KEYS = {"grid", "name", "par", "solution", "wrap", "weights", "locked", "vertices", "edges"}
TAPS_KEYS = {"pattern", "goal", "buttons", "colours"}
REMOVALS_KEYS = {"define", "radius", "points"}
STEPS = {"f", "pol", "rup", "red", "del", "output", "conclusion", "end"}
LEAPS = {"W": "01", "F": "11", "D": "02", "N": "12", "A": "22", "H": "03", "C": "13", "Z": "23", "G": "33"}
LEAPS |= {"K": "01 11", "R": "01", "B": "11", "Q": "01 11"}
PATTERNS = {"plus": "W", "diagonal": "F", "square": "K", "knight": "N"}
REACH_OF_A_RADIUS = 1 + 1e-9


class AuditError(Exception):
    pass


def require(holds: object, complaint: str) -> None:
    if not holds:
        raise AuditError(complaint)


def squares(rows: list[str], symbols: str) -> dict[Square, str]:
    require(all(re.fullmatch(f"{symbols}{{{len(rows[0])}}}", row) for row in rows), f"expected equal rows of {symbols}")
    return {(r, c): symbol for r, row in enumerate(rows) for c, symbol in enumerate(row)}


def marked(rows: list[str]) -> set[Square]:
    return {square for square, symbol in squares(rows, "[X1.0_?]").items() if symbol in "X1"}


def leaps(letter: str) -> set[Square]:
    pairs = [(int(pair[at]), int(pair[1 - at])) for pair in LEAPS[letter].split() for at in (0, 1)]
    return {(y * a, x * b) for a, b in pairs for y in (1, -1) for x in (1, -1)}


def moved(level: Level, square: Square, step: Square) -> Square:
    r, c = square[0] + step[0], square[1] + step[1]
    return (r % len(level["grid"]), c % len(level["grid"][0])) if level.get("wrap") else (r, c)


def whole_weights(level: Level) -> tuple[list[list[int]], int]:
    """The weights times the least power of ten that makes them whole, and that power."""
    given = level.get("weights", [])
    rows = [given] if given and not isinstance(given[0], list) else given
    exact = [[Fraction(str(weight)) for weight in row] for row in rows]
    scale = 1
    while any((weight * scale).denominator > 1 for row in exact for weight in row):
        scale *= 10
    return [[int(weight * scale) for weight in row] for row in exact], scale


def costs(level: Level, names: dict[Square, str]) -> Sum:
    weights, _ = whole_weights(level)
    return frozenset((weights[r][c] if weights else 1, name) for (r, c), name in names.items())


def taps_model(level: Level) -> Model:
    grid = level.get("grid") or ["X" * level["vertices"]]
    pattern, goal = level.get("pattern", "plus"), level.get("goal", "white")
    require(level.get("colours", 2) == 2 and goal != "either", "certificates are for two colours and one goal")
    tiles = {square for square, symbol in squares(grid, "[X1.0_]").items() if symbol != "_"}
    free = tiles - marked(level.get("locked", []))
    if "buttons" in level:
        flips = {(0, n): {divmod(tile, len(grid[0])) for tile in button} for n, button in enumerate(level["buttons"])}
    elif "edges" in level:
        flips = {tap: {tap} for tap in free}
        for edge in level["edges"]:
            for end in edge:
                flips.get((0, end), set()).update((0, vertex) for vertex in edge)
    elif pattern == "lines":
        flips = {(r, c): {tile for tile in tiles if tile[0] == r or tile[1] == c} for r, c in free}
    else:
        if pattern in PATTERNS:
            steps = leaps(PATTERNS[pattern]) | {(0, 0)}
        else:
            picture = (".XX/XXX/XX." if pattern == "hex" else pattern).split("/")
            steps = {(r - len(picture) // 2, c - len(picture[0]) // 2) for r, c in marked(picture)}
        flips = {tap: {moved(level, tap, step) for step in steps} for tap in free}

    names = {(r, c): f"t{r + 1}_{c + 1}" for r, c in flips}
    terms: dict[Square, list[tuple[int, str]]] = {tile: [] for tile in tiles}
    for tap, flipped in flips.items():
        for tile in flipped & tiles:
            terms[tile].append((1, names[tap]))
    for (r, c), taps in terms.items():
        taps += [(-(2**bit), f"k{r + 1}_{c + 1}_{bit}") for bit in range(1, len(taps).bit_length())]
    must_flip = marked(grid) ^ (set() if goal == "white" else tiles if goal == "black" else marked(goal))
    judged = [(r, c) for r, c in tiles if goal in ("white", "black") or goal[r][c] != "?"]
    return costs(level, names), {(frozenset(terms[tile]), "=", int(tile in must_flip)) for tile in judged}


def steps_of(level: Level, piece: str) -> Iterator[tuple[Square, int]]:
    """Each step, with the most times that it may be repeated."""
    if "radius" in level:
        near = [(y, x) for y in range(-10, 11) for x in range(-10, 11)]
        yield from (((y, x), 1) for y, x in near if math.hypot(y, x) <= level["radius"] * REACH_OF_A_RADIUS)
    elif piece in "Pp" and piece not in level.get("define", {}):
        yield from (((-1 if piece == "P" else 1, x), 1) for x in (-1, 1))
    else:
        moves = level.get("define", {}).get(piece, piece)
        require(re.fullmatch(f"([{''.join(LEAPS)}][0-9]*)+", moves), f"the piece {piece} has unknown moves")
        for letter, again, count in re.findall(r"(\D)(\1?)(\d*)", moves):
            most = int(count) if count else sys.maxsize if again or letter in "QRB" else 1
            yield from ((step, most) for step in leaps(letter))


def graph_model(level: Level) -> Model:
    points = level.get("points", [])
    names = {(0, vertex): f"~r1c{vertex + 1}" for vertex in range(level.get("vertices", len(points)))}
    near = (
        (a, b)
        for a, b in itertools.combinations(range(len(points)), 2)
        if math.dist(points[a], points[b]) <= level["radius"] * REACH_OF_A_RADIUS
    )
    pairs = (frozenset((1, names[0, end]) for end in edge) for edge in level.get("edges", near))
    return costs(level, names), {(pair, ">=", 1) for pair in pairs}


def removals_model(level: Level) -> Model:
    objective, rows = graph_model(level) if "edges" in level or "points" in level else chess_model(level)
    locks = (frozenset({(1, f"r{r + 1}c{c + 1}")}) for r, c in marked(level.get("locked", [])))
    return objective, rows | {(lock, ">=", 1) for lock in locks}


def chess_model(level: Level) -> Model:
    board = squares(level["grid"], "[A-DF-Zp.#]")
    names = {(r, c): f"r{r + 1}c{c + 1}" for (r, c), symbol in board.items() if symbol not in ".#"}

    def reached(start: Square, step: Square, most: int) -> Iterator[Square]:
        square = start
        for _ in range(most):
            square = moved(level, square, step)
            if square == start or board.get(square, "#") == "#":
                return
            if square in names:
                yield square

    sliders = set() if "radius" in level else {"Q", "R", "B"} - set(level.get("define", {}))
    steps = {piece: dict(sorted(steps_of(level, piece))) for piece in set(board.values()) - set(".#")}
    rows: set[tuple[Sum, str, int]] = set()
    lined: set[tuple[Square, Square]] = set()
    for piece in names:
        for step, most in steps[board[piece]].items():
            if board[piece] not in sliders:
                pairs = ({piece, other} for other in reached(piece, step, most))
                rows.update((frozenset((1, f"~{names[end]}") for end in pair), ">=", 1) for pair in pairs)
            elif step > (0, 0) and (piece, step) not in lined:
                line = {piece, *reached(piece, step, most), *reached(piece, (-step[0], -step[1]), most)}
                holders = {other for other in line if board[other] in sliders and step in steps[board[other]]}
                lined.update((holder, step) for holder in holders)
                factor = max(1, len(line - holders))
                if len(line) > 1:
                    rows.add((frozenset((-factor if s in holders else -1, names[s]) for s in line), ">=", -factor))
    return costs(level, {piece: f"~{name}" for piece, name in names.items()}), rows


def sum_of(words: list[str]) -> Sum:
    require(len(set(words[1::2])) * 2 == len(words), "a sum in the model is not one term a variable")
    return frozenset((int(words[at]), words[at + 1]) for at in range(0, len(words), 2))


def read_model(lines: Iterable[str]) -> Model:
    statements = (line.split() for line in lines if not line.startswith("*"))
    objective = next(statements, [])
    require(objective[:1] == ["min:"] and objective[-1] == ";", "the model does not start with its objective")
    rows = set()
    for *terms, relation, right_side, end in statements:
        require(end == ";", "a line of the model is not one row")
        rows.add((sum_of(terms), relation, int(right_side)))
    return sum_of(objective[1:-1]), rows


def require_checked_steps(lines: Iterator[str]) -> None:
    require(next(lines, "") == "pseudo-Boolean proof version 3.0\n", "the proof is not in VeriPB's format 3.0")
    for line in lines:
        # With no comment and no inner semicolon, a line is one step, and its first word is its rule.
        is_one_step = re.fullmatch(r"([a-z]+) [\w ~*+>=:-]*;\n", line)
        require(is_one_step and is_one_step[1] in STEPS, f"the proof has a step that may be unchecked: {line[:40]!r}")


def audit(puzzle: str, level: Level, name: str) -> float | None:
    """The proven minimum, or None for a board that is proven unsolvable. Raises AuditError."""
    unknown = set(level) - KEYS - (TAPS_KEYS if puzzle == "taps" else REMOVALS_KEYS)
    require(not unknown, f"the level has keys that this script does not know: {sorted(unknown)}")
    with open(f"{name}.opb", encoding="ascii") as model, open(f"{name}.pbp", encoding="ascii") as proof:
        rebuilt = taps_model(level) if puzzle == "taps" else removals_model(level)
        require(read_model(model) == rebuilt, "the model is not this level's")
        require_checked_steps(proof)
    checker = subprocess.run(
        ["veripb", "--", f"{name}.opb", f"{name}.pbp"], capture_output=True, text=True, check=False
    )
    verdict = re.search(r"^s VERIFIED BOUNDS (\d+|INF) <= obj <= \1$", checker.stdout, re.MULTILINE)
    if checker.returncode != 0 or not verdict:
        raise AuditError(f"VeriPB does not confirm a minimum:\n{checker.stdout}{checker.stderr}".rstrip())
    if verdict[1] == "INF":
        return None
    _, scale = whole_weights(level)
    return int(verdict[1]) if scale == 1 else int(verdict[1]) / scale


def main() -> None:
    if len(sys.argv) != 4 or sys.argv[1] not in ("taps", "removals"):
        sys.exit(__doc__)
    puzzle, path, name = sys.argv[1:]
    try:
        text = Path(path).read_text(encoding="utf-8")
        minimum = audit(puzzle, json.loads(text) if "{" in text else {"grid": text.split()}, name)
    except (AuditError, OSError, ValueError, LookupError, TypeError) as error:
        sys.exit(f"Not confirmed: {error}")
    print("Confirmed: there is no solution." if minimum is None else f"Confirmed: the minimum is {minimum}.")


if __name__ == "__main__":
    main()
