"""The rows that were dropped differ from those that were analysed.

Flagged when: missing-value removal, an inner join or an outlier filter loses over a tenth of the
rows, and the lost rows differ from the kept. It fails if some group is kept at least 20 points less
often than another, and otherwise warns.

Not flagged: a few rows; rows lost at random; a subset that is chosen by a label or a fixed bound,
or that the claim states as its scope; the first rows of a series, which have no lag. A weighted
model may have undone the loss, so it is left to a person.

Shown: the rows left after each step, the columns responsible, the share kept in each group, and the
result with the kept rows weighted back to the whole table where every group still has rows.

Method: a chi-square test of being lost against each column's groups or fifths, at 1% shared among
columns and steps, with Cramér's V of at least 0.1. So at most 1% of random losses are flagged.
"""

import math
import re
from collections.abc import Iterator
from typing import Any

from nbaudit.analysis.audited import audited_analyses
from nbaudit.analysis.base import Analysis
from nbaudit.analysis.case import Case
from nbaudit.analysis.columns import words
from nbaudit.analysis.data.row_losses import Loss, losses_behind
from nbaudit.analysis.data.row_steps import outcome_name
from nbaudit.analysis.data.selectivity import FEW_GROUPS, Difference, differences
from nbaudit.analysis.effects.inference import Inference, label
from nbaudit.claims.claim import Claim
from nbaudit.claims.english.wording import pattern
from nbaudit.claims.prose import said_with
from nbaudit.refits.reweighting import reweighted
from nbaudit.report import Mark, MarksPicture
from nbaudit.rules.result import Result
from nbaudit.rules.wording import code, listed, percent

MAX_SHARE_LOST = 0.1
GAP_THAT_MATTERS = 0.2
_STATES_SCOPE = pattern(r"""
    (?:that|who|which) (?:\w+ )?(?:report|record|disclos|answer|respond|complet|provid|publish)\w*
    (?:with|ha(?:ve|ving|d)) (?:an? )?(?:complete|full|known|recorded|reported|non-?missing|valid)
    with (?:\w+ ){0,3}(?:data|records?|information|recorded|reported|available|on file)
    complete[ -](?:cases?|rows|records)|reporting|responders|completers|matched|middle \d+ ?%
    whose (?:\w+ ){1,3}(?:is|was|are|were) (?:known|recorded)
    (?:excluding|without|removing|dropping|trimming) (?:\w+ ){0,3}(?:outliers|missing|extremes?)
""")
_OPENS_WITH_SCOPE = re.compile(rf"(?:among|for|of|in) [^,]*?{_STATES_SCOPE.pattern}", re.I)
_RESTRICTS = re.compile(
    r"\b(?:among|for|of|in) (?:\w+ ){1,4}(?:with|that have) ((?:\w+ ?){1,4})", re.I
)
_CAUSES = {
    "missing": "Dropping missing values",
    "join": "The inner join",
    "outliers": "The outlier filter",
}


def check(case: Case) -> Iterator[Result]:
    searched: dict[object, list[Difference]] = {}
    for analysis in audited_analyses(case):
        losses = [
            loss for loss in losses_behind(case, analysis) if not _stated(case, analysis, loss)
        ]
        if _share_lost(losses) <= MAX_SHARE_LOST:
            summary = "At most a tenth of the rows were lost to gaps, joins or outlier filters."
            yield Result("pass", summary, analysis, evidence={"steps": _steps(losses)})
            continue
        if isinstance(analysis, Inference) and analysis.weights is not None:
            summary = (
                "Rows were lost, and the model weights the rest: do the weights undo the loss?"
            )
            yield Result("needs_human", summary, analysis, evidence={"steps": _steps(losses)})
            continue
        selective = []
        for loss in losses:
            key = (loss.step, loss.kind, loss.lost.tobytes(), outcome_name(analysis))
            if key not in searched:
                searched[key] = differences(loss, outcome_name(analysis), len(losses))
            if searched[key]:
                selective.append((loss, searched[key]))
        if _share_lost([loss for loss, _ in selective]) > MAX_SHARE_LOST:
            yield _flagged(analysis, losses, *max(selective, key=lambda item: item[0].share))
        else:
            summary = (
                f"{percent(_share_lost(losses))} of the rows were lost, "
                "but they look like those kept."
            )
            yield Result("pass", summary, analysis, evidence={"steps": _steps(losses)})


def _share_lost(losses: list[Loss]) -> float:
    return 1 - math.prod(1 - loss.share for loss in losses)


def _stated(case: Case, analysis: Analysis, loss: Loss) -> bool:
    claims = case.claims_on(analysis) or case.claims
    return bool(claims) and all(_states(case, claim, loss) for claim in claims)


