import stat
import tempfile
import zipfile
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from nbaudit.errors import InputError
from nbaudit.intake import limits
from nbaudit.intake.archives import unpack
from tests.support.zips import zipped


def contents(folder):
    return {str(path.relative_to(folder)) for path in folder.rglob("*") if not path.is_dir()}


def test_a_folder_zipped_on_a_mac_yields_its_notebook_data_and_helper(saved, tmp_path):
    table = b"a;b\r\n\xe9;1\r\n"
    files = {
        "hw/": "",
        "hw/Zoe\u0308.ipynb": "{}",
        "hw/helpers.py": "",
        "hw\\data\\x.csv": table,
        "hw/.ipynb_checkpoints/Zoë-checkpoint.ipynb": "{}",
        "__MACOSX/hw/._Zoë.ipynb": "",
    }
    assert unpack(saved(zipped(files)), tmp_path) == tmp_path / "hw/Zoë.ipynb"
    assert contents(tmp_path) == {"hw/Zoë.ipynb", "hw/helpers.py", "hw/data/x.csv"}
    assert (tmp_path / "hw/data/x.csv").read_bytes() == table


@pytest.mark.parametrize(
    ("files", "main"),
    [
        ({"run.py": "from tools import f", "tools.py": "import os", "x.csv": ""}, "run.py"),
        ({"README.md": "", "x.csv.gz": ""}, "x.csv.gz"),
    ],
)
def test_without_a_notebook_the_script_or_table_is_the_work(saved, tmp_path, files, main):
    assert unpack(saved(zipped(files)), tmp_path) == tmp_path / main


@pytest.mark.parametrize(
    ("files", "says"),
    [
        ({"a.ipynb": "", "b.ipynb": ""}, r"several files.*a\.ipynb, b\.ipynb"),
        ({"report.pdf": ""}, r"no notebook.*report\.pdf"),
        ({"../a.ipynb": ""}, "outside its own folder"),
        ({"..\\a.ipynb": ""}, "outside its own folder"),
        ({"a": "", "a/b.ipynb": ""}, "a file and a folder"),
        ({"a/" * 21 + "b.ipynb": ""}, "limit of 20 nested folders"),
        ({str(n): "" for n in range(limits.MAX_FILES + 1)}, "limit of 5,000 files"),
    ],
)
def test_a_zip_that_cannot_be_used_says_why(saved, tmp_path, files, says):
    with pytest.raises(InputError, match=says):
        unpack(saved(zipped(files)), tmp_path / "job")
    assert all(name.startswith("job/") for name in contents(tmp_path))


def test_too_much_unpacked_data_is_refused_before_any_is_written(saved, tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "MAX_UNPACKED_BYTES", limits.MB)
    with pytest.raises(InputError, match="limit of 1 MB when unpacked"):
        unpack(saved(zipped({"a.ipynb": "", "b.csv": "0" * 2 * limits.MB})), tmp_path)
    assert not contents(tmp_path)


def test_links_are_neither_made_nor_written_through(saved, tmp_path):
    shared, job = tmp_path / "shared.csv", tmp_path / "job"
    shared.write_text("staff")
    job.mkdir()
    (job / "x.csv").symlink_to(shared)
    link = zipfile.ZipInfo("up")
    link.external_attr = stat.S_IFLNK << 16

    unpack(saved(zipped({link: "..", "up/a.ipynb": "", "x.csv": "student"})), job)

    assert contents(tmp_path) == {"shared.csv", "job/x.csv", "job/up/a.ipynb"}
    assert (shared.read_text(), (job / "x.csv").read_text()) == ("staff", "student")


@given(st.lists(st.sampled_from(["..", ".", "a", "b.py", "C:"]), min_size=1, max_size=4), st.data())
def test_no_path_leaves_the_folder(saved, parts, data):
    name = data.draw(st.sampled_from("/\\")).join(parts)
    with tempfile.TemporaryDirectory() as root:
        with suppress(InputError):
            unpack(saved(zipped({name: ""})), Path(root, "1/2/3/job"))
        assert all(path.startswith("1/2/3/job/") for path in contents(Path(root)))


def test_damage_to_any_byte_is_harmless_or_refused(saved, tmp_path):
    whole = zipped({"a.ipynb": "content"})
    for at in range(len(whole)):
        for byte in (b"\x0c", b"\xff"):
            with suppress(InputError):
                main = unpack(saved(whole[:at] + byte + whole[at + 1 :]), tmp_path)
                assert main.read_text() == "content"
