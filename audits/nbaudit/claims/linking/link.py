"""Tying one statement to the analysis behind it."""

import itertools

from nbaudit.analysis.case import Case
from nbaudit.analysis.effects.inference import Inference
from nbaudit.analysis.models.evaluation import Evaluation
from nbaudit.claims.claim import Claim
from nbaudit.claims.describe import describe
from nbaudit.claims.judging.blind_spots import shown_as
from nbaudit.claims.judging.reproduction import reproduces
from nbaudit.claims.linking.by_number import by_number
from nbaudit.claims.linking.neighbours import neighbours
from nbaudit.claims.linking.own_effects import own_effect
from nbaudit.claims.linking.own_scores import own_score
from nbaudit.claims.linking.score_gaps import score_gap
from nbaudit.claims.linking.sources import Sources
from nbaudit.claims.linking.traced_effects import Match, traced_effect
from nbaudit.claims.linking.traced_scores import gives_number, traced_score
from nbaudit.claims.linking.views import best_view
from nbaudit.claims.meaning import Reading
from nbaudit.claims.parsing.choices import Unreadable
from nbaudit.claims.parsing.confidence import AMBIGUOUS
from nbaudit.claims.parsing.parse import LONGEST_SENTENCE
from nbaudit.claims.parsing.statistics import metrics_in
from nbaudit.claims.statements import Statement
from nbaudit.evidence.events import Site

_MOST_FRAMES_TRIED = 6
_MOST_NEIGHBOURS = 4


def link(case: Case, sources: Sources, statement: Statement, site: Site | None = None) -> Claim:
    """`site` is where the notebook says it."""
    reading = sources.read(statement)
    claim = _link(case, sources, statement, reading, site)
    if claim.analysis is not None and reproduces(claim, case):
        return claim

    def borne_out(readings: list[Reading]) -> Claim | None:
        others = (_link(case, sources, statement, one, site) for one in readings)
        return next((one for one in others if one.analysis and reproduces(one, case)), None)

    if rival := borne_out([one for one in reading.rivals if _could_be_borne_out(one, reading)]):
        return rival
    if neighbour := borne_out(_neighbours(sources, statement, claim)):
        both = [describe(claim.reading), describe(neighbour.reading)]
        return Claim(statement.text, reading, problem=AMBIGUOUS, candidates=both)
    return claim


def _neighbours(sources: Sources, statement: Statement, claim: Claim) -> list[Reading]:
    """A claim is not called false on the strength of a guess."""
    # An effect that prose gets wrong is not reported at all.
    is_spared = statement.is_prose and isinstance(claim.analysis, Inference)
    if statement.given or claim.analysis is None or is_spared:
        return []
    source = next(sources.holding(claim.reading.columns()), None)
    columns = [str(name) for name in source.frame.columns] if source else []
    return list(neighbours(claim.reading, statement.text, columns))[:_MOST_NEIGHBOURS]


def _could_be_borne_out(rival: Reading, reading: Reading) -> bool:
    """A number can show which columns were meant, but it must not turn the claim round."""
    figures = [rival.figure] if rival.figure else rival.group_figures
    is_same_way = (rival.direction, rival.causal) == (reading.direction, reading.causal)
    picked = {one.column for one in reading.conditions()}
    repicks = any(
        one.column in picked and one not in reading.conditions() for one in rival.conditions()
    )
    is_turned = reading.kind is not None and (
        repicks or not is_same_way or rival.groups[:1] == reading.groups[1:] != []
    )
    return bool(figures) and all(figure.is_distinctive for figure in figures) and not is_turned


def _link(
    case: Case, sources: Sources, statement: Statement, reading: Reading, site: Site | None
) -> Claim:
    claim = Claim(statement.text, reading, problem=reading.problem, candidates=reading.candidates)
    if site is not None:
        claim.cell, claim.line = site.cell, site.line
    try:
        if reading.kind == "score":
            _link_score(case, sources, claim)
        else:
            _link_effect(case, sources, statement, claim)
    except Unreadable as unsure:
        claim.problem, claim.candidates = unsure.problem, unsure.candidates
    except ValueError as reason:
        claim.analysis, claim.problem = None, str(reason)
    if _is_adrift(claim) and (match := by_number(case, statement.text, reading)):
        _tie(claim, match)
    if claim.analysis is not None:
        claim.problem, claim.candidates = "", []
    return claim


