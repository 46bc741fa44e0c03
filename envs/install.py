"""Install a conda environment file without conda: install.py SPEC PREFIX."""

import asyncio
import fcntl
import os
import shlex
import subprocess
import sys
from pathlib import Path

import rattler
import yaml


async def install(spec: Path, prefix: Path) -> None:
    environment = yaml.safe_load(spec.read_text())
    packages = [entry for entry in environment["dependencies"] if isinstance(entry, str)]
    records = await rattler.solve(
        environment["channels"], packages, virtual_packages=rattler.VirtualPackage.detect()
    )
    await rattler.install(records, target_prefix=prefix, show_progress=False)
    for entry in environment["dependencies"]:
        if isinstance(entry, dict):
            # -I, so that pip takes no library on the caller's path as already installed.
            pip = [prefix / "bin/python", "-I", "-m", "pip", "install", "--quiet"]
            arguments = shlex.split(" ".join(entry["pip"]))
            subprocess.run([*pip, *arguments], cwd=spec.parent, check=True)


if __name__ == "__main__":
    with Path(sys.argv[2] + ".lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)  # a second ./run waits for the first
        asyncio.run(install(Path(sys.argv[1]).resolve(), Path(sys.argv[2]).resolve()))
    # rattler's worker threads can crash the interpreter while it shuts down.
    os._exit(0)
