"""A notebook finds its data wherever it used to keep it."""

import select
import socket
import zipfile

import nbformat
import pytest

from tests.support.notebooks import write_notebook

PANDAS = "import glob, os, pandas as pd\nfrom pathlib import Path"


def test_paths_from_other_machines_find_the_supplied_file(run, table):
    paths = [
        "Sales.csv",
        "data/Sales.csv",
        "/content/drive/MyDrive/Sales.csv",
        "C:\\Users\\me\\Sales.csv",
        "../input/set/Sales.csv",
        "~/Downloads/sales.CSV",
        "/content/Sales (1).csv",
    ]
    reads = [f"print(pd.read_csv({path!r}).y.sum())" for path in paths]
    ran = run(PANDAS, *reads, data={"Sales.csv": table}).ok()
    assert {ran.printed(cell) for cell in range(2, len(paths) + 2)} == {"30"}
    assert len(ran.execution.notes) == len(paths) - 2
    assert "C:\\Users\\me\\Sales.csv was read from the supplied file Sales.csv" in ran.notes


def test_a_students_file_arrives_byte_for_byte_by_any_reader(run, table):
    ran = run(
        PANDAS,
        "print(Path('/Users/me/t.csv').read_bytes())",
        "import numpy as np\nprint(np.loadtxt('/x/t.csv', delimiter=',', skiprows=1).sum())",
        data={"t.csv": table},
    ).ok()
    assert [ran.printed(2), ran.printed(3)] == [repr(table.read_bytes()), "33.0"]


def test_folders_from_other_machines_hold_the_supplied_files(run, table):
    ran = run(
        PANDAS,
        "print([name for _, _, names in os.walk('/kaggle/input') for name in names])",
        "print([len(pd.read_csv(f)) for f in glob.glob('/content/drive/MyDrive/hw/*.csv')])",
        "print(os.path.exists('/content/drive/MyDrive/t.csv'), os.path.exists('clean/t.csv'))",
        "os.chdir('C:/Users/me')\n%cd -q /content/drive/MyDrive\nprint(len(pd.read_csv('t.csv')))",
        data={"t.csv": table},
    ).ok()
    assert [ran.printed(cell) for cell in (2, 3, 4, 5)] == ["['t.csv']", "[2]", "True False", "2"]


def test_files_written_to_other_machines_paths_can_be_read_back(run, table):
    ran = run(
        PANDAS,
        """
        frame = pd.read_csv('t.csv').head(1)
        os.makedirs('/content/drive/MyDrive/out', exist_ok=True)
        paths = ['/content/drive/MyDrive/out/t.csv', 'D:\\\\t.csv', 'figures/t.csv', '../t.csv']
        for path in [*paths, '/content/new.csv']:
            frame.to_csv(path)
        print([len(pd.read_csv(path)) for path in [*paths, 'new.csv', 't.csv']])
        """,
        data={"t.csv": table},
    )
    assert ran.ok().printed() == "[1, 1, 1, 1, 1, 2]"


def test_parquet_pathlib_and_the_shell_follow_other_machines_paths_too(run, table):
    ran = run(
        PANDAS,
        "pd.read_csv('t.csv').to_parquet('/content/drive/MyDrive/t.parquet')\n"
        "print(len(pd.read_parquet('/content/drive/MyDrive/t.parquet')))",
        "print([file.name for file in Path('/kaggle/input/set').glob('*.csv')])",
        "!cp '/content/drive/My Drive/t.csv' /content/copy.csv\n!wc -l < copy.csv",
        data={"t.csv": table},
    ).ok()
    assert [ran.printed(cell) for cell in (2, 3, 4)] == ["2", "['t.csv']", "3"]


def test_two_candidates_are_named_unless_the_folder_decides(run, table, tmp_path):
    other = tmp_path / "other"
    other.write_text("x,y\n1,5\n")
    ran = run(
        PANDAS,
        "pd.read_csv('/content/t.csv')",
        "print(pd.read_csv('C:/study/2024/t.csv').y.sum())",
        shared={"2023/t.csv": table, "2024/t.csv": other},
    )
    (error,) = ran.execution.errors
    assert "2023/t.csv or 2024/t.csv" in error.message
    assert ran.printed() == "5"


def test_a_missing_file_says_what_to_attach(run, table):
    ran = run(PANDAS, "pd.read_csv('/content/other.csv')", data={"t.csv": table})
    explanation = ran.execution.errors[0].explanation
    assert "Attach other.csv" in explanation and "t.csv" in explanation


