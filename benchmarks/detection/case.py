"""Reads a case: a percent-format script under a header that holds its claim and its labels."""

import re
from dataclasses import dataclass
from pathlib import Path

import nbformat
from nbformat import v4

CASES = Path(__file__).parent / "cases"
DATA = Path(__file__).resolve().parents[3] / "shared" / "data"

RULES = (
    "data-source", "dropped-rows", "column-types", "id-as-feature", "duplicate-rows",
    "train-test-overlap", "preprocessing-leak", "target-leak", "temporal-leak", "group-leak",
    "test-set-reuse", "distribution-shift", "overfitting", "wrong-metric", "calibration",
    "subgroup-gap", "base-rate", "multiple-testing", "no-uncertainty", "practical-significance",
    "test-assumptions", "non-independence", "seed-sensitivity", "confounding", "causal-language",
    "unsupported-number", "stale-output",
)  # fmt: skip
# These two judge the write-up, can at most warn, and apply to nearly every case.
REPORTING_RULES = frozenset({"data-source", "no-uncertainty"})

KEYS = {"claim", "data", "flag", "allow", "lookalike", "uncertainty"}
UNCERTAINTY = {"given", "missing", "arguable"}
CELL_MARKER = re.compile(r"^# %%(.*)\n", re.MULTILINE)
SAVED_OUTPUT = re.compile(r"^# >> ?(.*\n)", re.MULTILINE)


@dataclass(frozen=True)
class Case:
    round: str
    name: str
    claim: str
    data: dict[str, Path]
    flag: frozenset[str]
    allow: frozenset[str]
    lookalike: frozenset[str]
    script: str

    @property
    def label(self) -> str:
        return f"{self.round}/{self.name}"

    @property
    def sound(self) -> bool:
        return self.flag <= REPORTING_RULES

    def write_notebook(self, path: Path) -> None:
        _, *parts = CELL_MARKER.split(self.script)
        cells = [_cell(kind, text) for kind, text in zip(parts[::2], parts[1::2], strict=True)]
        nbformat.write(v4.new_notebook(cells=cells), path)


def find_cases(rounds: list[str], rules: list[str], names: list[str]) -> list[Case]:
    """The cases that pass every filter. An empty filter passes all."""
    cases = [
        read_case(path)
        for path in sorted(CASES.glob("*/*.py"))
        if (not rounds or path.parent.name in rounds) and (not names or path.stem in names)
    ]
    return [case for case in cases if not rules or (case.flag | case.lookalike) & set(rules)]


def read_case(path: Path) -> Case:
    header, marker, body = path.read_text(encoding="utf-8").partition("\n# %%")
    fields = _fields(header)
    if fields.keys() - KEYS or "claim" not in fields:
        raise ValueError(f"{path}: the header needs a claim, and may only use {sorted(KEYS)}")
    if fields.get("uncertainty") not in UNCERTAINTY:
        raise ValueError(f"{path}: uncertainty must be one of {sorted(UNCERTAINTY)}")
    flag, allow, lookalike = (_items(fields, key) for key in ("flag", "allow", "lookalike"))
    if unknown := (flag | allow | lookalike) - set(RULES):
        raise ValueError(f"{path}: unknown rules {sorted(unknown)}")
    if fields["uncertainty"] == "missing":
        flag |= {"no-uncertainty"}
    elif fields["uncertainty"] == "arguable":
        allow |= {"no-uncertainty"}
    return Case(
        round=path.parent.name,
        name=path.stem,
        claim=fields["claim"],
        data={name: DATA / name for name in sorted(_items(fields, "data"))},
        flag=flag,
        allow=allow,
        lookalike=lookalike,
        script=marker.lstrip() + body,
    )


def _fields(header: str) -> dict[str, str]:
    lines = header.replace("\n#   ", " ").strip().splitlines()
    pairs = (line.removeprefix("# ").partition(":") for line in lines)
    return {key: value.strip() for key, _, value in pairs}


def _items(fields: dict[str, str], key: str) -> frozenset[str]:
    return frozenset(fields.get(key, "").replace(",", " ").split())


def _cell(kind: str, text: str) -> nbformat.NotebookNode:
    if "[markdown]" in kind:
        return v4.new_markdown_cell(re.sub(r"^# ?", "", text, flags=re.MULTILINE).strip())
    saved = "".join(SAVED_OUTPUT.findall(text))
    outputs = [v4.new_output("stream", name="stdout", text=saved)] if saved else []
    return v4.new_code_cell(SAVED_OUTPUT.sub("", text).strip(), outputs=outputs)
