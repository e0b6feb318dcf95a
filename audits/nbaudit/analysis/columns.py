"""What a table's columns are for: time, units, people. Values decide first; names are hints."""

import re
from typing import Any

import numpy as np
import pandas as pd

from nbaudit.analysis.arrays import as_floats, bare
from nbaudit.options import AuditOptions


def word_set(text: str) -> set[str]:
    return set(text.split())


IDENTIFIER_WORDS = {"id", "ids", "uid", "uuid", "guid", "key", "mrn", "serial", "rowid", "index"}
UNIT_WORDS = word_set("""
    account animal athlete author borrower child classroom client clinic company customer cust
    device donor driver employee family farm firm host hospital household individual machine
    member mouse participant patient person player pupil respondent rider school sensor site
    speaker store student subj subject user volunteer worker writer
""")
CATEGORY_WORDS = word_set("""
    brand category city class country county department dept group level postal product region
    segment source state status type zip zone
""")
TIME_WORDS = word_set("""
    date datetime timestamp time t year quarter season month week day hour period
""")
PEOPLE_WORDS = {"sex", "gender", "race", "ethnicity", "ethnic", "age", "female", "male"}
PEOPLE_VALUES = {"male", "female", "man", "woman", "men", "women", "hispanic", "asian"}
PEOPLE_VALUES |= {"caucasian", "african-american", "african american", "latino"}
NAME_SUFFIXES = {"name", "no", "nr", "nbr", "num", "number", "code"}
_DATE = (
    r"\d{4}[-/.]\d{1,2}([-/.]\d{1,2})?\b(?!\.)|\d{1,2}[-/.]\d{1,2}[-/.]\d{2,4}"
    r"|.*[A-Za-z]{3}.* \d{4}$"
)
_CODE = re.compile(r"[A-Za-z]{1,12}[-_ ]?\d{2,}")
_SAMPLE = 2000


