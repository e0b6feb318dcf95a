"""How a full audit's time and memory grow with the rows, the columns and the cells."""

import contextlib
import time
from concurrent.futures import ThreadPoolExecutor, wait
from pathlib import Path

import nbformat
import numpy as np
import pandas as pd
import psutil

from benchmarks.speed.measuring import clocks, print_row, seconds
from nbaudit.auditor import Auditor
from nbaudit.options import AuditOptions

# Rows, columns and cells.
SIZES = [(10_000, 20, 20), (100_000, 20, 20), (10_000, 200, 20), (10_000, 20, 200)]
LARGEST = (1_000_000, 20, 20)
SAMPLE_SECONDS = 0.05

# The scaler leaks, so the audit has to refit.
MODEL = """
import pandas as pd
from scipy import stats
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import train_test_split
from sklearn.preprocessing import StandardScaler

table = pd.read_csv("table.csv").dropna()
X, y = StandardScaler().fit_transform(table.drop(columns="outcome")), table["outcome"]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
model = LogisticRegression().fit(X_train, y_train)
print(f"Accuracy: {model.score(X_test, y_test):.3f}")
"""
# The other cells take turns at these.
STEPS = [
    'table["x{column}"].describe()',
    'high = table[table["x{column}"] > 2 + {cell} / 1000]\nlen(high)',
    'table.groupby("outcome")["x{column}"].mean()',
    'stats.ttest_ind(high["x{column}"][high.outcome == 1], high["x{column}"][high.outcome == 0])',
]


def show_growth(auditor: Auditor, folder: Path, quick: bool) -> None:
    print("\nGrowth of a full audit: CPU / wall seconds, and the job's peak resident memory")
    print_row("rows x columns, cells", "time", "MB")
    for rows, columns, cells in SIZES if quick else [*SIZES, LARGEST]:
        times, peak = _audit(auditor, _notebook(folder, cells), _table(folder, rows, columns))
        print_row(f"{rows:,} x {columns}, {cells}", seconds(times), f"{peak / 2**20:.0f}")


def _audit(auditor: Auditor, notebook: Path, table: Path) -> tuple[np.ndarray, int]:
    resting = psutil.Process().children(recursive=True)
    options, peak = AuditOptions(comparison="off"), 0
    started, sampling = clocks(), time.thread_time()
    with ThreadPoolExecutor(1) as pool:
        job = pool.submit(auditor.audit, notebook, data={table.name: table}, options=options)
        while wait([job], SAMPLE_SECONDS).not_done:
            peak = max(peak, _resident_bytes(besides=resting))
    sampling = time.thread_time() - sampling
    times, report = clocks() - started - [sampling, 0], job.result().report
    assert report.execution.status == "ok" and report.refits, report.execution
    assert all(finding.status != "not_checked" for finding in report.findings), report.findings
    return times, peak


def _resident_bytes(besides: list[psutil.Process]) -> int:
    total = 0
    for process in set(psutil.Process().children(recursive=True)) - set(besides):
        with contextlib.suppress(psutil.NoSuchProcess):
            total += process.memory_info().rss
    return total


def _notebook(folder: Path, cells: int) -> Path:
    steps = [
        STEPS[cell % len(STEPS)].format(cell=cell, column=cell % 19) for cell in range(cells - 1)
    ]
    code = [nbformat.v4.new_code_cell(source.strip()) for source in [MODEL, *steps]]
    nbformat.write(nbformat.v4.new_notebook(cells=code), folder / "growth.ipynb")
    return folder / "growth.ipynb"


def _table(folder: Path, rows: int, columns: int) -> Path:
    rng = np.random.default_rng(0)
    table = pd.DataFrame(rng.normal(size=(rows, columns - 1)).round(3)).add_prefix("x")
    table["outcome"] = (table["x0"] + table["x1"] + rng.normal(size=rows) > 0).astype(int)
    table.loc[rng.random(rows) < 0.02, "x2"] = np.nan
    table.to_csv(folder / "table.csv", index=False)
    return folder / "table.csv"
