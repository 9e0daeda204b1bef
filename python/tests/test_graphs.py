"""Graphs and positions come in the caller's types, and the set that stays goes back in them."""

import itertools
import pickle
from typing import Any

import networkx as nx
import numpy as np
import pandas as pd
import pytest
from scipy import sparse

import fewest


def heaviest(graph: Any) -> float:
    subsets = (nodes for size in range(len(graph) + 1) for nodes in itertools.combinations(graph, size))
    free = (nodes for nodes in subsets if not any(graph.has_edge(*pair) for pair in itertools.combinations(nodes, 2)))
    return float(max(sum(graph.nodes[node].get("weight", 1) for node in nodes) for nodes in free))


@pytest.mark.parametrize("seed", range(5))
def test_networkx_and_scipy_agree_with_brute_force(seed: int) -> None:
    graph = nx.relabel_nodes(nx.gnp_random_graph(9, 0.4, seed=seed), lambda node: ("mast", node))
    mask = fewest.removals.solve(nx.to_scipy_sparse_array(graph)).stays
    assert isinstance(mask, np.ndarray) and mask.shape == (9,) and mask.sum() == heaviest(graph)
    weights = np.random.default_rng(seed).random(9).round(3)
    nx.set_node_attributes(graph, dict(zip(graph, weights, strict=True)), "weight")
    result = pickle.loads(pickle.dumps(fewest.removals.solve(graph)))
    assert result.kept_weight == pytest.approx(heaviest(graph))
    assert graph.subgraph(result.stays).number_of_edges() == 0
    assert sum(graph.nodes[node]["weight"] for node in result.stays) == pytest.approx(result.kept_weight)
    assert fewest.removals.check([graph], [result])[0].verdict == "right"


def test_labels_may_be_locked_and_tapped() -> None:
    path = nx.path_graph("abc")
    assert fewest.removals.solve(path, locked={"b"}).stays == ["b"]
    assert fewest.removals.solve(path, locked={"a", "b"}).status == "unsolvable"
    assert fewest.removals.solve(path)._repr_svg_() is None
    lamps = fewest.taps.solve(path)
    assert (lamps.labels, lamps.to_dict()["solution"]) == (["a", "b", "c"], [".X."])
    for graph, words in ((nx.DiGraph([(0, 1)]), "directed"), (nx.Graph([(0, 0)]), "two different vertices")):
        with pytest.raises(fewest.InputError, match=words):
            fewest.taps.solve(graph)


def test_positions_are_an_array_or_named_columns() -> None:
    table = pd.DataFrame({"weight": [1.5, 2.5, 1.5], "y": [0.0, 0.5, 0.0], "x": [0.0, 5.4, 10.8]})
    for result in (
        fewest.removals.solve(table, radius=5.5),
        fewest.removals.solve(table[["x", "y", "weight"]].to_numpy(), points=True, radius=5.5),
        fewest.removals.solve({"points": np.c_[table.x, table.y, table.y]}, radius=5.5, weights=table.weight),
    ):
        assert (result.kept_weight, list(np.asarray(result.stays).ravel())) == (3, [True, False, True])
    mask = fewest.removals.solve(np.array([[1, 1, 1], [0, 0, 0]]), piece="K").stays
    np.testing.assert_array_equal(mask, [[True, False, True], [False] * 3])


def test_counts_are_numbers_in_a_table() -> None:
    results = [fewest.removals.optima(nx.path_graph(size), within="all", marginals=True) for size in (2, 3)]
    assert pd.DataFrame(result.to_dict() for result in results).optima.tolist() == [[2, 1], [1, 3, 1]]
    np.testing.assert_array_equal(results[0].marginals, [0.5, 0.5])


def test_buttons_may_be_a_sparse_matrix() -> None:
    checks = sparse.csr_array(np.array([[1, 1, 0], [0, 1, 1]]))
    np.testing.assert_array_equal(fewest.taps.solve(np.array([1, 1]), buttons=checks).solution, [[False, True, False]])
    with pytest.raises(fewest.InputError, match="2 tiles"):
        fewest.taps.solve(np.array([1, 1, 0]), buttons=checks)
