"""A column's values do not mean what the analysis takes them to mean.

Flagged when: numbers held as text are encoded as labels; a sentinel such as -999 is used as a
value; or codes for unordered labels enter a linear model or a correlation as a quantity. It only
warns if reading the column rightly leaves the result within its interval.

Not flagged: columns that are never used; text that is parsed first; a sentinel given to a tree,
which can set it apart; codes for two labels or for ordered ones; codes given to a tree.

Shown: the column, examples of its values, and the result with the column read as it was meant.

Method: a sentinel is one of the usual codes, lying far beyond every other value. Codes are matched
to the text that they replaced. Without such text, it takes an outcome that jumps from code to code
by more than chance allows at 0.1%, so under 1% of true quantities are flagged.
"""

from collections.abc import Iterator

from nbaudit.analysis.audited import audited_analyses
from nbaudit.analysis.base import Analysis
from nbaudit.analysis.case import Case
from nbaudit.analysis.columns import is_numeric
from nbaudit.analysis.data.used_columns import Miscoded, miscoded_columns, used_by
from nbaudit.evidence.events import Site
from nbaudit.refits.row_repairs import moves_result, with_columns_as_meant
from nbaudit.rules.effect_wording import table_name
from nbaudit.rules.result import Result
from nbaudit.rules.wording import code, interval, listed, number


def check(case: Case) -> Iterator[Result]:
    for analysis in audited_analyses(case):
        found = sorted(miscoded_columns(used_by(case, analysis)), key=lambda one: not one.harmful)
        if found:
            yield _flagged(case, analysis, found)
        else:
            yield Result("pass", "The columns used hold what they are taken to hold.", analysis)


def _flagged(case: Case, analysis: Analysis, found: list[Miscoded]) -> Result:
    first = found[0]
    repair, sound = with_columns_as_meant(analysis, found)
    others = list(dict.fromkeys(one.column for one in found if one.column != first.column))
    summary = _problem(first) + (f" (see also {listed(map(code, others))})" if others else "")
    if sound:
        summary += (
            f"; put right, the {analysis.quantity} goes from "
            f"{number(analysis.value)} to {interval(sound)}"
        )
    return Result(
        "fail" if moves_result(analysis, sound) or (first.harmful and not sound) else "warn",
        f"{summary}.",
        analysis,
        _first_seen(case, first),
        evidence={
            "column": first.column,
            "problem": first.kind,
            "examples": first.examples,
            "other_columns": others,
        },
        fix=_fix(first, table_name(case, analysis)),
        prompt=(
            "Check the type and the extreme values of every column I use, starting with "
            f"{first.column}. Say which values stand for missing, which numbers are labels and "
            "which text is numbers, convert each, and redo the analysis."
        ),
        repair=repair,
        sound=sound,
    )


def _first_seen(case: Case, found: Miscoded) -> Site | None:
    """The statement that first held the column as the numbers that were used."""
    names = {found.column, *(label for label in found.inputs[:3] if isinstance(label, str))}
    for _, table, event in case.frames():
        if any(is_numeric(table.frame[name]) for name in names.intersection(table.names or ())):
            return event.site
    return None


def _problem(found: Miscoded) -> str:
    name, examples = code(found.column), ", ".join(map(repr, found.examples))
    if found.kind == "sentinel":
        low, high = (f"{end:,.6g}" for end in (found.meant.min(), found.meant.max()))
        return (
            f"{name} holds the code {found.examples[0]:g}, which is used as a "
            f"value beside others from {low} to {high}"
        )
    if found.kind == "text":
        return f"{name} holds numbers as text ({examples}), which are encoded as unrelated labels"
    return f"The codes of {name} ({examples}) have no order, but are used as a quantity"


def _fix(found: Miscoded, table: str) -> str:
    column = f"{table}[{found.column!r}]"
    if found.kind == "sentinel":
        call = f"{column} = {column}.replace({found.examples[0]:g}, np.nan)"
        return f"Mark them as missing with {code(call)}, then drop or impute them."
    if found.kind == "text":
        call = f'pd.to_numeric({column}.str.replace(r"[^\\d.-]", "", regex=True), errors="coerce")'
        return f"Parse it before any encoding: {code(call)}."
    return (
        "Give each label its own term: "
        f"{code(f'pd.get_dummies({table}, columns=[{found.column!r}], drop_first=True)')}."
    )
