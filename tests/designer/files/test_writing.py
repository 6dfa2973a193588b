import errno
import os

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
