"""Everything that is known about one submission: what the rules read."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, TypeVar

import pandas as pd

from nbaudit.analysis.base import Analysis
from nbaudit.analysis.lineage import Lineage
from nbaudit.analysis.models.evaluation import Evaluation
from nbaudit.analysis.numbers import Number, NumberIndex, collect_numbers
from nbaudit.evidence.events import Event, Site
from nbaudit.evidence.reader import Evidence
from nbaudit.evidence.snapshot import Snapshot
from nbaudit.notebook import Notebook
from nbaudit.options import AuditOptions
from nbaudit.report import Execution
from nbaudit.rules.result import Result
from nbaudit.rules.running import run_rule

if TYPE_CHECKING:
    from nbaudit.claims.claim import Claim

A = TypeVar("A", bound=Analysis)
# Besides those behind claims, which are always audited.
MAX_UNCLAIMED_EVALUATIONS = 8


@dataclass(frozen=True, eq=False)
class Table:
    """A table that the notebook read, or the uploaded one."""

    name: str
    frame: pd.DataFrame
    site: Site | None = None
    snapshot: int | None = None
    # It ships with a library, as scikit-learn's and seaborn's examples do.
    bundled: bool = False


@dataclass(eq=False)
class Case:
    notebook: Notebook | None
    execution: Execution
    evidence: Evidence
    options: AuditOptions
    uploaded: dict[str, pd.DataFrame] = field(default_factory=dict)
    # The claim as it was sent, of which `claims` holds the parts that can be checked.
    claim_text: str = ""
    analyses: list[Analysis] = field(default_factory=list)
    claims: list[Claim] = field(default_factory=list)
    _results: dict[str, list[Result]] = field(default_factory=dict)

    @cached_property
    def lineage(self) -> Lineage:
        return Lineage(self.evidence)

    @cached_property
    def tables(self) -> list[Table]:
        reads = {e["table"]: e for e in self.evidence.of("read") if e["table"] is not None}
        return [Table(name, frame) for name, frame in self.uploaded.items()] + [
            Table(e["name"], self.evidence[snapshot].frame, e.site, snapshot, e["bundled"])
            for snapshot, e in reads.items()
        ]

    def frames(self) -> list[tuple[str, Snapshot, Event]]:
        """Every version of every DataFrame variable, oldest first."""
        variables = [
            (e["name"], self.evidence[e["snapshot"]], e) for e in self.evidence.of("variable")
        ]
        return [variable for variable in variables if variable[1].form == "frame"]

    @cached_property
    def variables(self) -> dict[str, Event]:
        """The last version of each variable that holds a table or a column."""
        return {event["name"]: event for event in self.evidence.of("variable")}

    @cached_property
    def code(self) -> str:
        cells = self.notebook.of_kind("code") if self.notebook else []
        return "\n".join(cell.source for cell in cells)

    @cached_property
    def numbers(self) -> list[Number]:
        return collect_numbers(self.notebook, self.evidence)

    def shown(self, value: float, digits: int = 3, from_cell: int = 0) -> Number | None:
        """Where the notebook printed or held this number, up to rounding."""
        return self._number_index.find(value, digits, from_cell)

    @cached_property
    def _number_index(self) -> NumberIndex:
        return NumberIndex(self.numbers)

    @cached_property
    def unseeded(self) -> bool:
        """Whether the student's own run could have given other numbers than ours."""
        return bool(
            self.evidence.of("unseeded")
            or re.search(r"(default_rng|RandomState|Random)\(\s*(None)?\s*\)", self.code)
        )

    @property
    def complete(self) -> bool:
        """Whether all of the analysis was seen, so that finding nothing means something."""
        if self.notebook is None:
            return self.evidence.intact
        seen = self.evidence.intact and not self.evidence.of("blind_spot")
        return self.execution.status == "ok" and seen

    def of_type(self, kind: type[A]) -> list[A]:
        return [analysis for analysis in self.analyses if isinstance(analysis, kind)]

    def claims_on(self, analysis: Analysis) -> list[Claim]:
        return [claim for claim in self.claims if claim.analysis is analysis]

    def evaluations(self) -> list[Evaluation]:
        """The scores worth auditing: each claimed one, and the last from each other place."""
        claimed = [one for one in self.of_type(Evaluation) if self.claims_on(one)]
        covered = {one.trial.place for one in claimed}
        reported = [
            one for one in self.of_type(Evaluation) if one.reported and one.trial.predictive
        ]
        modelled = [one for one in reported if one.trial.fitted] or reported
        by_place: dict[object, Evaluation] = {}
        for one in modelled:
            kept = by_place.get(one.trial.place)
            if one.trial.place not in covered and (kept is None or kept.trial is not one.trial):
                by_place[one.trial.place] = one
        return claimed + list(by_place.values())[-MAX_UNCLAIMED_EVALUATIONS:]

    def results(self, rule: str) -> list[Result]:
        if rule not in self._results:
            self._results[rule] = run_rule(rule, self)
        return self._results[rule]

    def flagged(self, rule: str, analysis: Analysis) -> list[Result]:
        return [one for one in self.results(rule) if one.flagged and one.analysis is analysis]
