"""Whether this machine can confine a job, and what every job may read on it."""

import ctypes
import functools
import site
import sys
from pathlib import Path

from nbaudit.errors import ServiceFault

PACKAGE = Path(__file__).resolve().parents[1]

_SYSTEM_PATHS = """
    /bin /lib /lib64 /usr/bin /usr/lib /usr/lib64 /usr/libexec /usr/share
    /usr/local/bin /usr/local/lib /usr/local/share
    /etc/fonts /etc/ld.so.cache /etc/localtime /etc/mime.types /etc/os-release
    /dev/random /dev/urandom /dev/zero
    /proc/cpuinfo /proc/meminfo /proc/stat /sys/devices/system/cpu /sys/fs/cgroup
"""


class ConfinementUnavailable(ServiceFault):
    """This machine cannot confine a notebook, so a retry here will not help."""


@functools.cache
def confinement_problem() -> str | None:
    """Why notebooks cannot be confined here, or None if they can."""
    if sys.platform != "linux":
        return "confinement needs Linux 5.15 or later"
    import landlock

    # The binding takes any errno left by an earlier call for a failure of its own.
    ctypes.set_errno(0)
    try:
        landlock.landlock_abi_version()
    except (OSError, ValueError):
        return "this kernel does not offer Landlock (it needs Linux 5.15 or later, not gVisor)"
    try:
        import pyseccomp  # noqa: F401
    except (OSError, RuntimeError):
        return "libseccomp is not installed (Debian and Ubuntu call it libseccomp2)"
    return None


def readable_paths() -> list[Path]:
    """The running interpreter's environment, the system's libraries and this package."""
    roots = {sys.prefix, sys.base_prefix}
    python = [f"{root}/{part}" for root in roots for part in ("bin", "lib", "share", "pyvenv.cfg")]
    packages = site.getsitepackages()
    if site.ENABLE_USER_SITE:
        packages.append(site.getusersitepackages())
    paths = {Path(path) for path in (*_SYSTEM_PATHS.split(), *python, *packages)}
    return sorted({path.resolve() for path in paths if path.exists()} | {PACKAGE})
