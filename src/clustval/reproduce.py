"""Run the workflow that comes with the package, from anywhere."""

import os
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

from clustval.errors import ClustvalError
from clustval.pipeline.locations import ROOT

_CONFIG_FLAGS = ("--configfile", "--configfiles")
_SHIPPED_PROFILES = ROOT / "profiles"


def reproduce(out: Path, paper: bool, flags: list[str]) -> int:
    """Run Snakemake in the folder `out`, passing `flags` on; give its exit status."""
    if find_spec("snakemake") is None:
        raise ClustvalError(
            "reproduce needs Snakemake; install clustval with its extra, as in "
            'pip install ".[workflow]" in a clone.'
        )
    command = [sys.executable, "-m", "snakemake", *snakemake_arguments(out, paper, flags)]
    return subprocess.run(command, env=os.environ | {"PWD": str(Path.cwd())}).returncode


def snakemake_arguments(out: Path, paper: bool, flags: list[str]) -> list[str]:
    """Add the workflow, the folder and the shipped overlays to the user's flags."""
    overlays = ["paper"] * paper + ["without_r"] * ("--without-r" in flags)
    files = [str(ROOT / "config" / f"{name}.yaml") for name in overlays]
    rest = [part for flag in flags if flag != "--without-r" for part in _split(flag)]
    for place, flag in enumerate(rest[:-1]):
        name = rest[place + 1]
        if flag == "--profile" and not Path(name).exists() and (_SHIPPED_PROFILES / name).is_dir():
            rest[place + 1] = str(_SHIPPED_PROFILES / name)
    # Snakemake heeds only its last --configfile, so ours go in front of the user's own files.
    given = [place for place, flag in enumerate(rest) if flag in _CONFIG_FLAGS]
    if given:
        rest[given[-1] + 1 : given[-1] + 1] = files
    elif files:
        rest += ["--configfile", *files]
    workflow = ["--snakefile", str(ROOT / "workflow/Snakefile"), "--directory", str(out)]
    return ["--cores", "all", *workflow, *rest]


def _split(flag: str) -> list[str]:
    return flag.split("=", 1) if flag.startswith(("--configfile", "--profile=")) else [flag]
