"""Times grading a class again, and the marking desk. Run `make bench`."""

import argparse
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
from dataclasses import replace
from functools import partial
from pathlib import Path
from urllib.parse import urlencode
from urllib.request import ProxyHandler, build_opener

from benchmarks.bench import seconds, write_class
from grader import intake
from grader.course.overrides import COLUMNS, OPTIONAL
from grader.grading.cache import Cache
from grader.lab import paths
from grader.rubric import read_rubric

TURNS = 5
PAPERS = 40
GRADER = [sys.executable, "-m", "grader"]


def grading_again(work: Path, size: int) -> None:
    """Compare a first run with a run after one student has handed in again."""
    folder = write_class(work / "small", size)
    command = [*GRADER, "grade", str(folder), "--out", str(work / "first")]
    grade = partial(subprocess.run, command, check=True, capture_output=True)
    first, later = seconds(grade), []
    for program in sorted(folder.iterdir())[:TURNS]:
        program.write_bytes(program.read_bytes() + b"# Handed in again\n")
        later.append(seconds(grade))
    again = statistics.median(later)
    print(f"{size} programs again: {again:.1f} s after {first:.1f} s: {again / first:.0%}")


def large_class(work: Path) -> None:
    """Make a class of ten copies of the graded one, with their results and three decisions each."""
    rubric, lines = read_rubric(paths.RUBRIC), [",".join(COLUMNS + OPTIONAL)]
    old, new = (Cache(work / out, rubric, False) for out in ("first", "many"))  # without --lines
    results = {each.id: old.get(each) for each in intake.read_class(work / "small")}
    (work / "large").mkdir()
    for program in (work / "small").iterdir():
        for copy in range(10):
            shutil.copy(program, work / "large" / f"{copy}-{program.name}")
    for each in intake.read_class(work / "large"):
        result = results[each.id[2:]]
        assert result, f"The first run kept no result for {each.id[2:]}."
        new.put(each, replace(result, id=each.id))
        decided = ("game.push,3,,", "hand.aces,2,Half,", f",,Comment {len(lines) % 50},-1")
        lines += [f"{each.id},{cells},,,,,{result.digest}" for cells in decided]
    (work / "overrides.csv").write_text("\n".join(lines), encoding="utf-8")


def at_the_desk(work: Path, size: int) -> None:
    """Time opening a student and deciding, from the request to the last byte of the page."""
    command = [*GRADER, "desk", "large", "--out", "many", "--no-browser"]
    opener, pages = build_opener(ProxyHandler({})), []

    def load(address: str, form: dict[str, str] | None = None) -> None:
        with opener.open(address, urlencode(form).encode() if form else None) as reply:
            pages.append(reply.read().decode())

    with subprocess.Popen(command, cwd=work, stdout=subprocess.PIPE, text=True) as desk:
        try:
            link = next(line.split()[1] for line in desk.stdout or () if line.startswith("Open "))
            times: dict[str, list[float]] = {"Opening a student": [], "Deciding": []}
            for number in range(1, min(PAPERS, size) + 1):
                times["Opening a student"].append(seconds(partial(load, f"{link}paper/{number}")))
                form = dict(re.findall(r'data-(seen|digest)="([^"]*)"', pages[-1]))
                form |= {"do": "set", "check": "hand.aces", "points": "1"}
                times["Deciding"].append(seconds(partial(load, f"{link}paper/{number}", form)))
        finally:
            desk.terminate()
    for what, taken in times.items():
        middle = statistics.median(taken)
        print(f"{what} in a class of {size}: {middle:.3f} s, and at most {max(taken):.3f} s")


def main() -> None:
    """Print the figures."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--size", type=int, default=200, help="of the smaller class")
    size = parser.parse_args().size
    with tempfile.TemporaryDirectory() as folder:
        grading_again(Path(folder), size)
        large_class(Path(folder))
        at_the_desk(Path(folder), 10 * size)


if __name__ == "__main__":
    main()
