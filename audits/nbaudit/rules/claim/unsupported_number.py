"""A quoted result that no cell computed.

Flagged when: the claim or the student's prose quotes a score, an effect, a mean or a p-value that
no cell printed or held, and that the analysis behind the sentence does not give.

Not flagged: rounding; percent forms; a gap or ratio between two printed results; constants typed in
the code; years and counts; bounds such as "over 90%"; unseeded noise; numbers in starter text,
quotations, plans, or sentences that cite another report; a number in a saved output, which belongs
to `stale-output`.

Shown: the sentence, and the nearest computed value.

Method: a quoted number matches any value that rounds or truncates to it. One that matches nothing
is flagged only if it follows a metric's name, is a p-value, or can be tied to an analysis.
"""

import itertools
import re
from collections.abc import Iterator

import numpy as np

from nbaudit.analysis.case import Case
from nbaudit.analysis.effects.inference import Inference
from nbaudit.claims.claim import Claim
from nbaudit.claims.describe import show_figure
from nbaudit.claims.english.figure import Figure
from nbaudit.claims.english.numbers import quoted_numbers
from nbaudit.claims.english.wording import pattern
from nbaudit.claims.judging.blind_spots import gap_in_reproduction
from nbaudit.claims.judging.reproduction import reproduce
from nbaudit.claims.linking.link import link
from nbaudit.claims.linking.sources import sources_of
from nbaudit.claims.prose import Sentence, own_sentences
from nbaudit.claims.statements import statements
from nbaudit.notebook import Notebook, printed_text
from nbaudit.rules.result import Result
from nbaudit.rules.wording import number

_YARDSTICK = pattern(r"""
    chance|random(?! forest)|randomly|coin|perfect|considered|threshold|cut-?off|target of|typically
    usually|generally|means that an?|ranges? from|rule of thumb|always|benchmark|earlier|previously
    should|expect\w*|acceptable|last (?:year|time|term)|humans?|experts?
    originally|initially|before|first attempt|was wrong|confidence|significance level
""")
_COMPARES = pattern(r"""
    than|by|gap|difference|improve\w*|drop\w*|gain\w*|increase\w*|decrease\w*|reduc\w+|above|below
    better|worse|higher|lower|times|twice
""")
_DIGITS = re.compile(r"(?:[0-9]{1,3}(?:,[0-9]{3})+|[0-9]+)(?:\.[0-9]+)?(?:e-[0-9]+)?")
_MOST_SENTENCES = 40
_MOST_COMBINED = 40


class _Computed:
    """Every value that the notebook could have shown its author."""

    def __init__(self, case: Case, notebook: Notebook) -> None:
        results = [one.value for one in case.analyses if one.site and one.value is not None]
        p_values = [one.p_value for one in case.of_type(Inference) if one.p_value is not None]
        saved = "".join(printed_text(cell.saved_outputs) for cell in notebook.cells)
        self.results = np.array([*results, *p_values, *(one.value for one in case.numbers)])
        self._saved = _sizes_in(saved)
        self._all = np.concatenate([np.abs(self.results), self._saved, _sizes_in(case.code)])

    def was_saved(self, figure: Figure) -> bool:
        return _any_fits(figure, self._saved)

    def has(self, figure: Figure, sentence: str) -> bool:
        if _any_fits(figure, self._all):
            return True
        if not _COMPARES.search(sentence):
            return False
        latest = self.results[self.results % 1 != 0][-_MOST_COMBINED:]
        with np.errstate(all="ignore"):
            gaps, ratios = np.subtract.outer(latest, latest), np.divide.outer(latest, latest)
        return _any_fits(figure, np.abs(np.concatenate([gaps, ratios, ratios - 1], axis=None)))

    def nearest(self, figure: Figure) -> float | None:
        distances = np.abs(self.results - figure.value)
        return float(self.results[np.nanargmin(distances)]) if len(distances) else None


def _sizes_in(text: str) -> np.ndarray:
    return np.array([float(digits.replace(",", "")) for digits in set(_DIGITS.findall(text))])


def _any_fits(figure: Figure, sizes: np.ndarray) -> bool:
    size = figure.model_copy(update={"value": abs(figure.value)})
    forms = np.concatenate([sizes, sizes / 100, sizes * 100, sizes * 1000])
    near = forms[np.abs(forms - size.value) <= size.unit + 0.1 * size.value]
    return any(size.fits(value) for value in np.unique(near))


