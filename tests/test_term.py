"""One class through a term, with its gradebook checked at each step."""

import csv
import subprocess
import sys
from contextlib import contextmanager

import downloads
from helpers import MANUAL_RUBRIC, RUBRIC_TEXT, SOLUTION, edited, environment, run, write
from playwright.sync_api import expect
from test_browser import browser, pytestmark  # noqa: F401
from test_desk import enter, marked, press, visit

GRADER = [sys.executable, "-m", "grader"]
DRAWS_ON_17 = edited("< DEALER_STANDS", "<= DEALER_STANDS")  # loses 3 points
STUDENTS = ["Twice Marked", "Extended", "Resubmits", "Added Later", "Absent"]
HEADER = "Last Name,Username,Lab [Total Pts: 100 Score] |3"


def attempt(name, time, source):
    return {f"Lab_u{STUDENTS.index(name)}_attempt_2027-03-{time}-00-00_blackjack.py": source}


def export(marks, remark=""):
    rows = [f"{name},u{n},{marks[n]},{remark}" for n, name in enumerate(STUDENTS)]
    return "\n".join([f"{HEADER},Remarks", *rows, ""])


def test_a_term(tmp_path, browser):  # noqa: F811
    expect.set_options(timeout=30_000)

    def entered():
        with open(tmp_path / "report/gradebook.csv", encoding="utf-8", newline="") as file:
            return [row[2] for row in csv.reader(file)][1:]

    def grade(*words):
        done = run(*GRADER, "grade", *words, cwd=tmp_path)
        assert done.returncode == 0, done.stderr
        return done.stdout

    @contextmanager
    def desk(*words):
        """Mark at a desk, and press Finish."""
        command = [*GRADER, "desk", "--no-browser", *words]
        with subprocess.Popen(
            command, cwd=tmp_path, stdout=subprocess.PIPE, text=True, env=environment()
        ) as process:
            try:
                link = next(line.split()[1] for line in process.stdout if line.startswith("Open "))
                page = browser.new_page()
                page.goto(link)
                yield page
                press(page, "Finish")
                expect(page.locator("h1")).to_have_text("The report is written")
                page.close()
            finally:
                process.terminate()

    def give(page, name, key, score):
        visit(page, name).keyboard.press(key)
        marked(page, score, "final")

    # The first download. Every mark waits for the criterion that a person marks.
    first = attempt("Twice Marked", "01-09", SOLUTION) | attempt("Extended", "03-09", SOLUTION)
    first |= attempt("Resubmits", "01-09", DRAWS_ON_17)
    downloads.write(tmp_path / "first.zip", first)
    write(tmp_path, {"export.csv": export([""] * 5), "rubric.md": MANUAL_RUBRIC})
    late = ["--deadline", "2027-03-01", "--late-penalty", "10"]
    grade("first.zip", "--rubric", "rubric.md", "--gradebook", "export.csv", *late, "--no-lines")
    assert entered() == ["", "", "", "", ""]

    # Two markers, who disagree on one student. No later command repeats a setting.
    with desk("--overrides", "one.csv", "--marker", "One") as page:
        give(page, "Twice Marked", "p", 100)
        give(page, "Extended", "2", 78.4)
    assert entered() == ["100", "78.4", "", "", ""]
    with desk("--overrides", "two.csv", "--marker", "Two") as page:
        give(page, "Twice Marked", "f", 96)
        give(page, "Resubmits", "p", 97)
    grade("--overrides", "one.csv", "--overrides", "two.csv")
    assert entered() == ["", "78.4", "97", "", ""]

    # The clash is settled, and an extension is given.
    with desk("--marker", "One") as page:
        press(visit(page, "Twice Marked"), "Keep this")
        marked(page, 100, "final")
        visit(page, "Extended").click("#whole summary")
        enter(page, "Extend to", "2027-03-03")
        marked(page, 98, "final")
    assert entered() == ["100", "98", "97", "", ""]

    # A resubmission, in a second download, waits until its marker has seen it.
    downloads.write(tmp_path / "second.zip", first | attempt("Resubmits", "01-20", SOLUTION))
    assert "Resubmits: from 97 to 100 (other code was graded" in grade("second.zip")
    assert entered() == ["100", "98", "", "", ""]

    # One more student hands in, a day late.
    downloads.write(tmp_path / "late.zip", attempt("Added Later", "02-09", SOLUTION))
    with desk("--add", "late.zip", "--marker", "One") as page:
        press(visit(page, "Resubmits"), "Confirm")
        marked(page, 100, "final")
        give(page, "Added Later", "p", 90)
        with page.expect_navigation():
            page.get_by_role("link", name="Queue q").click()
        enter(page, "Mark for everyone", "0")
        expect(page.locator("#absent table")).not_to_contain_text("no mark")
    assert entered() == ["100", "98", "100", "90", "0"]

    # The criterion leaves the rubric, and its points go back to the docstrings.
    write(tmp_path, {"rubric.md": RUBRIC_TEXT})
    assert "Extended: from 98 to 100 (the rubric has changed" in grade()
    assert entered() == ["100", "100", "100", "90", "0"]

    # The last export holds marks that were imported earlier, and a column that is not ours.
    write(tmp_path, {"last.csv": export(["100", "78.4", "97", "", ""], "kept")})
    said = grade("--gradebook", "last.csv")
    assert "No mark has moved" in said and "100 replaces the earlier mark of 78.4" in said
    filled = (tmp_path / "report/gradebook.csv").read_text(encoding="utf-8")
    assert filled == export(["100", "100", "100", "90", "0"], "kept")
