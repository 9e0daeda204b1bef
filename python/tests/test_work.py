"""All that the command does, from Python."""

import doctest
import pickle
import runpy
import shutil
import signal
import threading
from pathlib import Path
from typing import Any

import matplotlib.image
import numpy as np
import pytest

import fewest

PROJECT = Path(__file__).parents[2]
ENDLESS = np.random.default_rng(1).random((200, 200)) < 0.8


def test_results_have_the_json_keys() -> None:
    result = fewest.taps.solve("...XX")
    assert (result.status, result.count, result.lower_bound, result.cost, result.witness) == (
        "optimal",
        1,
        1,
        None,
        None,
    )
    np.testing.assert_array_equal(result.solution, [[False, False, False, False, True]])
    assert repr(result) == "Result(rows=1, columns=5, status='optimal', count=1, lower_bound=1)"
    assert str(result) == "You have to tap 1 tiles."

    unsolvable = fewest.taps.solve("X.")
    assert (unsolvable.status, unsolvable.count, unsolvable.solution) == ("unsolvable", None, None)
    np.testing.assert_array_equal(unsolvable.witness, [[True, True]])


def test_rules_are_keywords() -> None:
    colours = fewest.taps.solve([[1, 2]], colours=3, pattern="X", goal=np.array([[0, 1]]), weights=[[5, 7]])
    assert (colours.count, colours.cost, colours.lower_bound) == (4, 24, None)
    assert fewest.taps.solve("XX", buttons=[[0], [1], [0, 1]], weights=[1, 1, 3]).cost == 2
    assert fewest.taps.solve("XX", locked=[[True, False]]).to_dict()["solution"] == [".X"]

    kings = fewest.removals.solve(
        np.ones((1, 3), bool), piece="K", weights=np.array([[2, 5, 2]]), time_limit=2, threads=2
    )
    assert (kings.cost, kings.kept, kings.kept_weight) == (4, 1, 5)
    assert fewest.removals.solve("A../..A", define={"A": "QN"}).count == 1
    points = fewest.removals.solve(np.array([[7, 1], [7, -1], [7, 0]]), points=True, radius=1)
    np.testing.assert_array_equal(points.solution, [[False, False, True]])


def test_optima() -> None:
    kings = fewest.removals.optima(np.ones((4, 4), bool), radius=1.5, within=1, list=100)
    assert kings.optima == [79, 140]
    assert len({solution.tobytes() for solution in kings.solutions}) == 79
    drawn = [fewest.taps.optima("XX", sample=20, seed=2**64 - 1).solutions for _ in range(2)]
    assert np.array_equal(drawn[0], drawn[1])
    stopped = fewest.removals.optima(ENDLESS, piece="K", time_limit=0.05)
    assert (stopped.optima, stopped.stop_reason) == (None, "time_limit")


def test_generated_levels_pass_check() -> None:
    levels = fewest.taps.generate((4, 4), par=range(3, 6), count=2, seed=1, colours=3, wrap=True)
    assert [level["par"] for level in levels] == [3, 3, 4, 4, 5, 5]
    levels[1]["par"] = 9
    wrong = [finding for finding in fewest.taps.check(levels) if finding.verdict != "right"]
    assert [(finding.board, finding.message) for finding in wrong] == [(2, "the par says 9, but the minimum is 3")]

    boards = fewest.removals.generate((3, 3), pieces=9, kinds="K", count=2)
    findings = fewest.removals.check(boards, [fewest.removals.solve(boards[0]), 4, 5], replay=True)
    assert [(found.verdict, found.only_replayed) for found in findings] == [
        ("right", True),
        ("wrong", False),
        ("wrong", False),
    ]


def test_size() -> None:
    shape = fewest.taps.size((5, 5), patterns=True)
    assert (shape.nullity, shape.solutions, shape.solvable_one_in, len(shape.quiet_patterns)) == (2, 4, 4, 2)


def test_export_and_proof(tmp_path: Path) -> None:
    fewest.removals.solve("K.R/NQ./.RN").save_proof(tmp_path / "board")
    assert "min: 1 ~r1c1 " in (tmp_path / "board.opb").read_text()
    assert fewest.removals.export("K.R/NQ./.RN", "opb").startswith("* #variable= 6 ")
    assert "conclusion BOUNDS 4" in (tmp_path / "board.pbp").read_text()
    with pytest.raises(fewest.ProofError):
        fewest.taps.solve("012", colours=3).save_proof(tmp_path / "colours")


