"""Names and cell breaks change no status, and tracing changes no output."""

import ast
import builtins
import json
import random
import re
import subprocess
import sys
import textwrap

import nbformat
import pytest

from benchmarks.detection.case import find_cases
from nbaudit.options import AuditOptions
from tests.rules.test_model_leaks import FLAWED, SOUND
from tests.support.models import PREDICTS, SETUP, TABLE, VISITS, statuses
from tests.support.notebooks import MARKDOWN, write_notebook

OPTIONS = AuditOptions(comparison="off")
STYLES = {**SOUND, **{style: cell for cells in FLAWED.values() for style, cell in cells.items()}}
COLUMNS = ("width", "depth", "mass", "tilt", "shade", "amount", "good", "patient", "sick")
# Runs each script plainly, with none of nbaudit loaded, and prints what each printed.
UNTRACED = """
import contextlib, io, json, sys
printed = []
for script in json.load(sys.stdin):
    with contextlib.redirect_stdout(io.StringIO()) as output:
        exec(script, {})
    printed.append(output.getvalue())
print(json.dumps(printed))
"""


def invented(names, seed):
    rng = random.Random(seed)
    return {name: "q" + "".join(rng.choices("bcfgjkvwz", k=7)) for name in sorted(names)}


def with_variables_renamed(cells, seed):
    trees = [None if cell.startswith(MARKDOWN) else ast.parse(cell) for cell in cells]
    nodes = [node for tree in filter(None, trees) for node in ast.walk(tree)]
    names = [node for node in nodes if isinstance(node, ast.Name)]
    # Parameters, and names that a formula or a query mentions in a string, must stay.
    quoted = " ".join(
        n.value for n in nodes if isinstance(n, ast.Constant) and isinstance(n.value, str)
    )
    fixed = {n.arg for n in nodes if isinstance(n, ast.arg)} | set(re.findall(r"@(\w+)", quoted))
    assigned = {node.id for node in names if isinstance(node.ctx, ast.Store)}
    new = invented(assigned - fixed - set(dir(builtins)), seed)
    for node in names:
        node.id = new.get(node.id, node.id)
    return [
        cell if tree is None else ast.unparse(tree) for cell, tree in zip(cells, trees, strict=True)
    ]


def recut(cells, seed):
    """The same statements, in cells that start at random places."""
    rng, result = random.Random(seed), []
    for cell in cells:
        if cell.startswith(MARKDOWN):
            result.append(cell)
            continue
        for statement in map(ast.unparse, ast.parse(cell).body):
            if result and not result[-1].startswith(MARKDOWN) and rng.random() < 0.6:
                result[-1] += f"\n{statement}"
            else:
                result.append(statement)
    return result


def every_status(report):
    assert report.execution.errors == []
    return {(finding.rule, finding.status) for finding in report.findings}


@pytest.mark.parametrize("seed", range(14))
def test_variable_names_and_cell_breaks_change_no_status(audit_cells, shared_data, tmp_path, seed):
    # A case with saved outputs, or one that shows a value by ending a cell on it, is about cells.
    cases = [
        c for c in find_cases(["1"], [], []) if "# >>" not in c.script and "print(" in c.script
    ]
    case = random.Random(seed).choice(cases)
    case.write_notebook(tmp_path / "case.ipynb")
    saved = nbformat.read(tmp_path / "case.ipynb", 4).cells
    cells = [cell.source if cell.cell_type == "code" else MARKDOWN + cell.source for cell in saved]

    reports = [
        audit_cells(*version, claim=case.claim, data=case.data.values(), options=OPTIONS)
        for version in (cells, recut(with_variables_renamed(cells, seed), seed))
    ]

    assert every_status(reports[1]) == every_status(reports[0]), case.label


@pytest.mark.parametrize("seed", range(8))
def test_column_names_change_no_status(audit_cells, seed):
    cells = [SETUP, TABLE, STYLES[random.Random(seed).choice(sorted(STYLES))]]
    if seed == 0:
        cells[1:] = [
            VISITS,
            "print(cross_val_score(KNeighborsClassifier(3), df[cols], df.sick, "
            "cv=KFold(shuffle=True)).mean())",
        ]
    new = invented(COLUMNS, seed)
    renamed = [re.sub(rf"\b({'|'.join(COLUMNS)})\b", lambda m: new[m[0]], cell) for cell in cells]

    reports = [
        audit_cells(*version, claim=PREDICTS, options=OPTIONS) for version in (cells, renamed)
    ]

    assert statuses(reports[1]) == statuses(reports[0])


def test_traced_and_untraced_runs_print_the_same(auditor, tmp_path):
    seeded = "np.random.seed(0)\n"
    # Whatever tracing drew from the global generator would shift this last number.
    ending = "\nprint(np.random.random(), rng.random())"
    styles = random.Random(0).sample(sorted(STYLES), 12)
    scripts = [SETUP + seeded + TABLE + textwrap.dedent(STYLES[style]) + ending for style in styles]
    plain = subprocess.run(
        [sys.executable, "-c", UNTRACED],
        input=json.dumps(scripts),
        capture_output=True,
        text=True,
        check=True,
    )

    for script, expected in zip(scripts, json.loads(plain.stdout.splitlines()[-1]), strict=True):
        outcome = auditor.audit(write_notebook(tmp_path / "traced.ipynb", script), options=OPTIONS)
        outputs = nbformat.reads(outcome.notebook.decode(), 4).cells[0].outputs
        assert "".join(one.text for one in outputs if one.get("name") == "stdout") == expected
