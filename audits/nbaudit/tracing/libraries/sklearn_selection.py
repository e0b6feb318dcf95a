"""Records splits, cross-validation and searches: `split` and `cross_validation` events."""

import functools
from collections.abc import Callable, Iterator
from typing import Any

import numpy as np
from sklearn import model_selection
from sklearn.model_selection import _split

from nbaudit.evidence.estimators import describe
from nbaudit.tracing.hooks import EVERY_CALL, Call, hook

MAX_FOLDS = 30
Folds = list[tuple[Any, Any]]
# Where the splitters that a hooked call runs leave their folds. None when no one is watching.
_watched: list[Folds] | None = None


def watch_folds(call: Call) -> None:
    global _watched
    _watched = call.state["splits"] = []


def _folds(call: Call) -> Folds:
    """The folds of the outermost splitter. They are watched, since drawing again could differ."""
    global _watched
    _watched = None
    splits = call.state.get("splits")
    return splits[0] if splits else []


def _watching(split: Callable[..., Iterator[Any]]) -> Callable[..., Iterator[Any]]:
    def record(folds: Folds, made: Iterator[Any]) -> Iterator[Any]:
        for fold in made:
            if len(folds) < MAX_FOLDS:
                folds.append(fold)
            yield fold

    @functools.wraps(split)
    def watched_split(*args: Any, **kwargs: Any) -> Iterator[Any]:
        if _watched is None or _watched:
            return split(*args, **kwargs)
        _watched.append([])
        return record(_watched[0], split(*args, **kwargs))

    return watched_split


def _stored_folds(call: Call) -> list[list[int | None]]:
    return [[call.recorder.writer.snapshot(side) for side in fold] for fold in _folds(call)]


def _train_test_split(call: Call) -> None:
    folds = _folds(call)
    first = len(call.result[0]) if isinstance(call.result[0], list) else call.result[0].shape[0]
    rows = np.arange(np.shape(call.args[0])[0]) if not folds else None
    sides = folds[0] if rows is None else (rows[:first], rows[first:])
    call.emit(
        "split",
        inputs=[call.snapshot(array) for array in call.args],
        outputs=[call.snapshot(array) for array in call.result],
        positions=[call.recorder.writer.snapshot(side) for side in sides],
        shuffled=bool(folds),
        stratified=call.kwargs.get("stratify") is not None,
        seed=describe(call.kwargs.get("random_state")),
    )


def _cross_validation(call: Call) -> None:
    folds = _stored_folds(call)
    estimator, result = call.argument(0, "estimator"), call.result
    scoring = call.kwargs.get("scoring")
    if call.name == "cross_val_predict":
        scores = {}
    elif isinstance(result, dict):
        scores = {key[5:]: value for key, value in result.items() if key.startswith("test_")}
    else:
        scores = {"score": result}
    call.emit(
        "cross_validation",
        name=call.variable(estimator),
        estimator=describe(estimator),
        role=_task(estimator),
        features=call.snapshot(call.argument(1, "X")),
        outcome=call.snapshot(call.argument(2, "y")),
        folds=folds,
        scores={_scorer_name(scoring, key): values for key, values in scores.items()},
        output=call.snapshot(result) if call.name == "cross_val_predict" else None,
        method=call.kwargs.get("method", "predict"),
    )


def search_fields(call: Call) -> dict[str, Any]:
    search = call.args[0]
    results = search.cv_results_
    key = search.refit if getattr(search, "multimetric_", False) else "score"
    best = getattr(search, "best_index_", None)
    by_fold = [results.get(f"split{fold}_test_{key}") for fold in range(search.n_splits_)]
    return {
        "estimator": describe(search.estimator),
        "role": _task(search.estimator),
        "candidates": describe(results["params"][:200]),
        "scoring": _scorer_name(search.scoring, key),
        "scores": [scores[:200] for scores in by_fold if scores is not None],
        "best": best,
        "folds": _stored_folds(call),
    }


def _task(estimator: Any) -> str:
    classifies = estimator.__sklearn_tags__().estimator_type == "classifier"
    return "classification" if classifies else "regression"


def _scorer_name(scoring: Any, key: str) -> str:
    scorer = scoring.get(key) if isinstance(scoring, dict) else scoring
    if isinstance(scorer, str):
        return scorer
    function = getattr(scorer, "_score_func", None)
    if function is not None:
        return str(getattr(function, "__name__", "custom"))
    return "custom" if callable(scorer) else key


for _splitter in vars(_split).values():
    if isinstance(_splitter, type) and "split" in vars(_splitter):
        _splitter.split = _watching(_splitter.split)  # type: ignore[attr-defined]

hook(model_selection, "train_test_split", _train_test_split, before=watch_folds)
for _name in ("cross_val_score", "cross_validate", "cross_val_predict"):
    hook(model_selection, _name, _cross_validation, before=watch_folds, calls=EVERY_CALL)
