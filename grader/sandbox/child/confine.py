"""The kernel's limits on a sandbox: rlimits, Landlock for files, seccomp for the rest."""

import errno
import os
import sys
from contextlib import suppress
from typing import Any

from grader.sandbox import limits

if sys.platform != "win32":
    import resource

# Every other system call is refused, so one that a later kernel adds is refused too.
ALLOWED_CALLS = """
    read write readv writev pread64 pwrite64 open openat close lseek _llseek dup dup2 dup3 fsync
    stat lstat fstat newfstatat statx stat64 fstat64 fstatat64 access faccessat faccessat2
    getdents64 getcwd chdir readlink readlinkat mkdir mkdirat rmdir unlink unlinkat rename
    renameat ftruncate brk mmap mmap2 mprotect munmap mremap madvise futex futex_time64
    set_robust_list rseq sched_yield sched_getaffinity rt_sigaction rt_sigprocmask rt_sigreturn
    sigreturn sigaltstack restart_syscall setitimer getitimer alarm pause pipe pipe2 poll ppoll
    select pselect6 nanosleep clock_nanosleep clock_gettime clock_gettime64 clock_getres
    gettimeofday time times getrusage getpid getppid gettid getuid geteuid getgid getegid
    fdatasync getrandom uname sysinfo exit exit_group
""".split()  # noqa: SIM905
CLONE_THREAD = 0x10000
F_SETLK, F_DUPFD_CLOEXEC = 6, 1030
SYSTEM_LIBRARIES = [
    "/lib",
    "/lib64",
    "/usr/lib",
    "/usr/lib64",
    os.path.join(sys.base_prefix, "lib"),
]

FILES = "reading and writing files"
CALLS = "sockets, processes and signals"


class Confinement:
    """Prepared once, since that is slow, and applied in each sandbox forked afterwards."""

    def __init__(self, visible: list[str]) -> None:
        """`visible` holds the folders that a student may import from."""
        self.landlock: Any = None
        self.rules: Any = None
        self.filter: Any = None
        if sys.platform == "linux":
            self._prepare_file_rules(visible)
            with suppress(ImportError, OSError, RuntimeError):  # no libseccomp
                self.filter = _call_filter()

    def _prepare_file_rules(self, visible: list[str]) -> None:
        try:
            import py_landlock
        except ImportError:
            return
        self.landlock = py_landlock
        with suppress(py_landlock.LandlockError, OSError):  # an old kernel
            self.rules = _file_rules(py_landlock, visible + SYSTEM_LIBRARIES)

    def apply(self, scratch: str) -> list[str]:
        """Confine this process for good, and return what this system leaves unconfined."""
        _set_rlimits()
        unconfined = []
        if not self._confine_files(scratch):
            unconfined.append(FILES)
        if not self._confine_calls():
            unconfined.append(CALLS)
        return unconfined

    def _confine_files(self, scratch: str) -> bool:
        if self.rules is None:
            return False
        try:
            self.rules.allow_read_write(scratch).apply()
        except (self.landlock.LandlockError, OSError):
            return False
        return True

    def _confine_calls(self) -> bool:
        if self.filter is None:
            return False
        try:
            self.filter.load()
        except OSError:
            return False
        return True


def _file_rules(landlock: Any, readable: list[str]) -> Any:
    rules = landlock.Landlock(strict=False).allow_read(*filter(os.path.isdir, readable))
    access = landlock.AccessFs.READ_FILE | landlock.AccessFs.WRITE_FILE
    return rules.add_path_rule(os.devnull, access=access)


def _call_filter() -> Any:
    import pyseccomp as seccomp

    rules = seccomp.SyscallFilter(seccomp.ERRNO(errno.EPERM))
    allow, arg = seccomp.ALLOW, seccomp.Arg

    def add(action: int, name: str, *conditions: object) -> None:
        with suppress(OSError, ValueError):  # a name that this libseccomp lacks
            rules.add_rule(action, name, *conditions)

    for name in ALLOWED_CALLS:
        add(allow, name)
    add(allow, "clone", arg(0, seccomp.MASKED_EQ, CLONE_THREAD, CLONE_THREAD))
    add(seccomp.ERRNO(errno.ENOSYS), "clone3")  # threads then fall back to clone
    add(seccomp.ERRNO(errno.ENOTTY), "ioctl")
    add(allow, "fcntl", arg(1, seccomp.LE, F_SETLK))  # for sqlite3. Not F_SETOWN, which signals
    add(allow, "fcntl", arg(1, seccomp.EQ, F_DUPFD_CLOEXEC))
    add(allow, "prlimit64", arg(0, seccomp.EQ, 0), arg(2, seccomp.EQ, 0))  # reading its own
    return rules


def _set_rlimits() -> None:
    if sys.platform != "win32":
        for which, most in [
            (resource.RLIMIT_DATA, limits.MEMORY_BYTES),
            (resource.RLIMIT_FSIZE, limits.FILE_BYTES),
            (resource.RLIMIT_CORE, 0),
            (resource.RLIMIT_NOFILE, 256),
        ]:
            with suppress(ValueError, OSError):  # already lower
                resource.setrlimit(which, (most, most))
