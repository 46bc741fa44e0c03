"""The choices that preparation makes, each of which a user can override."""

from dataclasses import dataclass
from typing import Literal, get_args

from clustval.errors import InputError

Objects = Literal["genes", "samples"]
Scale = Literal["auto", "counts", "intensities", "ratios", "log"]

TOP_GENES_FOR_SAMPLES = 1000


@dataclass(frozen=True)
class Preparation:
    """How to prepare a matrix. None leaves a choice to the kind of objects."""

    objects: Objects = "genes"
    scale: Scale = "auto"
    normalise: bool = True
    min_count: int = 10
    max_missing: float = 0.25
    top_genes: int | None = None  # 0 keeps all
    standardise: bool = True

    def __post_init__(self) -> None:
        for name, choices in (("objects", get_args(Objects)), ("scale", get_args(Scale))):
            if getattr(self, name) not in choices:
                raise InputError(
                    f"--{name} must be one of {', '.join(choices)}, not {getattr(self, name)!r}."
                )
        if not 0 <= self.max_missing < 1:
            raise InputError(f"--max-missing is a share, such as 0.25, not {self.max_missing}.")
        if self.top_genes is not None and self.top_genes != 0 and self.top_genes < 4:
            raise InputError(f"--top-genes must be 4 or more (0 keeps all), not {self.top_genes}.")

    @property
    def most_genes(self) -> int | None:
        """How many of the most variable genes to keep, or None for all."""
        if self.top_genes is None and self.objects == "samples":
            return TOP_GENES_FOR_SAMPLES
        return self.top_genes or None

    @property
    def by_shape(self) -> bool:
        """Whether objects are compared by the shape of their profiles alone."""
        return self.objects == "genes" and self.standardise

    @property
    def compared_as(self) -> Objects:
        """The kind of objects for `recommend`: genes compared by value count as samples."""
        return "genes" if self.by_shape else "samples"
