"""The model-written programs under tests/corpus, and the single edits that make more of them."""

import json
from dataclasses import dataclass
from pathlib import Path

from grader.submission import Submission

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


def every_program() -> dict[str, Submission]:
    """Return each whole program and each edited one, by a name such as "classes/third/x"."""
    sources = {}
    for path in sorted(FOLDER.rglob("*.py")):
        sources[path.relative_to(FOLDER).with_suffix("").as_posix()] = path.read_bytes()
    for path in sorted((FOLDER.parent.parent / "examples").glob("*.py")):
        sources[f"examples/{path.stem}"] = path.read_bytes()
    for path in sorted([*FOLDER.glob("bugs/*.json"), *FOLDER.glob("mistakes/*.json")]):
        for edit in json.loads(path.read_bytes()):
            text = (FOLDER / "correct" / edit["program"]).read_text(encoding="utf-8")
            name = f"{path.parent.name}/{path.stem}/{edit['name']}"
            if name in sources:
                raise ValueError(f"Two edits are named {name}")
            sources[name] = text.replace(edit["old"], edit["new"]).encode()
    return {
        name: Submission(name, files={"blackjack.py": source}, program="blackjack.py")
        for name, source in sources.items()
    }
