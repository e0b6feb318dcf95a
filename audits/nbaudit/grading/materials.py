"""What staff supply for marking, beside the rubric. No job and no student ever sees the key."""

from typing import Literal

from pydantic import Field

from nbaudit.grading.rubric import Id, Strict, Subject
from nbaudit.notebook import Notebook
from nbaudit.report import Cluster, Report


class KeyIssue(Strict):
    """A flaw that staff expect students to find, whether or not a rule can see it."""

    id: Id
    report: Subject | Literal["both"] = "reference"
    clusters: list[Cluster] = Field(min_length=1, description="Where it may be filed, best first.")
    summary: str
    wordings: list[str] = Field([], description="Other ways in which a student might put it.")
    evidence: list[str] = Field([], description="Words on the lines that show it.")
    cues: list[str] = Field([], description="Words for what is wrong, not for where it is.")
    rule: str | None = Field(None, description="The rule that flags the same flaw, if any.")


class Materials(Strict):
    starter: Notebook | None = None
    key: list[KeyIssue] = Field([], description="The staff key.")
    reference_report: Report | None = Field(None, description="The audit of the reference.")
    reference_notebook: Notebook | None = Field(None, description="The reference, re-executed.")
