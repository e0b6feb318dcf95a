"""Find the environment that a notebook was written for."""

from collections.abc import Callable

from nbaudit.environments.store import DEFAULT
from nbaudit.execution.job import Fork, Job
from nbaudit.execution.messages import RunRequest
from nbaudit.options import AuditOptions
from nbaudit.report import Execution
from nbaudit.sandbox.warm_process import WarmProcess


def run_where_it_suits(
    job: Job, warm: Callable[[str], WarmProcess], request: RunRequest, options: AuditOptions
) -> tuple[Fork, Execution]:
    """Try the environments in turn while the libraries' versions may be what goes wrong."""
    runs: dict[str, Fork] = {}
    for environment in options.environments or [DEFAULT]:
        run = runs[environment] = job.run(warm(environment), request, options.limits)
        run.check_ran(request)
        if not run.transcript.may_be_versions or run.transcript.exceeded:
            break
    executions = {
        environment: run.transcript.execution(options.limits, environment, job.confined)
        for environment, run in runs.items()
    }
    best = min(runs, key=lambda environment: runs[environment].transcript.trouble)
    execution = executions.pop(best)
    execution.notes += map(_also_tried, executions.values())
    return runs[best], execution


def _also_tried(execution: Execution) -> str:
    explanations = [error.explanation for error in execution.errors[:1]]
    trouble = " ".join([execution.reason, *explanations]).strip()
    return f"It was also tried in the environment {execution.environment}. {trouble}".strip()
