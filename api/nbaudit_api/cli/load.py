from pathlib import Path

import click
from sqlalchemy import select

from nbaudit_api.cli._site import open_site
from nbaudit_api.core.database import Database
from nbaudit_api.courses.models import User
from nbaudit_api.courses.service import ensure_course, ensure_user
from nbaudit_api.imports.folder import load_folder


@click.command()
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--course", "slug", required=True, metavar="SLUG")
@click.option("--user", "email", metavar="EMAIL", help="By default, the first instructor.")
def load(folder: Path, slug: str, email: str | None) -> None:
    """Load an assignment's folder into a course, or load it again after a change."""
    with open_site().transaction() as db:
        instructor = _instructor(db, slug, email)
        # Marking a class again takes a while, and must not do so under SQLite's write lock.
        db.commit()
        assignment = load_folder(db, instructor, folder)
        click.echo(f"Loaded {assignment.slug} into {slug}: {assignment.title}")
        if assignment.deadline:
            click.echo(
                f"It is due {assignment.course.local(assignment.deadline):%Y-%m-%d %H:%M %Z}."
            )
        if assignment.simulated_data:
            click.echo("The real data is not in the folder, so the simulated data is in use.")
        if assignment.reference_id:
            click.echo("The reference analysis is queued for its audit.")


def _instructor(db: Database, slug: str, email: str | None) -> User:
    course = ensure_course(db, slug)
    first = select(User).filter_by(course_id=course.id, role="instructor", active=True)
    user = (
        ensure_user(db, course, email, "instructor")
        if email
        else db.scalar(first.order_by(User.id))
    )
    if user is None or user.role != "instructor":
        raise click.UsageError(f"Name an instructor of {slug}, known or new, with --user EMAIL.")
    return user
