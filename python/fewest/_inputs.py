"""Hands Python's values to the library, which alone knows what they mean."""

import io
import json
import os
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import IO, Any, TypeAlias, cast

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _core
from ._errors import InputError

Level: TypeAlias = dict[str, Any]
Board: TypeAlias = str | bytes | os.PathLike[str] | Mapping[str, Any] | ArrayLike
File: TypeAlias = str | os.PathLike[str] | IO[bytes] | IO[str]

_PLAIN_REQUESTS = {is_taps: _core.Request(is_taps, "{}", None, "") for is_taps in (False, True)}


def _plain(value: object) -> object:
    if isinstance(value, Mapping):
        return dict(value)
    if isinstance(value, range):
        return list(value)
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


def level_of(request: _core.Request, board: Board, options: Mapping[str, Any]) -> _core.Level:
    if isinstance(board, str):
        return request.parse(board.encode(errors="replace"))
    if type(board) is np.ndarray and board.dtype.kind in "biuf" and not options.get("points"):
        flat = board.ndim == 1 and "size" in options
        return _from_json(request, {"grid": board}) if flat else _from_array(request, board)
    if isinstance(board, bytes):
        return request.parse(board)
    if isinstance(board, os.PathLike):
        return request.parse(Path(board).read_bytes())
    if isinstance(board, Mapping) or options.get("points"):
        return _from_json(request, board)
    if hasattr(board, "__array__") and not isinstance(board, np.ma.MaskedArray) and type(board) is not np.ndarray:
        return level_of(request, np.asarray(board), options)
    return _from_json(request, {"grid": board})


def shape_of(request: _core.Request, shape: tuple[int, int] | Board, options: Mapping[str, Any]) -> _core.Level:
    """A blank board if `shape` is two numbers, and else that board."""
    if not (isinstance(shape, tuple | list) and len(shape) == 2):
        return level_of(request, shape, options)
    rows, columns = shape
    if not (isinstance(rows, int | np.integer) and isinstance(columns, int | np.integer)):
        return level_of(request, shape, options)
    if max(abs(int(rows)), abs(int(columns))) >= 2**31:
        raise InputError(f"found a size of {rows}x{columns}, expected sides of at most 65536")
    return request.blank(int(rows), int(columns))


def levels_in(request: _core.Request, file: File) -> Iterator[_core.Level]:
    if isinstance(file, str | os.PathLike):
        with Path(file).open("rb") as opened:
            yield from levels_in(request, opened)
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


def levels_of(
    request: _core.Request, levels: File | Iterable[Board], options: Mapping[str, Any]
) -> Iterator[_core.Level]:
    """The levels of a file, or each of several boards."""
    if isinstance(levels, str | os.PathLike | io.IOBase):
        return levels_in(request, cast(File, levels))
    return (level_of(request, board, options) for board in ([levels] if isinstance(levels, Mapping) else levels))
