"""From the outcomes of a claim's parts to its verdict."""

from dataclasses import dataclass

from clustval.intervals import Interval

HOLDS = "holds"
IN_PART = "holds in part"
FAILS = "does not hold"
TOO_FEW = "too few data sets to tell"
NOT_RUN = "not run"
VERDICTS = (HOLDS, IN_PART, FAILS, TOO_FEW, NOT_RUN)


@dataclass(frozen=True)
class Part:
    """One checkable piece of a claim; `holds` is None while the data leave it open."""

    label: str
    ours: str
    holds: bool | None


def verdict(parts: list[Part]) -> str:
    """One failed part refutes the claim as stated; one open part keeps it from holding."""
    outcomes = {None if part.holds is None else bool(part.holds) for part in parts}
    if False in outcomes:
        return IN_PART if True in outcomes else FAILS
    return HOLDS if outcomes == {True} else TOO_FEW


def is_positive(label: str, estimate: float, interval: Interval, negligible: float) -> Part:
    """Judge a difference: it holds if surely above 0, and fails if surely below `negligible`."""
    low, high = interval
    holds = True if low > 0 else False if high < negligible else None
    return Part(label, f"{estimate:+.3f} ({low:+.3f} to {high:+.3f})", holds)
