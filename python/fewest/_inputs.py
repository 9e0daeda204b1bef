"""Hands Python's values to the library, which alone knows what they mean."""

import io
import json
import math
import os
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import IO, Any, NamedTuple, Protocol, TypeAlias, cast

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _core
from ._errors import InputError
from ._graphs import buttons_in, column_names, graph_in
from ._options import SparseMatrix


class NetworkGraph(Protocol):
    def is_directed(self) -> bool: ...


Level: TypeAlias = dict[str, Any]
Board: TypeAlias = str | bytes | os.PathLike[str] | Mapping[str, Any] | ArrayLike | NetworkGraph | SparseMatrix
File: TypeAlias = str | os.PathLike[str] | IO[bytes] | IO[str]

_PNG_START = b"\x89PNG"
_PLAIN_REQUESTS = {is_taps: _core.Request(is_taps, "{}", None, "") for is_taps in (False, True)}


def _plain(value: object) -> object:
    if isinstance(value, Mapping):
        return dict(value)
    if isinstance(value, range):
        return list(value)
    if hasattr(value, "tocsr"):
        return buttons_in(value)
    if hasattr(value, "__array__"):
        return np.asanyarray(value).tolist()
    raise InputError(f"found a {type(value).__name__}, expected text, numbers, lists, a dict or an array")


def as_json(value: object) -> str:
    try:
        return json.dumps(value, default=_plain, allow_nan=False)
    except InputError:
        raise
    except (ValueError, TypeError, RecursionError) as error:
        raise InputError(f"found a NaN or another value that JSON cannot hold, expected none ({error})") from None


def _weight_table(weights: ArrayLike) -> NDArray[np.float64]:
    try:
        table = np.ma.filled(np.ma.asarray(weights, dtype=np.float64), np.nan)
    except (ValueError, TypeError, OverflowError) as error:
        raise InputError(f"found weights that are no grid of numbers, expected one ({error})") from None
    if table.ndim not in (1, 2):
        raise InputError(f"found weights with {table.ndim} dimensions, expected rows or one list")
    return np.ascontiguousarray(np.atleast_2d(table))


def request_of(is_taps: bool, options: Mapping[str, Any]) -> _core.Request:
    if not options:
        return _PLAIN_REQUESTS[is_taps]
    named = dict(options)
    weights = named.pop("weights", None)
    checkpoint = os.fspath(named.pop("checkpoint", None) or "")
    if named.get("time_limit") == math.inf:
        del named["time_limit"]
    if named.get("seed") is not None:
        named["seed"] = str(named["seed"])  # JSON's numbers hold only 53 bits
    return _core.Request(is_taps, as_json(named), None if weights is None else _weight_table(weights), checkpoint)


def _from_json(request: _core.Request, value: object) -> _core.Level:
    try:
        return request.parse(as_json(value).encode())
    except InputError as error:
        # A place in text that the caller never saw would not help.
        raise InputError(str(error).partition(": ")[2] if error.line else str(error)) from None


def _from_array(request: _core.Request, array: NDArray[Any]) -> _core.Level:
    if array.ndim != 2:
        raise InputError(f"found an array of shape {array.shape}, expected one with rows and columns")
    try:
        return request.from_array(array)
    except TypeError:  # another byte order, half precision, or a field of a record
        return request.from_array(array.astype(np.float64))


def _without_png(data: bytes) -> bytes:
    return _core.png_as_pbm(data) if data.startswith(_PNG_START) else data


def level_of(request: _core.Request, board: Any, options: Mapping[str, Any]) -> _core.Level:
    if isinstance(board, str):
        return request.parse(board.encode(errors="replace"))
    if type(board) is np.ndarray and board.dtype.kind in "biuf" and not options.get("points"):
        if board.ndim == 1 and "size" in options:
            return _from_json(request, {"grid": board})
        if hasattr(options.get("buttons"), "tocsr") and options["buttons"].shape[0] != board.size:
            raise InputError(f"found buttons for {options['buttons'].shape[0]} tiles, expected {board.size}")
        return _from_array(request, np.atleast_2d(board) if "buttons" in options else board)
    if isinstance(board, bytes | os.PathLike):
        return request.parse(_without_png(board if isinstance(board, bytes) else Path(board).read_bytes()))
    if options.get("points") and column_names(board):
        return request.parse(board.to_csv(index=False).encode())
    if isinstance(board, Mapping) or options.get("points"):
        return _from_json(request, board)
    if hasattr(board, "__array__") and not isinstance(board, np.ma.MaskedArray) and type(board) is not np.ndarray:
        return level_of(request, np.asarray(board), options)
    return _from_json(request, {"grid": board})


class Task(NamedTuple):
    """A level with the options for it, and the caller's names for its vertices."""

    request: _core.Request
    level: _core.Level
    labels: list[Any] | None = None


def task_of(is_taps: bool, board: Board, options: Mapping[str, Any]) -> Task:
    if type(board) not in (str, np.ndarray):
        if graph := graph_in(board, is_taps, dict(options)):
            request = request_of(is_taps, graph.options)
            return Task(request, request.from_graph(graph.vertices, graph.edges), graph.labels)
        if not is_taps and any(pair <= set(column_names(board)) for pair in ({"x", "y"}, {"row", "column"})):
            options = {**options, "points": True}
    request = request_of(is_taps, options)
    return Task(request, level_of(request, board, options))


def size_in(shape: object) -> list[int] | None:
    """Rows and columns, if the shape is two numbers."""
    is_pair = isinstance(shape, tuple | list) and len(shape) == 2
    sides = cast(list[Any], shape) if is_pair else []
    return (
        [int(side) for side in sides] if sides and all(isinstance(side, int | np.integer) for side in sides) else None
    )


def levels_in(request: _core.Request, file: File) -> Iterator[_core.Level]:
    if isinstance(file, str | os.PathLike):
        with Path(file).open("rb") as opened:
            is_png = opened.peek(len(_PNG_START)).startswith(_PNG_START)
            yield from levels_in(request, io.BytesIO(_without_png(opened.read())) if is_png else opened)
        return
    source: Any = file
    unread = bytearray()  # a character of a text file may be several bytes

    def read(size: int) -> bytes:
        if not unread:
            more = getattr(source, "read1", source.read)(size)
            unread.extend(more.encode() if isinstance(more, str) else more)
        piece = bytes(unread[:size])
        del unread[:size]
        return piece

    yield from iter(request.reader(read), None)


def levels_of(is_taps: bool, levels: File | Iterable[Board], options: Mapping[str, Any]) -> Iterator[_core.Level]:
    """The levels of a file, or each of several boards."""
    if isinstance(levels, str | os.PathLike | io.IOBase):
        return levels_in(request_of(is_taps, options), cast(File, levels))
    return (task_of(is_taps, board, options).level for board in ([levels] if isinstance(levels, Mapping) else levels))
