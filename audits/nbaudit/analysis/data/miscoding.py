"""Tells from a column's values that they are no quantities, or are quantities in disguise."""

import re
from collections.abc import Iterator
from typing import Any

import numpy as np
import pandas as pd
from scipy import stats

from nbaudit.analysis.arrays import as_floats, bare, spread_out, variety
from nbaudit.analysis.columns import TIME_WORDS, is_numeric, is_whole, words

SENTINELS = (-99999, -9999, -999, -99, -9, -1, 99, 999, 9999, 99999, 999999, 9999999, 999.9, -999.9)
MANY_VALUES = 15
MAX_CODES = 100
LEVEL = 0.001
_PROBE_ROWS = 3000
_NAMES_A_KIND = re.compile(
    r"code|cd|id|zip(code)?|postcode|region|district|city|state|country|neighbou?rhood|type"
    r"|category|brand|department|dept|store|occupation|industry|race|ethnicity|colou?r"
)
_SORTS_ITSELF = re.compile(r"[<>≤≥$]? ?\d|[A-G][+-]?\d?$|\D+[ _]?(?:\d|I{1,3}|IV)$")
_GRADED = re.compile(
    r"\b(?:low|med|mid|high|poor|fair|good|very|excellent|premium|small|large|short|long|mild"
    r"|moderate|severe|no(?:ne)?\b|never|rare|some|often|always|(?:dis)?agree|neutral|school|bach"
    r"|master|phd|doct|college|primary|secondary|tertiary|junior|senior|young|old|first|second"
    r"|third|basic|standard|bronze|silver|gold|year|month|under|over|normal|average|light|heavy"
    r"|rural|(?:semi|sub)?urban"
    r"|jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|spring|summer|fall|autumn|winter|\w+day)",
    re.IGNORECASE,
)
_NOISE = r"[$€£%,\s]|(?<=\d)\s?[A-Za-z/]{1,5}\.?$"


def sentinel_rows(column: pd.Series) -> Any:
    """The rows that hold a usual code for "unknown", far outside the other values; else None."""
    values = as_floats(column)
    for code in {np.nanmin(values), np.nanmax(values)} & set(SENTINELS):
        rows = values == code
        others = values[~rows & ~np.isnan(values)]
        if rows.sum() >= (1 if code <= -99 else 3) and len(others) >= 10 and _apart(code, others):
            return rows
    return None


def _apart(code: float, others: Any) -> bool:
    low, high, kinds = others.min(), others.max(), len(np.unique(others[:_PROBE_ROWS]))
    if code == -1:
        # Beside 0 it is a true value, and beside 1 alone it is one of two classes.
        return bool(low > 0 and kinds >= 4)
    if code < 0:
        return bool(low >= 0 or (code < -9 and low - code > high - low))
    return bool(kinds >= 3 and code - high > max(0.6 * (high - low), 3 * others.std()))


def numbers_in(text: pd.Series) -> pd.Series | None:
    """The column as numbers, if it holds many different quantities as text."""
    if is_numeric(text) or text.dtype.kind == "M":
        return None
    probe = text.head(200).dropna().astype(str).drop_duplicates()
    if len(probe) < MANY_VALUES or _parsed(probe).notna().mean() < 0.9:
        return None
    # Codes, such as postcodes, are of one length and have no unit.
    is_code = probe.str.fullmatch(r"\d{4,}").all() and probe.str.len().nunique() == 1
    return None if is_code else _parsed(text.astype(str))


def _parsed(text: pd.Series) -> pd.Series:
    return pd.to_numeric(text.str.replace(_NOISE, "", regex=True), errors="coerce").astype(float)


def labels_behind(codes: pd.Series, texts: list[pd.Series]) -> Iterator[pd.Series]:
    """The text columns that a numeric input matches one for one."""
    rows = spread_out(len(codes), _PROBE_ROWS)
    probe, numbers = pd.factorize(bare(codes)[rows])
    kinds = len(numbers)
    # A row number matches any identifier one for one, and is id-as-feature's concern.
    for column in texts if 3 <= kinds < 0.9 * len(probe) else ():
        places, labels = pd.factorize(bare(column)[rows])
        pairs = probe * (len(labels) + 1) + places
        if len(labels) in (kinds, kinds - 1) and len(pd.unique(pairs)) == kinds:
            yield column


def in_code_order(codes: pd.Series, labels: pd.Series) -> list[str]:
    pairs = pd.DataFrame({"code": codes, "label": labels}).dropna().drop_duplicates("code")
    return [str(label) for label in pairs.sort_values("code")["label"]]


def are_unordered(codes: pd.Series, labels: list[str]) -> bool:
    """Whether the numbers are a plain count of labels that have no order, or lost it in sorting."""
    steps = np.diff(np.sort(codes.dropna().unique()).astype(float))
    # Target and frequency encodings are unevenly spaced.
    if np.isclose(steps, steps.min()).mean() < 0.75:
        return False
    if np.mean([bool(_SORTS_ITSELF.match(label)) for label in labels]) > 0.7:
        return False
    return not are_graded(labels) or labels == sorted(labels)


def are_graded(labels: list[str]) -> bool:
    return sum(bool(_GRADED.search(label)) for label in labels) >= len(labels) / 2


def misfit_as_quantity(codes: pd.Series, outcome: Any, strict: bool) -> bool:
    """Whether the outcome differs between the codes in a way that a line through them misses.

    With `strict`, the codes must count from 0 or 1, and the outcome jump about along them.
    """
    known = codes.notna().to_numpy() & np.isfinite(outcome)
    codes, outcome = codes[known].astype(float), outcome[known]
    groups = pd.Series(outcome).groupby(codes.to_numpy()).agg(["mean", "size"])
    kinds, rows = len(groups), len(outcome)
    if not 3 <= kinds <= min(MAX_CODES, rows / 5):
        return False
    between = (groups["size"] * (groups["mean"] - outcome.mean()) ** 2).sum()
    total = outcome.var() * rows
    linear = total * np.corrcoef(codes, outcome)[0, 1] ** 2
    ratio = (between - linear) / (kinds - 2) / (max(total - between, 1e-12) / (rows - kinds))
    if not stats.f.sf(ratio, kinds - 2, rows - kinds) < LEVEL or linear > 0.8 * between:
        return False
    means = groups["mean"][groups["size"] >= 5].to_numpy()
    turns = int((np.diff(np.sign(np.diff(means))) != 0).sum())
    if not strict:
        return turns > 0
    if len(means) < 5 or groups.index[0] not in (0, 1) or groups.index[-1] > kinds + 1:
        return False
    ranks = stats.rankdata(means)
    roughness = (np.diff(ranks) ** 2).mean() / ranks.var()
    return bool(
        roughness > 1.8 and turns >= 3 and linear < 0.3 * between and between > 0.15 * total
    )


def may_be_codes(column: pd.Series) -> bool:
    if not is_whole(column) or not 3 <= variety(column, _PROBE_ROWS) <= MAX_CODES:
        return False
    return TIME_WORDS.isdisjoint(words(column.name))


def named_as_codes(name: object) -> bool:
    return any(map(_NAMES_A_KIND.fullmatch, words(name)[-1:]))
