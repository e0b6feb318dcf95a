"""Builds submissions to examples/hw5 by filling in its starter, as students do.

`python -m tests.support.hw5_submissions` rewrites the demo's samples.
"""

import json
import random

from nbaudit.grading.examples import examples_folder
from nbaudit.grading.ipynb import parse_ipynb
from tests.support import hw5_answers as answers

HW5 = examples_folder() / "hw5"
KINDS = ("strong", "weak", "vague", "blank", "crashed")
CODE, PROSE = "# Your code here", "*Write your answer here.*"
PROSE_PARTS = ["1a", "1b", "1c", "2b", "2b-worst", "2c-memo", "3a", "3b", "3c", "4"]


def write_submission(path, kind, seed=0):
    """Seed 0 is tidy. Others vary the backtest and the rows, and damage the starter's cells.

    strong: earns every mark that a program can suggest.
    weak: a leaky forecast, wrong numbers, a poor audit table, a long memo and no 3c.
    vague: everything runs, and no audit row cites anything.
    crashed: the backtest raises.
    """
    notebook = json.loads((HW5 / "starter.ipynb").read_text(encoding="utf-8"))
    cells = [[cell["cell_type"], "".join(cell["source"])] for cell in notebook["cells"]]
    if kind != "blank":
        _fill_in(cells, kind, seed)
    if seed:
        random.Random(seed).choice(DAMAGE)(cells)
        cells.insert(0, ["markdown", f"Student {seed}"])
    notebook["cells"] = [
        {"cell_type": cell_type, "id": f"cell-{0 if seed else number}", "metadata": {}}
        | {"source": source.splitlines(keepends=True)}
        | ({"execution_count": None, "outputs": []} if cell_type == "code" else {})
        for number, (cell_type, source) in enumerate(cells, start=1)
    ]
    path.write_text(json.dumps(notebook, indent=1, ensure_ascii=False) + "\n", encoding="utf-8")
    return path


def audit(auditor, folder, path, claim=""):
    """The report and the re-executed notebook, for an assignment from `load_assignment`."""
    options = folder.assignment.audit
    outcome = auditor.audit(path, claim=claim, shared=folder.shared, options=options)
    return outcome.report, parse_ipynb(outcome.notebook)


def with_reference(auditor, folder):
    report, notebook = audit(auditor, folder, folder.reference, folder.reference_claim)
    update = {"reference_report": report, "reference_notebook": notebook}
    return folder.materials.model_copy(update=update)


def _fill_in(cells, kind, seed):
    draft = seed % len(answers.BACKTESTS)
    code, prose = iter(_code(cells, kind, draft)), iter(_prose(kind))
    for cell in cells:
        if cell[1] == CODE:
            cell[1] = next(code)
        elif cell[1] == PROSE:
            cell[1] = next(prose) or PROSE
    _fill_table(cells, "| # |", answers.PROMPTS)
    _fill_table(cells, "| Report |", _audit_rows(kind, draft, random.Random(seed)))
    _fill_table(cells, "| Decision |", answers.DECISIONS[: 4 if kind == "weak" else None])
    cells.insert(_index(cells, "| # |"), ["markdown", answers.CONCLUSIONS[draft]])


def _code(cells, kind, draft):
    quoted = cells[_index(cells, "```python")][1].split("```")[1].removeprefix("python\n")
    backtest = answers.BACKTESTS[draft]
    return [
        answers.LEAKY_FORECAST if kind == "weak" else answers.FORECAST,
        answers.WALK_FORWARD,
        answers.REPAIR,
        backtest.replace('"WL"]\n', '"RESULT"]\n') if kind == "crashed" else backtest,
        quoted + answers.FORWARD,
    ]


def _prose(kind):
    prose = answers.PROSE | {
        "1a": "My MAE is 9.24, a little better than the naive forecast.",
        "2b": "The cross-validated accuracy is 0.635, and the forward accuracy is 0.706.",
    }
    if kind == "weak":
        prose |= {
            "1a": "My MAE is 4.20, far better than the naive forecast.",
            "2b": "The cross-validated accuracy is 0.635, and the forward accuracy is 0.790.",
            "2c-memo": " ".join([prose["2c-memo"]] * 8),
            "3c": None,
        }
    return [prose[part] for part in PROSE_PARTS]


def _audit_rows(kind, draft, rng):
    own, reference = answers.OWN_ROWS[draft], answers.REFERENCE_ROWS
    if kind == "vague":
        own = reference = answers.VAGUE_ROWS
    elif kind == "weak":
        own = [own[1], answers.VAGUE_ROWS[1], answers.INVENTED_ROW]
        reference = [reference[0], ["Data", *reference[4][1:]], answers.UNLISTED_ROW]
    else:
        own, reference = own[: rng.randint(3, 4)], reference[: rng.randint(3, 5)]
    return [["Mine", *row] for row in own] + [["Reference", *row] for row in reference]


def _fill_table(cells, header, rows):
    cell = cells[_index(cells, header)]
    lines = cell[1].splitlines()
    body = next(number for number, line in enumerate(lines) if line.startswith(header)) + 2
    cell[1] = "\n".join(lines[:body] + [f"| {' | '.join(row)} |" for row in rows])


def _index(cells, text):
    return next(index for index, (_, source) in enumerate(cells) if text in source)


def copy_a_prompt(cells):
    index = _index(cells, "Write a memo")
    cells.insert(index, list(cells[index]))


def answer_in_the_prompt(cells):
    index = _index(cells, "Describe the feedback loop")
    cells[index][1] += " " + cells.pop(index + 1)[1]


def keep_the_placeholders(cells):
    for prompt in ("In at most 250 words", "Write a memo"):
        cells.insert(_index(cells, prompt) + 1, ["markdown", PROSE])


def retype_a_prompt(cells):
    cells[_index(cells, "measured accuracy rise")][1] = "### 3b"


def move_the_reflection(cells):
    index = _index(cells, "## Problem 3")
    cells[index:] = cells[-2:] + cells[index:-2]


DAMAGE = [
    copy_a_prompt,
    answer_in_the_prompt,
    keep_the_placeholders,
    retype_a_prompt,
    move_the_reflection,
]

if __name__ == "__main__":
    for name in KINDS:
        write_submission(HW5 / "samples" / f"{name}.ipynb", name)
