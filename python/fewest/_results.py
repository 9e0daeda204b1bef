"""What the searches return."""

import json
import os
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property
from pathlib import Path
from typing import Any, Generic, Literal, TypeVar

from numpy.typing import NDArray

from . import _core
from ._errors import ProofError
from ._inputs import Level, request_of
from ._pictures import png_of, save_picture

_Value = TypeVar("_Value")
_MOST_SQUARES_IN_A_NOTEBOOK_SVG = 2500


class _Key(Generic[_Value]):
    """An attribute that is a key of the result's JSON, or None if the result lacks it."""

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __get__(self, result: "Result | None", owner: type | None = None) -> _Value:
        value: _Value = self if result is None else result._keys.get(self._name)  # type: ignore[assignment]
        return value


class Result:
    """The keys of `fewest --json` as attributes. Those that do not apply are None.

    `status` is "optimal", "unsolvable" or "stopped". Only "optimal" says that `count`, or under weights `cost`, is the
    minimum.
    """

    lower_bound = _Key[int | None]()
    cost = _Key[int | None]()
    cost_bound = _Key[int | None]()
    kept = _Key[int | None]()
    kept_weight = _Key[int | None]()
    stop_reason = _Key[str | None]()
    name = _Key[str | None]()
    rows = _Key[int]()
    columns = _Key[int]()

    def __init__(self, answer: _core.Answer) -> None:
        self._answer = answer

    # These two are asked for most, and need no JSON.
    @property
    def status(self) -> Literal["optimal", "unsolvable", "stopped"]:
        return self._answer.status

    @property
    def count(self) -> int | None:
        return None if self._answer.status == "unsolvable" else self._answer.count

    @cached_property
    def _keys(self) -> dict[str, Any]:
        keys: dict[str, Any] = json.loads(self._answer.json())
        return keys

    @cached_property
    def solution(self) -> NDArray[Any] | None:
        """True for each tap or removal; with more than two colours, the number of taps on each tile."""
        return None if self.status == "unsolvable" else self._answer.marks()

    @cached_property
    def witness(self) -> NDArray[Any] | None:
        """The tiles that prove a board unsolvable; with more than two colours, a digit for each."""
        return self._answer.marks() if self.status == "unsolvable" else None

    @property
    def level(self) -> Level:
        """The board that was solved, with all its rules."""
        level: Level = json.loads(self._answer.level.json())
        return level

    def to_dict(self) -> dict[str, Any]:
        """What `fewest --json` prints."""
        return dict(self._keys)

    def show(self, *, hide_solution: bool = False, width: int = 80) -> str:
        """The board and its solution as text, as `--show` draws them."""
        return self._answer.level.text(None if hide_solution else self._answer, width)

    def save_picture(self, file: str | os.PathLike[str], *, hide_solution: bool = False) -> None:
        """Writes an .svg or .png."""
        save_picture(file, self._answer.level, None if hide_solution else self._answer)

    def save_proof(self, name: str | os.PathLike[str], **limits: Any) -> None:
        """Writes NAME.opb and NAME.pbp for VeriPB, within `time_limit` and `memory_limit`, or raises ProofError."""
        certificate = request_of(True, limits).certify(self._answer)
        if not certificate.proof:
            raise ProofError(certificate.obstacle)
        Path(f"{os.fspath(name)}.opb").write_text(certificate.model)
        Path(f"{os.fspath(name)}.pbp").write_text(certificate.proof)

    def __str__(self) -> str:
        return self._answer.line()

    def __repr__(self) -> str:
        hidden = ("board", "solution", "witness", "solutions")
        shown = (
            f"{key}={getattr(self, key, value)!r}"
            for key, value in self._keys.items()
            if key not in hidden and value is not None
        )
        return f"{type(self).__name__}({', '.join(shown)})"

    def __getstate__(self) -> dict[str, Any]:
        return {**self.__dict__, "_keys": self._keys, "solution": self.solution, "witness": self.witness}

    def _repr_svg_(self) -> str | None:
        small = self.rows * self.columns <= _MOST_SQUARES_IN_A_NOTEBOOK_SVG
        return self._answer.level.svg(self._answer) if small else None

    def _repr_png_(self) -> bytes | None:
        medium = _MOST_SQUARES_IN_A_NOTEBOOK_SVG < self.rows * self.columns <= 2400 * 2400
        return png_of(self._answer.level, self._answer) if medium else None


class Optima(Result):
    """A result with the count of its best solutions.

    `optima` holds the number of solutions at the minimum, at one more, and so on; it is None if a limit stopped the
    count. `solutions` holds those that were listed or drawn.
    """

    def __init__(self, answer: _core.Answer, text: str, solutions: list[NDArray[Any]]) -> None:
        super().__init__(answer)
        self._keys = json.loads(text)
        counts = self._keys["optima"]
        self.optima: list[int] | None = None if counts is None else [whole_number(count) for count in counts]
        self.solutions = solutions


@dataclass(frozen=True)
class Finding:
    """The verdict of `check` on one level, counted from 1. `message` is empty if the claim is right."""

    board: int | None
    name: str | None
    verdict: Literal["right", "wrong", "undecided"]
    message: str
    only_replayed: bool


def whole_number(digits: str) -> int:
    """Unlike `int`, this takes any number of digits."""
    return int(Decimal(digits))
