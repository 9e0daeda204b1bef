"""One search on Dask workers of one thread each. Run scripts/python-test, and then:

build/python/venv/bin/python bench/taps_cluster.py [ROWS COLUMNS]

It proves all-black 95x95 while a worker is killed, and times an all-black board on one worker and on two.
"""

import os
import signal
import sys
import threading
import time
from typing import Any

import distributed
import numpy as np

import fewest

LEAST_GAIN = 1.7


def timed_proof(size: tuple[int, int], workers: int, kill_after: float | None = None) -> float:
    start: Any = distributed.Client
    with start(n_workers=workers, threads_per_worker=1, host="127.0.0.1", dashboard_address=None) as client:
        client.run(fewest.taps.solve, "X")
        if kill_after is not None:
            victim = next(iter(client.run(os.getpid).values()))
            threading.Timer(kill_after, os.kill, [victim, signal.SIGKILL]).start()
        began, began_here = time.perf_counter(), time.process_time()
        result = fewest.taps.solve(np.ones(size, dtype=bool), client=client)
        seconds, here = time.perf_counter() - began, time.process_time() - began_here
    loss = "" if kill_after is None else f", one killed after {kill_after} s"
    print(f"{size[0]}x{size[1]}, workers: {workers}{loss}: {result.status} at {result.count} taps in {seconds:.1f} s;")
    print(f"  the caller and the scheduler took {here:.1f} s of processor time", flush=True)
    if result.status != "optimal":
        sys.exit("the search did not finish")
    return seconds


def main() -> int:
    size = (int(sys.argv[1]), int(sys.argv[2])) if len(sys.argv) == 3 else (125, 129)
    timed_proof((95, 95), 2, kill_after=0.5)
    gain = timed_proof(size, 1) / timed_proof(size, 2)
    print(
        f"two workers are {gain:.2f} times as fast: target ({LEAST_GAIN}) {'met' if gain >= LEAST_GAIN else 'MISSED'}"
    )
    return 0 if gain >= LEAST_GAIN else 1


if __name__ == "__main__":
    sys.exit(main())
