"""An analysis's number with several repairs made at once."""

from collections.abc import Sequence

from nbaudit.analysis.base import Analysis
from nbaudit.analysis.effects.inference import Inference
from nbaudit.analysis.models.evaluation import Evaluation
from nbaudit.refits.effects import corrected_effect
from nbaudit.refits.scores import corrected_score
from nbaudit.report import Estimate
from nbaudit.rules.result import Repair


def corrected(analysis: Analysis | None, repairs: Sequence[Repair]) -> Estimate | None:
    if repairs and isinstance(analysis, Evaluation):
        return corrected_score(analysis, repairs)
    if repairs and isinstance(analysis, Inference):
        return corrected_effect(analysis, repairs)
    return None
