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
from ._inputs import Board, File, Level, as_json, level_of, levels_in, levels_of, request_of, shape_of
from ._progress import Reporter, reporting
from ._results import Finding, Optima, Result

Answers: TypeAlias = str | os.PathLike[str] | Iterable[Result | Mapping[str, Any] | int | str | None]


def solve(is_taps: bool, board: Board, progress: Reporter, client: object, options: Mapping[str, Any]) -> Result:
    request = request_of(is_taps, options)
    level = level_of(request, board, options)
    if not progress and client is None:
        return Result(request.solve(level, None, None))
    with ExitStack() as stack:
        cluster = None
        if client is not None:
            from .cluster import DaskCluster  # only the extra `cluster` brings Dask

            cluster = stack.enter_context(DaskCluster(client))
        return Result(request.solve(level, stack.enter_context(reporting(progress)), cluster))


def optima(is_taps: bool, board: Board, progress: Reporter, options: Mapping[str, Any]) -> Optima:
    request = request_of(is_taps, options)
    with reporting(progress) as report:
        return Optima(*request.optima(level_of(request, board, options), report))


def generate(
    is_taps: bool, shape: tuple[int, int] | Board, progress: Reporter, options: Mapping[str, Any]
) -> list[Level]:
    request = request_of(is_taps, options)
    with reporting(progress) as report:
        levels, stopped = request.generate(shape_of(request, shape, options), report)
    if stopped:
        warnings.warn(f"a limit stopped the work after {len(levels)} levels", RuntimeWarning, stacklevel=3)
    return [json.loads(level) for level in levels]


def read(is_taps: bool, file: File, options: Mapping[str, Any]) -> Iterator[Level]:
    return (json.loads(level.json()) for level in levels_in(request_of(is_taps, options), file))


def _text_of(answers: Answers) -> bytes:
    if isinstance(answers, str | os.PathLike):
        return Path(answers).read_bytes()
    text = io.StringIO()
    for answer in answers:
        print(
            answer if isinstance(answer, str) else as_json(answer.to_dict() if isinstance(answer, Result) else answer),
            file=text,
        )
    return text.getvalue().encode()


def check(
    is_taps: bool, levels: File | Iterable[Board], answers: Answers | None, prove: bool, options: Mapping[str, Any]
) -> list[Finding]:
    request = request_of(is_taps, options)
    claims = None if answers is None else _core.Answers(_text_of(answers), prove, bool(options.get("strict")))
    findings = []
    for number, level in enumerate(levels_of(request, levels, options), 1):
        found = request.check(level, claims)
        findings.append(Finding(number, level.name or None, found.verdict, found.message, found.only_replayed))
    if claims is not None:
        findings += [Finding(None, None, found.verdict, found.message, False) for found in iter(claims.surplus, None)]
    return findings


def export(is_taps: bool, board: Board, to: str, options: Mapping[str, Any]) -> str:
    return level_of(request_of(is_taps, options), board, options).model(to)
