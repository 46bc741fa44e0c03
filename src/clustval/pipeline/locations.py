"""Where the workflow and its resources are."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parent.parent

# A wheel carries workflow/, config/, profiles/ and resources/ inside the package.
ROOT = PACKAGE / "bundle" if (PACKAGE / "bundle").is_dir() else PACKAGE.parent.parent
