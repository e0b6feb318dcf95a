import shutil

import pytest

from nbaudit.errors import InputError
from nbaudit.grading.folder import load_assignment
from tests.support.hw5_submissions import HW5

GAMES = "data/nba/nba_load_management.csv"


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(HW5, tmp_path / "hw5")


def test_the_example_loads_on_simulated_data(hw5):
    assert hw5.simulated
    assert hw5.shared[GAMES] == hw5.shared["https://example.edu/hw5/nba_load_management.csv"]
    assert hw5.assignment.deadline.isoformat() == "2027-05-28T23:59:00-07:00"
    assert "nba_load_management.csv" in hw5.assignment.audit.supplied_files
    assert any("A profitable model" in text for text in hw5.assignment.audit.starter_text)


def test_a_slug_and_a_title_are_enough_even_as_notepad_saves_them(tmp_path):
    (tmp_path / "assignment.toml").write_bytes('\ufeffslug = "a"\r\ntitle = "Zoë"\r\n'.encode())
    assert load_assignment(tmp_path).assignment.title == "Zoë"


@pytest.mark.parametrize(
    ("name", "old", "new", "message"),
    [
        ("assignment.toml", "00-07:00", "00", "`deadline` has no time zone"),
        ("assignment.toml", "T23:59:00-07:00", "", "`deadline` has no time zone"),
        ("assignment.toml", "00-07:00", "00-08:00", "America/Los_Angeles is at -0700"),
        ("assignment.toml", "America/Los_Angeles", "Pacific", "`time_zone`: 'Pacific' is not"),
        ("assignment.toml", "per_term", "per_trem", "`slip.per_trem` is not a setting"),
        ("assignment.toml", "max_words = 400", "max_words = 0", r"criteria\[2c-length\].max_words"),
        ("assignment.toml", '"target-leak"', '"target-leek"', "'1a-leaks' names 'target-leek'"),
        ("assignment.toml", 'id = "3c"', 'id = "3d"', "no part '3d'"),
        ("assignment.toml", 'reference = "reference.ipynb"', "", "needs a `reference`"),
        ("assignment.toml", '"starter.ipynb"', '"start.ipynb"', "`starter` needs the file"),
        ("assignment.toml", '"key.toml"', '"../key.toml"', "inside the folder"),
        ("assignment.toml", '"data/nba', '"../nba', "inside the folder"),
        ("assignment.toml", "[slip]", "[slip", "not valid TOML.*line"),
        ("key.toml", '["model"]', '["modle"]', r"key.toml: `issues\[shuffled-folds\].clusters"),
        ("key.toml", '"games-twice"', '"flat-odds"', "'flat-odds' is used twice"),
        ("starter.ipynb", '"cells"', '"sheets"', "starter.ipynb is not a notebook"),
    ],
)
def test_mistakes_are_named(folder, name, old, new, message):
    text = (folder / name).read_text(encoding="utf-8")
    assert old in text
    (folder / name).write_text(text.replace(old, new, 1), encoding="utf-8")
    with pytest.raises(InputError, match=message):
        load_assignment(folder)


def test_a_link_out_of_the_folder_is_refused(folder, tmp_path):
    shutil.move(folder / "key.toml", tmp_path / "key.toml")
    (folder / "key.toml").symlink_to(tmp_path / "key.toml")
    with pytest.raises(InputError, match="inside the folder"):
        load_assignment(folder)


def test_real_and_simulated_data_are_never_mixed(folder):
    (folder / GAMES).parent.mkdir(parents=True)
    (folder / GAMES).write_text("PTS\n1\n")
    with pytest.raises(InputError, match=r"but not data/epa-air-quality/\w+2021"):
        load_assignment(folder)
