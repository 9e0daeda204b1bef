"""Carries the tasks of one search to a Dask cluster, which schedules them and repeats those of a lost worker."""

import threading
import time
import warnings
from dataclasses import dataclass
from types import TracebackType
from typing import Any, cast

from . import _core

try:
    import distributed
except ImportError as error:
    raise ImportError("client= needs Dask: install fewest with its extra `cluster`") from error

__all__ = ["DaskCluster"]

# The search checks its limits between two waits.
_SECONDS_A_WAIT = 0.05
_SECONDS_BETWEEN_LOOKS = 0.001
_SECONDS_BETWEEN_HEAD_COUNTS = 1.0
# Dask gives a task up once a few workers have died under it. That may be bad luck, or the task may be what kills them.
_MOST_SENDINGS = 4


class _Tables:
    """Travels as bytes, and is unpacked once in each process that runs tasks."""

    def __init__(self, tables: bytes) -> None:
        self._tables = tables
        self._lock = threading.Lock()
        self._worker: _core.Worker | None = None

    def __reduce__(self) -> tuple[Any, ...]:
        return _Tables, (self._tables,)

    def run(self, task: bytes) -> bytes:
        with self._lock:
            if self._worker is None:
                self._worker = _core.Worker(self._tables)
        return self._worker.run(task)


def fewest_task(tables: _Tables, task: bytes) -> bytes:
    """Dask's dashboard shows this name."""
    return tables.run(task)


@dataclass
class _Task:
    ticket: int
    plan: bytes
    tables: bytes
    sendings: int = 0


class DaskCluster:
    """What `solve` makes of its `client`. The members are those of `fewest::Cluster`."""

    def __init__(self, client: object) -> None:
        if not isinstance(client, distributed.Client):
            raise TypeError(f"found {type(client).__name__} as client, expected a distributed.Client")
        self._client = cast(Any, client)
        self._arrivals = cast(Any, distributed.as_completed)(loop=client.loop, with_results=True)
        self._under_way: dict[Any, _Task] = {}
        self._tables = b""
        self._shared: Any = None
        self._slots = 0
        self._next_head_count = 0.0

    def __enter__(self) -> "DaskCluster":
        return self

    def __exit__(
        self, kind: type[BaseException] | None, error: BaseException | None, trace: TracebackType | None
    ) -> None:
        if self._under_way and self._client.status == "running":
            self._client.cancel(list(self._under_way))
        self._under_way.clear()
        self._shared = None

    def slots(self) -> int:
        if time.monotonic() >= self._next_head_count:
            self._slots = sum(self._client.nthreads().values())
            self._next_head_count = time.monotonic() + _SECONDS_BETWEEN_HEAD_COUNTS
        return self._slots

    def share(self, tables: bytes) -> None:
        self._tables = tables
        # Scattered data would be lost with its worker, while the scheduler keeps what a task is made from.
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", "Sending large graph")
            self._shared = self._client.submit(_Tables, tables, pure=False)

    def submit(self, ticket: int, task: bytes) -> None:
        self._send(_Task(ticket, task, self._tables))

    def collect(self) -> list[tuple[int, bytes | None]]:
        self._repeat_failures()
        deadline = time.monotonic() + _SECONDS_A_WAIT
        while not self._arrivals.has_ready():
            if time.monotonic() >= deadline:
                return []
            time.sleep(_SECONDS_BETWEEN_LOOKS)
        replies: list[tuple[int, bytes | None]] = []
        for future, answer in self._arrivals.next_batch(block=False):
            if isinstance(answer, bytes) and future in self._under_way:
                replies.append((self._under_way.pop(future).ticket, answer))
        return replies

    def _send(self, task: _Task) -> None:
        task.sendings += 1
        future = self._client.submit(fewest_task, self._shared, task.plan, pure=False)
        self._under_way[future] = task
        self._arrivals.add(future)

    def _repeat_failures(self) -> None:
        # Futures are asked themselves, since one that fails while its result is being fetched never arrives.
        lost = []
        for future in [future for future in self._under_way if future.status in ("error", "cancelled")]:
            task = self._under_way.pop(future)
            try:
                future.result()
            except distributed.KilledWorker:
                if task.sendings == _MOST_SENDINGS:
                    raise
            if task.tables is self._tables:
                lost.append(task)
        if lost:
            # It may be the task that holds the tables that Dask has given up.
            self.share(self._tables)
        for task in lost:
            self._send(task)
