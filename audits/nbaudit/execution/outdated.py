"""Recognise the errors of code that was written for older libraries, and say what to write now."""

import re
import traceback

from nbaudit.execution.shell import message_of

# DataFrame and GroupBy methods that passed over text columns until pandas 2.
_SUMMARIES = frozenset(
    {"corr", "corrwith", "cov", "mean", "median", "std", "var", "sem", "skew", "kurt", "quantile"}
)
_MET_TEXT = re.compile(
    r"could not convert|string dtype|dtype 'str'|agg function failed|\(large_string\)"
    r"|unsupported operand type.*'str'|can only concatenate str|cannot convert .* to numeric",
    re.I,
)
_REMOVED = {
    r"'(DataFrame|Series)' object has no attribute 'append'": (
        "`append` was removed in pandas 2. Use `pd.concat([first, second])`."
    ),
    r"'(DataFrame|Series)' object has no attribute 'iteritems'": (
        "`iteritems` was removed in pandas 2. Use `items`."
    ),
    r"'DataFrame' object has no attribute 'applymap'": (
        "`applymap` was removed in pandas 3. Use `map`."
    ),
    r"fillna\(\) got an unexpected keyword argument 'method'": (
        "`fillna(method=...)` was removed in pandas 3. Use `ffill()` or `bfill()`."
    ),
    r"Cannot specify both 'axis' and 'index'/'columns'": (
        "pandas 3 refuses `axis` beside `columns` or `index`. Leave `axis` out."
    ),
    r"was removed in the NumPy|module 'numpy' has no attribute '(float|int|object|str)'": (
        "That name worked in an older NumPy. Use the one that the error suggests."
    ),
}


def outdated_idiom(error: BaseException) -> str:
    """The cause and the remedy, or "" if the error is not known to come from a newer version."""
    message = message_of(error)
    if _MET_TEXT.search(message) and (method := _summary_of_a_table(error)):
        return (
            f"`{method}` met a column of text. pandas 1 left such columns out, and later versions "
            f"do not. Select the numeric columns first, or write `{method}(numeric_only=True)`."
        )
    return next((advice for sign, advice in _REMOVED.items() if re.search(sign, message)), "")


def _summary_of_a_table(error: BaseException) -> str | None:
    """One of a single column failed in every version."""
    for frame, _ in traceback.walk_tb(error.__traceback__):
        owner = type(frame.f_locals.get("self")).__name__
        if owner in ("DataFrame", "DataFrameGroupBy") and frame.f_code.co_name in _SUMMARIES:
            return frame.f_code.co_name
    return None
