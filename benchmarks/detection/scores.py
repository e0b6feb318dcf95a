"""Compares one tool's flags with the labels, and prints the comparison."""

from collections.abc import Collection
from dataclasses import dataclass

from benchmarks.detection.case import REPORTING_RULES, RULES, Case


@dataclass(frozen=True)
class Answer:
    """What a tool said about a case: a sentence per rule, and the rules it flagged or failed."""

    case: Case
    said: dict[str, str]
    flagged: frozenset[str]
    failed: frozenset[str]

    @property
    def found(self) -> frozenset[str]:
        return self.flagged & self.case.flag

    @property
    def missed(self) -> frozenset[str]:
        return self.case.flag - self.flagged

    @property
    def false(self) -> frozenset[str]:
        return self.flagged - self.case.flag - self.case.allow


def print_scores(tool: str, answers: list[Answer], rules: Collection[str]) -> None:
    print(f"\n{tool:<28}found  missed  false  precision  recall")
    for rule in RULES:
        if rule in rules:
            _print_row(rule, answers, {rule})
    _print_row("overall", answers, set(rules))
    _print_row("without reporting rules", answers, set(rules) - REPORTING_RULES)
    sound = [answer for answer in answers if answer.case.sound]
    accused = [answer for answer in sound if answer.failed]
    unfairly = sum(bool(answer.failed & answer.false) for answer in accused)
    print(
        f"Sound analyses with any fail: {len(accused)} of {len(sound)} "
        f"({_share(len(accused), len(sound))}); {unfairly} on a rule that the case does not allow"
    )


def print_reach(answers: list[Answer], rules: Collection[str]) -> None:
    """Recall that also counts the flaws for which a tool has no check."""
    counted = set(rules) - REPORTING_RULES
    found = sum(len(answer.found & counted) for answer in answers)
    planted = sum(len(answer.case.flag & counted) for answer in answers)
    print(f"Of all {planted} flaws outside the reporting rules, it finds {found}")


def print_mistakes(answers: list[Answer], rules: Collection[str]) -> None:
    for rule in RULES:
        for answer in answers:
            if rule in rules and rule in answer.missed | answer.false:
                kind = "MISS " if rule in answer.missed else "FALSE"
                print(f"{kind} {rule} {answer.case.label}: {answer.said.get(rule, 'no finding')}")


def _print_row(title: str, answers: list[Answer], rules: set[str]) -> None:
    found = sum(len(answer.found & rules) for answer in answers)
    missed = sum(len(answer.missed & rules) for answer in answers)
    false = sum(len(answer.false & rules) for answer in answers)
    precision, recall = _share(found, found + false), _share(found, found + missed)
    print(f"{title:<28}{found:>5}{missed:>8}{false:>7}{precision:>11}{recall:>8}")


def _share(part: int, whole: int) -> str:
    return f"{part / whole:.2f}" if whole else "-"
