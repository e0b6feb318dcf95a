import contextlib
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Literal

import click
from rich.console import Console

from nbaudit.auditor import Progress
from nbaudit.environments.store import DEFAULT, available
from nbaudit.local import audit_locally
from nbaudit.options import AuditOptions, Limits
from nbaudit.report import Execution
from nbaudit.terminal import render
from nbaudit_api.cli._settings import read_settings

_LOG_PROGRESS_SECONDS = 10
_OUTPUT = click.Path(dir_okay=False, writable=True, path_type=Path)


@click.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option(
    "--data",
    multiple=True,
    type=click.Path(exists=True, path_type=Path),
    help="A file or folder that the notebook reads. Repeatable.",
)
@click.option("--claim", default="", help="The claim to check; otherwise the notebook's own.")
@click.option("--json", "as_json", is_flag=True, help="Print the report as JSON.")
@click.option("--html", type=_OUTPUT, metavar="OUT", help="Also save the report as one web page.")
@click.option("--notebook", type=_OUTPUT, metavar="OUT", help="Also save the re-run notebook.")
@click.option(
    "--compare",
    type=click.Choice(["off", "light", "thorough"]),
    default="light",
    show_default=True,
    help="How hard to try other models.",
)
@click.option(
    "--env",
    "environments",
    multiple=True,
    metavar="NAME",
    help="An environment to try, in order. Repeatable.  [default: all in NBAUDIT_HOME, if set]",
)
@click.option(
    "--seconds",
    type=click.IntRange(1, 86_400),
    default=int(Limits().seconds),
    show_default=True,
    help="The notebook's time limit.",
)
@click.option(
    "--memory-mb",
    type=click.IntRange(512, 2**20),
    default=Limits().memory_mb,
    show_default=True,
    help="The notebook's memory limit.",
)
@click.option("--trusted", is_flag=True, help="Run unconfined. Only for your own files.")
def audit(
    file: Path,
    data: tuple[Path, ...],
    claim: str,
    as_json: bool,
    html: Path | None,
    notebook: Path | None,
    compare: Literal["off", "light", "thorough"],
    environments: tuple[str, ...],
    seconds: int,
    memory_mb: int,
    trusted: bool,
) -> None:
    """Audit a notebook, script, table or zip, with no server."""
    _check_outputs([html, notebook], inputs=[file, *data])
    settings = read_settings()
    folder = settings.environments_folder
    # The default home lies in the current folder, which could be one that a student sent.
    usual = available(folder if "home" in settings.model_fields_set else None)
    options = AuditOptions(
        comparison=compare,
        environments=list(environments) or usual,
        limits=Limits(seconds=seconds, memory_mb=memory_mb),
    )
    with _showing_progress() as progress:
        outcome = audit_locally(
            file,
            claim=claim,
            data=data,
            options=options,
            trusted=trusted,
            environments_folder=folder,
            progress=progress,
        )
    if as_json:
        click.echo(outcome.report.model_dump_json(indent=2))
    else:
        console = Console(highlight=False)
        console.print(render(outcome.report, file.name), width=min(console.width, 110))
        if hint := _hint(outcome.report.execution, options):
            click.echo(f"\n{hint}", err=True)
    if notebook and outcome.notebook:
        notebook.write_bytes(outcome.notebook)
    elif notebook:
        click.echo(f"{file.name} has no code, so {notebook} was not written.", err=True)
    if html:
        from nbaudit_api.reports.html import standalone_html

        page = standalone_html(outcome.report, outcome.notebook, file.name)
        html.write_text(page, encoding="utf-8")


def _hint(execution: Execution, options: AuditOptions) -> str:
    """The option that would deal with the first error."""
    said = " ".join(error.message + error.explanation for error in execution.errors[:1])
    if "Attach " in said:
        return "A notebook sees only the files given with --data, which also takes a folder."
    if "with pandas " in said and options.environments == [DEFAULT]:
        return "If it was written for pandas 2: nbaudit env build colab, then add --env colab."
    return "Allow it more time with --seconds." if execution.status == "timeout" else ""


def _check_outputs(outputs: list[Path | None], inputs: list[Path]) -> None:
    for output in filter(None, outputs):
        if not output.absolute().parent.is_dir():
            raise click.UsageError(f"The folder {output.parent} does not exist.")
        if output.exists() and any(map(output.samefile, inputs)):
            raise click.UsageError(f"{output} is an input. Choose another name to write to.")


@contextlib.contextmanager
def _showing_progress() -> Iterator[Callable[[Progress], None]]:
    """A spinner in a terminal; elsewhere an occasional line, and none for a short run."""
    console = Console(stderr=True, highlight=False)
    started = logged = time.monotonic()

    def show(progress: Progress) -> None:
        nonlocal logged
        now = time.monotonic()
        text = f"{_doing(progress)} ({now - started:.0f} s)"
        status.update(text)
        if not console.is_terminal and now - logged >= _LOG_PROGRESS_SECONDS:
            console.print(text)
            logged = now

    with console.status("Starting") as status:
        yield show


def _doing(progress: Progress) -> str:
    if progress.cell:
        return f"Running cell {progress.cell} of {progress.cells}"
    return {
        "starting": "Loading the libraries",
        "running": "Reading the notebook",
        "auditing": "Checking and refitting",
        "comparing": "Comparing other models",
    }[progress.stage]
