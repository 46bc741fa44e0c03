"""Digests of source code, so that a rule reruns exactly when the code behind it changes."""

import ast
import hashlib
from functools import cache
from pathlib import Path

from clustval.pipeline.locations import PACKAGE


@cache
def digest(*modules: str) -> str:
    """Hash these modules or subpackages of clustval, with all that they import from it.

    Comments, docstrings and layout do not count.
    """
    waiting = set()
    for module in modules:
        folder = PACKAGE.joinpath(*module.split("."))
        waiting |= set(folder.rglob("*.*")) if folder.is_dir() else {folder.with_suffix(".py")}
    hashes: dict[Path, bytes] = {}
    while waiting:
        path = waiting.pop()
        if path not in hashes and "__pycache__" not in path.parts:
            hashes[path], needed = _read(path)
            waiting |= needed
    return hashlib.sha256(b"".join(sorted(hashes.values()))).hexdigest()[:16]


@cache
def _read(path: Path) -> tuple[bytes, frozenset[Path]]:
    """Give a file's hash, and the files that it needs."""
    if path.suffix != ".py":
        return hashlib.sha256(path.read_bytes()).digest(), frozenset()
    tree = ast.parse(path.read_bytes())
    needed = set(path.parent.glob(f"{path.stem}.*"))  # its R code or template
    for node in ast.walk(tree):
        if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
            node.value.value = None
        elif isinstance(node, ast.ImportFrom) and (node.module or "").startswith("clustval"):
            source = PACKAGE.joinpath(*str(node.module).split(".")[1:])
            named = [source / f"{alias.name}.py" for alias in node.names]
            files = [source.with_suffix(".py"), source / "__init__.py", *named]
            needed |= {file for file in files if file.is_file()}
    return hashlib.sha256(ast.dump(tree).encode()).digest(), frozenset(needed)
