import gc
import ipaddress
import signal
import socket
import sys
from contextlib import ExitStack, suppress

import click
import uvicorn

from nbaudit.sandbox.host import confinement_problem
from nbaudit_api.app import create_app
from nbaudit_api.cli._settings import read_settings
from nbaudit_api.cli._site import open_site
from nbaudit_api.core.broker import prepare_embedded_broker
from nbaudit_api.core.logs import configure_logs
from nbaudit_api.core.site import Site
from nbaudit_api.demo.loading import open_demo
from nbaudit_api.operations.supervising import supervised_worker
from nbaudit_api.ui.templating import compile_templates


@click.command()
@click.option("--host", default="127.0.0.1", show_default=True)
@click.option("--port", default=8000, show_default=True, type=click.IntRange(0, 65535))
@click.option("--demo", is_flag=True, help="Load a demo course, and print how to get in.")
@click.option("--workers/--no-workers", default=True, help="Whether to run a worker as well.")
@click.option("--trusted", is_flag=True, help="Run notebooks unconfined: for your own files only.")
def serve(host: str, port: int, demo: bool, workers: bool, trusted: bool) -> None:
    """Migrate the database, then run the API, the pages, a worker and the sweeper."""
    settings = read_settings()
    listener = _listen(host, port)
    address, port = listener.getsockname()[:2]
    trusted = trusted or settings.trusted
    if trusted and (settings.broker_url or not ipaddress.ip_address(address).is_loopback):
        raise click.UsageError("--trusted needs a loopback address and the embedded broker.")
    given = "public_url" in settings.model_fields_set
    url = settings.public_url if given else _url(address, port)
    site = open_site(public_url=url, trusted=trusted)
    configure_logs(settings.log_format)
    prepare_embedded_broker(site.settings)
    ways_in = open_demo(site) if demo else []
    with ExitStack() as stack:
        # uvicorn raises the signal again once it has stopped, and the worker must stop too.
        signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
        if workers:
            _check_workers_can_run(site)
            shared = {"NBAUDIT_PUBLIC_URL": url, "NBAUDIT_TRUSTED": str(trusted)}
            stack.enter_context(supervised_worker(shared))
        config = uvicorn.Config(
            create_app(site), log_config=None, access_log=False, timeout_graceful_shutdown=10
        )
        click.echo(f"nbaudit is at {url}, with its state in {settings.home}")
        for line in ways_in:
            click.echo(line)
        compile_templates()
        # Otherwise each long table sets off a collection that walks all that start-up loaded.
        gc.freeze()
        # An upload waits for the interpreter dozens of times while a class is being marked again.
        sys.setswitchinterval(0.0005)
        with suppress(KeyboardInterrupt):
            uvicorn.Server(config).run([listener])


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family, backlog=2048)
    except OSError as error:
        reason = f"Cannot listen on {host}:{port}: {error.strerror}. Choose another with --port."
        raise click.ClickException(reason) from error


def _url(address: str, port: int) -> str:
    host = "127.0.0.1" if ipaddress.ip_address(address).is_unspecified else address
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def _check_workers_can_run(site: Site) -> None:
    # Making an auditor fails if notebooks could read the site's state.
    site.auditor().close()
    if site.settings.trusted:
        click.echo("Notebooks run UNCONFINED, with all of your access. Send only your own files.")
    elif problem := confinement_problem():
        click.echo(
            f"Notebooks cannot be confined here: {problem}. Tables and the bundled samples are "
            "audited, and other notebooks are refused. For your own files, use --trusted."
        )
