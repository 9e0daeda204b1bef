"""Runs fewest and other solvers on seeded boards of each family, checks that they agree, and prints the ratios."""

import argparse
import json
import re
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from statistics import geometric_mean

from peers_families import FAMILIES, Board, Family, Graph, GraphFamily, board_of, graph_of
from peers_model import model_of
from peers_solvers import FOR_KNIGHTS, GENERAL, Outcome, run_timed


@dataclass
class Race:
    """Where a side has no proof, its time is only a least one."""

    ours: Outcome
    winner: str
    theirs: Outcome

    def ratio(self) -> float:
        return self.theirs[2] / self.ours[2]


def is_proof(outcome: Outcome) -> bool:
    return outcome[0] == outcome[1]


def run_fewest(program: str, board: Board | Graph, seconds: float) -> Outcome:
    command = [program, "removals", "--json", "--threads", "1", "--time-limit", str(seconds)]
    printed, spent = run_timed(command, json.dumps(board.level()))
    answer, total = json.loads(printed), sum(board.weights.values())
    cost, bound = (answer[key] for key in (("cost", "cost_bound") if "cost" in answer else ("count", "lower_bound")))
    return total - cost, total - bound, spent


class Track:
    def __init__(self, program: str, seconds: float) -> None:
        self.program, self.seconds = program, seconds
        self.for_highs, self.for_others = ProcessPoolExecutor(1), ProcessPoolExecutor(1)

    def race(self, board: Board | Graph, favourite: str) -> Race:
        ours = run_fewest(self.program, board, self.seconds)
        model, seconds, peers = model_of(board), self.seconds, {}
        solvers = FOR_KNIGHTS if isinstance(board, Board) and board.family.kinds == "N" else GENERAL
        for name in sorted(solvers, key=lambda name: name != favourite):
            process = self.for_highs if name.startswith("HiGHS") else self.for_others
            peers[name] = process.submit(solvers[name], model, seconds).result()
            # Only the fastest proof counts. Limits go by the clock, so they leave room for a busy machine.
            if is_proof(peers[name]):
                seconds = min(seconds, 2 * peers[name][2] + 0.05)
        everyone = [ours, *peers.values()]
        if max(kept for kept, _, _ in everyone) > min(bound for _, bound, _ in everyone):
            sys.exit(f"The solvers disagree: fewest {ours}, {peers}")
        return Race(ours, *min(peers.items(), key=lambda peer: (peer[1][1] - peer[1][0], peer[1][2])))


def row_of(family: Family | GraphFamily, races: list[Race]) -> str:
    def mean_time(outcomes: list[Outcome]) -> str:
        mean = geometric_mean(spent for _, _, spent in outcomes)
        return f"{mean:.3f} s" if all(map(is_proof, outcomes)) else f"over {mean:.3f} s"

    ratios = [race.ratio() for race in races]
    winner = Counter(race.winner for race in races).most_common(1)[0][0]
    ours, theirs = mean_time([race.ours for race in races]), mean_time([race.theirs for race in races])
    return f"| {family} | {ours} | {winner} | {theirs} | {geometric_mean(ratios):.1f} | {min(ratios):.1f} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program")
    parser.add_argument("--seconds", type=float, default=10, help="the limit for each solver on each board")
    parser.add_argument("--seeds", type=int, default=3, help="the number of boards of each family")
    parser.add_argument("--only", default="", help="a regular expression for the families, such as 'RB|radius'")
    options = parser.parse_args()

    print("| Family | fewest | Best peer | Its time | Mean ratio | Worst ratio |\n|---|---|---|---|---|---|")
    track = Track(options.program, options.seconds)
    ratios = []
    for family in (family for family in FAMILIES if re.search(options.only, str(family))):
        races: list[Race] = []
        for seed in range(1, options.seeds + 1):
            board = board_of(family, seed) if isinstance(family, Family) else graph_of(family, seed)
            races.append(track.race(board, races[-1].winner if races else ""))
        ratios += [race.ratio() for race in races]
        print(row_of(family, races), flush=True)
    if ratios:
        print(f"\n{len(ratios)} boards: geometric mean {geometric_mean(ratios):.1f}, worst {min(ratios):.1f}")


if __name__ == "__main__":
    main()