def _states(case: Case, claim: Claim, loss: Loss) -> bool:
    """By a set phrase, by the number of rows kept, or by a condition on the column responsible."""
    if _STATES_SCOPE.search(claim.text) or any(
        c.column in loss.columns for c in claim.reading.where
    ):
        return True
    kept = int((~loss.lost).sum())
    counted = re.compile(rf"\b(?:the|these|those) (?:{kept}|{kept:,}) ", re.IGNORECASE)
    if any(
        counted.search(text) or _OPENS_WITH_SCOPE.match(text) for text in said_with(case, claim)
    ):
        return True
    having = _RESTRICTS.search(claim.text)
    return bool(having and any(set(words(name)) & set(words(having[1])) for name in loss.columns))


def _steps(losses: list[Loss]) -> list[dict[str, Any]]:
    return [
        {
            "cell": loss.site and loss.site.cell,
            "line": loss.site and loss.site.line,
            "cause": loss.kind,
            "before": len(loss.lost),
            "after": int((~loss.lost).sum()),
            "columns": dict(list(loss.columns.items())[:8]),
        }
        for loss in losses
    ]


def _gap(difference: Difference) -> float:
    return float(difference.rates.max() - difference.rates.min())


def _most_telling(found: list[Difference]) -> Difference:
    """A few named groups say more to a reader than bands of a number, if they differ as much."""
    named = (one for one in found if not one.banded and len(one.retention) <= FEW_GROUPS)
    return next((one for one in named if one.strength >= found[0].strength / 2), found[0])


def _flagged(analysis: Analysis, losses: list[Loss], loss: Loss, found: list[Difference]) -> Result:
    # That a filter loses the rows which it cuts on is no news, if anything else differs as clearly.
    others = [
        one for one in found if one.name not in loss.columns and _gap(one) >= GAP_THAT_MATTERS
    ]
    shown = _most_telling(others or found)
    total, kept = len(loss.lost), int((~loss.lost).sum())
    ends = [shown.retention.loc[group] for group in (shown.rates.idxmax(), shown.rates.idxmin())]
    most, least = (
        f"{end['kept']:,} of {end['total']:,} where it is {label(end.name)}" for end in ends
    )
    matters = _gap(shown) >= GAP_THAT_MATTERS
    blamed = next(iter(loss.columns), None)
    cause = {"missing": ", mostly lost to", "join": ", matching on", "outliers": ", cutting on"}
    cause_text = f"{cause[loss.kind]} {code(blamed)}" if blamed else ""
    repair, sound = reweighted(analysis, shown)
    share = percent(1 - _share_lost(losses))
    return Result(
        "fail" if matters else "warn",
        f"{_CAUSES[loss.kind]} keeps {kept:,} of {total:,} rows{cause_text}, and not at random: "
        f"by {code(shown.name)}, it keeps {most} but {least}.",
        analysis,
        loss.site,
        evidence={
            "rows": total,
            "kept": kept,
            "mostly_lost_to": blamed,
            "steps": _steps(losses),
            "group_column": shown.name,
            "retention": shown.retention.rename(index=label).head(20).to_dict("index"),
            "also_differ": [one.name for one in found if one is not shown][:6],
        },
        fix=_fix(loss, shown),
        prompt=(
            f"My analysis uses {share} of the rows, and who is left depends on {shown.name}. "
            "Compare kept and lost rows on every column, say whether missing at random is "
            "plausible, and redo it with multiple imputation or inverse-probability weights as a "
            "check."
        ),
        picture=MarksPicture(
            kind="bars",
            title=f"Rows kept, by {shown.name}",
            axis="share kept",
            marks=[
                Mark(label=label(group), value=rate) for group, rate in shown.rates.head(12).items()
            ],
            reference=Mark(label="all rows", value=kept / total),
        ),
        repair=repair,
        sound=sound,
        overstates=(
            f"it covers only {share} of the rows, which differ from the rest in {code(shown.name)}"
        )
        if matters
        else "",
    )


def _fix(loss: Loss, shown: Difference) -> str:
    table, columns = (
        code(loss.variable) if loss.variable else "the table",
        listed(map(code, loss.columns), 3),
    )
    remedy = {
        "missing": (
            f"Impute or leave out {columns or 'the incomplete columns'} "
            f"in place of dropping rows of {table}"
        ),
        "join": (
            f'Merge {table} with `how="left", indicator=True` and mend the '
            f"{columns} values that find no match"
        ),
        "outliers": (
            f"Keep the extreme values of {columns} in {table}, with a log scale or a robust method"
        ),
    }[loss.kind]
    return (
        f"{remedy}; or limit the claim to the rows kept, and report "
        f"their share by {code(shown.name)}."
    )
