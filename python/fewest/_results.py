"""What the searches return."""

import json
import os
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property
from typing import TYPE_CHECKING, Any, Generic, Literal, TypeVar

import numpy as np
from numpy.typing import NDArray

from . import _core
from ._errors import ProofError
from ._inputs import Level, request_of
from ._options import Limits
from ._pictures import png_of, save_picture

if TYPE_CHECKING:
    from typing_extensions import Unpack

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
    cost = _Key[float | None]()
    cost_bound = _Key[float | None]()
    tolerance = _Key[float | None]()
    kept = _Key[int | None]()
    kept_weight = _Key[float | None]()
    stop_reason = _Key[str | None]()
    name = _Key[str | None]()
    rows = _Key[int]()
    columns = _Key[int]()

    def __init__(self, answer: _core.Answer, labels: list[Any] | None = None) -> None:
        self._answer = answer
        self._labels = labels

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
    def labels(self) -> list[Any] | None:
        """The names of a graph's vertices, in the order of `solution`."""
        labels: list[Any] | None = self.__dict__.get("_labels") or self._keys.get("labels")
        return labels

    @cached_property
    def stays(self) -> NDArray[Any] | list[Any] | None:
        """For removals, what is kept: the labels if there are any, else True for each square, point or vertex."""
        mask = self._answer.stays()
        return mask if mask is None or not self.labels else [self.labels[index] for index in np.flatnonzero(mask)]

    @property
    def level(self) -> Level:
        """The board that was solved, with all its rules."""
        level: Level = json.loads(self._answer.level.json())
        return level

    def to_dict(self) -> dict[str, Any]:
        """What `fewest --json` prints, but with counts as numbers."""
        return {**self._keys, **({"optima": self.optima} if isinstance(self, Optima) else {})}

    def show(self, *, hide_solution: bool = False, width: int = 80) -> str:
        """The board and its solution as text, as `--show` draws them."""
        return self._answer.level.text(None if hide_solution else self._answer, width)

    def save_picture(self, file: str | os.PathLike[str], *, hide_solution: bool = False) -> None:
        """Writes an .svg or .png."""
        save_picture(file, self._answer.level, None if hide_solution else self._answer)

    def save_proof(self, name: str | os.PathLike[str], **limits: "Unpack[Limits]") -> None:
        """Writes NAME.opb and NAME.pbp for VeriPB, within `time_limit` and `memory_limit`, or raises ProofError."""
        certificate = request_of(True, limits).certify(self._answer)
        if not certificate.proof:
            raise ProofError(certificate.obstacle)
        _core.write_file(os.fsencode(name) + b".opb", certificate.model.encode())
        _core.write_file(os.fsencode(name) + b".pbp", certificate.proof.encode())

    def __str__(self) -> str:
        return self._answer.line()

    def __repr__(self) -> str:
        hidden = ("board", "solution", "witness", "solutions", "labels", "marginals")
        shown = (
            f"{key}={getattr(self, key, value)!r}"
            for key, value in self._keys.items()
            if key not in hidden and value is not None
        )
        return f"{type(self).__name__}({', '.join(shown)})"

    def __getstate__(self) -> dict[str, Any]:
        return {
            **self.__dict__,
            "_keys": self._keys,
            "solution": self.solution,
            "witness": self.witness,
            "stays": self.stays,
        }

    def _repr_svg_(self) -> str | None:
        small = self.rows * self.columns <= _MOST_SQUARES_IN_A_NOTEBOOK_SVG
        return self._answer.level.svg(self._answer) if small and self._answer.level.has_picture else None

    def _repr_png_(self) -> bytes | None:
        medium = _MOST_SQUARES_IN_A_NOTEBOOK_SVG < self.rows * self.columns <= 2400 * 2400
        return png_of(self._answer.level, self._answer) if medium and self._answer.level.has_picture else None


class Optima(Result):
    """A result with the count of its best solutions.

    `optima` holds the number of solutions at the minimum, at one more, and so on; it is None if a limit stopped the
    count. `solutions` holds those that were listed or drawn, and `marginals` the share of the best that make each move.
    """

    def __init__(
        self, answer: _core.Answer, text: str, solutions: list[NDArray[Any]], labels: list[Any] | None
    ) -> None:
        super().__init__(answer, labels)
        self._keys = json.loads(text)
        counts = self._keys["optima"]
        self.optima: list[int] | None = None if counts is None else [whole_number(count) for count in counts]
        self.solutions = solutions
        shares = self._keys.get("marginals")
        self.marginals: NDArray[np.float64] | None = None if shares is None else np.array(shares, dtype=np.float64)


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
