#!/usr/bin/env bash
# The Snakefile exports both variables. Jobs use the very copy of clustval that planned them.
set -euo pipefail
sed '/^# Tests/,$d' "$CLUSTVAL_ROOT/envs/requirements.txt" >"$CONDA_PREFIX/requirements.txt"
"$CONDA_PREFIX/bin/python" -m pip install --quiet -r "$CONDA_PREFIX/requirements.txt"
ln -s "$CLUSTVAL_PACKAGE" "$("$CONDA_PREFIX/bin/python" -c 'import site; print(site.getsitepackages()[0])')"