def test_assignment_data_is_linked_and_can_be_written_beside_or_replaced(run, table):
    before = table.read_bytes()
    ran = run(
        PANDAS,
        "frame = pd.read_csv('data/set/t.csv'); frame.to_csv('data/set/beside.csv')",
        "frame.head(1).to_csv('data/set/t.csv'); print(len(pd.read_csv('data/set/t.csv')))",
        "with open('u.csv', 'a') as file: file.write('3,30\\n')\nprint(len(pd.read_csv('u.csv')))",
        "import shutil; shutil.copy('/content/drive/MyDrive/v.csv', '.')",
        shared={"v.csv": table, "data/set/t.csv": table, "u.csv": table},
    ).ok()
    assert [ran.printed(3), ran.printed(4)] == ["1", "3"]
    assert table.read_bytes() == before


def test_names_cannot_place_files_outside_the_job(run, table, tmp_path):
    outside = tmp_path / "outside.csv"
    data = {str(outside): table, "../../../../../../up.csv": table}
    ran = run(PANDAS, "print(sorted(os.listdir()))", data=data)
    assert ran.ok().printed() == "['outside.csv', 'up.csv']"
    assert not outside.exists()


@pytest.fixture
def site():
    """The address of a listener that must never be called."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        yield f"http://127.0.0.1:{listener.getsockname()[1]}"
        assert select.select([listener], [], [], 0)[0] == []


def test_downloads_are_served_from_supplied_files(run, table, site):
    url = f"{site}/release/v1?id=7"
    ran = run(
        PANDAS + "\nimport requests, seaborn as sns, urllib.request\nfrom sklearn import datasets",
        f"print(len(pd.read_csv('{site}/a/tips%20b.csv?raw=true')))",
        f"urllib.request.urlretrieve({url!r}, 'got.csv'); print(len(pd.read_csv('got.csv')))",
        f"print(len(requests.get('{site}/trial.csv').text.split()) - 1)",
        f"!wget -q {site}/trial.csv -O w.csv\nprint(len(pd.read_csv('w.csv')))",
        f"!curl -s {site}/trial.csv > c.csv\nprint(len(pd.read_csv('c.csv')))",
        f"sns.utils.DATASET_SOURCE = {site!r}; print(len(sns.load_dataset('trial')))",
        "print(len(datasets.fetch_openml('trial', version=1).target))",
        "print(len(datasets.fetch_california_housing(return_X_y=True)[0]))",
        data={"tips b.csv": table, "trial.csv": table, "california_housing.csv": table},
        shared={url: table},
    ).ok()
    assert {ran.printed(cell) for cell in range(2, 10)} == {"2"}


def test_a_download_that_was_not_supplied_says_what_to_attach(run, site):
    ran = run(
        f"import pandas as pd; pd.read_csv('{site}/a/rates.csv')",
        f"import seaborn as sns; sns.utils.DATASET_SOURCE = {site!r}; sns.load_dataset('tips')",
        "from sklearn.datasets import fetch_covtype; fetch_covtype()",
    )
    wanted = [error.message.split()[-1] for error in ran.execution.errors]
    assert wanted == ["rates.csv.", "tips.csv.", "covtype.csv."]


def test_colab_drive_and_uploads_use_the_supplied_files(run, table):
    ran = run(
        "from google.colab import drive, files\ndrive.mount('/content/drive')",
        "import io, pandas as pd\nuploaded = files.upload()",
        "files.download('x')\nprint(len(pd.read_csv(io.BytesIO(uploaded['t.csv']))))",
        data={"t.csv": table},
    )
    assert ran.ok().printed() == "2"


def test_colab_uploads_the_file_that_the_saved_output_names(run_file, table, tmp_path):
    saving = nbformat.v4.new_output("stream", text="Saving b.csv to b (2).csv\n")
    cell = "from google.colab import files\nprint(list(files.upload()))"
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(cell, outputs=[saving])])
    nbformat.write(notebook, tmp_path / "nb.ipynb")
    ran = run_file(tmp_path / "nb.ipynb", data={"a.csv": table, "b.csv": table})
    assert ran.ok().printed().endswith("['b (2).csv']")
    assert ran.notebook["cells"][0]["metadata"]["nbaudit"]["saved_text"] == saving.text


def test_a_notebook_that_tests_for_colab_takes_its_own_other_branch(run):
    ran = run("try:\n    import google.colab\nexcept ImportError:\n    print('local')")
    assert ran.ok().printed() == "local"


def test_a_zip_brings_its_data_and_helper_module(run_file, table, tmp_path):
    notebook = write_notebook(
        tmp_path / "nb.ipynb",
        "import helper, pandas as pd",
        "print(helper.N, len(pd.read_csv('../data/t.csv')), len(pd.read_csv('/content/t.csv')))",
    )
    with zipfile.ZipFile(tmp_path / "hw.zip", "w") as archive:
        archive.write(notebook, "hw/code/nb.ipynb")
        archive.write(table, "hw/data/t.csv")
        archive.writestr("hw/code/helper.py", "N = 7")
    assert run_file(tmp_path / "hw.zip").ok().printed() == "7 2 2"
