"""The echo of how a claim was read, in plain words."""

from nbaudit.claims.english.figure import Figure
from nbaudit.claims.meaning import Reading

_SHOWN_METRICS = {"r2": "R²", "roc_auc": "AUC", "f1": "F1"}
_BOUNDS = {">": "over ", ">=": "at least ", "<": "under ", "<=": "at most ", "": ""}
_SCALE_PREFIXES = {"r": "r = ", "d": "d = ", "odds ratio": "odds ratio "}
_COMPARISONS = {"higher": "is higher", "lower": "is lower", "any": "differs", "none": "is the same"}
_TRENDS = {"higher": "rises", "lower": "falls", "any": "varies", "none": "does not vary"}


def describe(reading: Reading, quantity: str = "") -> str:
    """`quantity` is what the notebook computed, where the sentence alone left that open."""
    number = f" is {show_figure(reading.figure)}" if reading.figure else ""
    parts = [f"the notebook's {quantity}{number}" if quantity else _core(reading)]
    if reading.denied != "any":
        parts[0] += f", or at least not {reading.denied}"
    if reading.group_figures:
        parts.append(" against ".join(map(show_figure, reading.group_figures)))
    if reading.where:
        parts.append("among rows where " + " and ".join(map(str, reading.where)))
    if reading.adjusted_for:
        parts.append("adjusted for " + ", ".join(reading.adjusted_for))
    if reading.scope:
        parts.append(f"stated for {reading.scope}")
    if reading.p_value:
        parts.append(f"p {_BOUNDS[reading.p_value.bound] or '= '}{reading.p_value.value:g}")
    if reading.causal:
        parts.append("worded as a possible cause" if reading.hedged else "worded as a cause")
    if reading.causal and reading.randomised:
        parts.append("from a randomised design")
    return "; ".join(parts)


def metric_name(metric: str) -> str:
    return _SHOWN_METRICS.get(
        metric,
        metric.upper() if metric[-1] == "e" and len(metric) < 5 else metric.replace("_", " "),
    )


def show_figure(figure: Figure) -> str:
    lead = _BOUNDS[figure.bound] or ("about " if figure.rough else "")
    if figure.scale in ("percent", "points"):
        unit = "%" if figure.scale == "percent" else " percentage points"
        return f"{lead}{figure.value * 100:.4g}{unit}"
    suffix = " times" if figure.scale == "ratio" else ""
    return f"{_SCALE_PREFIXES.get(figure.scale, '')}{lead}{figure.value:,.10g}{suffix}"


def _core(reading: Reading) -> str:
    number = show_figure(reading.figure) if reading.figure else ""
    amount = f" ({number})" if number else ""
    measured = _measured(reading)
    if reading.problem and reading.kind not in ("score", "count"):
        return f"a result of {number}" if number else "not read"
    match reading.kind:
        case "score" if not reading.groups:
            return _model(reading) + (f", with {measured} {number}" if number else "")
        case "score":
            return f"{_model(reading)}; its {_comparison(reading, measured)}{amount}"
        case "mean" | "proportion":
            return f"the {measured} is {number}"
        case "count":
            each = f", one for each {reading.unit}," if reading.unit else ""
            return f"{number} of many tests{each} are significant"
        case "paired":
            link = "than" if reading.direction in ("higher", "lower") else "compared with"
            verb = _COMPARISONS[reading.direction]
            return f"{reading.outcome} {verb} {link} {reading.exposure} in the same rows{amount}"
        case "difference":
            return f"the {_comparison(reading, measured)}{amount}"
        case "correlation" | "slope":
            step = f" for each {reading.per:g}" if reading.kind == "slope" else ""
            subject = f"the {measured}" if reading.event else reading.outcome
            amount = f" ({number}{step})" if number else ""
            return f"{subject} {_TRENDS[reading.direction]} as {reading.exposure} rises{amount}"
    return "not read"


def _measured(reading: Reading) -> str:
    if reading.kind == "score":
        return metric_name(reading.metric) if reading.metric else "a score of"
    if reading.event:
        return f"share of rows where {reading.event}"
    return f"{reading.statistic} {reading.outcome}"


def _comparison(reading: Reading, measured: str) -> str:
    verb = _COMPARISONS[reading.direction]
    if not reading.groups:
        return f"{measured} {verb} across the values of {reading.exposure}"
    link = {"any": "and", "none": "as"}.get(reading.direction, "than")
    rest = "in each other group" if reading.superlative else "in the other rows"
    other = f"where {reading.groups[1]}" if len(reading.groups) > 1 else rest
    return f"{measured} {verb} where {reading.groups[0]} {link} {other}"


def _model(reading: Reading) -> str:
    verb = "does not predict" if reading.direction == "none" and not reading.groups else "predicts"
    inputs = f" from {', '.join(reading.features)}" if reading.features else ""
    return f"{reading.prediction or 'a model'} {verb} {reading.outcome or 'its outcome'}{inputs}"