def check(case: Case) -> Iterator[Result]:
    if case.notebook is None:
        return
    claims = [claim for claim in case.claims if claim.cell is None and _quoted(claim)]
    sentences = list(itertools.islice(filter(_quotes_result, own_sentences(case)), _MOST_SENTENCES))
    if not claims and not sentences:
        return
    if not case.complete:
        yield Result("not_checked", "The run was not seen in full, so its numbers are unknown.")
        return
    computed = _Computed(case, case.notebook)
    flags = [flag for claim in claims if (flag := _check_claim(case, claim, computed))]
    flags += [flag for one in sentences for flag in _check_sentence(case, one, computed)]
    once = {flag.evidence["quoted"]: flag for flag in reversed(flags)}
    yield from reversed(once.values())
    if not flags:
        yield Result("pass", "Every result quoted in words matches one that the notebook computed.")


def _quotes_result(sentence: Sentence) -> bool:
    has_digit = any(letter.isdigit() for letter in sentence.text)
    is_own = sentence.is_assertion and not sentence.quotes_assistant
    return has_digit and is_own and not _YARDSTICK.search(sentence.text)


def _quoted(claim: Claim) -> list[Figure]:
    reading = claim.reading
    figures = [reading.figure, *reading.group_figures, reading.p_value]
    return [figure for figure in figures if figure and not figure.bound]


def _check_claim(case: Case, claim: Claim, computed: _Computed) -> Result | None:
    """The claim's analysis is known, so a number that merely occurs somewhere is no support."""
    figure = claim.reading.figure
    # Our own analysis may miss what the claim means, and the notebook does show its number.
    if claim.is_own and figure and computed.has(figure, ""):
        return None
    if claim.analysis is None:
        return _check_unlinked(case, claim, computed)
    found = reproduce(claim, case)
    if not found.mismatch or gap_in_reproduction(claim, case):
        return None
    figure = _quoted(claim)[0]
    if found.view.fits(claim.analysis.value or 0.0) and claim.reading.p_value:
        figure = claim.reading.p_value
    elif not _is_surely_the_result(claim, figure, found.value):
        return None
    elsewhere = [one.value for one in case.analyses if one.site and one.value is not None]
    if figure is claim.reading.p_value and computed.has(figure, ""):
        return None
    if computed.was_saved(figure) or _any_fits(figure, np.abs(elsewhere)):
        return None
    return _flag(claim, figure, found.value, found.mismatch)


def _is_surely_the_result(claim: Claim, figure: Figure, value: float) -> bool:
    """A bare number far from the result, or a small whole one, may have been meant otherwise."""
    if claim.reading.metric or figure.scale == "r":
        return True
    is_small_and_whole = figure.scale == "plain" and figure.unit >= 1 and abs(figure.value) <= 12
    return not is_small_and_whole and abs(value) / 4 < abs(figure.value) < abs(value) * 4


def _check_unlinked(case: Case, claim: Claim, computed: _Computed) -> Result | None:
    reading = claim.reading
    named = [reading.figure if reading.metric else None, reading.p_value]
    for figure in filter(None, named):
        if not (figure.bound or case.unseeded or computed.has(figure, claim.text)):
            nearest = computed.nearest(figure)
            seen = f"the nearest computed value is {number(nearest)}"
            return _flag(claim, figure, nearest, seen if nearest else "nothing like it was printed")
    return None


def _check_sentence(case: Case, sentence: Sentence, computed: _Computed) -> Iterator[Result]:
    # "70 of 80" is a count, which may have been read off any table.
    results = (one.figure for one in quoted_numbers(sentence.text) if one.numerator is None)
    if all(computed.has(figure, sentence.text) for figure in results):
        return
    sources = sources_of(case)
    for statement in statements(sentence.text, sources.read, is_prose=True):
        claim = Claim(statement.text, sources.read(statement))
        missing = [one for one in _quoted(claim) if not computed.has(one, sentence.text)]
        if not missing or claim.reading.hedged:
            continue
        claim = link(case, sources, statement, sentence.site)
        # A loosely read sentence about a table may rest on a chart, whose numbers cannot be seen.
        if claim.is_own and _has_chart(case):
            continue
        if flag := _check_claim(case, claim, computed):
            flag.analysis = None
            yield flag


def _has_chart(case: Case) -> bool:
    cells = case.notebook.of_kind("code") if case.notebook else []
    kinds = {
        kind for cell in cells for shown in cell.outputs or [] for kind in shown.get("data", {})
    }
    return bool(kinds - {"text/plain", "text/html"})


def _flag(claim: Claim, figure: Figure, nearest: float | None, instead: str) -> Result:
    quoted = show_figure(figure)
    return Result(
        "fail",
        f"No cell computed the {quoted} in “{claim.text}”: {instead}.",
        claim.analysis,
        claim.site,
        {"sentence": claim.text, "quoted": figure.value, "nearest": nearest},
        fix=f"Run the notebook from the top and quote what it prints, or add the cell that gives "
        f"{quoted}.",
        prompt=f"My write-up says “{claim.text}”, but {instead}. Show me the exact line that "
        "computes this number and the rows it uses. If there is none, say so, and write the code "
        "that prints it with a 95% interval.",
    )
