"""Whether a notebook shows the uncertainty of a number."""

import itertools
import re
from collections.abc import Iterator

from nbaudit.analysis.case import Case
from nbaudit.claims.prose import own_sentences
from nbaudit.notebook import printed_text

MAX_LINES = 4000
SHORT_RUN = 5
_NUMBER = re.compile(r"(?<![\w.])[-+−]?\$?(?:\d[\d,]*\d(?<!,\d\d)|\d)(?:\.\d+)?(?:e[-+]?\d+)?")
_PLUS_MINUS = re.compile(r"±|\+/-|\+-|\\pm|plus or minus")
_INTERVAL = re.compile(
    r"(?<![a-z])(?:ci|hdi)(?![a-z])|interval|conf_?int|percentile|quantile|1\.96|\[0\.025|ppf"
    r"|tukey",
    re.IGNORECASE,
)
_STANDARD_ERROR = re.compile(
    r"(?<![a-z])(?:b?sem?|moe|margin of error|(?:std|standard)[ ._]*err\w*)(?![a-z])", re.I
)
_SPREAD = re.compile(
    r"(?<![a-z])(?:std|sd|stdev|standard deviation|spread)(?![a-z])", re.IGNORECASE
)
_DESCRIBED = re.compile(r"^count +\S+ +\S.*\n(?:(?:mean|std|min|\d\d%) .*\n)+max .*$", re.MULTILINE)


def shows_uncertainty(
    case: Case, forms: list[tuple[float, float | None]], over_folds: bool
) -> bool:
    """`forms` are the ways to write the number, each with the margin of its 95% interval."""
    texts = _texts(case)
    has_intervals = bool(_INTERVAL.search(case.code))
    scaled = [
        (s * value, margin and abs(s) * margin)
        for value, margin in forms
        for s in (1, -1, 100, -100)
    ]
    for text in texts:
        has_errors = _STANDARD_ERROR.search(text) or (over_folds and _SPREAD.search(text))
        lines = [(line, list(_numbers(line))) for line in text.splitlines()[:MAX_LINES]]
        runs = [numbers for _, numbers in lines]
        # An interval's ends may each close a line of their own.
        runs.append([numbers[-1] for numbers in runs if 0 < len(numbers) <= 2])
        if not _INTERVAL.search(text):
            # In a long list with no label, some two neighbours bracket anything.
            runs = [numbers for numbers in runs if has_intervals and len(numbers) <= SHORT_RUN]
        for value, margin in scaled:
            if any(_brackets(numbers, value, margin) for numbers in runs):
                return True
            stated = ((line, run) for line, run in lines if has_errors or _PLUS_MINUS.search(line))
            if any(_has_margin(numbers, value, margin, line) for line, numbers in stated):
                return True
    return False


def shows_interval(case: Case, low: float, high: float) -> bool:
    """Whether an output or a claim gives this interval, or its mirror image, near enough."""
    slack = (high - low) / 8
    lines = (line for text in _texts(case) for line in text.splitlines()[:MAX_LINES])
    for line in itertools.chain(lines, (claim.text for claim in case.claims)):
        for pair in itertools.pairwise(_numbers(line)):
            for scale in (1, -1, 100, -100):
                first, second = sorted(end / scale for end in pair)
                if abs(first - low) <= slack and abs(second - high) <= slack:
                    return True
    return False


def _texts(case: Case) -> list[str]:
    cells = case.notebook.of_kind("code") if case.notebook else []
    # A table's summary has a row named "std", which is no result's spread.
    outputs = (_DESCRIBED.sub("", printed_text(cell.outputs)) for cell in cells)
    return [*outputs, *(one.text for one in own_sentences(case))]


def _numbers(line: str) -> Iterator[float]:
    for text in _NUMBER.findall(line[:2000]):
        yield float(re.sub("[$,]", "", text).replace("−", "-"))


def _brackets(numbers: list[float], value: float, margin: float | None) -> bool:
    """Two neighbours that lie about as far on either side as an interval's ends would."""
    for low, high in itertools.pairwise(numbers):
        below, above = value - low, high - value
        half = (high - low) / 2
        # One of the expected width may be lopsided, as near 100%; a much wider one may not.
        lean = 1.5 if margin and half > 2 * margin else 6
        is_centred = 0 <= above < lean * below and (below < lean * above or high in (1, 100))
        least, most = (0, abs(value)) if margin is None else (0.1 * margin, 6 * margin)
        if is_centred and least <= half <= most:
            return True
    return False


def _has_margin(numbers: list[float], value: float, margin: float | None, line: str) -> bool:
    """A number of a standard error's size, beside the value or under its own label."""
    slack = max(0.01 * abs(value), (margin or 0) / 4)
    beside = any(abs(number - value) <= slack for number in numbers)
    labelled = any(word.search(line) for word in (_PLUS_MINUS, _STANDARD_ERROR, _SPREAD))
    if not margin or (beside and _PLUS_MINUS.search(line)):
        return beside and labelled
    low = 0.05 if beside else 0.2
    sized = (low * margin <= number <= 3 * margin and number != value for number in numbers)
    # After another number, a spread is that number's.
    is_its_own = len(numbers) == 1 or (
        _STANDARD_ERROR.search(line) and not _PLUS_MINUS.search(line)
    )
    return bool(beside or (labelled and is_its_own)) and any(sized)
