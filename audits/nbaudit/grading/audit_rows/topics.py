"""What a row could be about: each issue that is there, and each rule's flaw that is not."""

import tomllib
from dataclasses import dataclass, field
from functools import cache
from importlib.resources import files
from typing import Any

from nbaudit.grading.audit_rows.source import Passage
from nbaudit.grading.marks import Issue
from nbaudit.grading.materials import KeyIssue
from nbaudit.grading.text import plain
from nbaudit.report import FLAGGED, Cluster, Finding


@dataclass(frozen=True)
class RuleWording:
    """See wordings.toml."""

    clusters: list[Cluster]
    jargon: str = ""
    wordings: list[str] = field(default_factory=list)
    evidence: list[str] = field(default_factory=list)
    cues: list[str] = field(default_factory=list)


@dataclass(eq=False)
class Topic:
    # None for a flaw that was not found. A row that fits it best must not pass for another.
    issue: Issue | None
    rule: str | None
    clusters: list[Cluster]
    wordings: list[str]
    evidence: list[str]
    cues: list[str]
    findings: list[Finding]

    def shows_in(self, passage: Passage) -> bool:
        if any(f.line and (f.cell, f.line) == (passage.cell, passage.line) for f in self.findings):
            return True
        return any(f" {plain(words)} " in f" {passage.plain} " for words in self.evidence)


@cache
def rule_wordings() -> dict[str, RuleWording]:
    return {rule: RuleWording(**entry) for rule, entry in _read("wordings.toml").items()}


@cache
def _asides() -> list[Topic]:
    return [
        Topic(None, None, aside["clusters"], aside["wordings"], [], [], [])
        for aside in _read("asides.toml")["asides"]
    ]


def _read(name: str) -> dict[str, Any]:
    return tomllib.loads(files(__package__).joinpath(name).read_text(encoding="utf-8"))


def topics_for(findings: list[Finding], key: list[KeyIssue]) -> list[Topic]:
    """An entry of the key and a finding of its rule are one topic, so they count once."""
    flagged: dict[str, list[Finding]] = {}
    for finding in findings:
        if finding.status in FLAGGED:
            flagged.setdefault(finding.rule, []).append(finding)
    topics = [_from_key(entry, flagged.get(entry.rule or "", [])) for entry in key]
    keyed = {entry.rule for entry in key}
    rules = [rule for rule in rule_wordings() | flagged if rule not in keyed]
    return topics + [_from_rule(rule, flagged.get(rule, [])) for rule in rules] + _asides()


def _from_key(entry: KeyIssue, findings: list[Finding]) -> Topic:
    issue = Issue(id=entry.id, source="key", cluster=entry.clusters[0], summary=entry.summary)
    general = rule_wordings().get(entry.rule or "", RuleWording(entry.clusters))
    wordings = [entry.summary, *entry.wordings, *general.wordings]
    evidence, cues = entry.evidence or general.evidence, entry.cues + general.cues
    return Topic(issue, entry.rule, entry.clusters, wordings, evidence, cues, findings)


def _from_rule(rule: str, findings: list[Finding]) -> Topic:
    general = rule_wordings().get(rule) or RuleWording([findings[0].cluster])
    issue, wordings = None, general.wordings
    if findings:
        worst = min(findings, key=lambda finding: finding.status != "fail")
        issue = Issue(id=rule, source="finding", cluster=worst.cluster, summary=worst.summary)
        wordings = [*wordings, worst.summary]
    return Topic(issue, rule, general.clusters, wordings, general.evidence, general.cues, findings)
