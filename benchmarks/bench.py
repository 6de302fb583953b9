"""Times the grader beside the baseline, on the same cores. Run `make bench`."""

import argparse
import json
import os
import platform
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from itertools import islice
from pathlib import Path

import psutil

from grader.run import cores
from tools import corpus, freedoms

HERE = Path(__file__).parent
SOLUTION = HERE.parent / "solution" / "blackjack.py"
CLASS = 80
PARTS = ["baseline", "search", "growth", "steadiness"]
# The baseline would sit through pauses and time-outs, which would flatter the grader.
WAITS = re.compile(r"sleep\(|except:|os\.system|subprocess|stdin")


def correct_programs() -> Iterator[str]:
    """Yield different correct programs: the corpus's, and then mixes of the handout's freedoms."""
    yield from corpus.correct().values()
    for seed in range(100_000):
        text = freedoms.program(seed)[0].replace("except:", "except ValueError:")
        yield text.replace("time.sleep(1)", "pass").replace('os.system("cls")', "pass")


def messy_programs() -> Iterator[str]:
    """Yield the programs of the messy classes."""
    for path in sorted((corpus.FOLDER / "classes").glob("*/*.py")):
        if not path.parent.name.startswith(("correct", "unusual")):
            yield path.read_text(encoding="utf-8")


def write_class(
    folder: Path, size: int, programs: Iterable[str] | None = None, with_waits: bool = False
) -> Path:
    """Fill a folder with programs, no two alike."""
    folder.mkdir()
    texts = (
        text for text in programs or correct_programs() if with_waits or not WAITS.search(text)
    )
    for number, text in enumerate(islice(texts, size)):
        (folder / f"student-{number:04}.py").write_text(text, encoding="utf-8")
    return folder


