"""The one way into R. It starts on first use, so everything else works without it."""

import os
import sys
import threading
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from clustval.errors import ClustvalError, InputError, MissingRError

HOW_TO_GET_R = (
    "`conda install -c conda-forge r-base r-mclust rpy2` provides them, as does ./run in a clone"
)


def require_r(purpose: str = "mclust") -> Any:
    """Start R with mclust attached and return rpy2's low-level interface."""
    if threading.current_thread() is not threading.main_thread():
        raise ClustvalError(f"{purpose} runs in R, which only the main thread can call.")
    try:
        return _start()
    except Exception as error:  # rpy2 fails in many ways when R is absent
        cause = (str(error).strip() or type(error).__name__).splitlines()[0]
        raise MissingRError(
            f"{purpose} needs R, its package mclust, and rpy2 ({cause}); {HOW_TO_GET_R}."
        ) from None


def call_r(source: str, *arguments: Any, purpose: str) -> Any:
    """Call the R function that `source` evaluates to, with arrays, strings and numbers."""
    r = require_r(purpose)
    try:
        return _compile(source)(*(_to_r(r, argument) for argument in arguments))
    except r.embedded.RRuntimeError as error:
        raise InputError(f"{purpose} failed in R: {' '.join(str(error).split())}") from None


def r_versions() -> dict[str, str]:
    """Give the versions of R and mclust."""
    source = 'function() c(format(getRversion()), format(packageVersion("mclust")))'
    return dict(zip(("R", "mclust"), call_r(source, purpose="mclust"), strict=True))


@cache
def _start() -> Any:
    # rpy2 does not look beside Python, where conda puts R.
    bundled = Path(sys.prefix, "lib", "R")
    if bundled.is_dir():
        os.environ["R_HOME"] = str(bundled)
        os.environ["R_LIBS_USER"] = os.environ["R_LIBS"] = str(bundled / "library")
        os.environ["R_ENVIRON_USER"] = os.devnull
    os.environ["R_PROFILE_USER"] = os.devnull
    from rpy2 import rinterface
    from rpy2.rinterface_lib import callbacks

    callbacks.consolewrite_warnerror = lambda s: None  # errors come back as exceptions
    rinterface.initr()
    rinterface.evalr("suppressPackageStartupMessages(library(mclust))")
    return rinterface


@cache
def _compile(source: str) -> Any:
    return _start().evalr(f"local({{{source}}})")


def _to_r(r: Any, value: Any) -> Any:
    array = np.asarray(value)
    if array.dtype.kind == "U":
        return r.StrSexpVector(array.ravel().tolist())
    vector = r.FloatSexpVector.from_memoryview(memoryview(array.astype(float).ravel("F")))
    if array.ndim == 2:
        vector.do_slot_assign("dim", r.IntSexpVector(array.shape))
    return vector
