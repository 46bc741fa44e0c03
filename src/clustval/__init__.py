"""How many clusters does this noisy gene-expression matrix have?"""

from importlib import import_module
from typing import Any

__version__ = "0.1.0.dev0"

# Loaded on first use: every cluster job imports this package, and most need little of it.
_HOMES = {
    "ClustvalError": "errors",
    "InputError": "errors",
    "Geometry": "geometry",
    "read_expression": "read",
    "cluster": "algorithms",
    "bicopam": "consensus",
    "score": "indices",
    "best_k": "indices",
    "index_score": "indices",
    "gpv_score": "indices",
    "gpv_bounds": "indices",
    "adjusted_fom": "fom",
    "recommend": "recommendation",
    "AutoCluster": "recommendation.estimator",
}
__all__ = list(_HOMES)


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'clustval' has no attribute {name!r}")
    return getattr(import_module(f"clustval.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
