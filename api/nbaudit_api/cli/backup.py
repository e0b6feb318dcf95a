from pathlib import Path

import click

from nbaudit_api.cli._site import open_site
from nbaudit_api.operations import backups


@click.command()
@click.argument("folder", type=click.Path(path_type=Path))
def backup(folder: Path) -> None:
    """Copy the database, files and secret key to a new FOLDER. The service can keep running."""
    files = backups.back_up(open_site(), folder)
    click.echo(f"Backed up the database and {files:,} files to {folder}")
