from typing import Any

import click
from sqlalchemy import select

from nbaudit_api.cli._site import open_site
from nbaudit_api.core.problems import found
from nbaudit_api.lti.models import Pairing, Platform
from nbaudit_api.passback.service import remove_links

CANVAS_ISSUER = "https://canvas.instructure.com"
CANVAS_SSO = "https://sso.canvaslms.com"


@click.group()
def lti() -> None:
    """Register the LMSs that may launch nbaudit."""


@lti.command()
@click.option("--canvas", is_flag=True, help="Canvas as Instructure hosts it.")
@click.option("--moodle", metavar="URL", help="The address of a Moodle site.")
@click.option("--client-id", required=True)
@click.option("--deployment-id", "deployment_ids", required=True, multiple=True)
@click.option("--issuer", metavar="URL")
@click.option("--login-url", metavar="URL", help="Where the LMS authorises a launch.")
@click.option("--token-url", metavar="URL")
@click.option("--keys-url", metavar="URL")
def add(
    canvas: bool, moodle: str | None, client_id: str, deployment_ids: list[str], **urls: str | None
) -> None:
    """Register an LMS, or replace its addresses and deployments."""
    given = {name: url for name, url in urls.items() if url}
    addresses: dict[str, Any] = _usual_addresses(canvas, moodle) | given
    if missing := sorted(urls.keys() - addresses.keys()):
        options = ", ".join(f"--{name.replace('_', '-')}" for name in missing)
        raise click.UsageError(f"Give --canvas, --moodle, or else {options}.")
    with open_site().transaction() as db:
        same = select(Platform.id).filter_by(issuer=addresses["issuer"], client_id=client_id)
        ids = {"id": db.scalar(same), "client_id": client_id, "deployment_ids": [*deployment_ids]}
        click.echo(_described(db.merge(Platform(**ids, **addresses))))


@lti.command(name="list")
def list_() -> None:
    """Show each registered LMS."""
    with open_site().transaction() as db:
        for platform in db.scalars(select(Platform).order_by(Platform.id)):
            click.echo(_described(platform))


@lti.command()
@click.argument("issuer")
@click.argument("client_id")
def remove(issuer: str, client_id: str) -> None:
    """Stop trusting an LMS, and unpair its courses."""
    with open_site().transaction() as db:
        query = select(Platform).filter_by(issuer=issuer, client_id=client_id)
        platform = found(db.scalar(query), "registered LMS")
        for pairing in db.scalars(select(Pairing).filter_by(platform_id=platform.id)).all():
            remove_links(db, pairing.course, "lti")
        db.delete(platform)


def _usual_addresses(canvas: bool, moodle: str | None) -> dict[str, str]:
    if moodle:
        site = moodle.rstrip("/")
        return {
            "issuer": site,
            "login_url": f"{site}/mod/lti/auth.php",
            "token_url": f"{site}/mod/lti/token.php",
            "keys_url": f"{site}/mod/lti/certs.php",
        }
    if canvas:
        return {
            "issuer": CANVAS_ISSUER,
            "login_url": f"{CANVAS_SSO}/api/lti/authorize_redirect",
            "token_url": f"{CANVAS_SSO}/login/oauth2/token",
            "keys_url": f"{CANVAS_SSO}/api/lti/security/jwks",
        }
    return {}


def _described(platform: Platform) -> str:
    deployments = ", ".join(platform.deployment_ids)
    return f"{platform.issuer}  client {platform.client_id}  deployments {deployments}"
