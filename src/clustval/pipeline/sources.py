"""Find or fetch the real data's files, and check them."""

import csv
import hashlib
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from clustval.errors import InputError

_TIMEOUT_SECONDS = 30


@dataclass(frozen=True)
class Source:
    name: str
    file: str
    sha256: str
    url: str
    optional: bool
    credit: str

    @property
    def needs_r(self) -> bool:
        return self.file.lower().endswith((".rda", ".rdata"))


def read_sources(path: str | Path) -> dict[str, Source]:
    """Read the table of real data sets."""
    with Path(path).open(encoding="utf-8") as table:
        return {
            row["name"]: Source(**{**row, "optional": row["optional"] == "yes"})  # type: ignore[arg-type]
            for row in csv.DictReader(table, delimiter="\t")
        }


def locate(
    sources: Iterable[Source], mirror: Path | None, downloads: Path, *, download: bool, act: bool
) -> tuple[dict[str, Path], dict[str, str]]:
    """Give the path of each set that can be had, and the reason for each that cannot.

    Only if `act` is anything fetched or checked; otherwise a download is taken to succeed.
    """
    if mirror is not None and not mirror.is_dir():
        raise InputError(f"data_mirror is {mirror}, which is not a folder; correct or unset it.")
    found, missing = {}, {}
    for source in sources:
        fetched = downloads / source.file
        path = mirror / source.file if mirror and (mirror / source.file).is_file() else fetched
        if not (download or path.is_file()):
            where = "data_mirror lacks it" if mirror else "no data_mirror is set"
            missing[source.name] = f"{source.file}: {where}, and download is off"
            continue
        problem = _obtain(source, path, download and path == fetched) if act else None
        if problem is None:
            found[source.name] = path
        elif source.optional:
            missing[source.name] = problem
        else:
            raise InputError(
                f"{problem}. Put a copy of {source.url} in a folder and name that as data_mirror, "
                f"or take {source.name} out of real_data in the config."
            )
    return found, missing


def _obtain(source: Source, path: Path, download: bool) -> str | None:
    """Make sure that `path` holds the right file; if that fails, say why."""
    if path.is_file() and hashlib.sha256(path.read_bytes()).hexdigest() == source.sha256:
        return None
    if not download:
        return f"{path} has the wrong checksum (its SHA-256 should be {source.sha256})"
    import pooch

    try:
        downloader = pooch.HTTPDownloader(timeout=_TIMEOUT_SECONDS)
        pooch.retrieve(source.url, source.sha256, path.name, path.parent, downloader=downloader)
    except OSError as error:  # which the errors of requests are, too
        status = getattr(getattr(error, "response", None), "status_code", None)
        cause = f"HTTP status {status}" if status else type(error).__name__
        return f"{source.file} could not be downloaded ({cause})"
    except ValueError:
        return f"The download of {source.file} has the wrong checksum"
    return None
