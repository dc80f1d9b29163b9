"""A class and a command with gaps in their docstrings, for the reference's checks to find."""

from typing import Literal


class Scaler:
    """Centres numbers.

    Args:
        kind: The centre to subtract.

    Attributes:
        centre_: The centre that was found.
    """

    def __init__(self, kind: Literal["mean", "median"] = "mean", clip: bool = False) -> None:
        self.kind = kind
        self.clip = clip

    def fit(self, numbers: list[float], weights: list[float] | None = None) -> None:
        """Find the centre.

        Args:
            numbers: The sample.
        """
        self.centre_ = 0.0
        self.scale_ = 1.0

    def reset(self) -> None:
        pass


def scale(table: str, /, *, clip: bool = False) -> None:
    """Centre a table's numbers.

    Args:
        table: The file to read.
    """
