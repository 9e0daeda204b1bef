"""Certificates through the audit script and VeriPB. Run by scripts/proof-test."""

import json
import re
import signal
import subprocess
import tempfile
import unittest
from pathlib import Path
from random import Random

from audit import AuditError, Level, audit
from seeded_levels import (
    FEWEST,
    minimum_of,
    pieces,
    random_graph,
    random_pieces,
    random_tiles,
    run_on,
    scrambled,
    weighted,
    with_locks,
)

SMALL = [("removals", {"grid": ["K.R", "NQ.", ".RN"]}), ("taps", scrambled(Random(1), 5, 5))]


class Certificates(unittest.TestCase):
    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        self.name = f"{folder.name}/board"

    def confirm(self, puzzle: str, level: Level) -> float | None:
        run = run_on(level, puzzle, "--json", "--threads", "1", "--proof", self.name)
        self.assertEqual(run.returncode, 0, f"{run.stderr} {level}")
        self.assertEqual(audit(puzzle, level, self.name), minimum_of(run), level)
        return minimum_of(run)

    def edit(self, ending: str, pattern: str, replacement: str) -> None:
        path = Path(self.name + ending)
        text, changes = re.subn(pattern, replacement, path.read_text(), count=1, flags=re.MULTILINE)
        self.assertEqual(changes, 1, pattern)
        path.write_text(text)

    def test_small_boards_under_all_rules(self) -> None:
        minima = [self.confirm("taps", random_tiles(Random(seed), 5)) for seed in range(80)]
        self.assertGreater(minima.count(None), 10)
        self.assertLess(minima.count(None), 60)
        for seed in range(120):
            self.confirm("removals", random_pieces(Random(seed), 7))

    def test_graphs_positions_and_locks(self) -> None:
        draw = Random(1)
        minima = []
        for _ in range(20):
            self.confirm("removals", random_graph(draw, 30))
            minima += [
                self.confirm("removals", with_locks(draw, level))
                for level in (random_graph(draw, 30), random_pieces(draw, 7))
            ]
        self.assertIn(None, minima)

    def test_taps_on_graphs_hexagons_and_goals_left_open(self) -> None:
        draw = Random(1)
        for _ in range(5):
            edges = [draw.sample(range(9), 2) for _ in range(12)]
            self.confirm("taps", {"vertices": 9, "edges": edges, "weights": [draw.randint(1, 9) / 4 for _ in range(9)]})
            self.confirm("taps", scrambled(draw, 3, 4) | {"pattern": "hex", "goal": ["..?.", "X...", "?..X"]})

    def test_each_family(self) -> None:
        draw = Random(1)
        for kinds, side, fill in ("K", 22, 0.85), ("KN", 16, 0.8), ("KQRBN", 12, 1), ("QRB", 10, 0.5), ("N", 40, 0.8):
            self.confirm("removals", pieces(draw, side, side, kinds, fill))
            self.confirm("removals", weighted(draw, pieces(draw, side, side, kinds, fill), 1, 1_000_000))
        for rows, columns in (9, 9), (20, 20), (11, 23):
            self.confirm("taps", scrambled(draw, rows, columns))

    def test_boards_with_nothing_to_do(self) -> None:
        self.assertEqual(self.confirm("removals", {"grid": [".#"]}), 0)
        self.assertEqual(self.confirm("removals", {"grid": ["K.K"]}), 0)
        self.assertEqual(self.confirm("taps", {"grid": [".."], "locked": ["XX"]}), 0)
        self.assertIsNone(self.confirm("taps", {"grid": ["X."], "locked": ["XX"]}))

    def test_a_raised_bound_is_refused(self) -> None:
        for puzzle, level in SMALL:
            minimum = self.confirm(puzzle, level) or 0
            self.edit(".pbp", rf"BOUNDS {minimum} : (\d+) {minimum} :.*", rf"BOUNDS {minimum + 1} : \1 INF ;")
            with self.assertRaisesRegex(AuditError, "Verification error"):
                audit(puzzle, level, self.name)

    def test_a_dropped_step_is_refused(self) -> None:
        for puzzle, level in SMALL:
            self.confirm(puzzle, level)
            # A step that says nothing keeps the numbers of the others.
            self.edit(".pbp", r"^(rup|red) 1 ~[gr].*", "rup >= 0 ;")
            with self.assertRaisesRegex(AuditError, "Verification error"):
                audit(puzzle, level, self.name)

    def test_a_changed_model_is_refused(self) -> None:
        for puzzle, level in SMALL:
            for pattern, replacement in ("= 1 ;", "= 2 ;"), ("min: 1", "min: 2"), (r"\Z", "1 x1 >= 1 ;\n"):
                self.confirm(puzzle, level)
                self.edit(".opb", pattern, replacement)
                with self.assertRaisesRegex(AuditError, "not this level's"):
                    audit(puzzle, level, self.name)

    def test_an_assumption_is_refused(self) -> None:
        for assumption in "a >= 1 ;\n", "rup >= 0 ; a >= 1 ;\n", "@x a >= 1 ;\n", "rup >= 0 %\n; a >= 1 ;\n":
            self.confirm(*SMALL[0])
            self.edit(".pbp", "^output", f"{assumption}output")
            with self.assertRaisesRegex(AuditError, "unchecked"):
                audit(*SMALL[0], self.name)

    def test_later_boards_are_numbered(self) -> None:
        subprocess.run([FEWEST, "taps", "--proof", self.name], input=b"XXX\n\nX.\n", capture_output=True, check=True)
        self.assertEqual(audit("taps", {"grid": ["XXX"]}, self.name), 1)
        self.assertIsNone(audit("taps", {"grid": ["X."]}, f"{self.name}-2"))

    def test_no_certificate_leaves_no_file(self) -> None:
        wide = scrambled(Random(1), 19, 19)
        cases: list[tuple[Level, list[str], str]] = [
            ({"grid": ["012"], "colours": 3}, [], "two colours"),
            ({"grid": ["X.X"], "goal": "either"}, [], "one goal"),
            (scrambled(Random(1), 39, 39), [], "2^32"),
            (wide, ["--memory-limit", "1"], "memory limit"),
        ]
        for level, options, reason in cases:
            run = run_on(level, "taps", "--proof", self.name, *options)
            self.assertEqual(run.returncode, 3)
            self.assertEqual(run.stdout, run_on(level, "taps").stdout)
            self.assertIn(reason, run.stderr)
            self.assertEqual(list(self.folder.iterdir()), [])

    def test_an_interrupt_leaves_no_file(self) -> None:
        # The answer takes a moment, and its certificate far longer.
        level = pieces(Random(1), 51, 51, "K", 0.9)
        pipe = subprocess.PIPE
        # A background job starts with SIGINT ignored, and the command would leave it so.
        command = ["env", "--default-signal=INT", str(FEWEST), "removals", "--proof", str(self.name)]
        with subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=pipe) as run:
            assert run.stdin and run.stdout and run.stderr
            run.stdin.write(json.dumps(level).encode())
            run.stdin.close()
            self.assertRegex(run.stdout.readline(), rb"removed: \d+\n")
            run.send_signal(signal.SIGINT)
            self.assertIn(b"interrupted", run.stderr.read())
        self.assertEqual(run.returncode, -signal.SIGINT)
        self.assertEqual(list(self.folder.iterdir()), [])