@pytest.mark.parametrize("side", [3, 250])
def test_pictures(tmp_path: Path, side: int) -> None:
    result = fewest.taps.solve(np.ones((side, side), bool))
    result.save_picture(tmp_path / "board.png")
    assert matplotlib.image.imread(tmp_path / "board.png").std() > 0.1
    assert (result._repr_svg_() is None) != (result._repr_png_() is None)


@pytest.mark.parametrize(
    "result",
    [
        fewest.taps.solve("X."),
        fewest.taps.solve({"grid": ["012"], "colours": 3, "name": "Three", "weights": [[1, 2, 3]]}),
        fewest.taps.optima("XX", list=2),
        fewest.removals.solve([[0, 0], [1, 1]], points=True, piece="K"),
    ],
)
def test_results_pickle(result: fewest.Result) -> None:
    copy = pickle.loads(pickle.dumps(result))
    assert (repr(copy), copy.to_dict(), copy.show(), copy._repr_svg_()) == (
        repr(result),
        result.to_dict(),
        result.show(),
        result._repr_svg_(),
    )
    assert str(copy.solution) == str(result.solution)


def test_progress_and_what_it_raises(capsys: pytest.CaptureFixture[str]) -> None:
    def impatient(progress: fewest.Progress) -> None:
        raise TimeoutError(progress.lower_bound <= progress.best)

    with pytest.raises(TimeoutError, match="True"):
        fewest.removals.solve(ENDLESS, piece="K", progress=impatient)
    fewest.removals.solve(ENDLESS, piece="K", progress=True, time_limit=0.3)
    assert "between" in capsys.readouterr().err


@pytest.mark.parametrize("work", [fewest.removals.solve, fewest.removals.optima])
def test_other_threads_run_and_ctrl_c_raises(work: Any) -> None:
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    threading.Timer(0.2, signal.raise_signal, [signal.SIGINT]).start()
    try:
        with pytest.raises(KeyboardInterrupt):
            work(ENDLESS, piece="K", threads=2)
    finally:
        signal.signal(signal.SIGINT, before)


def test_ctrl_c_saves_and_a_failed_save_keeps_the_answer(tmp_path: Path) -> None:
    board, folder = np.ones((79, 79), bool), tmp_path / "disk"
    folder.mkdir()
    start = fewest.taps.solve(board, time_limit=0).count
    assert start is not None

    def interrupt(progress: fewest.Progress) -> None:
        if progress.best < start:
            signal.raise_signal(signal.SIGINT)

    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt):
            fewest.taps.solve(board, checkpoint=folder / "search", progress=interrupt)
    finally:
        signal.signal(signal.SIGINT, before)
    with pytest.warns(RuntimeWarning, match="cannot write the checkpoint"):
        resumed = fewest.taps.solve(
            board, checkpoint=folder / "search", time_limit=0, progress=lambda _: shutil.rmtree(folder, True)
        )
    assert resumed.count is not None and resumed.count < start


def test_the_example(tmp_path: Path, monkeypatch: pytest.MonkeyPatch, capsys: pytest.CaptureFixture[str]) -> None:
    monkeypatch.setattr("sys.argv", ["hardness.py", str(tmp_path / "plot.png")])
    runpy.run_path(str(PROJECT / "examples/python/hardness.py"), run_name="__main__")
    assert capsys.readouterr().out.count("median hardness") == 6
    assert (tmp_path / "plot.png").stat().st_size > 0


def test_the_cube_has_four_neighbours_a_tile() -> None:
    cube = runpy.run_path(str(PROJECT / "examples/python/cube.py"))["cube"]
    assert {len(button) for side in (1, 2, 3) for button in cube(side)["buttons"]} == {5}
    assert list(fewest.taps.read(PROJECT / "examples/cube.json")) == [cube(2)]


@pytest.mark.parametrize("name", ["python.md", "independent-sets.md"])
def test_the_manual(name: str, tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.chdir(tmp_path)
    page = (PROJECT / "docs" / name).read_text().replace("```", "")
    outcome = doctest.DocTestRunner().run(doctest.DocTestParser().get_doctest(page, {}, name, None, 0))
    assert outcome.failed == 0 < outcome.attempted
