"""Every kind of board reaches the library unchanged, and what is no board is a clear error."""

import io
from pathlib import Path
from typing import Any

import numpy as np
import pytest
from PIL import Image

import fewest
from fewest import _core, _options

TILES = np.array([[1, 0, 1, 1], [0, 1, 0, 0], [1, 1, 0, 1]])
ROWS = ["X.XX", ".X..", "XX.X"]


def grid_of(board: fewest.Board, **options: Any) -> list[str]:
    return list(fewest.taps.solve(board, **options).level["grid"])


@pytest.mark.parametrize(
    "board",
    [
        "X.XX/.X../XX.X",
        b"1011\n0100\n1101\n",
        ROWS,
        TILES.tolist(),
        list(TILES),
        {"grid": TILES},
        np.array([list(row) for row in ROWS]),
    ],
)
def test_forms(board: fewest.Board) -> None:
    assert grid_of(board) == ROWS


@pytest.mark.parametrize("kind", ["?", "i1", "u1", "i2", "u2", "i4", "u4", "i8", "u8", ">i4", "f2", "f4", "f8"])
def test_any_type_and_strides(kind: str) -> None:
    array = TILES.astype(kind)
    record = np.zeros(array.shape, dtype=[("pad", "u1"), ("tile", kind)])
    record["tile"] = array
    for view in (
        array,
        np.asfortranarray(array),
        array[::-1, ::-1].copy()[::-1, ::-1],
        array.repeat(3, 1)[:, ::3],
        record["tile"],
    ):
        assert grid_of(view) == ROWS
    assert grid_of(np.broadcast_to(array[0], (2, 4))) == [ROWS[0]] * 2


def test_a_wide_array_keeps_every_cell() -> None:
    mask = np.random.default_rng(1).random((70, 131)) < 0.5
    for array in (mask, mask.T):
        np.testing.assert_array_equal(fewest.taps.solve(array, pattern="X").solution, array)


def test_masked_cells_are_holes() -> None:
    assert grid_of(np.ma.array([[1, 0, 1]], mask=[[False, True, False]])) == ["X_X"]


def test_a_flat_board_needs_a_size() -> None:
    assert grid_of(TILES.ravel(), size=(3, 4)) == ROWS
    with pytest.raises(fewest.InputError, match="--size"):
        grid_of(TILES.ravel().tolist())


@pytest.mark.parametrize(
    ("board", "words"),
    [
        (np.zeros(4), "shape"),
        (np.zeros((2, 2, 2)), "shape"),
        (np.zeros((0, 3)), "0x3"),
        (np.array([[0, np.nan]]), r"NaN.*\[0, 1\]"),
        (np.array([[0.5]]), "stray"),
        (np.array([[-1]]), "stray"),
        (np.array([[255]], dtype=np.uint8), "stray"),
        (np.array([[256]]), "stray"),
        (np.array([[0, 2]]), "colours"),
        (np.array([[1j]]), "complex"),
        ([[0, float("nan")]], "NaN"),
        ([[0, 1], [1]], "^found a row of 1 cell"),
        ({"cells": ["X"]}, "keys"),
        ({}, "expected"),
        (None, "rows"),
        ("X.\nX?", "2:2: "),
    ],
)
def test_bad_boards(board: Any, words: str) -> None:
    with pytest.raises(fewest.InputError, match=words):
        fewest.taps.solve(board)


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"warp": True}, "warp"),
        ({"radius": 2}, "radius"),
        ({"colours": 11}, "10"),
        ({"threads": 0}, "threads"),
        ({"time_limit": -1}, "from 0 up"),
        ({"weights": [[1, -2.5]]}, "-2.5"),
        ({"weights": [[1, np.nan]]}, "no number"),
        ({"weights": [[1], [2, 3]]}, "weights"),
        ({"weights": np.ones((2, 2))}, "2x2"),
        ({"wrap": False}, "agree"),
    ],
)
def test_bad_options(options: dict[str, Any], words: str) -> None:
    with pytest.raises(ValueError, match=words):
        fewest.taps.solve({"grid": ["XX"], "wrap": True}, **options)


def test_an_error_in_text_has_its_place() -> None:
    with pytest.raises(fewest.InputError) as caught:
        fewest.removals.solve("K.K\nK?K")
    assert (caught.value.line, caught.value.column) == (2, 2)


def test_a_misspelt_key_is_an_error_and_another_a_warning() -> None:
    with pytest.raises(fewest.InputError, match="warp"):
        fewest.taps.solve({"grid": ["X"], "warp": True})
    with pytest.warns(fewest.InputWarning, match="author"):
        fewest.taps.solve({"grid": ["X"], "author": "A. Maker", "warp": True}, ignore=["warp"])


def test_the_typed_keywords_are_the_librarys_options() -> None:
    for is_taps, prefix, positional in ((True, "Taps", {"to"}), (False, "Removals", {"to", "pieces"})):
        kinds = [getattr(_options, prefix + name) for name in ("Counting", "Checking", "Making")]
        typed = {name for kind in kinds for name in kind.__optional_keys__} - {"colors"}
        assert typed | positional == set(_core.option_names(is_taps))


def test_a_png_is_read_as_the_command_reads_it(tmp_path: Path) -> None:
    picture = Image.fromarray(TILES == 0)
    picture.save(tmp_path / "board.png")
    assert grid_of(tmp_path / "board.png") == ROWS
    assert [level["grid"] for level in fewest.taps.read(tmp_path / "board.png")] == [ROWS]
    assert grid_of(np.asarray(picture)) == [".X..", "X.XX", "..X."]


def test_an_infinite_time_limit_is_none() -> None:
    assert fewest.taps.solve("...XX", time_limit=np.inf).count == 1


def test_read_streams_levels_from_names_and_open_files(tmp_path: Path) -> None:
    text = '{"levels": [{"name": "Été", "cells": ["012"], "colors": 3, "par": 2},\n{"cells": ["?"]}]}'
    pack = tmp_path / "pack.json"
    pack.write_text(text, encoding="utf-16")
    for file in (pack, str(pack), io.StringIO(text), io.BytesIO(text.encode())):
        levels = fewest.taps.read(file, keys={"grid": "cells"})
        assert next(levels) == {"name": "Été", "grid": ["012"], "colours": 3, "par": 2}
        with pytest.raises(fewest.InputError, match=r"^2:"):
            next(levels)
