"""The columns that an analysis takes in, and those that it takes for what they are not."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Literal

import numpy as np
import pandas as pd

from nbaudit.analysis.arrays import as_floats, variety
from nbaudit.analysis.base import Analysis
from nbaudit.analysis.case import Case
from nbaudit.analysis.columns import is_numeric, is_whole, non_numeric
from nbaudit.analysis.data import miscoding
from nbaudit.analysis.effects.inference import Inference
from nbaudit.analysis.models.evaluation import Evaluation

MAX_INPUTS = 150
MIN_DUMMIES = 10
_LINEAR = re.compile(
    r"Linear|Logistic|Ridge|Lasso|Elastic|SGD|Perceptron|OLS|WLS|GLM|Logit|Poisson"
)
_ENCODERS = re.compile(r"(Ordinal|OneHot|Target)Encoder")
_TREES = re.compile(r"Tree|Forest|Boost|LGBM|XGB|Bagging")


@dataclass(frozen=True)
class Miscoded:
    kind: Literal["sentinel", "text", "codes"]
    column: str
    examples: list[Any]
    # What the column should have been: numbers with gaps, or labels.
    meant: pd.Series
    # The inputs that were made from it: none, when it is the outcome.
    inputs: tuple[Any, ...]
    # False when the codes happen to suit the outcome about as well as labels would.
    harmful: bool = True


@dataclass(frozen=True)
class Used:
    context: pd.DataFrame
    outcome: pd.Series
    inputs: pd.DataFrame
    # The column that each input came from, where it has another name.
    origins: dict[Any, str]
    linear: bool
    # A tree can set a sentinel apart with one split.
    tree: bool = False
    # A pipeline that encodes or imputes does so where it cannot be seen.
    steps: str = ""
    # The notebook's, which may spell out the order of some labels.
    code: str = ""
    # The same rows in the frames that they passed through.
    earlier: Callable[[], list[pd.DataFrame]] = list
    # Which rows stand earlier in the table too.
    repeated: Any = False

    @cached_property
    def texts(self) -> list[pd.Series]:
        return [one for one in non_numeric(self.context).values() if one.dtype.kind != "M"]

    @cached_property
    def with_sentinels(self) -> list[pd.Series]:
        """The earlier columns that hold one of the usual codes for "unknown"."""
        earlier = (column for table in self.earlier() for _, column in table.items())
        numeric = filter(is_numeric, earlier)
        return [one for one in numeric if np.isin(as_floats(one), miscoding.SENTINELS).any()]


def used_by(case: Case, analysis: Analysis) -> Used:
    if isinstance(analysis, Inference):
        return replace(_of_inference(analysis), code=case.code)
    assert isinstance(analysis, Evaluation)
    trial, pool = analysis.trial, analysis.trial.pool
    has_table = trial.fitted and isinstance(pool.features, pd.DataFrame)
    return Used(
        pool.context,
        pd.Series(pool.outcome, name=pool.target),
        pool.features if has_table else pd.DataFrame(),
        pool.origins if has_table else {},
        linear=bool(_LINEAR.search(analysis.model)) and analysis.site is not None,
        tree=bool(_TREES.search(analysis.model)),
        steps=str(trial.estimator),
        code=case.code,
        earlier=lambda: [pool.context, *_last_frame(case, pool.parts)],
        repeated=pd.Index(pool.ids).duplicated(),
    )


def _last_frame(case: Case, parts: tuple[int, ...]) -> list[pd.DataFrame]:
    """The pool's rows where they last had column names, which may be since overwritten."""
    found = []
    for part in parts:
        links = (one for one in case.lineage.chain(part)[1:] if case.evidence[one.snapshot].names)
        link = next(links, None)
        if link is None:
            return []
        found.append(case.evidence[link.snapshot].frame.reindex(link.positions))
    return [pd.concat(found, ignore_index=True)] if found else []


def _of_inference(inference: Inference) -> Used:
    parts = [] if inference.design is None else [inference.design]
    origins: dict[Any, str] = dict(inference.terms)
    if inference.exposure is not None and inference.kind != "association":
        parts.append(inference.exposure.to_frame("exposure"))
        origins["exposure"] = str(inference.exposure.name or "the exposure")
    if inference.strata is not None and not is_numeric(inference.strata):
        parts.append(inference.strata.to_frame())
    inputs = pd.concat(parts, axis=1) if parts else pd.DataFrame()
    linear = inference.kind in ("slope", "correlation")
    return Used(inference.context, inference.outcome, inputs, origins, linear, steps="Encoder")


def miscoded_columns(used: Used) -> Iterator[Miscoded]:
    if is_numeric(used.outcome) and used.outcome.dtype != bool:
        yield from _sentinels(used.outcome, ())
    yield from _text_as_dummies(used)
    for label, values in used.inputs.iloc[:, :MAX_INPUTS].items():
        name = used.origins.get(label, str(label))
        if not is_numeric(values):
            yield from _text_input(used, label, values.rename(name))
        elif values.dtype != bool and variety(values, 200) > 2:
            if not used.tree and "missing_values': -" not in used.steps:
                found = _sentinels(_unscaled(used, values.rename(name)), (label,))
                yield from (one for one in found if not _has_indicator(used, one))
            yield from _codes(used, label, values.rename(name))


