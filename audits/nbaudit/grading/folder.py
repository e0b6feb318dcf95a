"""Loads an assignment from the folder that staff keep in git."""

import tomllib
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import Any, TypeVar

from pydantic import BaseModel, Field, ValidationError
from pydantic_core import ErrorDetails

from nbaudit.errors import InputError
from nbaudit.grading.assignment import Assignment
from nbaudit.grading.audit_rows.topics import rule_wordings
from nbaudit.grading.ipynb import parse_ipynb
from nbaudit.grading.materials import KeyIssue, Materials
from nbaudit.grading.outline import check_parts
from nbaudit.grading.rubric import AuditTable, FlawsAbsent, NumberMatches, Rubric, Strict
from nbaudit.notebook import Notebook

SETTINGS = "assignment.toml"
_Model = TypeVar("_Model", bound=BaseModel)
_PLAINER = {
    "timezone_aware": "has no time zone; add an offset, as in 2026-05-29T23:59:00-07:00",
    "extra_forbidden": "is not a setting; check its spelling and the table it is under",
    "missing": "is missing",
}


class DataFile(Strict):
    path: str = Field(description="Where notebooks read it, and where it lies in the folder.")
    urls: list[str] = Field([], description="Addresses from which notebooks download it.")
    simulated: str | None = Field(None, description="A stand-in, used if the file is absent.")


class _Settings(Assignment):
    starter: str | None = None
    reference: str | None = None
    reference_claim: str = ""
    key: str | None = None
    data: list[DataFile] = Field(default_factory=list)


class _Key(Strict):
    issues: list[KeyIssue]


@dataclass
class AssignmentFolder:
    assignment: Assignment
    materials: Materials
    starter: Path | None
    reference: Path | None
    reference_claim: str
    # Data files, by the relative path or the URL at which notebooks expect them.
    shared: dict[str, Path]
    simulated: bool


def load_assignment(folder: Path) -> AssignmentFolder:
    """Raises InputError, naming the file and the field, for anything that staff must fix."""
    settings = _read_toml(_file(folder, SETTINGS, "An assignment's folder"), _Settings)
    starter_path = _optional_file(folder, settings.starter, "starter")
    reference_path = _optional_file(folder, settings.reference, "reference")
    key_path = _optional_file(folder, settings.key, "key")
    starter = _read_notebook(starter_path) if starter_path else None
    key = _read_toml(key_path, _Key).issues if key_path else []
    if reference_path:
        _read_notebook(reference_path)
    _check_rubric(settings, starter, key)
    shared, simulated = _data_files(folder, settings.data)
    return AssignmentFolder(
        assignment=_assignment(settings, starter),
        materials=Materials(starter=starter, key=key),
        starter=starter_path,
        reference=reference_path,
        reference_claim=settings.reference_claim,
        shared=shared,
        simulated=simulated,
    )


def _assignment(settings: _Settings, starter: Notebook | None) -> Assignment:
    names = [PurePosixPath(file.path).name for file in settings.data]
    prose = [cell.source for cell in starter.of_kind("markdown")] if starter else []
    fields = {name: getattr(settings, name) for name in Assignment.model_fields}
    fields["audit"] = settings.audit.model_copy(
        update={
            "supplied_files": settings.audit.supplied_files + names,
            "starter_text": settings.audit.starter_text + prose,
        }
    )
    return Assignment(**fields)


def _data_files(folder: Path, files: list[DataFile]) -> tuple[dict[str, Path], bool]:
    absent = [file for file in files if file.simulated and not (folder / file.path).exists()]
    if absent and len(absent) < sum(1 for file in files if file.simulated):
        raise InputError(
            f"{SETTINGS}: some of the real data is in the folder, but not {absent[0].path}. "
            "Supply all of it, or none to use the simulated data."
        )
    shared = {}
    for file in files:
        if PurePosixPath(file.path).is_absolute() or ".." in PurePosixPath(file.path).parts:
            raise InputError(f"{SETTINGS}: `data.path` must lie inside the folder: {file.path}")
        name = file.simulated if absent and file.simulated else file.path
        path = _file(folder, name, f"{SETTINGS}: `data`")
        shared.update(dict.fromkeys([file.path, *file.urls], path))
    return shared, bool(absent)


