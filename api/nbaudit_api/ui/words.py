"""How pages name states and write quantities."""

from nbaudit.rules.catalogue import catalogue

# A state's label, and the tone that colours it. What is unknown never takes the tone of a pass.
STATES: dict[str, tuple[str, str]] = {
    "fail": ("Fails", "bad"),
    "warn": ("Warning", "warn"),
    "needs_human": ("To be judged", "ask"),
    "not_checked": ("Not checked", "unknown"),
    "pass": ("Passes", "good"),
    "not_applicable": ("Does not apply", "plain"),
    "supported": ("Supported", "good"),
    "overstated": ("Overstated", "warn"),
    "contradicted": ("Contradicted", "bad"),
    "not_reproduced": ("Not reproduced", "bad"),
    "undetermined": ("Undetermined", "unknown"),
    "ok": ("Ran to the end", "good"),
    "cell_errors": ("Ran with errors", "bad"),
    "timeout": ("Ran out of time", "bad"),
    "out_of_memory": ("Ran out of memory", "bad"),
    "crashed": ("Crashed", "bad"),
    "not_run": ("Nothing run", "plain"),
    "queued": ("Queued", "plain"),
    "running": ("Running", "ask"),
    "failed": ("Service fault", "unknown"),
    "done": ("Done", "good"),
    "refused": ("Refused", "bad"),
    "parked": ("Gave up", "bad"),
    "missing": ("Not handed in", "plain"),
    "auditing": ("In the queue", "plain"),
    "time_needed": ("Time needed", "unknown"),
    "to_mark": ("To mark", "ask"),
    "graded": ("Graded", "good"),
    "suggested": ("Suggested", "ask"),
    "needs_ta": ("Needs a TA", "unknown"),
    "decided": ("Decided", "good"),
    "credit": ("Credit", "good"),
    "wrong_cluster": ("Wrong cluster", "warn"),
    "duplicate": ("Duplicate", "warn"),
    "vague": ("Vague", "bad"),
    "invented": ("Evidence not found", "bad"),
    "open": ("Open", "ask"),
    "answered": ("Answered", "good"),
    "pending": ("On its way", "ask"),
    "delivered": ("Delivered", "good"),
    "conflict": ("Conflict", "bad"),
    "kept": ("LMS's grade kept", "warn"),
    "ta": ("TA", "plain"),
}


def label(state: str) -> str:
    return STATES[state][0] if state in STATES else state.replace("_", " ").capitalize()


def tone(state: str) -> str:
    return STATES[state][1] if state in STATES else "plain"


def rule_name(rule_id: str) -> str:
    return rule_id.replace("-", " ").capitalize()


def rule_title(rule_id: str) -> str:
    """It states the flaw, so it suits only a finding that is flagged."""
    return next((rule.title.rstrip(".") for rule in catalogue() if rule.id == rule_id), rule_id)


def counted(count: int, thing: str) -> str:
    return f"{count:,} {thing}{'' if count == 1 else 's'}"


def points(value: float) -> str:
    return f"{round(value, 2):g}"
