"""The table of validity indices. A function joins it through the `index` decorator."""

from collections.abc import Callable
from dataclasses import dataclass

from clustval.indices.partition import Partition

Definition = Callable[[Partition], float]


@dataclass(frozen=True)
class Index:
    title: str
    larger_is_better: bool
    compute: Definition
    needs_sweep: bool = False
    scale_free: bool = True


INDICES: dict[str, Index] = {}


def index(title: str, *, best: str, **traits: bool) -> Callable[[Definition], Definition]:
    """Enter a function of one partition in the table, under the function's name."""

    def enter(compute: Definition) -> Definition:
        INDICES[compute.__name__] = Index(title, best == "max", compute, **traits)
        return compute

    return enter
