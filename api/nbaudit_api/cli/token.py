from typing import get_args

import click

from nbaudit_api.cli._site import open_site
from nbaudit_api.courses.models import Role
from nbaudit_api.courses.service import ensure_course, ensure_user
from nbaudit_api.courses.tokens import issue_token


@click.command()
@click.option("--course", "slug", required=True, metavar="SLUG")
@click.option("--user", "email", required=True, metavar="EMAIL")
@click.option("--role", required=True, type=click.Choice(get_args(Role)))
def token(slug: str, email: str, role: Role) -> None:
    """Print a new API token, creating the course and the user if they are new."""
    with open_site().transaction() as db:
        user = ensure_user(db, ensure_course(db, slug), email, role)
        if user.role != role:
            click.echo(f"The role of {user.email} was {user.role} and is now {role}.", err=True)
        user.role, user.active = role, True
        secret = issue_token(db, user)
    click.echo(secret)
