"""Exported models, loaded and solved by other programs. Run by scripts/proof-test."""

import ctypes
import re
import subprocess
import tempfile
import unittest
from pathlib import Path
from random import Random

import highspy
from audit import Level
from seeded_levels import minimum_of, random_graph, random_pieces, random_tiles, rows_of, run_on, with_locks


class CliquerGraph(ctypes.Structure):
    _fields_ = (
        ("vertices", ctypes.c_int),
        ("edges", ctypes.POINTER(ctypes.POINTER(ctypes.c_uint64))),
        ("weights", ctypes.POINTER(ctypes.c_int)),
    )


def least_cost_by_cliquer(path: Path) -> int:
    """The pieces that stay are a clique of the complement."""
    cliquer = ctypes.CDLL("libcliquer.so.1")
    cliquer.graph_read_dimacs_file.restype = ctypes.POINTER(CliquerGraph)
    pointer = cliquer.graph_read_dimacs_file(bytes(path))
    graph = pointer.contents
    for first in range(graph.vertices):
        for second in set(range(graph.vertices)) - {first}:
            graph.edges[first][second // 64] ^= 1 << second % 64
    no_options = (ctypes.c_void_p * 8)()
    return int(sum(graph.weights[: graph.vertices]) - cliquer.clique_max_weight(pointer, no_options))


class Exports(unittest.TestCase):
    def export(self, puzzle: str, level: Level, form: str) -> Path:
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        run = run_on(level, "export", puzzle, "--to", form)
        self.assertEqual(run.returncode, 0, run.stderr)
        path = Path(folder.name, f"board.{form}")
        path.write_text(run.stdout)
        return path

    def compare_with_highs(self, puzzle: str, level: Level) -> None:
        highs = highspy.Highs()
        highs.setOptionValue("output_flag", False)
        highs.setOptionValue("mip_rel_gap", 0)
        self.assertEqual(highs.readModel(str(self.export(puzzle, level, "lp"))), highspy.HighsStatus.kOk, level)
        highs.run()
        is_unsolvable = highs.getModelStatus() == highspy.HighsModelStatus.kInfeasible
        found = None if is_unsolvable else round(highs.getObjectiveValue(), 3)
        self.assertEqual(found, minimum_of(run_on(level, puzzle, "--json")), level)

    def test_highs_on_removals(self) -> None:
        self.compare_with_highs("removals", {"grid": ["..."]})
        for seed in range(60):
            self.compare_with_highs("removals", random_pieces(Random(seed), 7))

    def test_highs_on_graphs_and_locks(self) -> None:
        draw = Random(1)
        for _ in range(20):
            self.compare_with_highs("removals", with_locks(draw, random_graph(draw, 20)))

    def test_highs_on_taps(self) -> None:
        for seed in range(60):
            self.compare_with_highs("taps", random_tiles(Random(seed), 4))

    def test_highs_on_colours_and_either_goal(self) -> None:
        draw = Random(1)
        for colours in 2, 3, 4, 6:
            for goal in "white", "black", "either", "either":
                grid = rows_of(draw, 2, draw.randint(3, 4), "012345"[:colours])
                self.compare_with_highs("taps", {"grid": grid, "colours": colours, "goal": goal})

    def test_cliquer_on_removals(self) -> None:
        for seed in range(60):
            level = random_pieces(Random(seed), 7)
            # Cliquer refuses a graph with no vertex.
            if set("".join(level["grid"])) - set(".#"):
                found = least_cost_by_cliquer(self.export("removals", level, "dimacs"))
                self.assertEqual(found, minimum_of(run_on(level, "removals", "--json")), level)

    def test_clasp_on_the_standard_format(self) -> None:
        draw = Random(1)
        cases: list[tuple[str, Level]] = [("removals", {"grid": ["..."]}), ("removals", {"grid": ["K.K"]})]
        cases.append(("taps", {"grid": ["X."], "locked": ["XX"]}))
        for _ in range(20):
            cases += [("taps", random_tiles(draw, 3)), ("removals", with_locks(draw, random_pieces(draw, 5)))]
        for puzzle, level in cases:
            path = self.export(puzzle, level, "opb")
            printed = subprocess.run(["clasp", path], capture_output=True, text=True, check=False).stdout
            self.assertRegex(printed, r"\ns (OPTIMUM FOUND|UNSATISFIABLE)\n", level)
            found = min(map(int, re.findall(r"^o (\d+)$", printed, re.MULTILINE)), default=None)
            self.assertEqual(found, minimum_of(run_on(level, puzzle, "--json")), level)

    def test_glpk_on_models_with_little_in_them(self) -> None:
        cases: list[tuple[str, Level]] = [("removals", {"grid": [row]}) for row in ("...", "K.K", "RKK")]
        cases += [("taps", {"grid": ["XX"]}), ("taps", {"grid": [".."], "locked": ["XX"]})]
        for puzzle, level in cases:
            path = self.export(puzzle, level, "lp")
            report = path.with_suffix(".txt")
            subprocess.run(["glpsol", "--lp", path, "--output", report], capture_output=True, check=True)
            self.assertIn(f"cost = {minimum_of(run_on(level, puzzle, '--json'))} (MIN", report.read_text())

    def test_a_format_that_cannot_state_the_board_is_refused(self) -> None:
        for level, form in (
            ({"grid": ["X"]}, "dimacs"),
            ({"grid": ["2"], "colours": 3}, "opb"),
            ({"grid": ["X"]}, "mps"),
        ):
            run = run_on(level, "export", "taps", "--to", form)
            self.assertEqual((run.returncode, run.stdout), (2, ""))
            self.assertIn("lp", run.stderr)
