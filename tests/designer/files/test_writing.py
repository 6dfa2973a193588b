import errno
import os
import time
from contextlib import nullcontext
from itertools import count
from pathlib import Path

import pytest

from designer import api
from designer.files.writing import file_stem
from tests.ships import stock


def test_a_full_disk_keeps_the_old_file_and_leaves_nothing_behind(tmp_path, monkeypatch):
    path = tmp_path / "ship.json"
    api.save(stock("Gnat"), path)

    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(api.DesignError, match="No space left"):
        api.save(stock("Needle"), path)
    assert api.load(path) == stock("Gnat") and list(tmp_path.iterdir()) == [path]


@pytest.mark.skipif(os.name == "nt", reason="needs links and modes")
def test_saving_keeps_a_link_and_the_files_mode(tmp_path):
    real, link = tmp_path / "real.json", tmp_path / "link.json"
    real.touch(0o640)
    link.symlink_to(real)
    api.save(stock("Gnat"), link)
    assert link.is_symlink() and api.load(real) == stock("Gnat") and real.stat().st_mode & 0o777 == 0o640


@pytest.mark.parametrize(
    ("name", "stem"), [("../a/b:c", "a b c"), ("CON", "_CON"), ("..", "design"), ("Żmija\n2", "Żmija 2")]
)
def test_a_name_makes_a_safe_file_name(name, stem):
    assert file_stem(name) == stem


@pytest.mark.skipif(os.name == "nt", reason="needs groups")
def test_saving_keeps_the_files_group(tmp_path):
    path = tmp_path / "shared.json"
    path.touch()
    others = {4242} if os.geteuid() == 0 else set(os.getgroups()) - {path.stat().st_gid}
    if not others:
        pytest.skip("needs a second group")
    os.chown(path, -1, min(others))
    api.save(stock("Gnat"), path)
    assert path.stat().st_gid == min(others)


@pytest.mark.parametrize("refusals", [2, 99])
def test_a_file_in_use_is_tried_again(tmp_path, monkeypatch, refusals):
    path, tries = tmp_path / "ship.json", count()
    api.save(stock("Gnat"), path)

    def replace(source, target, really=Path.replace):
        if next(tries) < refusals:
            error = PermissionError(errno.EACCES, "Access is denied")
            error.winerror = 32
            raise error
        return really(source, target)

    monkeypatch.setattr(Path, "replace", replace)
    monkeypatch.setattr(time, "sleep", lambda _: None)
    with pytest.raises(api.DesignError, match="Close it there") if refusals == 99 else nullcontext():
        api.save(stock("Needle"), path)
    assert api.load(path) == stock("Gnat" if refusals == 99 else "Needle")


@pytest.mark.skipif(os.name != "nt", reason="only Windows keeps an open file from being replaced")
def test_a_file_that_stays_open_elsewhere_says_what_to_close(tmp_path):
    api.save(stock("Gnat"), tmp_path / "ship.json")
    with (tmp_path / "ship.json").open(), pytest.raises(api.DesignError, match="another program has it open"):
        api.save(stock("Needle"), tmp_path / "ship.json")