def baseline(program: Path) -> None:
    """Run the baseline on one program."""
    command = [sys.executable, "-m", "pytest", "-q", "-pno:cacheprovider", "-c", os.devnull]
    command += ["-ppytest_timeout", "--timeout=20", f"--junitxml={os.devnull}"]
    command += ["--rootdir", str(HERE), str(HERE / "baseline.py")]
    settings = {**os.environ, "SUBMISSION": str(program), "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    run = subprocess.run(command, env=settings, cwd=program.parent, capture_output=True, input=b"")
    if run.returncode > 1:
        raise RuntimeError(run.stdout.decode() + run.stderr.decode())


def baseline_class(folder: Path) -> None:
    """Run the baseline on a class, on every core."""
    with ThreadPoolExecutor(cores()) as pool:
        list(pool.map(baseline, sorted(folder.glob("*.py"))))


def grader(*arguments: object) -> float:
    """Run the grader, and return the most memory that any of its processes was seen to hold."""
    command, peak = [sys.executable, "-m", "grader", *map(str, arguments)], 0
    with psutil.Popen(command, stdout=subprocess.DEVNULL) as process:
        while True:
            with suppress(psutil.TimeoutExpired):
                if process.wait(0.25):
                    raise RuntimeError(f"{command} failed")
                return peak / 1e6
            with suppress(psutil.Error):
                family = [process, *process.children(recursive=True)]
                peak = max(peak, *(member.memory_info().rss for member in family))


def seconds(action: Callable[[], object]) -> float:
    """Return how long something takes."""
    start = time.perf_counter()
    action()
    return time.perf_counter() - start


def marks(report: Path) -> list[tuple[str, str, float]]:
    """Return every check's status and score."""
    results = json.loads((report / "results.json").read_bytes())["submissions"]
    return [
        (c["id"], c["status"], c["score"])
        for r in results
        for row in r["rows"]
        for c in row["checks"]
    ]


def processor_seconds(action: Callable[[], object]) -> float:
    """Return the processor time of the processes that something starts."""
    before = sum(os.times()[2:4])
    action()
    return sum(os.times()[2:4]) - before


def in_turn(turns: int, *actions: Callable[[], object]) -> list[list[float]]:
    """Return the actions' times in each turn. They take turns, since a machine's speed drifts."""
    return [[seconds(action) for action in actions] for _ in range(turns)]


def compare(
    what: str, turns: int, ours: Callable[[], object], theirs: Callable[[], object]
) -> None:
    """Print the median and range of the ratios."""
    times = in_turn(turns, ours, theirs)
    ratios = sorted(baseline / grader for grader, baseline in times)
    grader, baseline = map(statistics.median, zip(*times, strict=True))
    print(
        f"{what}: {grader:.2f} s, baseline {baseline:.2f} s. Times as fast: "
        f"{statistics.median(ratios):.2f} ({ratios[0]:.2f} to {ratios[-1]:.2f}, {turns} turns)",
        flush=True,
    )


def grade(folder: Path, *flags: object) -> float:
    """Mark a class with nothing kept from an earlier run, and return the peak memory."""
    return grade_with_the_search(folder, "--no-lines", *flags)


def grade_with_the_search(folder: Path, *flags: object) -> float:
    """Do the same, and find each fault's line too."""
    report = folder.with_suffix(".report")
    shutil.rmtree(report, ignore_errors=True)
    return grader("grade", folder, "--out", report, *flags)


def against_a_release(work: Path, checkout: Path, turns: int) -> None:
    """Compare a class of correct programs with another checkout, which has its own `.venv`."""
    folder = write_class(work / "release", CLASS)

    def theirs() -> None:
        report = work / "theirs"
        shutil.rmtree(report, ignore_errors=True)
        python = str(checkout / ".venv/bin/python")
        command = [python, "-m", "grader", "grade", str(folder), "--out", str(report)]
        subprocess.run(command, cwd=checkout, check=True, capture_output=True)

    compare(
        f"{CLASS} correct programs, with the release as baseline",
        turns,
        partial(grade, folder),
        theirs,
    )


def with_the_search(work: Path) -> None:
    """Time a messy class as `grade` runs it unasked."""
    folder = write_class(work / "search", 120, messy_programs(), with_waits=True)
    peaks: list[float] = []
    taken = seconds(lambda: peaks.append(grade_with_the_search(folder)))
    print(f"120 messy programs with the search: {taken:.0f} s. Largest process: {peaks[0]:.0f} MB")


def against_the_baseline(work: Path, turns: int) -> None:
    """Compare `check`, a class of correct programs and a messy class with the baseline."""
    command = [sys.executable, "-m", "grader", "check", str(SOLUTION)]
    check = partial(subprocess.run, command, check=True, capture_output=True)
    compare("One correct program", 15, check, partial(baseline, SOLUTION))
    for name, programs in [("correct", correct_programs), ("messy", messy_programs)]:
        folder = write_class(work / name, CLASS, programs())
        compare(
            f"{CLASS} {name} programs",
            turns,
            partial(grade, folder),
            partial(baseline_class, folder),
        )


def growth(work: Path, size: int) -> None:
    """Compare a class with one ten times its size."""
    small, large = write_class(work / "small", size), write_class(work / "large", 10 * size)
    peaks: list[float] = []
    before = processor_seconds(partial(grade, small))
    long = processor_seconds(lambda: peaks.append(grade(large)))
    short = statistics.fmean([before, processor_seconds(partial(grade, small))])
    print(f"Processor time for {size}: {short:.1f} s")
    print(f"For {10 * size}: {long:.1f} s, {long / short:.1f} times as much")
    print(f"Largest process: {peaks[0]:.0f} MB", flush=True)


def steadiness(work: Path) -> None:
    """Compare the marks of a messy class with one job, with all, and on a busy machine."""
    folder, found = write_class(work / "steady", CLASS // 2, messy_programs()), []
    for jobs, busy in [(1, 0), (cores(), 0), (cores(), 2 * cores())]:
        spin = [sys.executable, "-c", "while True: pass"]
        spinners = [subprocess.Popen(spin) for _ in range(busy)]
        try:
            grade(folder, "--jobs", jobs)
        finally:
            for spinner in spinners:
                spinner.kill()
                spinner.wait()
        found.append(marks(folder.with_suffix(".report")))
    same = found[0] == found[1] == found[2]
    print("Marks with one job, and on a busy machine:", "identical" if same else "DIFFERENT")


def main() -> None:
    """Print the figures."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--size", type=int, default=200, help="of the smaller class")
    parser.add_argument("--turns", type=int, default=3)
    parser.add_argument("--release", type=Path, metavar="CHECKOUT", help="compare with this too")
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
    args = parser.parse_args()
    print(cores(), "cores,", platform.system(), "and Python", platform.python_version())
    with tempfile.TemporaryDirectory() as folder:
        work = Path(folder)
        if args.release:
            against_a_release(work, args.release.resolve(), args.turns)
        if "baseline" in args.only:
            against_the_baseline(work, args.turns)
        if "search" in args.only:
            with_the_search(work)
        if "growth" in args.only:
            growth(work, args.size)
        if "steadiness" in args.only:
            steadiness(work)


if __name__ == "__main__":
    main()
