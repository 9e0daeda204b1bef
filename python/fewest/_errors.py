"""What is raised, and what is warned of."""

import warnings


class InputError(ValueError):
    """A board or an option that cannot be read. For text, `line` and `column` count from 1; otherwise they are None."""

    def __init__(self, message: str, line: int | None = None, column: int | None = None) -> None:
        super().__init__(message)
        self.line = line
        self.column = column


class InputWarning(UserWarning):
    """Something in the input was dropped or is doubtful, such as a misspelt key."""


class ProofError(RuntimeError):
    """No certificate could be made. The message says why."""


def warn_of(line: int, note: str) -> None:
    warnings.warn(f"line {line}: {note}", InputWarning, stacklevel=4)
