"""Measures the site and the kit. Run `make bench-site`. It needs Node.js and Chromium."""

import argparse
import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path

from playwright.sync_api import Page

from benchmarks.bench import SOLUTION, in_turn, seconds
from grader import intake, kit
from grader.lab import paths
from grader.rubric import read_rubric
from grader.run import grade_class
from grader.site.build import write_site
from grader.site.lab import marks
from tools import corpus
from tools.browser import READY, chromium, marks_in, served

Works = dict[str, dict[str, str]]  # each one's files, by name
AS_USUAL = {**os.environ, "PYTHONDONTWRITEBYTECODE": ""}  # or a second run would be a first
quietly = partial(subprocess.run, check=True, capture_output=True, env=AS_USUAL)


def programs() -> Works:
    """Return the examples and the corpus. Of a class's work, that is what its intake reads."""
    texts = {f"correct/{name}": text for name, text in corpus.correct().items()}
    texts |= {f"bugs/{bug.name}": bug.source for bug in corpus.bugs()}
    for path in sorted((corpus.FOLDER / "mistakes").glob("*.json")):
        for each in json.loads(path.read_bytes()):
            slip = corpus.Bug(each["name"], each["program"], each["old"], each["new"], "", [])
            texts[f"mistakes/{path.stem}/{slip.name}"] = slip.source
    works = {}
    classes = sorted((corpus.FOLDER / "classes").iterdir())
    for folder in [SOLUTION.parent.parent / "examples", corpus.FOLDER / "cases", *classes]:
        for work in intake.read_class(folder):
            files = {name: text.decode("utf-8", "replace") for name, text in work.files.items()}
            works[f"{folder.name}/{work.id}"] = files
    return works | {name: {"blackjack.py": text} for name, text in texts.items()}


def same_marks(page: Page, works: Works, scratch: Path) -> None:
    """Compare the browser's status and points for every check with those of `grade`."""
    submissions = []
    for number, files in enumerate(works.values()):
        (folder := scratch / str(number)).mkdir()
        for name, text in files.items():
            (folder / name).write_bytes(text.encode())
        submissions.append(intake.read_one(folder))
    native = map(marks, grade_class(submissions, read_rubric(paths.RUBRIC)))
    same = 0
    for name, ours, theirs in zip(works, native, marks_in(page, works.values()), strict=True):
        if ours == theirs:
            same += 1
        elif isinstance(theirs, str):
            print(f"  {name}: no mark in the browser: {theirs}")
        else:
            differing = (key for key in ours | theirs if ours.get(key) != theirs.get(key))
            print(f"  {name}:", *(f"{k} {ours.get(k)} / {theirs.get(k)};" for k in differing))
    print(f"The same marks as grade: {same} of {len(works)}")


def speed(page: Page, address: str) -> None:
    """Time a first visit, and Check beside the native `check`."""
    start = time.perf_counter()
    page.goto(address)
    page.press(".cm-content", "#")
    page.wait_for_selector('.cm-content:has-text(\'#"""\')')
    typed, status = time.perf_counter() - start, page.inner_text("#status")
    page.wait_for_selector(READY)
    print(f'A key is taken after {typed:.1f} s, while the page says "{status}"')
    print(f"Python is ready after {time.perf_counter() - start:.1f} s")
    page.set_input_files("#picker", SOLUTION)
    page.wait_for_selector("#status:has-text('offline')")

    def check() -> None:
        page.click("#check")
        page.wait_for_function("() => document.querySelector('.score b')?.textContent === '100'")

    native = partial(quietly, [sys.executable, "-m", "grader", "check", str(SOLUTION)])
    print(f"The first Check: {seconds(check):.2f} s")
    ours, theirs = map(statistics.median, zip(*in_turn(7, check, native), strict=True))
    print(f"Check: {ours:.2f} s, native {theirs:.2f} s: {ours / theirs:.1f} times as long")


def the_kit(scratch: Path, pythons: list[str]) -> None:
    """Time a first and a second run of a kit that was just unpacked, with no packages in reach."""
    archive = kit.write_handout(scratch / "kit", paths.RUBRIC, 60)
    print(f"The kit: {archive.stat().st_size / 1e6:.1f} MB zipped")
    for python in pythons:
        runs = []
        for _ in range(3):
            shutil.rmtree(folder := scratch / "unpacked", ignore_errors=True)
            shutil.unpack_archive(archive, folder)
            shutil.copy(SOLUTION, folder)
            check = partial(quietly, [python, "-S", "check.py"], cwd=folder)
            runs.append((seconds(check), seconds(check)))
        first, second = map(statistics.median, zip(*runs, strict=True))
        version = quietly([python, "-V"], text=True).stdout.strip()
        print(f"  under {version}: first run {first:.2f} s, second {second:.2f} s")


def main() -> None:
    """Print the figures."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="*", default=[""], help="sets to compare, such as examples")
    parser.add_argument("--python", action="append", default=[], help="also time the kit in this")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, chromium() as browser:
        the_kit(scratch := Path(folder), [sys.executable, *args.python])
        write_site(site := scratch / "site", paths.RUBRIC)
        size = sum(path.stat().st_size for path in site.rglob("*") if path.is_file())
        print(f"The site: {size / 1e6:.1f} MB, in Chromium {browser.version}")
        with served(site) as address:
            (page := browser.new_page()).set_default_timeout(120_000)
            speed(page, address)
            works = {n: files for n, files in programs().items() if n.startswith((*args.only,))}
            same_marks(page, works, scratch)


if __name__ == "__main__":
    main()
