"""The software behind a run."""

import platform
from importlib.metadata import version

import pandas as pd

from clustval.errors import MissingRError
from clustval.rbridge import r_versions

_LIBRARIES = ("clustval", "snakemake", "numpy", "scipy", "numba", "pandas", "matplotlib")


def software_versions(needing_r: list[str]) -> pd.DataFrame:
    """List versions; if anything needs R, start it, so that its absence stops the run early."""
    versions = {"Python": platform.python_version()}
    if needing_r:
        try:
            versions |= r_versions() | {"rpy2": version("rpy2")}
        except MissingRError as error:
            raise MissingRError(
                f"{error} To run without R, take {', '.join(needing_r)} out of algorithms and "
                "real_data in the config, or add the shipped config/without_r.yaml to --configfile "
                "(--without-r, for clustval reproduce)."
            ) from None
    versions |= {library: version(library) for library in _LIBRARIES}
    return pd.DataFrame(versions.items(), columns=["software", "version"])
