"""Finds the fewest moves on a board and proves it.

`fewest.taps` is Lights Out. `fewest.removals` is the fewest chess pieces to remove so that none attacks another, which
is to find a maximum independent set.

>>> import fewest
>>> fewest.taps.solve("...XX").count
1
"""

from . import removals, taps
from ._errors import InputError, InputWarning, ProofError
from ._inputs import Board, Level
from ._progress import Progress
from ._results import Finding, Optima, Result

__all__ = [
    "Board",
    "Finding",
    "InputError",
    "InputWarning",
    "Level",
    "Optima",
    "Progress",
    "ProofError",
    "Result",
    "removals",
    "taps",
]
