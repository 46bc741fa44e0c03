import signal
from pathlib import Path

import pytest

from clustval import ClustvalError
from clustval.analysis.folder import publish

OLD = {"clusters.tsv": b"old", "figures/a.png": b"old", "report.html": b"old"}
NEW = dict.fromkeys(OLD, b"new")


def contents(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def test_our_files_are_replaced_and_others_left(tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    publish(tmp_path, OLD)
    publish(tmp_path, NEW)
    assert {name: (tmp_path / name).read_bytes() for name in NEW} == NEW
    assert (tmp_path / "notes.txt").read_text() == "mine"


@pytest.mark.parametrize("after_a_run", [False, True])
def test_a_file_that_the_user_wrote_or_edited_is_never_overwritten(tmp_path, after_a_run):
    if after_a_run:
        publish(tmp_path, OLD)
    (tmp_path / "report.html").write_text("mine")
    before = contents(tmp_path)
    with pytest.raises(ClustvalError, match=r"report\.html was not written by clustval"):
        publish(tmp_path, NEW)
    assert contents(tmp_path) == before


def test_a_file_in_place_of_the_folder_is_refused(tmp_path):
    (tmp_path / "out").write_text("mine")
    with pytest.raises(ClustvalError, match="not a folder"):
        publish(tmp_path / "out", NEW)


@pytest.fixture
def at_move(monkeypatch):
    """Have something happen at the nth move of a file."""

    def arrange(nth, event):
        replace, moves = Path.replace, []

        def move(source, target):
            moves.append(source)
            if len(moves) == nth:
                event()
            return replace(source, target)

        monkeypatch.setattr(Path, "replace", move)

    return arrange


@pytest.mark.parametrize("nth", range(1, 9))
def test_a_failure_at_any_move_leaves_the_earlier_output_whole(tmp_path, at_move, nth):
    def locked():
        raise PermissionError(13, "Permission denied")

    publish(tmp_path, OLD)
    before = contents(tmp_path)
    at_move(nth, locked)
    with pytest.raises(ClustvalError, match="Permission denied"):
        publish(tmp_path, NEW)
    assert contents(tmp_path) == before


def test_an_interrupt_waits_until_the_folder_is_whole(tmp_path, at_move):
    publish(tmp_path, OLD)
    at_move(4, lambda: signal.raise_signal(signal.SIGINT))
    usual = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt):
            publish(tmp_path, NEW)
    finally:
        signal.signal(signal.SIGINT, usual)
    assert {name: (tmp_path / name).read_bytes() for name in NEW} == NEW
