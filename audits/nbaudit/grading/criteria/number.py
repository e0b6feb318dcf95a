"""Whether a number that the student gives matches the re-run, the reference or a constant."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from nbaudit.claims.english.figure import Figure
from nbaudit.grading.answers import Answer
from nbaudit.grading.audit_rows.source import printed
from nbaudit.grading.figures import LONGEST_LINE, could_be, figures_in
from nbaudit.grading.marks import Exhibit, Judgement, for_ta
from nbaudit.grading.rubric import NumberMatches
from nbaudit.grading.text import sentences
from nbaudit.grading.work import Work, show_answer
from nbaudit.notebook import Cell

# A part may mention a label this often before it is fishing for a match.
MOST_MENTIONS = 12
# Years, and numbers that name a method: "95% interval", "5-fold", "7-day".
_NOT_A_RESULT = re.compile(r"(19|20)\d\d\b(?![.,]\d)|9[059]% |\d+[- ](fold|day)", re.I)


@dataclass
class Stated:
    figure: Figure
    written: str
    source: Exhibit


def judge_number(criterion: NumberMatches, answer: Answer, work: Work) -> Judgement:
    prose = [
        Exhibit(kind="prose", text=text, cell=line.cell)
        for line in answer.prose
        for text in sentences(line.text)
    ] + [Exhibit(kind="prose", text=" ".join(row.entries), cell=row.cell) for row in answer.rows]
    outputs = _printed_lines(answer.code)
    stated = list(_labelled(criterion.labels, prose))
    if criterion.matches != "rerun":
        stated = stated or list(_labelled(criterion.labels, outputs))
    if not stated:
        return for_ta(f"No number is given beside {criterion.labels[0]!r}.", show_answer(answer))
    if len(stated) > MOST_MENTIONS:
        return for_ta(
            f"Many numbers are given beside {criterion.labels[0]!r}.", show_answer(answer)
        )
    targets = _targets(criterion, outputs, work)
    for given in stated:
        for value, source in targets:
            if could_be(given.figure, value, criterion.tolerance):
                reason = f"{given.written} matches {value:g}."
                shown = [given.source, *source]
                return Judgement(
                    state="automatic", points=criterion.points, reason=reason, exhibits=shown
                )
    shown = [given.source for given in stated]
    if not targets or not work.ran_cleanly(answer):
        return for_ta(f"There is no result to compare {stated[0].written} with.", shown)
    saved = [value for line in printed(answer.code, saved=True) for value in line.numbers]
    if criterion.matches == "rerun" and any(could_be(stated[0].figure, value) for value in saved):
        reason = f"{stated[0].written} is in the saved output only. The code may be unseeded."
        return for_ta(reason, shown + show_answer(answer))
    value, source = min(targets, key=lambda target: abs(target[0] - stated[0].figure.value))
    reason = f"It gives {stated[0].written}; the nearest result is {value:g}."
    return Judgement(state="suggested", points=0, reason=reason, exhibits=shown + source)


def _targets(
    criterion: NumberMatches, outputs: list[Exhibit], work: Work
) -> list[tuple[float, list[Exhibit]]]:
    if isinstance(criterion.matches, float):
        return [(criterion.matches, [])]
    if criterion.matches == "reference":
        reference = work.materials.reference_notebook
        results = _labelled(criterion.labels, _printed_lines(reference.cells if reference else []))
        return [
            (result.figure.value, [Exhibit(kind="output", text=f"Reference: {result.source.text}")])
            for result in results
        ]
    labelled = [(r.figure.value, [r.source]) for r in _labelled(criterion.labels, outputs)]
    # Students print under labels of their own, or none.
    return labelled or [(q.figure.value, [line]) for line in outputs for q in figures_in(line.text)]


def _printed_lines(cells: list[Cell]) -> list[Exhibit]:
    return [Exhibit(kind="output", text=line.text, cell=line.cell) for line in printed(cells)]


def _labelled(labels: list[str], texts: list[Exhibit]) -> Iterator[Stated]:
    """For each mention of a label, the number just before it, or else the next one."""
    pattern = "|".join(re.escape(label).replace(r"\-", "[- ]?") for label in labels)
    for source in texts:
        text = source.text[:LONGEST_LINE].replace("_", " ")
        mentions = list(re.finditer(rf"(?<!\w)(?:{pattern})(?!\w)", text, re.I))
        figures = figures_in(text) if mentions else []
        numbers = [quoted for quoted in figures if not _NOT_A_RESULT.match(text, quoted.start)]
        for label in mentions:
            before = [q for q in numbers if q.end <= label.start()][-1:]
            after = [q for q in numbers if q.start >= label.end()][:1]
            leads = before and re.fullmatch(r"[^,;:.|=]{0,20}", text[before[0].end : label.start()])
            for quoted in before + after if leads else after:
                yield Stated(quoted.figure, text[quoted.start : quoted.end], source)
