import click

from nbaudit_api.cli._site import open_site
from nbaudit_api.core.problems import found
from nbaudit_api.courses.service import find_course, find_user
from nbaudit_api.signin.credentials import issue_link


@click.command()
@click.option("--course", "slug", required=True, metavar="SLUG")
@click.option("--user", "email", required=True, metavar="EMAIL")
def link(slug: str, email: str) -> None:
    """Print a link that signs a user in, once. `nbaudit token` creates courses and users."""
    with open_site().transaction() as db:
        course = found(find_course(db, slug), "course")
        url = issue_link(db, found(find_user(db, course, email), "user in this course")).url
    click.echo(url)
