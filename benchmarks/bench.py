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
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from pathlib import Path

import psutil

from grader.grading.run import cores
from tools import corpus

HERE = Path(__file__).parent
SOLUTION = HERE.parent / "solution" / "blackjack.py"
# The baseline would sit through pauses and time-outs, which would flatter the grader.
WAITS = re.compile(r"sleep\(|except:|os\.system|subprocess|stdin")


def write_class(folder: Path, size: int) -> Path:
    """Fill a folder with the test corpus, right and wrong, going round as often as it takes."""
    texts = [*corpus.correct().values(), *(bug.source for bug in corpus.bugs() if not bug.hangs)]
    texts = [text for text in texts if not WAITS.search(text)]
    folder.mkdir()
    for number in range(size):
        text = f"{texts[number % len(texts)]}\n# Copy {number}\n"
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


def in_turn(times: int, *actions: Callable[[], object]) -> list[float]:
    """Return each action's median time. They take turns, since a machine's speed drifts."""
    runs = [[seconds(action) for action in actions] for _ in range(times)]
    return [statistics.median(each) for each in zip(*runs, strict=True)]


def one_program() -> None:
    """Compare `check` with the baseline."""
    command = [sys.executable, "-m", "grader", "check", str(SOLUTION)]
    check = partial(subprocess.run, command, check=True, capture_output=True)
    ours, theirs = in_turn(15, check, partial(baseline, SOLUTION))
    print(f"One program: {ours:.2f} s, baseline {theirs:.2f} s: {ours / theirs:.2f} times as long")


def whole_class(work: Path, size: int) -> None:
    """Compare a class with the baseline, with one ten times its size, and with a busy machine."""
    small, large = write_class(work / "small", size), write_class(work / "large", 10 * size)

    def grade() -> None:
        shutil.rmtree(work / "all", ignore_errors=True)  # or its kept results would be used
        grader("grade", small, "--out", work / "all")

    ours, theirs = in_turn(3, grade, partial(baseline_class, small))
    print(
        f"{size} programs: {ours:.1f} s, baseline {theirs:.1f} s: {theirs / ours:.1f} times faster"
    )
    peaks: list[float] = []
    around = [seconds(grade) for _ in range(5)]  # before and after, so that a drift cancels
    long = seconds(lambda: peaks.append(grader("grade", large, "--out", work / "many")))
    short = statistics.fmean(around + [seconds(grade) for _ in range(5)])
    print(f"{10 * size} programs: {long:.1f} s against {short:.1f} s: {long / short:.1f} times")
    print(f"Largest process: {peaks[0]:.0f} MB")
    grader("grade", small, "--out", work / "one", "--jobs", 1)
    spinners = [
        subprocess.Popen([sys.executable, "-c", "while True: pass"]) for _ in range(2 * cores())
    ]
    try:
        grader("grade", small, "--out", work / "busy")
    finally:
        for spinner in spinners:
            spinner.kill()
            spinner.wait()
    same = marks(work / "one") == marks(work / "busy") == marks(work / "all")
    print("Marks with one job, and on a busy machine:", "identical" if same else "DIFFERENT")


def main() -> None:
    """Print the figures."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--size", type=int, default=200, help="of the smaller class")
    size = parser.parse_args().size
    print(cores(), "cores,", platform.system(), "and Python", platform.python_version())
    one_program()
    with tempfile.TemporaryDirectory() as folder:
        whole_class(Path(folder), size)


if __name__ == "__main__":
    main()
