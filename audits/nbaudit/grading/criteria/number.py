"""Whether a number that the student gives matches the re-run, the reference or a constant."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from nbaudit.claims.english.figure import Figure
from nbaudit.grading.answers import Answer
from nbaudit.grading.figures import could_be, figures_in
from nbaudit.grading.marks import Exhibit, Judgement, for_ta
from nbaudit.grading.rubric import NumberMatches
from nbaudit.grading.text import sentences, shorten
from nbaudit.grading.work import Work, show_answer
from nbaudit.notebook import Cell, printed_text

LONGEST_LINE = 500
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
    printed = _printed_lines(answer.code)
    stated = list(_labelled(criterion.labels, prose))
    if criterion.matches != "rerun":
        stated = stated or list(_labelled(criterion.labels, printed))
    if not stated:
        return for_ta(f"No number is given beside {criterion.labels[0]!r}.", show_answer(answer))
    targets = _targets(criterion, printed, work)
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
    value, source = min(targets, key=lambda target: abs(target[0] - stated[0].figure.value))
    reason = f"It gives {stated[0].written}; the nearest result is {value:g}."
    return Judgement(state="suggested", points=0, reason=reason, exhibits=shown + source)


def _targets(
    criterion: NumberMatches, printed: list[Exhibit], work: Work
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
    labelled = [(r.figure.value, [r.source]) for r in _labelled(criterion.labels, printed)]
    # Students print under labels of their own, or none.
    return labelled or [(q.figure.value, [line]) for line in printed for q in figures_in(line.text)]


def _printed_lines(cells: list[Cell]) -> list[Exhibit]:
    return [
        Exhibit(kind="output", text=shorten(line, LONGEST_LINE), cell=cell.number)
        for cell in cells
        for line in printed_text(cell.outputs).splitlines()
    ]


def _labelled(labels: list[str], texts: list[Exhibit]) -> Iterator[Stated]:
    """For each mention of a label, the number just before it, or else the next one."""
    pattern = "|".join(re.escape(label).replace(r"\-", "[- ]?") for label in labels)
    for source in texts:
        text = source.text.replace("_", " ")
        for label in re.finditer(rf"(?<!\w)(?:{pattern})(?!\w)", text, re.I):
            numbers = [q for q in figures_in(text) if not _NOT_A_RESULT.match(text, q.start)]
            before = [q for q in numbers if q.end <= label.start()][-1:]
            after = [q for q in numbers if q.start >= label.end()][:1]
            leads = before and re.fullmatch(r"[^,;:.|=]{0,20}", text[before[0].end : label.start()])
            for quoted in before + after if leads else after:
                yield Stated(quoted.figure, text[quoted.start : quoted.end], source)
