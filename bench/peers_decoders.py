"""Decodes hexagonal colour codes as Lights Out, with fewest, HiGHS and mqt.qecc, and checks that all agree."""

import importlib
import json
import random
import resource
import subprocess
import sys
import sysconfig
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from types import ModuleType

import highspy

BOARDS = 1000
BOARDS_FOR_PEERS = 20
SHARE_PRESSED = 0.1
TARGET_DISTANCE, TARGET_RATIO = 15, 100

Buttons = list[list[int]]
Solver = Callable[[list[int]], int]


def colour_code(distance: int) -> tuple[int, Buttons]:
    """On a triangle of points, every third is a tile. The others are buttons, which turn the tiles next to them."""
    points = [(row, column) for row in range(3 * (distance - 1) // 2 + 1) for column in range(row + 1)]
    tiles = {point: number for number, point in enumerate(point for point in points if sum(point) % 3 == 1)}
    steps = [(1, 0), (0, 1), (1, 1), (-1, 0), (0, -1), (-1, -1)]
    around = [
        [(row + down, column + right) for down, right in steps] for row, column in points if (row, column) not in tiles
    ]
    return len(tiles), [[tiles[point] for point in near if point in tiles] for near in around]


def scrambled(tiles: int, buttons: Buttons, draws: random.Random) -> list[int]:
    turned = [tile for button in buttons if draws.random() < SHARE_PRESSED for tile in button]
    return [turned.count(tile) % 2 for tile in range(tiles)]


def buttons_of(tiles: int, buttons: Buttons) -> Buttons:
    return [[number for number, button in enumerate(buttons) if tile in button] for tile in range(tiles)]


def by_highs(tiles: int, buttons: Buttons, method: str) -> Solver:
    highs = highspy.Highs()
    for option, value in {"output_flag": False, "threads": 1, "mip_rel_gap": 0.0, "mip_lp_solver": method}.items():
        highs.setOptionValue(option, value)
    presses = [highs.addBinary(obj=1) for _ in buttons]
    for own in buttons_of(tiles, buttons):
        highs.addConstr(sum(presses[number] for number in own) == 2 * highs.addIntegral(ub=len(own) // 2))

    def solve(board: list[int]) -> int:
        highs.clearSolver()
        for tile, black in enumerate(board):
            highs.changeRowBounds(tile, black, black)
        highs.run()
        return round(highs.getObjectiveValue())

    return solve


def by_maxsat(tiles: int, buttons: Buttons) -> Solver:
    # Empty stand-ins for the packages around it, which import Qiskit and much more.
    for name in ("mqt.qecc", "mqt.qecc.cc_decoder"):
        sys.modules[name] = package = ModuleType(name)
        vars(package).update(
            __path__=[str(Path(sysconfig.get_path("purelib"), *name.split(".")))], code_from_string=None
        )
    decoder = importlib.import_module("mqt.qecc.cc_decoder.decoder")
    problem = decoder.LightsOut(dict(enumerate(buttons_of(tiles, buttons))), dict(enumerate(buttons)))
    problem.preconstruct_z3_instance()
    return lambda board: sum(problem.solve([black == 1 for black in board], timeout=600_000)[0])


def by_fewest(program: str, buttons: Buttons, boards: list[list[int]]) -> tuple[list[int], float]:
    pack = {"buttons": buttons, "levels": [{"grid": ["".join(map(str, board))]} for board in boards]}
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    printed = subprocess.check_output([program, "taps", "--json", "--threads", "1"], input=json.dumps(pack), text=True)
    seconds = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before
    return [json.loads(line)["count"] for line in printed.splitlines()], seconds / len(boards)


def race(program: str, distance: int) -> bool:
    tiles, buttons = colour_code(distance)
    draws = random.Random(1)
    boards = [scrambled(tiles, buttons, draws) for _ in range(BOARDS)]
    counts, ours = by_fewest(program, buttons, boards)
    print(f"Distance {distance}, {len(buttons)} buttons: fewest {1000 * ours:.3f} ms a board", flush=True)
    peers: dict[str, Callable[[int, Buttons], Solver]] = {
        "HiGHS": partial(by_highs, method="choose"),
        "HiGHS, IPM": partial(by_highs, method="ipm"),
        "mqt.qecc": by_maxsat,
    }
    ratios = []
    for name, prepare in peers.items():
        solve = prepare(tiles, buttons)
        start = time.process_time()
        theirs = [solve(board) for board in boards[:BOARDS_FOR_PEERS]]
        seconds = (time.process_time() - start) / BOARDS_FOR_PEERS
        if theirs != counts[:BOARDS_FOR_PEERS]:
            sys.exit(f"The solvers disagree: fewest {counts[:BOARDS_FOR_PEERS]}, {name} {theirs}")
        ratios.append(seconds / ours)
        print(f"  {name}: {1000 * seconds:.0f} ms, {ratios[-1]:.0f} times as long", flush=True)
    return distance != TARGET_DISTANCE or min(ratios) >= TARGET_RATIO


if __name__ == "__main__":
    met = [race(sys.argv[1], int(distance)) for distance in sys.argv[2:] or [str(TARGET_DISTANCE)]]
    sys.exit(0 if all(met) else f"MISSED the target: {TARGET_RATIO} times as fast as each peer")