def _is_adrift(claim: Claim) -> bool:
    """Whether it has no analysis, or a number that does not fit one that is in doubt."""
    reading, analysis = claim.reading, claim.analysis
    if len(claim.text) > LONGEST_SENTENCE or metrics_in(claim.text):
        return False
    if isinstance(analysis, Evaluation):
        return bool(reading.figure) and not reading.groups and not gives_number(reading, analysis)
    if not isinstance(analysis, Inference):
        return analysis is None
    is_doubtful = claim.is_own or bool(reading.group_figures)
    has_number = bool(reading.figure or reading.group_figures or reading.p_value)
    fits = best_view(reading, analysis, claim.sign).fits(analysis.value or 0.0)
    return is_doubtful and has_number and not fits


def _link_score(case: Case, sources: Sources, claim: Claim) -> None:
    if claim.reading.problem and claim.reading.group_figures:
        # In "0.9 against 0.8 for the baseline", the first is the model's own.
        own = {"figure": claim.reading.group_figures[0], "group_figures": [], "groups": []}
        claim.reading = claim.reading.model_copy(update=own)
    reading = claim.reading
    score = traced_score(case, reading, claim.cell)
    if score and not gives_number(reading, score):
        if reading.problem and not reading.lacks_only_model:
            return
        if reading.figure and not metrics_in(claim.text) and shown_as(reading.figure, case):
            claim.reading = reading.model_copy(update={"metric": None, "kind": None})
            raise Unreadable("it names no metric, and no score has its number")
    stands_alone = case.notebook is None or reading.prediction is not None
    if score is None and stands_alone and not reading.problem:
        source = next(sources.holding(reading.columns()), None)
        score = own_score(reading, source.frame, case.options) if source else None
    elif score is None and case.notebook is not None:
        scored = ", ".join(
            dict.fromkeys(f"{one.quantity} for {one.target}" for one in case.of_type(Evaluation))
        )
        claim.problem = (
            f"the notebook gives no such score, only {scored}"
            if scored
            else "no cell was seen to score a model"
        )
        claim.candidates = []
    claim.analysis = score
    if score is not None and reading.groups:
        claim.gap = score_gap(reading, score, case.options)


def _link_effect(case: Case, sources: Sources, statement: Statement, claim: Claim) -> None:
    reading = claim.reading
    match = traced_effect(case, statement, reading)
    has_number = bool(reading.figure or reading.group_figures)
    if match is None or (has_number and not (match.by_number and match.by_columns)):
        try:
            own = None if reading.problem else _own_effect(case, sources, claim)
        except ValueError:
            if match is None:
                raise
            own = None
        if match is None or (own is not None and _fits(claim, own)):
            claim.analysis, claim.is_own = own, True
            return
    _tie(claim, match)


def _tie(claim: Claim, match: Match) -> None:
    claim.reading, claim.analysis, claim.sign = match.reading, match.inference, match.sign
    claim.is_own, claim.by_number_alone = False, match.by_number and not match.by_columns


def _own_effect(case: Case, sources: Sources, claim: Claim) -> Inference:
    """On the version of the table that gives the claim's number, or else the latest full one."""
    reading = claim.reading
    found: list[Inference] = []
    failure = ValueError("no table holds all of " + ", ".join(reading.columns()))
    for source in itertools.islice(sources.holding(reading.columns()), _MOST_FRAMES_TRIED):
        try:
            found.append(own_effect(reading, source, case.options))
        except ValueError as reason:
            failure = reason
            continue
        if _fits(claim, found[-1]):
            return found[-1]
    if not found:
        raise failure
    # A notebook's last frame is often one slice of the data, which the claim does not mean.
    most = max(len(one.context) for one in found)
    return next(one for one in found if len(one.context) > 0.6 * most)


def _fits(claim: Claim, inference: Inference) -> bool:
    value = inference.value
    return value is not None and best_view(claim.reading, inference, 1).fits(value)