def _text_input(used: Used, label: Any, text: pd.Series) -> Iterator[Miscoded]:
    """Text that the model encodes for itself."""
    if miscoding.numbers_in(text) is not None:
        yield from _text_as_labels(text, (label,), "Encoder" in used.steps)
    elif (
        used.linear
        and set(_ENCODERS.findall(used.steps)) == {"Ordinal"}
        and "'categories': [" not in used.steps
    ):
        yield from _labelled_codes(used, label, pd.Series(pd.factorize(text, sort=True)[0]), text)


def _has_indicator(used: Used, found: Miscoded) -> bool:
    """Beside a flag for the unknown rows, any value may stand in for them."""
    coded = found.meant.isna().astype(float)
    flags = (
        column for _, column in used.inputs.items() if is_numeric(column) and column.nunique() == 2
    )
    return any(abs(coded.corr(flag.astype(float))) > 0.99999 for flag in flags)


def _unscaled(used: Used, values: pd.Series) -> pd.Series:
    """The column that an input was scaled from, if it ends in a spike that could be a sentinel."""
    numbers = as_floats(values)
    spike = max((numbers == end).sum() for end in (np.nanmin(numbers), np.nanmax(numbers)))
    if spike < 2 or is_whole(values):
        return values
    return next((one for one in used.with_sentinels if values.corr(one) > 0.99999), values)


def _sentinels(column: pd.Series, inputs: tuple[Any, ...]) -> Iterator[Miscoded]:
    rows = miscoding.sentinel_rows(column) if column.notna().any() else None
    if rows is not None:
        name = str(column.name or "the outcome")
        yield Miscoded("sentinel", name, [column[rows].iloc[0]], column.mask(rows), inputs)


def _text_as_labels(text: pd.Series, inputs: tuple[Any, ...], encoded: bool) -> Iterator[Miscoded]:
    numbers = miscoding.numbers_in(text) if encoded else None
    if numbers is not None:
        examples = [*text[numbers.isna()].dropna().unique()[:1], *text.dropna().unique()[:2]]
        yield Miscoded("text", str(text.name), list(map(str, examples)), numbers, inputs)


def _text_as_dummies(used: Used) -> Iterator[Miscoded]:
    if used.inputs.shape[1] < MIN_DUMMIES:
        return
    names = {label: used.origins.get(label, str(label)) for label in used.inputs}
    for column in used.texts:
        name = column.name
        made = [label for label, own in names.items() if own == name or own.startswith(f"{name}_")]
        yield from _text_as_labels(column, tuple(made), len(made) >= MIN_DUMMIES)


def _codes(used: Used, label: Any, values: pd.Series) -> Iterator[Miscoded]:
    if "OneHot" in used.steps or "TargetEncoder" in used.steps:
        return
    first = as_floats(values)[:500]
    steps = np.diff(np.unique(first[~np.isnan(first)]))
    is_counted = np.allclose(steps / steps.min(), np.rint(steps / steps.min()), atol=1e-3)
    if not is_counted and not miscoding.named_as_codes(values.name):
        return
    labels = next(miscoding.labels_behind(values, used.texts), None)
    numbers = None if labels is None else miscoding.numbers_in(labels)
    if numbers is not None:
        # Text sorts "100" before "20", so its codes scramble the numbers.
        yield from _text_as_labels(labels, (label,), values.corr(numbers, "spearman") < 0.99)
    elif used.linear and labels is not None:
        yield from _labelled_codes(used, label, values, labels)
    elif used.linear:
        yield from _bare_codes(used, label, used.context.get(values.name, values))


def _labelled_codes(
    used: Used, label: Any, codes: pd.Series, labels: pd.Series
) -> Iterator[Miscoded]:
    order = miscoding.in_code_order(codes, labels)
    if len(order) >= 3 and miscoding.are_unordered(codes, order):
        misfit = miscoding.misfit_as_quantity(codes, _outcome_once(used), strict=False)
        # Sorting may have left graded labels in their right order.
        was_sorted = order == sorted(order) and not re.search(
            rf"{re.escape(order[0])}.:", used.code
        )
        if misfit or (was_sorted and not miscoding.are_graded(order)):
            yield Miscoded("codes", str(labels.name), order[:4], labels, (label,), misfit)


def _bare_codes(used: Used, label: Any, column: pd.Series) -> Iterator[Miscoded]:
    """With no labels to go by, only the outcome's jumps from code to code can show it."""
    strict = not miscoding.named_as_codes(column.name)
    if miscoding.may_be_codes(column) and miscoding.misfit_as_quantity(
        column, _outcome_once(used), strict
    ):
        examples = np.sort(column.dropna().unique())[:4].tolist()
        yield Miscoded("codes", str(column.name), examples, column.astype(str), (label,))


def _outcome_once(used: Used) -> Any:
    """As numbers, and missing for repeats: a row that is trained on and scored counts once."""
    outcome = used.outcome
    numbers = outcome if is_numeric(outcome) else outcome == outcome.mode().iloc[0]
    return np.where(used.repeated, np.nan, numbers.to_numpy(float, na_value=np.nan))
