"""The rows that report the score also chose what was scored.

Flagged when: a model, setting, feature, threshold or seed was chosen on the rows that then report
its score.

Not flagged: a choice made on validation rows or inner folds; a baseline printed beside the model; a
few model families compared by cross-validation.

Shown: the looks taken, and the score with the choice made on other rows.

Method: the scored model must be the best of at least 3 candidates tried on the same held-out rows
(4 if written out one by one with no sign of picking; 5 for cross-validation or seeds), and must not
have won on other rows first. A search, early stopping or a cut fitted to the scored rows counts
too. A claimed score always fails; another fails if the paired interval excludes zero.
"""

from collections.abc import Iterator

import numpy as np

from nbaudit.analysis.case import Case
from nbaudit.analysis.models.evaluation import Evaluation
from nbaudit.analysis.models.looks import PICKS, held_out_scores
from nbaudit.analysis.models.reuse import SEED, find_reuse
from nbaudit.claims.english.numbers import quoted_numbers
from nbaudit.claims.prose import said_with
from nbaudit.refits.repairs import ModelRepair
from nbaudit.rules.leaks import leak, model_name, unseen_fits
from nbaudit.rules.result import Result


def check(case: Case) -> Iterator[Result]:
    blind = {result.analysis: result for result in unseen_fits(case)}
    for evaluation in (one for one in case.evaluations() if one.held_out):
        claimed = bool(case.claims_on(evaluation))
        reuse = find_reuse(case, evaluation)
        if reuse is None and not evaluation.trial.fitted:
            yield from [blind[evaluation]] if evaluation in blind else []
            continue
        if (
            reuse is None
            or _is_confirmed(case, evaluation)
            or not (claimed or _is_last_word(case, evaluation))
        ):
            yield Result(
                "pass",
                "Nothing about the model was chosen on the rows that report its score.",
                evaluation,
            )
            continue
        rows = len(evaluation.trial.scored_ids)
        tries = f"as the best of {reuse.looks:,} tries " if reuse.looks else ""
        yield leak(
            evaluation,
            reuse.repair,
            f"The {reuse.what} was chosen {tries}on the same {rows:,} rows that report its score",
            _repaired(reuse.repair),
            always_fails=claimed,
            site=reuse.site,
            evidence={"chosen": reuse.what, "looks": reuse.looks, "rows_scored": rows},
            fix=(
                "Fix the seed in advance, and report the mean and spread of "
                f"{model_name(evaluation)} over all the splits."
                if reuse.what == SEED
                else (
                    f"Choose the {reuse.what} on the training rows, by a validation split or "
                    f"`GridSearchCV`, then score {model_name(evaluation)} on the test rows once."
                )
            ),
            prompt=(
                f"I chose my {reuse.what} by its score on the test rows. Redo it with nested "
                "validation: make every choice inside the training rows, touch the test rows once, "
                f"and report that {evaluation.metric.label} with a 95% interval and the number of "
                "candidates tried."
            ),
        )


def _repaired(repair: ModelRepair) -> str:
    if repair.choice:
        return "chosen on other rows"
    return "on fresh splits" if repair.shuffled else "without early stopping"


def _is_confirmed(case: Case, evaluation: Evaluation) -> bool:
    """The winner went on to earn a number on other rows, and the claim or its write-up gives it."""
    claims = case.claims_on(evaluation)
    said = (text for claim in claims for text in said_with(case, claim))
    quoted = (one.figure for text in said for one in quoted_numbers(text))
    figures = [one.reading.figure for one in claims if one.reading.figure]
    figures += [figure for figure in quoted if figure.is_distinctive]
    ids = evaluation.trial.scored_ids
    return any(
        figure.fits(other.value or 0) and np.isin(other.trial.scored_ids, ids).mean() < 0.1
        for other in held_out_scores(case, evaluation)
        if other.step >= evaluation.step and other.trial.fit is evaluation.trial.fit
        for figure in figures
    )


def _is_last_word(case: Case, evaluation: Evaluation) -> bool:
    """An unclaimed winner is the result only if it was singled out and never tried elsewhere."""
    if any(isinstance(claim.analysis, Evaluation) for claim in case.claims):
        return False
    ids = evaluation.trial.scored_ids
    later = (one.trial for one in held_out_scores(case, evaluation) if one.step > evaluation.step)
    confirmed = any(np.isin(trial.scored_ids, ids).mean() < 0.1 for trial in later)
    return not confirmed and len(evaluation.trial.folds) == 1 and bool(PICKS.search(case.code))
