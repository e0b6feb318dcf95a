"""Reads what staff import. Tables and archives are opened only in a confined fork."""

from pathlib import Path

from nbaudit.errors import InputError
from nbaudit.grading.folder import SETTINGS
from nbaudit_api.assignments.models import Assignment
from nbaudit_api.core.database import Database
from nbaudit_api.core.problems import Problem
from nbaudit_api.core.tables import now
from nbaudit_api.imports.archives import import_hand_in
from nbaudit_api.imports.directory import Directory
from nbaudit_api.imports.folder import REFERENCE_JOB, adopt_reference, load_folder
from nbaudit_api.imports.models import Import
from nbaudit_api.imports.outcome import Outcome
from nbaudit_api.imports.roster import import_roster
from nbaudit_api.imports.service import IMPORT_JOB, end_import
from nbaudit_api.jobs.models import Job
from nbaudit_workers.kinds import job
from nbaudit_workers.run import Run


def _show_failed(db: Database, stopped: Job) -> None:
    row = db.get(Import, stopped.payload["import"])
    if row and stopped.status == "parked":
        reason = f"The service failed to read the file. Send it again. {stopped.error}"
        end_import(db, row, Outcome("failed", reason))


@job(IMPORT_JOB, needs_auditor=True, on_stopped=_show_failed)
def read_import(run: Run) -> None:
    with run.site.transaction() as db:
        row = db.get(Import, run.job.payload["import"])
    if row is None or row.sha256 is None:
        return
    read = {"roster": _roster, "assignment": _assignment, "submissions": _submissions}[row.kind]
    try:
        read(run, row, run.site.files.path(row.sha256))
    except (InputError, Problem) as error:
        with run.finish() as db:
            end_import(db, db.get_one(Import, row.id), Outcome("refused", str(error)))


@job(REFERENCE_JOB)
def mark_against_reference(run: Run) -> None:
    with run.finish() as db:
        if assignment := db.get(Assignment, run.job.payload["assignment"]):
            adopt_reference(db, assignment)


def _roster(run: Run, row: Import, path: Path) -> None:
    table = run.auditor.read_table(path, row.file_name)
    with run.finish() as db:
        row = db.get_one(Import, row.id)
        end_import(db, row, import_roster(db, row.by.course, table))


def _assignment(run: Run, row: Import, path: Path) -> None:
    with run.auditor.unpacked(path, row.file_name) as files, run.finish() as db:
        folders = [file.parent for file in files if file.name == SETTINGS]
        if len(folders) != 1:
            raise InputError(f"The zip must hold one {SETTINGS}, and it holds {len(folders)}.")
        row = db.get_one(Import, row.id)
        began = now()
        row.assignment = load_folder(db, row.by, folders[0])
        outcome = Outcome(added=1) if row.assignment.created_at > began else Outcome(updated=1)
        if row.assignment.simulated_data:
            outcome.note("The real data is not in the folder, so the simulated data is in use.")
        end_import(db, row, outcome)


def _submissions(run: Run, row: Import, path: Path) -> None:
    outcome = Outcome()
    with run.auditor.hand_ins(path, row.file_name) as hand_ins:
        with run.site.transaction() as db:
            directory = Directory(db, db.get_one(Import, row.id).by.course)
        for work in hand_ins:
            run.check_interrupt()
            with run.site.transaction() as db:
                import_hand_in(db, row, directory, work, outcome)
    with run.finish() as db:
        end_import(db, db.get_one(Import, row.id), outcome)