def words(name: object) -> list[str]:
    """`patientID`, `PATIENT_ID` and `patient id` all give ["patient", "id"]."""
    return [w.lower() for w in re.findall(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+", str(name))]


def is_numeric(column: pd.Series) -> bool:
    return column.dtype.kind in "biuf"


def non_numeric(frame: pd.DataFrame) -> dict[Any, pd.Series]:
    return {name: frame[name] for name, dtype in frame.dtypes.items() if dtype.kind not in "biuf"}


def is_whole(column: pd.Series) -> bool:
    if column.dtype.kind != "f":
        return is_numeric(column)
    values = as_floats(column)[:_SAMPLE]
    return not (np.floor(values) < values).any()


def named_like_identifier(name: object) -> bool:
    parts = words(name)
    if not parts:
        return False
    if parts[-1] == "index":
        return len(parts) == 1 or parts[0] in ("row", "record")
    joined = parts[-1].removesuffix("id") in UNIT_WORDS | {"unit", "record", "order", "row"}
    numbered = (
        parts[0] in UNIT_WORDS | {"row", "record", "case", "order"} and parts[-1] in NAME_SUFFIXES
    )
    return (
        parts[-1] in IDENTIFIER_WORDS
        or parts[0] in ("id", "unnamed")
        or (joined and parts[-1].endswith("id"))
        or numbered
    )


def named_like_unit(name: object) -> bool:
    parts = words(name)
    if not parts or not (CATEGORY_WORDS | TIME_WORDS).isdisjoint(parts):
        return False
    return named_like_identifier(name) or (len(parts) == 1 and parts[0] in UNIT_WORDS)


def as_dates(column: pd.Series) -> pd.Series | None:
    if pd.api.types.is_datetime64_any_dtype(column):
        return column
    if is_numeric(column):
        return None
    sample = [str(value) for value in bare(column)[:20].tolist() if not pd.isna(value)]
    if not sample or not all(re.match(_DATE, text) for text in sample):
        return None
    codes, spellings = pd.factorize(column)
    spellings = pd.Index(spellings).astype(str)
    best = pd.to_datetime(spellings, errors="coerce", utc=True).tz_localize(None)
    # The wrong order of day and month fails on every day past the twelfth.
    if best.hasnans:
        turned = pd.to_datetime(spellings, errors="coerce", dayfirst=True, utc=True)
        best = max(best, turned.tz_localize(None), key=lambda dates: dates.notna().sum())
    if best.notna().mean() < 0.95:
        return None
    return pd.Series(best.take(codes, fill_value=pd.NaT), index=column.index, name=column.name)


def time_column(frame: pd.DataFrame, options: AuditOptions) -> pd.Series | None:
    """The column that orders the rows in time, as dates or numbers."""
    if options.time_column in frame:
        column = frame[options.time_column]
        dates = as_dates(column)
        return column if dates is None else dates
    dated = [
        dates
        for name, column in non_numeric(frame).items()
        if {"birth", "dob", "born"}.isdisjoint(words(name))
        and (dates := as_dates(column)) is not None
    ]
    counted = [
        frame[name] for name in frame.columns if _named_like_time(name) and is_whole(frame[name])
    ]
    for candidates in (dated, counted):
        best = max(candidates, key=lambda column: column.nunique(), default=None)
        if best is not None and best.nunique() >= 3:
            return best
    return None


def _named_like_time(name: object) -> bool:
    parts = [
        part for part in words(name) if part not in NAME_SUFFIXES | {"index", "idx", "id", "step"}
    ]
    return len(parts) == 1 and parts[0] in TIME_WORDS


def unit_columns(frame: pd.DataFrame, options: AuditOptions) -> list[str]:
    """Identifiers of people or units that have several rows, the best-attested first."""
    if options.unit_column and options.unit_column in frame:
        return [options.unit_column] if frame[options.unit_column].duplicated().any() else []
    found = [name for name in frame.columns[:200] if _is_unit(frame, name)]
    return sorted(
        found, key=lambda name: (not named_like_unit(name), UNIT_WORDS.isdisjoint(words(name)))
    )


def may_be_unit(column: pd.Series) -> bool:
    if column.dtype.kind in "bMm" or (is_numeric(column) and not is_whole(column)):
        return False
    return len(pd.unique(bare(column)[:: len(column) // _SAMPLE + 1])) >= 8


def _is_unit(frame: pd.DataFrame, name: str) -> bool:
    column = frame[name]
    if not may_be_unit(column):
        return False
    codes, labels = pd.factorize(bare(column))
    sizes = np.bincount(codes[codes >= 0])
    repeated, largest = sizes[sizes > 1].sum(), sizes.max()
    if len(sizes) < 8 or repeated < 0.2 * len(column) or largest > 0.3 * len(column):
        return False
    if named_like_unit(name):
        return True
    named_otherwise = not (CATEGORY_WORDS | TIME_WORDS | PEOPLE_WORDS).isdisjoint(words(name))
    if len(sizes) < 15 or named_otherwise or as_dates(column) is not None:
        return False
    if not is_numeric(column):
        commonest = labels[np.argsort(-sizes, kind="stable")[:50]]
        coded = all(_CODE.fullmatch(str(label)) for label in commonest)
        # Places come in all sizes, and people with about as many rows as each other.
        even = len(sizes) >= 60 and largest <= 5 * np.median(sizes)
        return bool(coded or (even and _has_fixed_attribute(frame, name)))
    balanced = largest == sizes.min() and len(sizes) >= largest
    return bool(balanced) or _has_fixed_attribute(frame, name)


def _has_fixed_attribute(frame: pd.DataFrame, name: str) -> bool:
    """Whether another column is fixed within each level without restating it, as age is."""
    levels = pd.factorize(bare(frame[name])[:_SAMPLE], sort=True)[0]
    rows = np.argsort(levels, kind="stable")[(levels < 0).sum() :]
    same = np.diff(levels[rows]) == 0
    if same.sum() < 20:
        return False
    for other in (frame[one] for one in frame.columns[:200] if one != name):
        if is_numeric(other):
            values = np.fmax(as_floats(other)[rows], -np.inf)
        else:
            values = pd.factorize(bare(other)[rows])[0]
        rises, falls = values[1:] > values[:-1], values[1:] < values[:-1]
        # A band or a transform of the level changes in one direction; a cycle, by one step.
        wanders = min(rises.sum(), falls.sum()) >= max(0.15 * (~same).sum(), 1)
        if wanders and not (rises | falls)[same].any():
            return True
    return False


def people_columns(frame: pd.DataFrame, options: AuditOptions) -> list[str]:
    """Sex, race and age, and whatever the assignment names as sensitive."""
    return [
        name
        for name in frame.columns[:200]
        if name in options.sensitive_columns or _describes_people(frame[name])
    ]


def _describes_people(column: pd.Series) -> bool:
    parts = words(column.name)
    if parts and parts[0] in PEOPLE_WORDS and len(parts) <= 2:
        return True
    if {"sex", "gender", "race", "ethnicity"} & set(parts[-1:]):
        return True
    if is_numeric(column):
        return False
    values = {str(value).strip().lower() for value in column.head(200).dropna().unique()}
    # "M" and "F" stand for other things too, so the name must at least abbreviate one.
    if values == {"m", "f"}:
        return bool(parts) and bool(re.fullmatch(r"g(e?nd?e?r?)?|se?x?", parts[-1]))
    return len(values) <= 12 and len(values & PEOPLE_VALUES) >= 2
