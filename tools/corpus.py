"""The model-written programs under tests/corpus: correct ones, and single bugs to put in them."""

import json
from dataclasses import dataclass
from pathlib import Path

FOLDER = Path(__file__).parent.parent / "tests" / "corpus"


@dataclass(frozen=True)
class Bug:
    """One edit to a correct program. `group` is where the bug lives."""

    name: str
    program: str
    old: str
    new: str
    group: str
    fails: list[str]  # exactly these checks; none for a bug that the grader is known to miss
    shows_in: str = ""  # another group, when the bug can only be seen through that one
    hangs: bool = False

    @property
    def source(self) -> str:
        """The program with the bug in it."""
        text = (FOLDER / "correct" / self.program).read_text(encoding="utf-8")
        if text.count(self.old) != 1:
            raise ValueError(f"{self.name} does not fit {self.program}")
        return text.replace(self.old, self.new)


def correct() -> dict[str, str]:
    """Return the correct programs by name."""
    paths = sorted((FOLDER / "correct").glob("*.py"))
    return {path.stem: path.read_text(encoding="utf-8") for path in paths}


def bugs() -> list[Bug]:
    """Return every bug."""
    paths = sorted((FOLDER / "bugs").glob("*.json"))
    return [Bug(**entry) for path in paths for entry in json.loads(path.read_bytes())]
