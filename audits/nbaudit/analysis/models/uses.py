"""Gathers what one fitted model predicted for one set of rows, and how that was scored."""

from dataclasses import dataclass, field, replace

import numpy as np

from nbaudit.analysis.arrays import as_numbers
from nbaudit.analysis.columns import is_numeric
from nbaudit.analysis.metrics import DEFAULT_METRIC, Metric, metric_named
from nbaudit.evidence.events import Event
from nbaudit.evidence.reader import Evidence

RECENT_USES = 80


@dataclass(eq=False)
class Use:
    # None when the model's fit was not seen.
    fit: Event | None
    features: int
    first: Event
    # By method: predict, predict_proba or decision_function.
    outputs: dict[str, int] = field(default_factory=dict)
    outcome: int | None = None
    # What the notebook made of the output before it scored it: labels from a cut, or new units.
    converted: int | None = None
    values: dict[Metric, tuple[float, Event]] = field(default_factory=dict)
    calls: list[Event] = field(default_factory=list)
    swapped: list[Event] = field(default_factory=list)


class Uses:
    def __init__(self, evidence: Evidence) -> None:
        self._evidence = evidence
        self._fits: dict[int, Event] = {}
        self._by_key: dict[tuple[object, ...], Use] = {}
        # Metric calls on predictions that no model was seen to make.
        self.unexplained: list[Event] = []
        for event in evidence.of("fit", "predict", "score", "metric"):
            getattr(self, f"_on_{event.kind}")(event)

    def all(self) -> list[Use]:
        return list(self._by_key.values())

    def _on_fit(self, event: Event) -> None:
        self._fits[event["model"]] = self._fits[event.get("best_model")] = event
        if event.get("coefficients"):
            self._note_products(event)

    def _note_products(self, fit: Event) -> None:
        """No hook sees `X @ coefficients`, so look for a vector that equals such a product."""
        coefficients = np.array(fit["coefficients"])
        for made in self._evidence.of("made"):
            vector = self._evidence[made["snapshot"]]
            if made.number < fit.number or vector.width != 1 or not is_numeric(vector.column()):
                continue
            for matrix in map(self._evidence.__getitem__, made["reads"]):
                shaped = (matrix.rows, matrix.width) == (vector.rows, len(coefficients))
                if shaped and np.allclose(as_numbers(matrix.frame) @ coefficients, vector.column()):
                    use = Use(fit, matrix.id, made, {"predict": vector.id})
                    self._by_key.setdefault((fit.number, matrix.id), use)

    def _use(self, event: Event) -> Use | None:
        fit = self._fits.get(event["model"])
        if event["features"] is None or (fit and fit["role"] not in DEFAULT_METRIC):
            return None
        key = (fit.number if fit else f"unseen {event['model']}", event["features"])
        return self._by_key.setdefault(key, Use(fit, event["features"], event))

    def _on_predict(self, event: Event) -> None:
        use = self._use(event)
        if use is None or event["output"] is None:
            return
        if self._evidence[event["output"]].rows == self._evidence[use.features].rows:
            use.outputs[event["method"]] = event["output"]

    def _on_score(self, event: Event) -> None:
        use = self._use(event)
        if use and use.fit and event["outcome"] is not None:
            use.outcome = event["outcome"]
            # Only a search scores by its `scoring`, and negates a loss.
            scoring = use.fit["search"]["scoring"] if use.fit.get("search") else "score"
            metric = scorer_metric(scoring, use.fit["role"])
            if metric:
                value = event["value"] if metric.higher_is_better else abs(event["value"])
                use.values.setdefault(metric, (value, event))

    def _on_metric(self, event: Event) -> None:
        outcome, predictions = event["outcome"], event["predictions"]
        if outcome is None or predictions is None:
            return
        use = self._maker(predictions, outcome)
        if use is None and (use := self._exact_maker(outcome)):
            use.swapped.append(event)
            outcome = predictions
        if use is None:
            self.unexplained.append(event)
            return
        use.outcome = outcome
        use.calls.append(event)
        metric = called_metric(event)
        if metric and event["value"] is not None:
            use.values.setdefault(metric, (event["value"], event))

    def _recent(self, snapshot: int) -> list[Use]:
        rows = self._evidence[snapshot].rows
        recent = sorted(self.all()[-RECENT_USES:], key=lambda use: -use.first.number)
        return [use for use in recent if self._evidence[use.features].rows == rows]

    def _exact_maker(self, predictions: int) -> Use | None:
        given = self._evidence[predictions]
        for use in self._recent(predictions):
            for output in map(self._evidence.__getitem__, use.outputs.values()):
                if given.column_keys and given.column_keys[-1] in output.column_keys:
                    return use
        return None

    def _maker(self, predictions: int, outcome: int) -> Use | None:
        if use := self._exact_maker(predictions):
            return use
        given = as_numbers(self._evidence[predictions].frame)[:, -1]
        for use in self._recent(predictions):
            if use.converted is not None:
                continue
            for method in sorted(use.outputs):
                raw = as_numbers(self._evidence[use.outputs[method]].frame)
                raw = raw.argmax(axis=1) if raw.shape[1] > 2 else raw[:, -1]
                if np.allclose(raw, given):
                    return use
                if _rises_with(given, raw) and not self._exact_maker(outcome):
                    variant = replace(use, converted=predictions, values={}, calls=[], swapped=[])
                    return self._by_key.setdefault((id(use), predictions), variant)
        return None


def _rises_with(values: np.ndarray, source: np.ndarray) -> bool:
    order = np.argsort(source, kind="stable")
    steps, tied = np.diff(values[order]), np.diff(source[order]) == 0
    return bool(len(values) >= 8 and (steps >= 0).all() and steps.any() and not steps[tied].any())


def scorer_metric(scoring: str, task: str) -> Metric | None:
    default = "accuracy" if task == "classification" else "r2"
    return metric_named(default if scoring == "score" else scoring)


def called_metric(call: Event) -> Metric | None:
    name = call["function"].removesuffix("_score")
    average = call["options"].get("average")
    return metric_named(f"{name}_{average}") or (
        metric_named(call["function"]) if average in (None, "binary") or name == "roc_auc" else None
    )
