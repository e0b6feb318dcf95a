"""How other model families do on the same sound folds."""

from nbaudit.options import AuditOptions
from nbaudit.report import Refit


def compare_all(comparison_input: bytes, options: AuditOptions) -> list[Refit]:
    """One comparison for each problem that `dump_problems` wrote."""
    # Imported here so that a review, which only writes problems, does not load the models.
    from nbaudit.refits.comparison.compare import compare
    from nbaudit.refits.comparison.problem import load_problems

    if options.comparison == "off":
        return []
    return [compare(problem, options) for problem in load_problems(comparison_input)]
