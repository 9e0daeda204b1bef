"""General solvers at their best settings. Each returns the pieces kept, its bound on them, and its CPU time.

Building the model is not timed. Each solver is imported only in its own process, since their libraries can clash.
"""
import math
import time
from collections.abc import Callable
from functools import partial

from peers_model import Model, model_of

Outcome = tuple[int, int, float]
Solver = Callable[[list[str], float], Outcome]


def whole_bound(bound: float, model: Model) -> int:
    return min(model.pieces, math.floor(bound + 1e-6)) if math.isfinite(bound) else model.pieces


def cp_sat(settings: dict[str, int], rows: list[str], seconds: float) -> Outcome:
    from ortools.sat.python import cp_model
    model, problem = model_of(rows), cp_model.CpModel()
    variables = [problem.NewBoolVar("") for _ in range(model.variables)]
    for clique in model.at_most_one:
        problem.AddAtMostOne([variables[member] for member in clique])
    for members, total in model.sums:
        problem.AddExactlyOne([variables[member] for member in members] + [variables[total].Not()])
    problem.Maximize(cp_model.LinearExpr.Sum(variables[:model.pieces]))
    solver = cp_model.CpSolver()
    for name, value in {"num_search_workers": 1, "max_time_in_seconds": seconds, **settings}.items():
        setattr(solver.parameters, name, value)
    start = time.process_time()
    status = solver.Solve(problem)
    spent = time.process_time() - start
    if status not in (cp_model.OPTIMAL, cp_model.FEASIBLE):
        return 0, model.pieces, spent
    return round(solver.ObjectiveValue()), whole_bound(solver.BestObjectiveBound(), model), spent


def highs(settings: dict[str, str], rows: list[str], seconds: float) -> Outcome:
    import highspy
    model, solver = model_of(rows), highspy.Highs()
    common = {"output_flag": False, "threads": 1, "mip_rel_gap": 0.0, "time_limit": seconds}
    for name, value in [*common.items(), *settings.items()]:
        if solver.setOptionValue(name, value) != highspy.HighsStatus.kOk:
            raise RuntimeError(f"this HiGHS has no option {name}={value}")
    for variable in range(model.variables):
        solver.addCol(-1.0 if variable < model.pieces else 0.0, 0.0, 1.0, 0, [], [])
        solver.changeColIntegrality(variable, highspy.HighsVarType.kInteger)
    for clique in model.at_most_one:
        solver.addRow(-highspy.kHighsInf, 1.0, len(clique), clique, [1.0] * len(clique))
    for members, total in model.sums:
        solver.addRow(0.0, 0.0, len(members) + 1, members + [total], [1.0] * len(members) + [-1.0])
    start = time.process_time()
    solver.run()
    spent = time.process_time() - start
    info = solver.getInfo()
    kept = round(-info.objective_function_value) if math.isfinite(info.objective_function_value) else 0
    return kept, whole_bound(-info.mip_dual_bound, model), spent


def max_flow(rows: list[str], _seconds: float) -> Outcome:
    """For knights alone, which attack only squares of the other colour."""
    from ortools.graph.python.max_flow import SimpleMaxFlow
    model, flow = model_of(rows), SimpleMaxFlow()
    is_dark = [(row + column) % 2 for row, text in enumerate(rows) for column, kind in enumerate(text) if kind != "."]
    source, sink = model.pieces, model.pieces + 1
    for piece in range(model.pieces):
        flow.add_arc_with_capacity(*((source, piece) if is_dark[piece] else (piece, sink)), 1)
    for first, second in model.at_most_one:
        flow.add_arc_with_capacity(*((first, second) if is_dark[first] else (second, first)), 1)
    start = time.process_time()
    flow.solve(source, sink)
    kept = model.pieces - flow.optimal_flow()
    return kept, kept, time.process_time() - start


FOR_KNIGHTS: dict[str, Solver] = {"OR-Tools max flow": max_flow}
GENERAL: dict[str, Solver] = {
    "CP-SAT, LP": partial(cp_sat, {"linearization_level": 2, "add_lp_constraints_lazily": False}),
    "CP-SAT, core": partial(cp_sat, {"optimize_with_core": True}),
    "HiGHS": partial(highs, {}),
    "HiGHS, IPM": partial(highs, {"mip_lp_solver": "ipm"}),
    "CP-SAT, 8 workers": partial(cp_sat, {"num_search_workers": 8}),
}
