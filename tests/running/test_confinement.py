"""Each bound, tried against files, processes and listeners that the test itself makes."""

import os
import socket
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

from nbaudit.auditor import Auditor
from nbaudit.errors import ServiceFault
from nbaudit.sandbox.host import confinement_problem
from tests.support.needs import needs

SETUP = "import ctypes, fcntl, os, resource, shutil, signal, socket, subprocess"


@pytest.fixture(autouse=True)
def confinement():
    needs(confinement_problem() is None, "Landlock and seccomp")


@pytest.fixture
def refused(run):
    def attempt(*attempts, **given):
        ran = run(SETUP, *attempts, **given)
        errors = {error.cell: error.message for error in ran.execution.errors}
        for cell, code in enumerate(attempts, start=2):
            assert errors.get(cell, "").startswith("[Errno "), (code, errors.get(cell))

    return attempt


@pytest.fixture
def secret(tmp_path):
    path = tmp_path / "secret.txt"
    path.write_text("the key")
    path.chmod(0o640)
    return path


@pytest.fixture
def bystander():
    with subprocess.Popen(["sleep", "60"]) as process:
        yield process
        process.kill()


def test_outside_files_cannot_be_read_or_changed(refused, secret):
    refused(
        f"open('{secret}').read()",
        f"os.open('{secret.parent}', os.O_RDONLY)",
        f"os.open('{secret}', os.O_WRONLY)",
        f"os.open('{secret.parent}/new', os.O_WRONLY | os.O_CREAT)",
        f"os.unlink('{secret}')",
        f"os.rename('{secret}', 'mine')",
        f"os.link('{secret}', 'mine')",
        f"os.truncate('{secret}', 0)",
        f"os.setxattr('{secret}', 'user.mark', b'1')",
        f"os.symlink('{secret}', 'link'); open('link').read()",
        f"open('{__file__}').read()",
    )
    assert secret.read_text() == "the key"
    assert not (secret.parent / "new").exists()


def test_writing_or_touching_an_outside_path_leaves_the_real_file_alone(run, secret):
    before = secret.stat()
    run(
        SETUP,
        f"os.chmod('{secret}', 0o777); os.utime('{secret}', (0, 0)); os.chown('{secret}', 1, 1)",
        f"with open('{secret}', 'w') as file: file.write('mine')",
    ).ok()
    after = secret.stat()
    assert secret.read_text() == "the key"
    for field in ("st_mode", "st_mtime", "st_uid"):
        assert getattr(after, field) == getattr(before, field)


def test_shared_data_cannot_be_changed_through_its_link(refused, table):
    before = table.read_bytes()
    refused(
        "os.open('t.csv', os.O_WRONLY)",
        "os.open('t.csv', os.O_RDONLY | os.O_TRUNC)",
        "os.unlink(os.readlink('t.csv'))",
        shared={"t.csv": table},
    )
    assert table.read_bytes() == before


def test_no_socket_reaches_a_listener(refused):
    with (
        tempfile.TemporaryDirectory() as short,
        socket.create_server(("127.0.0.1", 0)) as tcp,
        socket.socket(type=socket.SOCK_DGRAM) as udp,
        socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as unix,
    ):
        udp.bind(("127.0.0.1", 0))
        unix.bind(f"{short}/s")
        refused(
            f"socket.create_connection({tcp.getsockname()})",
            f"socket.socket(type=socket.SOCK_DGRAM).sendto(b'x', {udp.getsockname()})",
            f"socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM).sendto(b'x', '{short}/s')",
            f"socket.socketpair(type=socket.SOCK_DGRAM)[0].sendto(b'x', '{short}/s')",
        )
        for listener, receive in ((tcp, tcp.accept), (udp, lambda: udp.recv(1)), (unix, None)):
            listener.setblocking(False)
            with pytest.raises(BlockingIOError):
                receive() if receive else listener.recv(1)


def test_other_processes_are_out_of_reach(refused, run, bystander):
    import resource

    pid = bystander.pid
    refused(
        f"os.kill({pid}, signal.SIGKILL)",
        f"os.pidfd_open({pid})",
        f"open('/proc/{pid}/environ').read()",
        f"os.setpriority(os.PRIO_PROCESS, {pid}, 19)",
        f"os.sched_setaffinity({pid}, [0])",
        f"fcntl.fcntl(socket.socketpair()[0], fcntl.F_SETOWN, {pid})",
    )
    run(SETUP, f"resource.prlimit({pid}, resource.RLIMIT_NOFILE, (1, 1))")
    assert resource.prlimit(pid, resource.RLIMIT_NOFILE) != (1, 1)
    assert bystander.poll() is None


def test_ways_round_the_supervisor_are_closed(refused):
    refused(
        "subprocess.run(['true'], start_new_session=True)",
        "subprocess.run(['true'], process_group=0)",
        "os.memfd_create('hidden')",
        "os.mkfifo('pipe')",
        "shutil.copy('/bin/true', 'mine'); subprocess.run(['./mine'])",
    )


def test_a_job_inherits_no_secret_descriptor_or_capability(tmp_path, monkeypatch, secret):
    monkeypatch.setenv("NBAUDIT_SECRET_KEY", "the key")
    script = tmp_path / "look.py"
    script.write_text(
        "import os\n"
        "assert 'the key' not in open('/proc/self/environ').read() + str(os.environ)\n"
        "assert 'CapEff:\\t0000000000000000' in open('/proc/self/status').read()\n"
        "held = [os.path.realpath(f'/proc/self/fd/{n}') for n in os.listdir('/proc/self/fd')]\n"
        "assert not any('secret.txt' in path for path in held)\n"
        "assert sum('socket:' in path for path in held) == 1\n"
    )
    with secret.open() as held, Auditor(tmp_path / "jobs") as auditor:
        os.set_inheritable(held.fileno(), True)
        execution = auditor.audit(script).report.execution
    assert (execution.status, execution.errors, execution.confined) == ("ok", [], True)
    assert list((tmp_path / "jobs").iterdir()) == []


def test_nothing_of_one_job_reaches_the_next(run):
    run("import pandas; pandas.left_behind = mine = 1; open('left', 'w').close()").ok()
    ran = run(
        "import os, pandas",
        "print(hasattr(pandas, 'left_behind'), 'mine' in globals(), os.listdir())",
    )
    assert ran.printed() == "False False []"


def test_ordinary_code_still_works(run):
    ran = run(
        "import asyncio, shutil, sqlite3, subprocess, sys, tempfile\nawait asyncio.sleep(0)",
        "open('a', 'w').write('x'); shutil.copy('a', 'b'); shutil.copy2('a', tempfile.mkdtemp())",
        "sqlite3.connect('db').execute('create table t (x)').connection.commit()",
        "child = subprocess.Popen(['sleep', '60']); child.kill(); child.wait()",
        "subprocess.run([sys.executable, '-S', '-c', 'print(6 * 7)']);",
    )
    assert ran.ok().printed() == "42"


def test_state_beneath_a_readable_folder_is_refused(tmp_path):
    with pytest.raises(ServiceFault, match="every notebook can read"):
        Auditor(tmp_path, private_paths=[Path(sys.prefix) / "lib" / "state"])


def test_confinement_can_be_proved_on_this_host(auditor):
    proofs = auditor.prove_confinement()
    assert len(proofs) >= 8
    assert [proof for proof in proofs if not proof.holds] == []
