"""Measures certificates, or checks many random ones. Run it through bench/proofs."""

import random
import resource
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path

from audit import AuditError, Level, audit
from seeded_levels import minimum_of, pieces, random_pieces, random_tiles, run_on, scrambled, weighted


def families() -> Iterator[tuple[str, str, Level]]:
    draw = random.Random(1)
    for kinds, side, fill in [
        ("KQRBN", 10, 0.15),
        ("KQRBN", 30, 1.0),
        ("KQRBN", 50, 0.5),
        ("KQRBN", 600, 0.1),
        ("K", 50, 0.8),
        ("KN", 50, 0.8),
        ("Q", 50, 0.08),
        ("QRB", 20, 0.5),
        ("N", 1000, 0.8),
    ]:
        yield f"{kinds}, {side}x{side}, {fill:.0%} full", "removals", pieces(draw, side, side, kinds, fill)
    for most in 9, 1_000_000:
        level = weighted(draw, pieces(draw, 50, 50, "K", 0.8), 1, most)
        yield f"K, 50x50, 80% full, weights to {most:,}", "removals", level
    yield "Radius 2, 25x25, 80% full", "removals", pieces(draw, 25, 25, "K", 0.8) | {"radius": 2}
    for side, nullity in (16, 8), (19, 16), (50, 8), (100, 0):
        yield f"Taps, {side}x{side}, nullity {nullity}", "taps", scrambled(draw, side, side)
    yield "Taps, 99x99, unsolvable", "taps", {"grid": ["X" + "." * 98] + ["." * 99] * 98}


def processor_seconds(run: Callable[[], object]) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    run()
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def measure(title: str, puzzle: str, level: Level, name: str) -> None:
    files = [f"{name}.opb", f"{name}.pbp"]
    solving = processor_seconds(lambda: run_on(level, puzzle, "--threads", "1").check_returncode())
    both = processor_seconds(lambda: run_on(level, puzzle, "--threads", "1", "--proof", name).check_returncode())
    checking = processor_seconds(lambda: subprocess.run(["veripb", *files], capture_output=True, check=True))
    sizes = " | ".join(f"{Path(file).stat().st_size / 1e6:.2f}" for file in files)
    print(f"| {title} | {sizes} | {solving:.2f} | {max(0, both - solving):.2f} | {checking:.2f} |", flush=True)


def check_random_boards(count: int, first_seed: int, name: str) -> bool:
    outcomes: Counter[str] = Counter()
    for seed in range(first_seed, first_seed + count):
        draw = random.Random(seed)
        puzzle, level = ("taps", random_tiles(draw, 20)) if seed % 4 == 0 else ("removals", random_pieces(draw, 20))
        run = run_on(
            level, puzzle, "--json", "--threads", "1", "--time-limit", "1", "--memory-limit", "8", "--proof", name
        )
        try:
            if run.returncode == 3:
                outcome = "no certificate within 1 s and 8 MB"
            elif run.returncode == 0 and audit(puzzle, level, name) == minimum_of(run):
                outcome = "confirmed"
            else:
                raise AuditError(run.stderr or "VeriPB confirms another minimum")
        except AuditError as error:
            outcome = "FAILED"
            print(f"seed {seed}: {error}", flush=True)
        outcomes[f"{puzzle}: {outcome}"] += 1
    for outcome, boards in sorted(outcomes.items()):
        print(f"{boards:6} {outcome}")
    return not any("FAILED" in outcome for outcome in outcomes)


def main(count: str = "0", seed: str = "1") -> bool:
    with tempfile.TemporaryDirectory() as folder:
        if int(count) > 0:
            return check_random_boards(int(count), int(seed), f"{folder}/board")
        print("| Board | Model, MB | Proof, MB | Solving, s | Writing, s | Checking, s |\n" + "|---" * 6 + "|")
        for family in families():
            measure(*family, f"{folder}/board")
        return True


if __name__ == "__main__":
    sys.exit(0 if main(*sys.argv[1:]) else 1)
