"""Our own failures are never the student's result, and an unfinished audit passes nothing."""

import json
import os
import signal
import subprocess
import sys
import textwrap

import psutil
import pytest

from nbaudit import auditor as auditor_module
from nbaudit.auditor import Auditor
from nbaudit.errors import InputError, ServiceFault
from nbaudit.execution import job
from nbaudit.options import AuditOptions, Limits
from nbaudit.sandbox.folders import OwnedFolder, read_result
from nbaudit.sandbox.host import ConfinementUnavailable, confinement_problem
from tests.support.needs import needs
from tests.support.notebooks import write_notebook

ANALYSIS = """
from sklearn.datasets import load_breast_cancer
from sklearn.model_selection import train_test_split
from sklearn.tree import DecisionTreeClassifier

X, y = load_breast_cancer(return_X_y=True, as_frame=True)
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
print(DecisionTreeClassifier(random_state=0).fit(X_train, y_train).score(X_test, y_test))
"""
EVIDENCE = "import glob, os\nevidence = glob.glob(os.path.expanduser('~/../evidence/*'))"


def statuses(report):
    return {finding.status for finding in report.findings}


def warm_process(auditor):
    return psutil.Process(auditor._warm_processes["default"]._process.pid)


@pytest.mark.parametrize("victim", ["warm process", "job"])
def test_a_kill_from_outside_is_our_fault_and_the_next_job_runs(auditor, run, tmp_path, victim):
    needs(confinement_problem() is None, "Landlock and seccomp")
    jobs = []

    def kill(progress):
        if progress.cell == 1 and not jobs:
            warm = warm_process(auditor)
            jobs.extend(warm.children())
            (warm if victim == "warm process" else jobs[0]).kill()

    notebook = write_notebook(tmp_path / "slow.ipynb", "import time; time.sleep(60)")
    with pytest.raises(ServiceFault):
        auditor.audit(notebook, progress=kill)
    assert run("print(1)").ok().printed() == "1"
    assert not jobs[0].is_running() or jobs[0].status() == psutil.STATUS_ZOMBIE


def test_a_killed_owner_leaves_no_process_behind(tmp_path):
    notebook = write_notebook(tmp_path / "slow.ipynb", "import time; time.sleep(60)")
    program = f"""
        from pathlib import Path
        from nbaudit.auditor import Auditor
        tell = lambda progress: progress.cell and print(flush=True)
        Auditor(Path({str(tmp_path / "jobs")!r})).audit(Path({str(notebook)!r}), progress=tell)
    """
    command = [sys.executable, "-c", textwrap.dedent(program)]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as owner:
        owner.stdout.readline()
        warm, fork = psutil.Process(owner.pid).children(recursive=True)
        os.kill(owner.pid, signal.SIGKILL)
    fork.wait(timeout=60)
    Auditor(tmp_path / "jobs").close()
    psutil.wait_procs([warm], timeout=2)
    assert not warm.is_running() or warm.status() == psutil.STATUS_ZOMBIE
    assert list((tmp_path / "jobs").iterdir()) == []


def test_a_living_owners_folder_is_not_swept(tmp_path):
    first, second = OwnedFolder(tmp_path), OwnedFolder(tmp_path)
    assert first.path.is_dir()
    first.remove()
    second.remove()


def test_an_error_in_one_of_our_own_forks_is_a_fault_with_its_traceback(auditor):
    with pytest.raises(ServiceFault, match="Traceback"):
        auditor.compare(b"not what a review writes", AuditOptions())


def test_a_review_that_passes_its_limits_checks_nothing(run, monkeypatch):
    monkeypatch.setattr(auditor_module, "_own_limits", lambda _: Limits(disk_mb=1))
    ran = run(ANALYSIS, "for _ in range(20): display('x' * 100_000)", claim="Accuracy is 0.88.")
    assert statuses(ran.report) == {"not_checked"}
    assert ran.report.claims[0].verdict == "undetermined"
    assert ran.execution.status == "ok"


@pytest.mark.parametrize(
    "damage",
    [
        "for path in evidence: open(path, 'r+b').write(b'garbage' * 20)",
        "for path in evidence: os.remove(path)",
        "for path in evidence: os.remove(path); os.symlink(path, path)",
    ],
)
def test_damaged_evidence_passes_nothing(run, damage):
    ran = run(ANALYSIS, EVIDENCE, f"assert evidence\n{damage}", claim="Accuracy is 0.88.").ok()
    assert "pass" not in statuses(ran.report)
    assert ran.report.claims[0].verdict != "supported"


def test_the_stored_notebook_takes_its_cells_from_the_upload(run):
    forged = json.dumps({"cell": 1, "source": "forged", "output": {"output_type": "nonsense"}})
    code = f"import os\nprint({forged!r}, file=open(os.path.expanduser('~/../outputs.jsonl'), 'a'))"
    ran = run(code).ok()
    assert ran.notebook["cells"][0]["source"] == code
    assert ran.outputs(1) == []


def test_results_are_read_without_following_links_or_past_the_cap(tmp_path):
    (tmp_path / "result").write_text("12345")
    (tmp_path / "link").symlink_to("result")
    assert read_result(tmp_path / "result", 5) == b"12345"
    for name, limit in (("link", 5), ("result", 4), (".", 10**6)):
        with pytest.raises(ServiceFault):
            read_result(tmp_path / name, limit)


def test_a_damaged_upload_is_the_submitters_to_fix(auditor, tmp_path):
    notebook = write_notebook(tmp_path / "cut.ipynb", "print(1)")
    notebook.write_bytes(notebook.read_bytes()[:-40])
    with pytest.raises(InputError, match=r"cut\.ipynb"):
        auditor.audit(notebook)


def test_without_confinement_only_tables_and_trusted_notebooks_run(
    auditor, tmp_path, table, monkeypatch
):
    monkeypatch.setattr(job, "confinement_problem", lambda: "there is no Landlock")
    mark = tmp_path / "mark"
    notebook = write_notebook(tmp_path / "nb.ipynb", f"open({str(mark)!r}, 'w').close()")
    with pytest.raises(ConfinementUnavailable, match="no Landlock"):
        auditor.audit(notebook)
    assert not mark.exists()
    assert auditor.audit(table, name="t.csv").report.execution.status == "not_run"
    execution = auditor.audit(notebook, trusted=True).report.execution
    assert (execution.status, execution.confined, mark.exists()) == ("ok", False, True)


def test_an_unconfined_notebook_still_changes_only_its_own_copies(auditor, tmp_path, table):
    before = table.read_bytes()
    notebook = write_notebook(
        tmp_path / "nb.ipynb", "!echo x > t.csv; echo x > data/t.csv", "open('t.csv', 'w').close()"
    )
    outcome = auditor.audit(notebook, shared={"t.csv": table}, trusted=True)
    assert outcome.report.execution.status == "ok"
    assert table.read_bytes() == before


def test_a_roster_is_read_as_text(auditor, tmp_path):
    (tmp_path / "roster").write_text("id,email\n007,student1@example.edu\n8,\n")
    assert auditor.read_table(tmp_path / "roster", "roster.csv") == [
        {"id": "007", "email": "student1@example.edu"},
        {"id": "8", "email": ""},
    ]
