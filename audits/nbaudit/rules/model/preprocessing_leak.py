"""A preprocessing step learned from the rows that the model was then scored on.

Flagged when: scaling, imputing, selecting, projecting or target-encoding was learned with the
scored rows, by a library or by hand, before a split or before cross-validation.

Not flagged: a pipeline; row-wise transforms; one-hot or label encoding; a step whose output never
reached the model.

Shown: the steps, and the score with them learned inside the folds.

Method: a library step counts when its output is found among the features and it was fitted on over
half of the scored rows. A hand-written one shows in the values: columns that have mean 0 and
deviation 1 (or span 0 to 1) only with the scored rows, gaps filled with the all-rows mean or
median, a feature equal to the outcome's all-rows mean by group, or features that are the most
correlated only with the scored rows. It fails if the paired interval on the difference excludes
zero.
"""

from collections.abc import Iterator

from nbaudit.analysis.case import Case
from nbaudit.analysis.models.evaluation import Trial
from nbaudit.analysis.models.hand_steps import hand_steps
from nbaudit.analysis.models.library_steps import library_steps
from nbaudit.analysis.models.steps import Step
from nbaudit.refits.repairs import ModelRepair
from nbaudit.rules.leaks import held_out_models, leak, model_name, unseen_fits
from nbaudit.rules.result import Result
from nbaudit.rules.wording import code, listed

_WORST_FIRST = ("target-encoding", "selecting", "projecting", "imputing", "scaling")


def check(case: Case) -> Iterator[Result]:
    yield from unseen_fits(case)
    for evaluation in held_out_models(case):
        trial = evaluation.trial
        steps = _steps(case, trial)
        leaky = [s for s in steps if s.kind and s.scored_rows_seen > len(trial.folds[0].test) / 2]
        if not leaky:
            yield Result("pass", "No preprocessing step learned from the scored rows.", evaluation)
            continue
        leaky.sort(key=lambda step: _WORST_FIRST.index(step.kind))
        named = listed(
            dict.fromkeys(f"{s.kind} ({code(s.name)})" if s.name else s.kind for s in leaky)
        )
        kinds = listed(dict.fromkeys(step.kind for step in leaky))
        tool = leaky[0].transformer["class"].rpartition(".")[2]
        yield leak(
            evaluation,
            ModelRepair(steps_inside=tuple(steps)),
            f"The {named} learned from the rows that are then scored",
            "with that inside the folds",
            site=leaky[0].site,
            evidence={
                "steps": [
                    {"kind": s.kind, "name": s.name, "cell": s.site.cell if s.site else None}
                    for s in leaky
                ]
            },
            fix=(
                f"Split first and learn the {kinds} from the training rows alone, for example with "
                f"`make_pipeline({tool}(...), "
                f"{evaluation.variable or evaluation.model + '(...)'})` fitted on the raw columns."
            ),
            prompt=(
                f"Move the {kinds} into a scikit-learn Pipeline with {model_name(evaluation)}, so "
                "that it is fitted on each training fold only. Check that no statistic of the "
                f"scored rows reaches the model, and compare the {evaluation.metric.label} before "
                "and after."
            ),
        )


def _steps(case: Case, trial: Trial) -> list[Step]:
    by_library = library_steps(case, trial)
    explained = {step.kind for step in by_library if step.scored_rows_seen}
    return by_library + hand_steps(case, trial, explained)
