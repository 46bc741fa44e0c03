"""What a user can choose, from the command line or a row of the data sheet."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from typing import Any, Self

from clustval.algorithms import ALGORITHMS
from clustval.errors import InputError
from clustval.prepare import Preparation

MOST_OBJECTS = 100_000
MOST_CLUSTERS = 50
DEFAULT_ALGORITHMS = ("kmeans", "kmedoids", "som", "hc_complete", "hc_average", "hc_ward")


@dataclass(frozen=True)
class Settings(Preparation):
    """How to read, prepare and cluster a file."""

    sheet: str | None = None
    transpose: bool = False
    k: int | None = None
    max_k: int = 15
    algorithms: tuple[str, ...] = DEFAULT_ALGORITHMS
    seed: int = 0

    def __post_init__(self) -> None:
        super().__post_init__()
        for option, value, least in (("--k", self.k, 1), ("--max-k", self.max_k, 2)):
            if value is not None and value < least:
                raise InputError(f"{option} must be {least} or more, not {value}.")
        if self.seed < 0:
            raise InputError(f"--seed must be 0 or more, not {self.seed}.")
        unknown = [name for name in self.algorithms if name not in ALGORITHMS]
        if unknown or not self.algorithms:
            raise InputError(
                f"Unknown algorithm {(unknown or [''])[0]!r}; choose from {', '.join(ALGORITHMS)}."
            )

    @classmethod
    def from_options(cls, options: Mapping[str, Any]) -> Self:
        """Take the options that are settings and are given; `algorithms` is text, with commas."""
        known = {field.name for field in fields(cls)}
        given = {name: value for name, value in options.items() if name in known}
        given = {name: value for name, value in given.items() if value not in (None, "")}
        if "algorithms" in given:
            given["algorithms"] = _algorithms(given["algorithms"])
        return cls(**given)


def _algorithms(text: str) -> tuple[str, ...]:
    """Read 'kmeans,som', or '+mclust' for the usual ones and MCLUST."""
    names = text.lower().replace("+", " ").replace(",", " ").split()
    usual = DEFAULT_ALGORITHMS if text.lstrip().startswith("+") else ()
    return tuple(dict.fromkeys([*usual, *names]))
