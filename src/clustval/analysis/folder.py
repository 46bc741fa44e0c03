"""The output folder: all of a run's files arrive together, and only ours are ever replaced."""

import hashlib
import json
import os
import signal
import tempfile
import threading
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from clustval.errors import ClustvalError

LEDGER = ".clustval-files.json"  # the checksums by which we know our own files


def check_folder(out: Path, names: Iterable[str]) -> dict[str, list[str]]:
    """Refuse a folder where writing `names` would destroy a file that we did not write."""
    with _explained(out):
        ledger = _read_ledger(out)
        for name in names:
            path = out / name
            folder = next(parent for parent in path.absolute().parents if os.path.lexists(parent))
            if not folder.is_dir() or not os.access(folder, os.W_OK | os.X_OK):
                raise ClustvalError(f"{folder} is not a folder to write in; choose another --out.")
            if os.path.lexists(path) and (
                path.is_symlink()
                or not path.is_file()
                or _checksum(path) not in ledger.get(name, ())
            ):
                raise _not_ours(path)
        return ledger


def publish(out: Path, files: Mapping[str, bytes]) -> None:
    """Write the files aside, then move them into place; on any failure, move the old ones back."""
    ledger = check_folder(out, files)
    new = {name: hashlib.sha256(content).hexdigest() for name, content in files.items()}
    # The old checksums stay until the next run, in case this one is killed among its moves.
    entries = {name: [new[name], *ledger.get(name, ())][:3] for name in files}
    everything = {LEDGER: json.dumps(entries, indent=1).encode(), **files}
    with _explained(out), _signals_deferred():
        out.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=out, prefix=".clustval-") as aside:
            moves = []
            for place, (name, content) in enumerate(everything.items()):
                staged = Path(aside, f"new{place}")
                staged.write_bytes(content)
                (out / name).parent.mkdir(exist_ok=True)
                if (out / name).exists():
                    moves.append((out / name, Path(aside, f"old{place}")))
                moves.append((staged, out / name))
            _move_all(moves)


def _move_all(moves: list[tuple[Path, Path]]) -> None:
    done = []
    try:
        for source, target in moves:
            source.replace(target)
            done.append((source, target))
    except BaseException:
        for source, target in reversed(done):
            target.replace(source)
        raise


def _read_ledger(out: Path) -> dict[str, list[str]]:
    path = out / LEDGER
    if not os.path.lexists(path):
        return {}
    try:
        return {name: list(sums) for name, sums in json.loads(path.read_bytes()).items()}
    except (ValueError, AttributeError, TypeError):
        raise _not_ours(path) from None


def _not_ours(path: Path) -> ClustvalError:
    return ClustvalError(
        f"{path} was not written by clustval, or has been edited since, so it will not be "
        "overwritten; move it, or choose another --out."
    )


def _checksum(path: Path) -> str:
    with path.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()


@contextmanager
def _explained(out: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise ClustvalError(
            f"Cannot write to {out} ({error.strerror}); close any file that is open there, make "
            "room, or choose another --out."
        ) from None


@contextmanager
def _signals_deferred() -> Iterator[None]:
    """Let Ctrl-C or a scheduler's stop take effect only once the folder is whole."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    caught: list[int] = []
    names = [name for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)]
    handlers = {
        number: signal.signal(number, lambda number, frame: caught.append(number))
        for number in (getattr(signal, name) for name in names)
    }
    try:
        yield
    finally:
        for number, handler in handlers.items():
            signal.signal(number, signal.SIG_DFL if handler is None else handler)
        for number in caught:
            signal.raise_signal(number)
