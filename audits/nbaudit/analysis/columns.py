"""What a table's columns are for: time, units, people. Values decide first; names are hints."""

import re

import numpy as np
import pandas as pd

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
TIME_WORDS = {
    "date",
    "datetime",
    "timestamp",
    "time",
    "t",
    "year",
    "day",
    "week",
    "month",
    "period",
}
TIME_WORDS |= {"quarter", "season", "hour"}
PEOPLE_WORDS = {"sex", "gender", "race", "ethnicity", "ethnic", "age", "female", "male"}
PEOPLE_VALUES = {"male", "female", "man", "woman", "men", "women", "hispanic", "asian"}
PEOPLE_VALUES |= {"caucasian", "african-american", "african american", "latino"}
NAME_SUFFIXES = {"name", "no", "nr", "nbr", "num", "number", "code"}
_DATE = (
    r"\d{4}[-/.]\d{1,2}([-/.]\d{1,2})?\b(?!\.)|\d{1,2}[-/.]\d{1,2}[-/.]\d{2,4}"
    r"|.*[A-Za-z]{3}.* \d{4}$"
)
_SAMPLE = 2000


def words(name: object) -> list[str]:
    """`patientID`, `PATIENT_ID` and `patient id` all give ["patient", "id"]."""
    return [w.lower() for w in re.findall(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+", str(name))]


def is_numeric(column: pd.Series) -> bool:
    return bool(pd.api.types.is_numeric_dtype(column))


def is_whole(column: pd.Series) -> bool:
    if not is_numeric(column) or column.dtype.kind in "biu":
        return is_numeric(column)
    values = column.iloc[:_SAMPLE].to_numpy(dtype=float, na_value=np.nan)
    return not (values % 1 > 0).any()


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
    sample = column.head(20).dropna().astype(str)
    if sample.empty or not all(re.match(_DATE, text) for text in sample):
        return None
    codes, spellings = pd.factorize(column)
    spellings = pd.Index(spellings).astype(str)
    # The wrong order of day and month fails on every day past the twelfth.
    readings = [
        pd.to_datetime(spellings, errors="coerce", dayfirst=first, utc=True)
        for first in (False, True)
    ]
    best = max(readings, key=lambda dates: dates.notna().sum()).tz_localize(None)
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
        for name, column in frame.select_dtypes(exclude=["number", "bool"]).items()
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


def _is_unit(frame: pd.DataFrame, name: str) -> bool:
    column = frame[name]
    if column.dtype.kind in "bMm" or (is_numeric(column) and not is_whole(column)):
        return False
    if len(pd.unique(column.array[:: len(column) // _SAMPLE + 1])) < 8:
        return False
    sizes = column.value_counts()
    sizes = sizes[sizes > 0]
    if (
        len(sizes) < 8
        or sizes[sizes > 1].sum() < 0.2 * len(column)
        or sizes.iloc[0] > 0.3 * len(column)
    ):
        return False
    if named_like_unit(name):
        return True
    named_otherwise = not (CATEGORY_WORDS | TIME_WORDS | PEOPLE_WORDS).isdisjoint(words(name))
    if len(sizes) < 15 or named_otherwise or as_dates(column) is not None:
        return False
    if not is_numeric(column):
        coded = sizes.index[:50].astype(str).str.fullmatch(r"[A-Za-z]{1,12}[-_ ]?\d{2,}").all()
        # Places come in all sizes, and people with about as many rows as each other.
        even = len(sizes) >= 60 and sizes.iloc[0] <= 5 * sizes.median()
        return bool(coded or (even and _has_fixed_attribute(frame, name)))
    balanced = sizes.iloc[0] == sizes.iloc[-1] and len(sizes) >= sizes.iloc[0]
    return bool(balanced) or _has_fixed_attribute(frame, name)


def _has_fixed_attribute(frame: pd.DataFrame, name: str) -> bool:
    """Whether another column is fixed within each level without restating it, as age is."""
    sample = frame.head(_SAMPLE).dropna(subset=[name]).sort_values(name, kind="stable")
    levels = sample[name].to_numpy()
    same = levels[1:] == levels[:-1]
    if same.sum() < 20:
        return False
    for other in sample.columns[:200].drop(name, errors="ignore"):
        values = pd.factorize(sample[other], sort=is_numeric(sample[other]))[0]
        steps = np.diff(values)
        if not steps[same].any():
            between = steps[~same]
            # A band or a transform of the level changes in one direction; a cycle, by one step.
            if min((between > 0).mean(), (between < 0).mean()) >= 0.15:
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
