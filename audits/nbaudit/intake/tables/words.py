"""Read a column of text: which words mean "missing", and which are one category."""

import re
import unicodedata
from collections import Counter

import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

# "None", "-" and "unknown" are answers in a column of words, and "Null" is a surname.
NEVER_A_CATEGORY = {"", "NULL", "null", "NaN", "nan", "N/A", "n/a", "#N/A", "<NA>", "\\N"}
MOST_CATEGORIES = 100
PROBE_CELLS = 10_000


def words(cells: pa.Array, gaps: set[str]) -> pd.Series:
    """`gaps` are the spellings that this file uses for a missing number or date."""
    seen = set(pc.unique(cells[:PROBE_CELLS]).to_pylist())
    missing = NEVER_A_CATEGORY | {gap for gap in gaps if not gap.isalpha()}
    if _na_is_missing(seen, gaps):
        missing.add("NA")
    if gaps == {"None"}:
        missing.add("None")
    cells = with_nulls(cells, missing)
    return (_one_spelling_each(cells) if len(seen) <= MOST_CATEGORIES else cells).to_pandas()


def with_nulls(cells: pa.Array, spellings: set[str]) -> pa.Array:
    missing = pc.is_in(cells, pa.array(sorted(spellings)))
    return pc.if_else(missing, None, cells) if missing.true_count else cells


def _na_is_missing(seen: set[str], gaps: set[str]) -> bool:
    """R writes NA for a gap. Beside codes such as EU, or where gaps are empty, it is a word."""
    others = seen - {"NA", "NO"}
    codes = [cell for cell in others if re.fullmatch("[A-Z]{2,5}", cell)]
    among_codes = len(codes) > len(others) / 2 and min(map(len, codes)) == len("NA")
    return not among_codes and "" not in seen and (not gaps or "NA" in gaps)


def _one_spelling_each(cells: pa.Array) -> pa.Array:
    """Count "male", "Male" and "male." as one category, under its commonest spelling."""
    tally = pc.value_counts(cells.drop_null()).to_pylist()
    if len(tally) > MOST_CATEGORIES:
        return cells
    counts = Counter({entry["values"]: entry["counts"] for entry in tally})
    commonest: dict[str, str] = {}
    merged = [commonest.setdefault(_category(cell), cell) for cell, _ in counts.most_common()]
    if len(commonest) == len(counts):
        return cells
    spellings = pa.array([cell for cell, _ in counts.most_common()])
    return pa.array(merged).take(pc.index_in(cells, spellings))


def _category(cell: str) -> str:
    plain = " ".join(unicodedata.normalize("NFKC", cell).replace("’", "'").split())
    word = plain.removesuffix(".").lower()
    # Case tells codes apart: grades, units, and genotypes such as Aa or AaBb.
    is_code = len(set(word)) < 3 and word != "no"
    return plain if is_code or re.search(r"\d", word) else word
