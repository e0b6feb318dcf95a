"""Repeated records inflate the number of rows.

Flagged when: at least 1% of the rows analysed are copies, from the file, from stacking tables that
overlap, or from a join that repeats the rows which hold the outcome. It fails if removing them
moves the result out of its interval, widens that by a tenth or changes the conclusion, and
otherwise warns.

Not flagged: a one-to-many join whose rows differ in what is analysed; rows that chance can make
equal, as in a table of a few coarse columns; copies that were removed before the analysis;
deliberate resampling, which belongs to train-test-overlap.

Shown: the count, the step that made the copies, and the result without them.

Method: it takes a traced join, a key that repeats only in whole copies, or equality in several
many-valued columns with hardly any rows that differ in just one of them. Under 1% of tables whose
rows are equal only by chance are flagged.
"""

from collections.abc import Iterator

from nbaudit.analysis.audited import audited_analyses
from nbaudit.analysis.base import Analysis
from nbaudit.analysis.case import Case
from nbaudit.analysis.data.repeats import Repeats, find_repeats
from nbaudit.refits.row_repairs import moves_result, without_copies
from nbaudit.rules.effect_wording import table_name
from nbaudit.rules.result import Result
from nbaudit.rules.wording import code, interval, listed, percent


def check(case: Case) -> Iterator[Result]:
    for analysis in audited_analyses(case):
        repeats = find_repeats(case, analysis)
        if repeats:
            yield _flagged(case, analysis, repeats)
        else:
            yield Result("pass", "No records are repeated beyond what chance allows.", analysis)


def _flagged(case: Case, analysis: Analysis, repeats: Repeats) -> Result:
    copies, rows = int(repeats.copies.sum()), len(repeats.copies)
    keys, table = listed(map(code, repeats.keys)), repeats.variable or table_name(case, analysis)
    cause = {
        "join": f"made by a join that meets several rows for one {keys or 'key'}",
        "concat": "made by stacking tables that overlap",
        "selection": "made by selecting some rows more than once",
        "source": "which are in the table as it was read",
    }[repeats.cause]
    repair, sound = without_copies(analysis, repeats)
    result = (
        f"; without them the {analysis.quantity} is {interval(sound)}"
        if sound
        else "; their effect could not be measured"
    )
    if repeats.cause == "join":
        fix = (
            f"Reduce {code(table)} to one row for each {keys or 'key'} first, "
            'and merge with `validate="many_to_one"`.'
        )
    else:
        subset = f"subset={repeats.keys!r}" if repeats.keys else ""
        fix = f"Remove the copies first: {code(f'{table} = {table}.drop_duplicates({subset})')}."
    return Result(
        "fail" if moves_result(analysis, sound) else "warn",
        f"{copies:,} of the {rows:,} rows ({percent(copies / rows)}) "
        f"are copies of others, {cause}{result}.",
        analysis,
        repeats.site,
        evidence={"rows": rows, "copies": copies, "made_by": repeats.cause, "keys": repeats.keys},
        fix=fix,
        prompt=(
            f"{copies:,} of my {rows:,} rows repeat others. Say what one row should stand for, "
            "check that its key is unique after every read, merge and concat, and redo the "
            "analysis on one row for each record."
        ),
        repair=repair,
        sound=sound,
    )
