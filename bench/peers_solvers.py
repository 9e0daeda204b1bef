"""Other solvers at their best settings. Each returns the weight kept, its bound on that, and its processor time.

Building the model is not timed. OR-Tools and HiGHS are imported in separate processes, since their libraries clash.
"""

import itertools
import math
import re
import resource
import signal
import subprocess
import time
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from functools import partial

import networkx
from peers_model import Model

Outcome = tuple[int, int, float]
Solver = Callable[[Model, float], Outcome]

# cliquer works on the complement, whose edges grow with the square of this.
MOST_PIECES_FOR_CLIQUER = 600


def run_timed(command: list[str], text: str) -> tuple[str, float]:
    """What a program prints, and its processor time from start to exit."""

    def time_of_children() -> float:
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime

    start = time_of_children()
    done = subprocess.run(command, input=text, stdout=subprocess.PIPE, text=True, check=False)
    return done.stdout, time_of_children() - start


def whole_bound(bound: float, model: Model) -> int:
    return min(sum(model.weights), math.floor(bound + 1e-4)) if math.isfinite(bound) else sum(model.weights)


def cp_sat(settings: dict[str, int], model: Model, seconds: float) -> Outcome:
    from ortools.sat.python import cp_model

    problem = cp_model.CpModel()
    variables = [problem.new_bool_var("") for _ in range(model.variables)]
    for clique in model.at_most_one:
        problem.add_at_most_one([variables[member] for member in clique])
    for members, total in model.sums:
        problem.add_exactly_one([*(variables[member] for member in members), ~variables[total]])
    problem.maximize(cp_model.LinearExpr.weighted_sum(variables[: len(model.weights)], model.weights))
    solver = cp_model.CpSolver()
    for name, value in {"num_workers": 1, "max_time_in_seconds": seconds, **settings}.items():
        setattr(solver.parameters, name, value)
    start = time.process_time()
    status = solver.solve(problem)
    spent = time.process_time() - start
    if status not in (cp_model.OPTIMAL, cp_model.FEASIBLE):
        return 0, sum(model.weights), spent
    return round(solver.objective_value), whole_bound(solver.best_objective_bound, model), spent


def highs(settings: dict[str, str], model: Model, seconds: float) -> Outcome:
    import highspy

    solver = highspy.Highs()
    common = {"output_flag": False, "threads": 1, "mip_rel_gap": 0.0, "time_limit": seconds}
    for name, value in [*common.items(), *settings.items()]:
        if solver.setOptionValue(name, value) != highspy.HighsStatus.kOk:
            raise RuntimeError(f"this HiGHS has no option {name}={value}")
    for variable, weight in itertools.zip_longest(range(model.variables), model.weights, fillvalue=0):
        solver.addCol(-float(weight), 0.0, 1.0, 0, [], [])
        solver.changeColIntegrality(variable, highspy.HighsVarType.kInteger)
    for clique in model.at_most_one:
        solver.addRow(-highspy.kHighsInf, 1.0, len(clique), clique, [1.0] * len(clique))
    for members, total in model.sums:
        solver.addRow(0.0, 0.0, len(members) + 1, [*members, total], [1.0] * len(members) + [-1.0])
    start = time.process_time()
    solver.run()
    spent = time.process_time() - start
    info = solver.getInfo()
    kept = round(-info.objective_function_value) if math.isfinite(info.objective_function_value) else 0
    is_proven = solver.getModelStatus() == highspy.HighsModelStatus.kOptimal
    return kept, kept if is_proven else whole_bound(-info.mip_dual_bound, model), spent


def cliquer(model: Model, seconds: float) -> Outcome:
    pieces = len(model.weights)
    if pieces > MOST_PIECES_FOR_CLIQUER:
        return 0, sum(model.weights), 0
    conflicts = model.conflicts()
    edges = [f"e {a + 1} {b + 1}" for a, b in itertools.combinations(range(pieces), 2) if (a, b) not in conflicts]
    weights = [f"n {piece + 1} {weight}" for piece, weight in enumerate(model.weights)]
    graph = "\n".join([f"p edge {pieces} {len(edges)}", *weights, *edges, ""])
    printed, spent = run_timed(["timeout", str(seconds), "cliquer", "-q", "-q", "-"], graph)
    found = re.search(r"weight=(\d+)", printed)
    return (int(found[1]), int(found[1]), spent) if found else (0, sum(model.weights), spent)


def branch_and_reduce(model: Model, seconds: float) -> Outcome:
    import chszlablib

    graph = chszlablib.Graph(len(model.weights))
    for piece, weight in enumerate(model.weights):
        graph.set_node_weight(piece, weight)
    for pair in model.conflicts():
        graph.add_edge(*pair)
    graph.finalize()
    signal.setitimer(signal.ITIMER_PROF, seconds)
    # While that timer runs, the process's clock moves only in ticks.
    start = time.thread_time()
    kept = int(chszlablib.IndependenceProblems.branch_reduce(graph, time_limit=1e6).weight)
    signal.setitimer(signal.ITIMER_PROF, 0)
    return kept, kept, time.thread_time() - start


def kamis(model: Model, seconds: float) -> Outcome:
    """It does not say whether it finished within a limit of its own, so it gets a process that a timer ends."""
    with ProcessPoolExecutor(1) as process:
        try:
            return process.submit(branch_and_reduce, model, seconds).result()
        except BrokenExecutor:
            return 0, sum(model.weights), seconds


def max_flow(model: Model, _seconds: float) -> Outcome:
    """For knights alone, which attack only squares of the other colour."""
    from ortools.graph.python.max_flow import SimpleMaxFlow

    is_dark = networkx.bipartite.color(networkx.Graph(map(tuple, model.at_most_one)))
    flow, source, sink = SimpleMaxFlow(), model.variables, model.variables + 1
    for piece, weight in enumerate(model.weights):
        flow.add_arc_with_capacity(*((source, piece) if is_dark.get(piece) else (piece, sink)), weight)
    for pair in sorted(sorted(pair, key=is_dark.get, reverse=True) for pair in model.at_most_one):
        flow.add_arc_with_capacity(pair[0], pair[1], model.weights[pair[0]])
    start = time.process_time()
    flow.solve(source, sink)
    kept = sum(model.weights) - flow.optimal_flow()
    return kept, kept, time.process_time() - start


FOR_KNIGHTS: dict[str, Solver] = {"OR-Tools max flow": max_flow}
GENERAL: dict[str, Solver] = {
    "CP-SAT, LP": partial(cp_sat, {"linearization_level": 2, "add_lp_constraints_lazily": False}),
    "HiGHS": partial(highs, {}),
    "CP-SAT, core": partial(cp_sat, {"optimize_with_core": True}),
    "cliquer": cliquer,
    "KaMIS": kamis,
    "HiGHS, IPM": partial(highs, {"mip_lp_solver": "ipm"}),
    "CP-SAT, 8 workers": partial(cp_sat, {"num_workers": 8}),
}
