"""On simulated data with no flaw, each rule flags at no more than the rate that it states."""

from dataclasses import replace

import numpy as np
import pandas as pd
import pytest

from nbaudit.analysis.case import Case
from nbaudit.analysis.effects.table_inferences import TableInferences
from nbaudit.claims.claim import Claim
from nbaudit.claims.meaning import Reading
from nbaudit.evidence.events import Event, Site
from nbaudit.evidence.reader import Evidence
from nbaudit.options import AuditOptions
from nbaudit.report import Execution
from nbaudit.rules.running import rule_module

DRAWS = 100
OPTIONS = AuditOptions()


def sound_table(rng, rows):
    """`x` and `arm` move `y`. Every other column, unit and date is unrelated to them."""
    table = pd.DataFrame(
        {
            "x": rng.normal(size=rows),
            "arm": rng.random(rows) < 0.35,
            "count": rng.integers(8, size=rows),
            "patient_id": rng.integers(rows // 4, size=rows),
            "date": pd.date_range("2020-01-01", periods=rows),
            "age": rng.integers(20, 80, rows),
            "site": rng.choice(list("abcde"), rows),
        }
    )
    return table.assign(y=0.25 * table.x + 0.25 * table.arm + rng.normal(size=rows))


def difference(table):
    on = TableInferences(table, OPTIONS, is_part=True)
    return on.difference(table.y, "arm", table.arm, ~table.arm, ("new", "old"))


def slope(table, exposure="x"):
    return TableInferences(table, OPTIONS, is_part=True).slope(table.y, table[exposure])


def either(table, rng):
    return difference(table) if rng.random() < 0.5 else slope(table)


def with_gaps(table, rng):
    return slope(table.assign(x=table.x.mask(rng.random(len(table)) < 0.3)))


def textbook(table, rng):
    return replace(either(table, rng), assumes=frozenset({"normal", "equal spread"}))


def coarse(table, rng):
    return slope(table[["y", "count", "age", "site"]].round(), "count")


def on_a_scale(table, rng):
    return slope(table.assign(y=table.y + np.sqrt(table["count"])), "count")


@pytest.mark.parametrize(
    ("rule", "analyse", "stated"),
    [
        ("confounding", either, "5%"),
        ("dropped-rows", with_gaps, "1%"),
        ("non-independence", either, "1%"),
        ("test-assumptions", textbook, "2%"),
        ("practical-significance", either, "5%"),
        ("duplicate-rows", coarse, "1%"),
        ("column-types", on_a_scale, "1%"),
    ],
)
def test_sound_analyses_are_flagged_at_no_more_than_the_stated_rate(rule, analyse, stated):
    assert f" {stated} of " in " ".join(rule_module(rule).__doc__.split()).rpartition("Method:")[2]
    rng = np.random.default_rng(0)
    statuses = []
    for _ in range(DRAWS):
        table = sound_table(rng, rng.choice([60, 250, 1000]))
        inference = replace(analyse(table, rng), call=Event(0, "test", Site(1, 1), 1))
        claim = Claim("It is much higher.", Reading(direction="higher"), analysis=inference)
        case = Case(None, Execution(status="not_run"), Evidence(), OPTIONS)
        case.analyses, case.claims = [inference], [claim]
        statuses.append({result.status for result in case.results(rule)})
    assert {"pass"} in statuses and not any("not_checked" in found for found in statuses)
    flagged = sum(bool(found & {"fail", "warn"}) for found in statuses)
    assert flagged <= DRAWS * int(stated.removesuffix("%")) / 100
