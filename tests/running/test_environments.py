"""A notebook runs in the environment that suits it. This builds the real Colab-like one."""

import json
import re
import tomllib
from pathlib import Path

import pytest
from click.testing import CliRunner

from nbaudit.auditor import Auditor
from nbaudit.environments.build import AUDIT_REQUIREMENTS
from nbaudit.notebook import printed_text
from nbaudit.options import AuditOptions
from nbaudit_api.cli import main
from tests.support.needs import needs
from tests.support.notebooks import write_notebook

FRAME = "import pandas as pd\ndf = pd.DataFrame({'x': [1.0, None], 'g': ['a', 'b']})"


def env(home, *arguments):
    return CliRunner(env={"NBAUDIT_HOME": str(home)}).invoke(main, ["env", *arguments])


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    home = tmp_path_factory.mktemp("home")
    built = env(home, "build", "colab")
    needs("Failed to fetch" not in built.output, "a package index")
    assert built.exit_code == 0, built.output
    return home


@pytest.fixture(scope="module")
def audit(home):
    with Auditor(home / "jobs", environments_folder=home / "environments") as auditor:

        def audit(*cells, environments=("default", "colab"), **given):
            notebook = write_notebook(home / "nb.ipynb", *cells)
            options = AuditOptions(environments=list(environments))
            return auditor.audit(notebook, options=options, **given)

        yield audit


@pytest.mark.parametrize(
    ("code", "printed"),
    [
        ("print(df.drop(columns='g', axis=1).shape)", "(2, 1)"),
        ("print([name for name in df if df[name].dtype == 'object'])", "['g']"),
        (
            "import warnings; warnings.simplefilter('ignore')\n"
            "df['x'].fillna(5, inplace=True); print(df.x.sum())",
            "6.0",
        ),
    ],
)
def test_code_for_pandas_2_runs_where_it_means_what_it_meant(audit, code, printed):
    outcome = audit(FRAME, code)
    execution = outcome.report.execution
    assert (execution.status, execution.environment) == ("ok", "colab")
    assert printed_text(json.loads(outcome.notebook)["cells"][1]["outputs"]).strip() == printed


def test_other_errors_are_not_tried_again(audit):
    execution = audit("open('absent.csv')", "undefined").report.execution
    assert (execution.environment, execution.notes) == ("default", [])


def test_when_none_suits_the_versions_of_each_are_named(audit):
    execution = audit(FRAME, "df.corr()").report.execution
    assert (execution.status, execution.environment) == ("cell_errors", "default")
    assert "pandas 3." in execution.errors[0].explanation
    assert "pandas 2.2." in execution.notes[-1]


def test_the_audit_finds_the_same_on_pandas_2(audit):
    cells = [
        """
        import statsmodels.formula.api as smf
        from scipy import stats
        from sklearn.datasets import load_diabetes
        from sklearn.linear_model import LinearRegression
        from sklearn.model_selection import train_test_split
        from sklearn.preprocessing import StandardScaler

        df = load_diabetes(as_frame=True).frame
        X = StandardScaler().fit_transform(df.drop(columns="target"))
        X_train, X_test, y_train, y_test = train_test_split(X, df.target, random_state=1)
        print(LinearRegression().fit(X_train, y_train).score(X_test, y_test))
        print(stats.ttest_ind(df.target[df.sex > 0], df.target[df.sex < 0]))
        print(smf.ols("target ~ bmi", df).fit().params)
        """,
        "# md\nThe model has a test R² of 0.44.",
    ]
    new, old = (audit(*cells, environments=[name]).report for name in ("default", "colab"))
    assert old.versions["pandas"].startswith("2.2.")
    assert [(f.rule, f.status) for f in old.findings] == [(f.rule, f.status) for f in new.findings]
    assert [claim.verdict for claim in old.claims] == [claim.verdict for claim in new.claims] != []


def test_environments_are_listed_and_bad_requests_refused(home, tmp_path):
    assert re.search(r"colab +pandas 2\.2\.", env(home, "list").output)
    (tmp_path / "old.txt").write_text("--no-index\npandas<2\n")
    for arguments, message in (
        (["build", "../up"], "lower-case"),
        (["build", "unknown"], "requirements file"),
        (["build", "colab", str(tmp_path / "old.txt")], "could not be built"),
        (["remove", "unknown"], "No environment"),
    ):
        result = env(home, *arguments)
        assert result.exit_code == 1 and message in result.output
    assert [path.name for path in (home / "environments").iterdir()] == ["colab"]


def test_what_the_audit_needs_is_also_a_dependency_of_the_package():
    def names(lines):
        return {found[0] for line in lines if (found := re.match(r"[\w-]+", line))}

    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text())["project"]
    assert names(AUDIT_REQUIREMENTS.read_text().splitlines()) <= names(project["dependencies"])
