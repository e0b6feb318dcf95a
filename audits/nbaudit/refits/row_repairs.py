"""The data rules' repairs, for a score and for an inference alike, each with its result."""

from typing import Any

import numpy as np
import pandas as pd

from nbaudit.analysis.base import Analysis
from nbaudit.analysis.inference import Inference
from nbaudit.analysis.used_columns import Miscoded
from nbaudit.refits.effects import Amend, KeepRows, corrected_effect
from nbaudit.refits.regressions import terms_of
from nbaudit.report import Estimate
from nbaudit.rules.result import Repair

Repaired = tuple[Repair | None, Estimate | None]


def without_rows(analysis: Analysis, rows: Any) -> Repaired:
    if isinstance(analysis, Inference):
        return _tried(analysis, KeepRows(pd.Series(~rows)))
    return None, None


def with_columns_as_meant(analysis: Analysis, found: list[Miscoded]) -> Repaired:
    if isinstance(analysis, Inference):
        return _inference_as_meant(analysis, found)
    return None, None


def _tried(inference: Inference, repair: Repair) -> Repaired:
    sound = corrected_effect(inference, [repair])
    return (repair, sound) if sound else (None, None)


def _inference_as_meant(inference: Inference, found: list[Miscoded]) -> Repaired:
    gaps = [one.meant.isna() for one in found if one.kind == "sentinel"]
    if gaps:
        return without_rows(inference, np.logical_or.reduce(gaps))
    replaced = [label for one in found for label in one.inputs]
    if inference.design is None or "exposure" in replaced:
        # A slope on labels has no counterpart once each has its own term.
        return None, None
    meant = terms_of(pd.concat([one.meant for one in found], axis=1))
    design = pd.concat([inference.design.drop(columns=replaced), meant], axis=1)
    return _tried(inference, Amend({"design": design}))
