"""The system calls that a job may make.

This is an allow-list, so that a call added by a future kernel is refused too. A refusal says
ENOSYS, which makes the C library fall back from clone3 and openat2 to calls whose arguments a
filter can read.
"""

import ctypes
import errno
import fcntl
import os
import socket
import termios

import pyseccomp as seccomp
from pyseccomp import ALLOW, EQ, ERRNO, MASKED_EQ, NE, Arg

# Those that take a path are bounded by Landlock.
_ALLOWED = """
    read write readv writev pread64 pwrite64 preadv pwritev lseek sendfile close close_range
    dup dup2 dup3 pipe pipe2 fsync fdatasync ftruncate flock fadvise64 umask
    stat fstat lstat newfstatat statx statfs fstatfs access faccessat faccessat2
    getdents getdents64 getcwd chdir fchdir readlink readlinkat creat
    mkdir mkdirat rmdir unlink unlinkat rename renameat renameat2 symlink symlinkat
    brk mmap munmap mremap mprotect madvise msync mincore membarrier get_mempolicy
    poll ppoll select pselect6 epoll_create epoll_create1 epoll_ctl epoll_wait epoll_pwait
    eventfd eventfd2 sendto recvfrom recvmsg getsockname getpeername getsockopt shutdown
    futex set_robust_list set_tid_address rseq arch_prctl restart_syscall
    rt_sigaction rt_sigprocmask rt_sigreturn rt_sigsuspend rt_sigpending rt_sigtimedwait
    sigaltstack pause alarm setitimer getitimer nanosleep clock_nanosleep
    clock_gettime clock_getres gettimeofday time times getrusage sysinfo uname getrandom getcpu
    getpid getppid gettid getpgrp getpgid getsid getuid geteuid getgid getegid getgroups
    getresuid getresgid getrlimit getpriority sched_yield sched_getaffinity sched_getparam
    sched_getscheduler sched_get_priority_max sched_get_priority_min
    execve wait4 waitid exit exit_group fork vfork kill tgkill
"""
# Landlock does not cover metadata, and shutil.copy needs these to succeed.
_IGNORED = "chmod fchmod fchmodat chown fchown lchown fchownat utime utimes utimensat futimesat"
_NO_ATTRIBUTES = "listxattr llistxattr flistxattr getxattr lgetxattr fgetxattr"

SIGNALLING = ("kill", "tgkill")
# Every way to leave a file without a name. The last two do it with O_TMPFILE.
REMOVING = ("unlink", "unlinkat", "rename", "renameat", "renameat2", "open", "openat")
_FLAGS_POSITION = {"open": 1, "openat": 2}

_CLONE_THREAD = 0x0001_0000
_CLONE_NAMESPACES_OR_PARENT = 0x7E02_8000
_PR_SET_NAME, _PR_GET_NAME = 15, 16
_IOCTLS = (termios.TCGETS, termios.FIONBIO, termios.FIONREAD, termios.FIOCLEX, termios.FIONCLEX)
# Not F_SETOWN, which aims signals at any process, nor leases, which stall other readers.
_FCNTLS = (*range(fcntl.F_SETLKW + 1), fcntl.F_DUPFD_CLOEXEC)


def allow_list() -> seccomp.SyscallFilter:
    rules = seccomp.SyscallFilter(ERRNO(errno.ENOSYS))
    for action, names in (
        (ALLOW, _ALLOWED),
        (ERRNO(0), _IGNORED),
        (ERRNO(errno.ENOTSUP), _NO_ATTRIBUTES),
        (ERRNO(errno.ENETUNREACH), "socket"),
    ):
        for name in names.split():
            rules.add_rule(action, name)
    for name, position, values in (
        ("ioctl", 1, _IOCTLS),
        ("fcntl", 1, _FCNTLS),
        ("prctl", 0, (_PR_SET_NAME, _PR_GET_NAME)),
    ):
        for value in values:
            rules.add_rule(ALLOW, name, Arg(position, EQ, value))
    # Limits can be read but not changed, not even those of the job itself.
    rules.add_rule(ALLOW, "prlimit64", Arg(2, EQ, 0))
    rules.add_rule(ERRNO(0), "prlimit64", Arg(2, NE, 0))
    # Before Linux 6.2, Landlock lets a file that is opened only for reading be truncated.
    for name, flags in _FLAGS_POSITION.items():
        rules.add_rule(ALLOW, name, Arg(flags, MASKED_EQ, os.O_TRUNC, 0))
        for mode in (os.O_WRONLY, os.O_RDWR):
            rules.add_rule(ALLOW, name, Arg(flags, MASKED_EQ, os.O_ACCMODE, mode))
    rules.add_rule(ALLOW, "clone", Arg(0, MASKED_EQ, _CLONE_NAMESPACES_OR_PARENT, 0))
    # asyncio needs a pair. A datagram pair could address any unix socket on the machine.
    stream = Arg(1, MASKED_EQ, 0xF, socket.SOCK_STREAM)
    rules.add_rule(ALLOW, "socketpair", Arg(0, EQ, socket.AF_UNIX), stream)
    return rules


def load_gate() -> int | None:
    """Make new processes, signals and removals wait for the supervisor, on the returned descriptor.

    Linux allows one listener per process tree and WSL2 may hold it. There, the first two fail.
    """
    try:
        rules = _gated(seccomp.NOTIFY)
        _notify_of_removals(rules)
        rules.load()
    except OSError:
        _gated(ERRNO(errno.EPERM)).load()
        return None
    # pyseccomp can only answer from the filtered process itself, so it hides the descriptor.
    return int(seccomp._libseccomp.seccomp_notify_fd(ctypes.c_void_p(rules._filter)))


def _notify_of_removals(rules: seccomp.SyscallFilter) -> None:
    for name in REMOVING:
        if name in _FLAGS_POSITION:
            nameless = Arg(_FLAGS_POSITION[name], MASKED_EQ, os.O_TMPFILE, os.O_TMPFILE)
            rules.add_rule(seccomp.NOTIFY, name, nameless)
        else:
            rules.add_rule(seccomp.NOTIFY, name)


def numbers_of(names: tuple[str, ...]) -> set[int]:
    return {seccomp.resolve_syscall(seccomp.Arch.NATIVE, name) for name in names}


def _gated(action: int) -> seccomp.SyscallFilter:
    rules = seccomp.SyscallFilter(ALLOW)
    for name in ("fork", "vfork", *SIGNALLING):
        rules.add_rule(action, name)
    rules.add_rule(action, "clone", Arg(0, MASKED_EQ, _CLONE_THREAD, 0))
    return rules
