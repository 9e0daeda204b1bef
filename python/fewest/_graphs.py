"""Takes the graphs of networkx and SciPy apart, and the tables of pandas, without importing any of them."""

from collections.abc import Set
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ._errors import InputError


class Graph(NamedTuple):
    vertices: int
    edges: NDArray[np.int64]
    labels: list[Any] | None
    options: dict[str, Any]


def _entries(matrix: Any) -> tuple[NDArray[np.int64], NDArray[Any]]:
    """The places and values of a sparse matrix that are not 0."""
    entries = matrix.tocsr(copy=True).tocoo()
    filled = entries.data != 0
    return np.stack([entries.row[filled], entries.col[filled]], axis=1).astype(np.int64), entries.data[filled]


def buttons_in(matrix: Any) -> list[list[int]]:
    places, values = _entries(matrix)
    if (values != 1).any():
        raise InputError("found a matrix of buttons with other values than 0 and 1, expected a 1 for each tile turned")
    buttons: list[list[int]] = [[] for _ in range(matrix.shape[1])]
    for tile, button in places.tolist():
        buttons[button].append(tile)
    return buttons


def _from_networkx(graph: Any, options: dict[str, Any]) -> Graph:
    labels = list(graph.nodes)
    number = {label: index for index, label in enumerate(labels)}
    edges = np.array([(number[one], number[other]) for one, other in graph.edges()], dtype=np.int64).reshape(-1, 2)
    if any("weight" in data for data in graph.nodes.values()):
        if options.get("weights") is not None:
            raise InputError("found nodes with a 'weight' and the keyword weights, expected one of them")
        options = {**options, "weights": [data.get("weight", 1) for data in graph.nodes.values()]}
    if isinstance(locked := options.get("locked"), Set):
        if strangers := locked - number.keys():
            raise InputError(f"found {next(iter(strangers))!r} in locked, expected a node of the graph")
        options = {**options, "locked": [label in locked for label in labels]}
    return Graph(len(labels), edges, labels, options)


def graph_in(board: Any, is_taps: bool, options: dict[str, Any]) -> Graph | None:
    """None if the board is no graph. A conflict has no direction, but a tap would have."""
    if hasattr(board, "is_directed"):
        is_directed, graph = board.is_directed(), _from_networkx(board, options)
    elif hasattr(board, "tocsr"):
        if len(board.shape) != 2 or board.shape[0] != board.shape[1]:
            raise InputError(f"found a sparse matrix of shape {board.shape}, expected a square one with the edges")
        pattern = board.tocsr() != 0
        is_directed, graph = (pattern != pattern.T).nnz > 0, Graph(board.shape[0], _entries(board)[0], None, options)
    else:
        return None
    if is_taps and is_directed:
        raise InputError("found a directed graph, expected an undirected one, or buttons")
    return graph


def column_names(board: object) -> list[str]:
    """Of a DataFrame whose columns have names, in small letters."""
    names = list(getattr(board, "columns", ())) if hasattr(board, "to_csv") else []
    return [str(name).lower() for name in names] if any(isinstance(name, str) for name in names) else []
