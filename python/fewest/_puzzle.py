"""What both puzzles do alike."""

import io
import json
import os
import warnings
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack
from pathlib import Path
from typing import Any, TypeAlias

from . import _core
from ._errors import InputError
from ._inputs import Board, File, Level, as_json, levels_in, levels_of, request_of, size_in, task_of
from ._options import Size
from ._progress import Reporter, reporting
from ._results import Finding, Optima, Result

Shape: TypeAlias = Size | tuple[Size, Size] | Board
Answers: TypeAlias = str | os.PathLike[str] | Iterable[Result | Mapping[str, Any] | int | str | None]


def solve(is_taps: bool, board: Board, progress: Reporter, client: object, options: Mapping[str, Any]) -> Result:
    request, level, labels = task_of(is_taps, board, options)
    if not progress and client is None:
        return Result(request.solve(level, None, None), labels)
    with ExitStack() as stack:
        cluster = None
        if client is not None:
            from .cluster import DaskCluster  # only the extra `cluster` brings Dask

            cluster = stack.enter_context(DaskCluster(client))
        return Result(request.solve(level, stack.enter_context(reporting(progress, level.unit)), cluster), labels)


def optima(is_taps: bool, board: Board, progress: Reporter, options: Mapping[str, Any]) -> Optima:
    request, level, labels = task_of(is_taps, board, options)
    with reporting(progress, level.unit) as report:
        return Optima(*request.optima(level, report), labels)


def generate(is_taps: bool, shape: Shape, progress: Reporter, options: Mapping[str, Any]) -> list[Level]:
    sizes = [size_in(size) for size in shape] if isinstance(shape, tuple) and len(shape) == 2 else [None]
    size = size_in(shape) or (None if None in sizes else sizes)
    task = None if size else task_of(is_taps, shape, options)
    request = task.request if task else request_of(is_taps, {**options, "size": size})
    with reporting(progress) as report:
        levels, missing, stopped = request.generate(task.level if task else None, report)
    if missing and not levels and not stopped:
        raise InputError("; ".join(missing))
    if stopped:
        missing.append(f"a limit stopped the work after {len(levels)} levels")
    if missing:
        warnings.warn("; ".join(missing), RuntimeWarning, stacklevel=3)
    return [json.loads(level) for level in levels]


def read(is_taps: bool, file: File, options: Mapping[str, Any]) -> Iterator[Level]:
    return (json.loads(level.json()) for level in levels_in(request_of(is_taps, options), file))


def _text_of(answers: Answers) -> bytes:
    if isinstance(answers, str | os.PathLike):
        return Path(answers).read_bytes()
    text = io.StringIO()
    for answer in answers:
        print(
            answer if isinstance(answer, str) else as_json(answer._keys if isinstance(answer, Result) else answer),
            file=text,
        )
    return text.getvalue().encode()


def check(
    is_taps: bool, levels: File | Iterable[Board], answers: Answers | None, options: Mapping[str, Any]
) -> list[Finding]:
    request = request_of(is_taps, {key: value for key, value in options.items() if key != "locked"})
    claims = None if answers is None else _core.Answers(_text_of(answers), request)
    findings = []
    for number, level in enumerate(levels_of(is_taps, levels, options), 1):
        found = request.check(level, claims)
        findings.append(Finding(number, level.name or None, found.verdict, found.message, found.only_replayed))
    if claims is not None:
        findings += [Finding(None, None, found.verdict, found.message, False) for found in iter(claims.surplus, None)]
    return findings


def export(is_taps: bool, board: Board, to: str, options: Mapping[str, Any]) -> str:
    request, level, _ = task_of(is_taps, board, {**options, "to": to})
    return request.model(level)
