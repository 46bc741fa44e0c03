"""Split a run of numbered data sets into jobs."""

from collections.abc import Iterable


def plan_shards(count: int, size: int, finished: Iterable[str] = ()) -> list[str]:
    """Cover sets 0 to count - 1 with shards named `start-stop`, using finished ones where they fit.

    >>> plan_shards(120, 50, finished=["0-10"])
    ['0-10', '10-50', '50-100', '100-120']
    """
    stops: dict[int, int] = {}
    for shard in sorted(map(sets_in, finished), key=len):
        if shard.stop <= count:
            stops[shard.start] = shard.stop
    names, start = [], 0
    while start < count:
        limits = [count, (start // size + 1) * size, *(later for later in stops if later > start)]
        stop = stops.get(start, min(limits))
        names.append(f"{start}-{stop}")
        start = stop
    return names


def sets_in(shard: str) -> range:
    """Give the numbers of a shard's data sets."""
    start, stop = shard.split("-")
    return range(int(start), int(stop))