def _check_rubric(settings: _Settings, starter: Notebook | None, key: list[KeyIssue]) -> None:
    check_parts(settings.rubric, starter)
    if (needy := _needs_reference(settings.rubric)) and not settings.reference:
        raise InputError(f"{SETTINGS}: the criterion {needy[0]!r} needs a `reference` notebook.")
    ids = [issue.id for issue in key]
    if repeated := [name for name in ids if ids.count(name) > 1]:
        raise InputError(f"{settings.key}: the issue id {repeated[0]!r} is used twice.")
    named = [(f"{settings.key}: `rule`", issue.rule) for issue in key if issue.rule]
    named += [(f"{SETTINGS}: `audit.rules_off`", rule) for rule in settings.audit.rules_off]
    for _, _, criterion in settings.rubric.criteria():
        if isinstance(criterion, FlawsAbsent):
            named += [(f"{SETTINGS}: `rules` of {criterion.id!r}", r) for r in criterion.rules]
    known = rule_wordings()
    for where, rule in named:
        if rule not in known:
            raise InputError(f"{where} names {rule!r}. The rules are: {', '.join(sorted(known))}.")


def _needs_reference(rubric: Rubric) -> list[str]:
    return [
        criterion.id
        for _, _, criterion in rubric.criteria()
        if (isinstance(criterion, AuditTable) and criterion.report == "reference")
        or (isinstance(criterion, NumberMatches) and criterion.matches == "reference")
    ]


def _optional_file(folder: Path, name: str | None, field: str) -> Path | None:
    return _file(folder, name, f"{SETTINGS}: `{field}`") if name else None


def _file(folder: Path, name: str, wanted_by: str) -> Path:
    path = (folder / name).resolve()
    if not path.is_relative_to(folder.resolve()):
        raise InputError(f"{wanted_by} must name a file inside the folder, and {name} is outside.")
    if not path.is_file():
        raise InputError(f"{wanted_by} needs the file {name}, which is not there.")
    return path


def _read_notebook(path: Path) -> Notebook:
    try:
        notebook = parse_ipynb(path.read_bytes())
        Materials.model_validate({"starter": {"cells": [vars(cell) for cell in notebook.cells]}})
    except (ValueError, KeyError, TypeError, AttributeError) as error:
        raise InputError(
            f"{path.name} is not a notebook. Save it as .ipynb from Jupyter."
        ) from error
    return notebook


def _read_toml(path: Path, model: type[_Model]) -> _Model:
    try:
        content = tomllib.loads(path.read_text(encoding="utf-8-sig"))
    except UnicodeDecodeError as error:
        raise InputError(f"{path.name} is not UTF-8 text. Save it as UTF-8.") from error
    except tomllib.TOMLDecodeError as error:
        raise InputError(f"{path.name} is not valid TOML: {error}") from error
    try:
        return model.model_validate(content)
    except ValidationError as error:
        lines = [f"{path.name}: {_explain(problem, content)}" for problem in error.errors()]
        raise InputError("\n".join(lines)) from error


def _explain(problem: ErrorDetails, content: Any) -> str:
    """Names the field by the ids that staff gave, as in `rubric.problems[2].parts[2b].title`."""
    name = ""
    for step in problem["loc"]:
        if isinstance(step, int):
            content = content[step]
            name += f"[{content.get('id', step + 1) if isinstance(content, dict) else step + 1}]"
        elif isinstance(content, dict) and step != content.get("kind"):
            content = content.get(step)
            name += f".{step}"
    message = problem["msg"].removeprefix("Value error, ")
    if not name:
        return message
    plainer = _PLAINER.get(problem["type"])
    return f"`{name[1:]}` {plainer}" if plainer else f"`{name[1:]}`: {message}"
