"""One search over a Dask cluster on this machine."""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import dask
import distributed
import numpy as np
import pytest

import fewest
import fewest.cluster

# All black takes 2629 taps, of which a best solution makes this one. It spoils the symmetry, so the search is long.
HARD = np.ones((79, 79), bool)
HARD[0, :3] = HARD[1, 1] = False


def local_client(workers: int) -> Any:
    start: Any = distributed.Client
    return start(n_workers=workers, threads_per_worker=1, host="127.0.0.1", dashboard_address="127.0.0.1:0")


@pytest.fixture(scope="module")
def client() -> Iterator[Any]:
    with local_client(2) as started:
        yield started


def tasks_run(client: Any) -> list[int]:
    return list(client.run(lambda dask_worker: dask_worker.state.executed_count).values())


def test_a_proof_survives_the_loss_of_a_worker(client: Any) -> None:
    lost: list[int] = []

    def end_a_worker(progress: fewest.Progress) -> None:
        if not lost and min(tasks_run(client)) >= 3:
            lost.append(next(iter(client.run(os.getpid).values())))
            os.kill(lost[0], 9)

    result = fewest.taps.solve(HARD, client=client, progress=end_a_worker)
    assert lost
    assert (result.status, result.count) == ("optimal", 2628)
    client.wait_for_workers(2)


def meddle(monkeypatch: pytest.MonkeyPatch, tmp_path: Path, times: int, error: Exception | None = None) -> None:
    """The first tasks that run end their worker's process, or raise the error."""

    def task(tables: Any, plan: bytes) -> bytes:
        if (done := len(list(tmp_path.glob("failure*")))) < times:
            (tmp_path / f"failure{done}").touch()
            if error:
                raise error
            os._exit(1)
        return bytes(tables.run(plan))

    monkeypatch.setattr(fewest.cluster, "fewest_task", task)


def test_a_task_that_dask_gives_up_is_sent_again_but_not_for_ever(
    monkeypatch: pytest.MonkeyPatch, tmp_path: Path
) -> None:
    with dask.config.set({"distributed.scheduler.allowed-failures": 0}), local_client(1) as alone:
        meddle(monkeypatch, tmp_path, times=1)
        assert fewest.taps.solve(HARD, client=alone).count == 2628
        assert (tmp_path / "failure0").exists()
        monkeypatch.setattr(fewest.cluster, "_MOST_SENDINGS", 2)
        meddle(monkeypatch, tmp_path, times=3)
        with pytest.raises(distributed.KilledWorker):
            fewest.taps.solve(HARD, client=alone)


def test_an_error_in_a_task_is_raised_as_it_is_after_a_save(
    client: Any, monkeypatch: pytest.MonkeyPatch, tmp_path: Path
) -> None:
    checkpoint = tmp_path / "search"
    seen: list[fewest.Progress] = []
    meddle(monkeypatch, tmp_path, times=1, error=ZeroDivisionError("in a task"))
    with pytest.raises(ZeroDivisionError, match="in a task"):
        fewest.taps.solve(HARD, client=client, checkpoint=checkpoint, progress=seen.append)
    assert fewest.taps.solve(HARD, time_limit=0, checkpoint=checkpoint).count == seen[-1].best


def test_limits_and_checkpoints_work_as_on_one_machine(client: Any, tmp_path: Path) -> None:
    checkpoint = tmp_path / "search"
    result = fewest.taps.solve(HARD, client=client, time_limit=0.5, checkpoint=checkpoint)
    assert (result.status, result.stop_reason) == ("stopped", "time_limit")
    again = fewest.taps.solve(HARD, time_limit=0, checkpoint=checkpoint)
    assert (again.lower_bound, again.count) == (result.lower_bound, result.count)


def test_an_interrupt_leaves_the_client_usable(client: Any) -> None:
    before = sum(tasks_run(client))

    def interrupt(progress: fewest.Progress) -> None:
        if sum(tasks_run(client)) > before + 1:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        fewest.taps.solve(HARD, client=client, progress=interrupt)
    results = client.gather(client.map(fewest.taps.solve, ["...XX", "XX.XX"]))
    assert [result.count for result in results] == [1, 2]


def test_only_a_client_will_do() -> None:
    with pytest.raises(TypeError, match=r"distributed\.Client"):
        fewest.taps.solve("...XX", client="localhost")
