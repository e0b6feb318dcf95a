"""Whether a part is answered, within its limits."""

from nbaudit.grading.answers import Answer
from nbaudit.grading.marks import Judgement, for_ta
from nbaudit.grading.rubric import Answered
from nbaudit.grading.work import show_answer


def judge_answered(criterion: Answered, answer: Answer) -> Judgement:
    """Only ever a suggestion: length says nothing of whether the answer is any good."""
    shown = show_answer(answer)
    share, reason = 1.0, f"Answered in {answer.words} words."
    if criterion.max_words and answer.words > criterion.max_words:
        share, reason = 0, f"{answer.words} words, over the limit of {criterion.max_words}."
        if answer.runs_on:
            return for_ta(f"{reason} The next part's answer may be among them.", shown)
        if answer.words <= criterion.max_words * (1 + criterion.grace):
            share, reason = 1, f"{answer.words} words, near the limit of {criterion.max_words}."
    elif len(answer.rows) < criterion.min_rows:
        if not answer.rows and answer.prose:
            return for_ta("No table row is filled in, but there is other text.", shown)
        share = len(answer.rows) / criterion.min_rows
        reason = f"{len(answer.rows)} of {criterion.min_rows} rows are filled in."
    elif answer.words < criterion.min_words:
        return for_ta(f"{answer.words} words, where {criterion.min_words} are expected.", shown)
    elif criterion.min_rows:
        reason = f"{len(answer.rows)} rows are filled in."
    points = round(criterion.points * share, 2)
    return Judgement(state="suggested", points=points, reason=reason, exhibits=shown)
