"""Runs fewest and general solvers on seeded boards of each family, checks that they agree, and prints the ratios."""
import argparse
import json
import math
import multiprocessing
import re
import resource
import subprocess
import sys

from peers_solvers import FOR_KNIGHTS, GENERAL, Outcome

# The kinds of piece, the side, and the share of squares filled.
FAMILIES = [
    ("K", 30, 0.8), ("K", 45, 0.8), ("KN", 100, 0.5), ("KN", 25, 1.0), ("N", 100, 0.8), ("N", 400, 0.8),
    ("KQRBN", 200, 0.1), ("KQRBN", 70, 0.5), ("KQRBN", 10, 0.5), ("KQRBN", 16, 1.0), ("KQRBN", 24, 1.0),
    ("Q", 200, 0.01), ("Q", 50, 0.08), ("Q", 28, 0.25), ("QRB", 45, 0.1), ("QRB", 20, 0.5), ("RB", 18, 0.5),
]


def generate(program: str, kinds: str, side: int, fill: float, seed: int) -> str:
    return subprocess.check_output([program, "generate", "removals", "--size", f"{side}x{side}", "--kinds", kinds,
                                    "--pieces", str(round(side * side * fill)), "--seed", str(seed)], text=True)


def run_fewest(program: str, board: str, pieces: int, seconds: float) -> Outcome:
    """Times the whole process, with its start and its reading."""
    def cpu_of_children() -> float:
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime

    start = cpu_of_children()
    done = subprocess.run([program, "removals", "--json", "--threads", "1", "--time-limit", str(seconds)],
                          input=board, stdout=subprocess.PIPE, text=True, check=False)
    answer = json.loads(done.stdout)
    return pieces - answer["count"], pieces - answer["lower_bound"], cpu_of_children() - start


def run_peers(kinds: str, rows: list[str], seconds: float) -> dict[str, Outcome]:
    outcomes = {}
    for name, solver in (FOR_KNIGHTS if kinds == "N" else GENERAL).items():
        with multiprocessing.Pool(1) as pool:
            kept, bound, spent = outcomes[name] = pool.apply(solver, (rows, seconds))
        if kept == bound:
            seconds = min(seconds, spent + 0.05)  # Only the fastest proof counts.
    return outcomes


def describe(outcome: Outcome) -> str:
    kept, bound, spent = outcome
    return f"{spent:.3f} s" if kept == bound else f"keeps {kept} to {bound}"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program")
    parser.add_argument("--seconds", type=float, default=10, help="the limit for each solver on each board")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--only", default=".*", help="a regular expression for the kinds of piece, such as 'K|KN'")
    options = parser.parse_args()

    print("| Pieces | Side | Fill | fewest | Best peer | Its time | Ratio |\n|---|---|---|---|---|---|---|")
    ratios = []
    for kinds, side, fill in (family for family in FAMILIES if re.fullmatch(options.only, family[0])):
        board = generate(options.program, kinds, side, fill, options.seed)
        rows = [line.replace(" ", "").replace("E", ".") for line in board.splitlines()[3:-1]]
        ours = run_fewest(options.program, board, round(side * side * fill), options.seconds)
        peers = run_peers(kinds, rows, options.seconds)
        everyone = [ours, *peers.values()]
        if max(kept for kept, _, _ in everyone) > min(bound for _, bound, _ in everyone):
            print(f"The solvers disagree on {kinds} at side {side}: fewest {ours}, {peers}", file=sys.stderr)
            return 1
        name, best = min(peers.items(), key=lambda peer: (peer[1][1] - peer[1][0], peer[1][2]))
        ratio = ""
        if ours[0] == ours[1] and best[0] == best[1]:
            ratios.append(best[2] / ours[2])
            ratio = f"{ratios[-1]:.1f}"
        print(f"| {kinds} | {side} | {fill:.0%} | {describe(ours)} | {name} | {describe(best)} | {ratio} |", flush=True)
    if ratios:
        mean = math.exp(sum(map(math.log, ratios)) / len(ratios))
        print(f"\nGeometric mean on the {len(ratios)} boards that both sides proved: {mean:.1f}")
    return 0


if __name__ == "__main__":
    sys.exit(main())
