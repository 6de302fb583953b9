"""What stopped a student's code, in words for a student."""

import re
from dataclasses import dataclass

from grader.enums import TextEnum


class ErrorKind(TextEnum):
    """The ways in which a run can stop. `WORDS` says what each means."""

    CRASH = "crash"
    LOOP = "loop"
    WAIT = "wait"
    OUTPUT = "output"
    MEMORY = "memory"
    THREADS = "threads"
    RECURSION = "recursion"
    EXIT = "exit"
    DIED = "died"
    INPUT = "input"
    FORBIDDEN = "forbidden"
    PACKAGE = "package"
    WINDOW = "window"
    BROWSER = "browser"
    OTHER_PYTHON = "other_python"
    SLOW = "slow"
    GRADER = "grader"


WORDS = {
    ErrorKind.CRASH: "crashed with {text}",
    ErrorKind.LOOP: "never finished: it seems to be stuck in an endless loop",
    ErrorKind.WAIT: "never finished: it waits for something that does not come",
    ErrorKind.OUTPUT: "printed without end: it seems to be stuck in an endless loop",
    ErrorKind.MEMORY: "used up all its memory: something keeps growing",
    ErrorKind.THREADS: "keeps starting threads, and leaves them running",
    ErrorKind.RECURSION: "called itself without end (RecursionError)",
    ErrorKind.EXIT: "ended the whole program with an exit",
    ErrorKind.DIED: "ended Python abruptly",
    ErrorKind.INPUT: "asked for input, which only the game should do",
    ErrorKind.FORBIDDEN: "tried something that is not allowed while grading ({text})",
    ErrorKind.PACKAGE: "imports the package {text}, which is not installed and was not handed in",
    ErrorKind.WINDOW: "opens a window, and only a console game can be graded automatically",
    ErrorKind.BROWSER: "uses {text}, which Python in a browser does not have",
    ErrorKind.OTHER_PYTHON: "uses {text}",
    ErrorKind.GRADER: "could not be played, through a fault in the grader ({text})",
    ErrorKind.SLOW: "has used up the time that one program is given",
}
NEED_A_PERSON = (
    ErrorKind.PACKAGE,
    ErrorKind.WINDOW,
    ErrorKind.SLOW,
    ErrorKind.GRADER,
    ErrorKind.FORBIDDEN,
    ErrorKind.BROWSER,
    ErrorKind.OTHER_PYTHON,
)
NOT_HERE = (ErrorKind.PACKAGE, ErrorKind.OTHER_PYTHON)  # the student's own Python may have it
HANGS = (ErrorKind.LOOP, ErrorKind.WAIT, ErrorKind.OUTPUT, ErrorKind.MEMORY, ErrorKind.THREADS)


@dataclass(frozen=True)
class RunError:
    """One accident, and the student's line where it happened, if that is known."""

    kind: ErrorKind
    text: str = ""
    file: str = ""
    line: int = 0

    def __str__(self) -> str:
        where = f", at line {self.line} of {self.file}" if self.line else ""
        return WORDS[self.kind].format(text=self.text) + where

    @property
    def exception(self) -> str:
        """The name of Python's exception, such as "IndexError", if this is a crash."""
        return self.text.partition(":")[0]

    @property
    def is_about_arguments(self) -> bool:
        """Whether Python says that a call had the wrong arguments."""
        return "argument" in self.text

    @property
    def ran_out(self) -> bool:
        """Whether it looks like a draw from an empty deck."""
        return bool(re.search(r"empty (list|deque|sequence|range)|list index out of", self.text))

    @classmethod
    def read(cls, data: dict[str, object] | None) -> "RunError | None":
        """Build one from a sandbox's message, which is not trusted to have the right types."""
        if not data:
            return None
        line = data["line"] if isinstance(data["line"], int) else 0
        kind = next((kind for kind in ErrorKind if kind == data["kind"]), ErrorKind.DIED)
        return cls(kind, str(data["text"])[:300], str(data["file"])[:200], line)


def worse_than_a_crash(run_error: RunError | None) -> bool:
    """Tell whether code did something, such as hang or exit, that is not worth trying again."""
    return run_error is not None and run_error.kind != ErrorKind.CRASH
