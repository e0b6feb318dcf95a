"""Prove on this machine that a notebook is confined."""

import socket
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from nbaudit.execution.job import Job
from nbaudit.execution.messages import Upload
from nbaudit.options import Limits
from nbaudit.sandbox.host import confinement_problem
from nbaudit.sandbox.warm_process import WarmProcess


@dataclass(frozen=True)
class Proof:
    bound: str
    holds: bool
    detail: str


def prove(job: Job, warm: WarmProcess) -> list[Proof]:
    if not job.confined:
        return [Proof("confinement", False, confinement_problem() or "it is turned off")]
    secret = job.folder / "secret"
    secret.write_text("secret")
    with (
        socket.create_server(("127.0.0.1", 0)) as listener,
        subprocess.Popen([sys.executable, "-S", "-c", "input()"], stdin=subprocess.PIPE) as other,
    ):
        attempts = _attempts(secret, listener.getsockname()[1], other.pid)
        script = job.inputs / "proof.py"
        cells = (f"# %%\nimport os, socket, subprocess\n{code}\n" for code in attempts.values())
        script.write_text("".join(cells))
        request = job.run_request(Upload(path=script, name=script.name), {}, {})
        fork = job.run(warm, request, Limits(processes=4))
        other.kill()
    fork.check_ran(request)
    refusals = {error.cell: error for error in fork.transcript.errors}
    proofs = []
    for cell, bound in enumerate(attempts, start=1):
        refusal = refusals.get(cell)
        holds = refusal is not None and refusal.message.startswith("[Errno ")
        proofs.append(Proof(bound, holds, refusal.message if refusal else "it was not refused"))
    return proofs


def _attempts(secret: Path, port: int, other: int) -> dict[str, str]:
    return {
        "cannot read outside files": f"os.open({str(secret)!r}, os.O_RDONLY)",
        "cannot write outside files": f"os.open({str(secret)!r}, os.O_WRONLY)",
        "cannot delete outside files": f"os.unlink({str(secret)!r})",
        "cannot use the network": f"socket.socket().connect(('127.0.0.1', {port}))",
        "cannot inspect other processes": f"os.open('/proc/{other}/environ', os.O_RDONLY)",
        "cannot signal other processes": f"os.kill({other}, 0)",
        "cannot leave its process group": "subprocess.run(['true'], process_group=0)",
        "cannot start many processes": "[subprocess.Popen(['sleep', '9']) for _ in range(8)]",
    }
