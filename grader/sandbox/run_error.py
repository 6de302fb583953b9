"""What stopped a student's code, in words for a student."""

import re
from dataclasses import dataclass

WORDS = {
    "crash": "crashed with {text}",
    "loop": "never finished: it seems to be stuck in an endless loop",
    "wait": "never finished: it waits for something that does not come",
    "output": "printed without end: it seems to be stuck in an endless loop",
    "memory": "used up all its memory: something keeps growing",
    "threads": "keeps starting threads, and leaves them running",
    "recursion": "called itself without end (RecursionError)",
    "exit": "ended the whole program with an exit",
    "died": "ended Python abruptly",
    "input": "asked for input, which only the game should do",
    "forbidden": "tried something that is not allowed while grading ({text})",
    "package": "imports the package {text}, which is not installed and was not handed in",
    "window": "opens a window, and only a console game can be graded automatically",
    "browser": "uses {text}, which Python in a browser does not have",
    "slow": "has used up the time that one program is given",
}
NEED_A_PERSON = ("package", "window", "slow", "forbidden", "browser")
HANGS = ("loop", "wait", "output", "memory", "threads")


@dataclass(frozen=True)
class RunError:
    """One accident, and the student's line where it happened, if that is known."""

    kind: str
    text: str = ""
    file: str = ""
    line: int = 0

    def __str__(self) -> str:
        where = f", at line {self.line} of {self.file}" if self.line else ""
        return WORDS.get(self.kind, WORDS["died"]).format(text=self.text) + where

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
        return cls(str(data["kind"]), str(data["text"])[:300], str(data["file"])[:200], line)


def worse_than_a_crash(run_error: RunError | None) -> bool:
    """Tell whether code did something, such as hang or exit, that is not worth trying again."""
    return run_error is not None and run_error.kind != "crash"
