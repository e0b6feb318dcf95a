from pathlib import Path

import click

from nbaudit_api.cli._site import open_site
from nbaudit_api.operations import backups


@click.command()
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
def restore(folder: Path) -> None:
    """Fill an empty installation from the backup in FOLDER, before the service is started."""
    files = backups.restore(open_site(), folder)
    click.echo(f"Restored the database and {files:,} files from {folder}")
