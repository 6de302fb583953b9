"""Whole runs of `grade` and `check`."""

import csv
import json
import zipfile
from xml.etree import ElementTree

import downloads
import pytest
from helpers import ROOT, SOLUTION, cli, edited, in_tally, stored, write

WRONG = edited("< DEALER_STANDS", "<= DEALER_STANDS")
UNREADABLE = (ROOT / "examples/results-in-code-words.py").read_text(encoding="utf-8")
SPLIT = SOLUTION.index("def is_natural")
TWO_FILES = (b"from cards import *\n\n\n" + SOLUTION[SPLIT:].encode(), SOLUTION[:SPLIT].encode())
NASTY = "<script>alert(1)</script>\x1b[2J[/red]\n::error::x ##[error]y"


@pytest.mark.parametrize("system", ["canvas", "moodle", "blackboard", "brightspace"])
def test_from_a_download_to_its_gradebook(tmp_path, system):
    download = tmp_path / "download.zip"
    downloads.write(download, getattr(downloads, system)(WRONG.encode(), *TWO_FILES))
    book = write(tmp_path, {"book.csv": downloads.GRADEBOOKS[system].format("", "")}) / "book.csv"
    assert cli("grade", download, "--out", tmp_path / "out", "--gradebook", book).returncode == 0
    assert (tmp_path / "out/gradebook.csv").read_bytes() == downloads.GRADEBOOKS[system].format(
        "19.4", "20"
    ).encode()
    with zipfile.ZipFile(tmp_path / "out/feedback.zip") as feedback:
        pages = [feedback.read(name).lower() for name in feedback.namelist()]
    assert sorted(b"upload" in page for page in pages) == [False, True]


def test_a_messy_hand_in_gets_the_clean_mark(tmp_path):
    starter = (ROOT / "starter/blackjack.py").read_bytes()
    files = {
        "windows/BlackJack (1).py": "\ufeff" + SOLUTION.replace("\n", "\r\n"),
        "tabs/LAB6.PY": SOLUTION.replace("    ", "\t"),
        "text/blackjack.py.txt": SOLUTION,
        "starter-too/blackjack.py": starter,
        "starter-too/lab/main.py": SOLUTION,
        "名前.zip": downloads.zipped({"in.zip": downloads.zipped({"x/b.py": SOLUTION.encode()})}),
    }
    cli("grade", write(tmp_path / "class", files), "--out", tmp_path / "out")
    assert [each["score"] for each in stored(tmp_path / "out").values()] == [100] * 5


def test_nobody_drops_out_and_the_best_of_two_programs_counts(tmp_path):
    files = {
        "essay.docx": b"PK",
        "rivals/one.py": SOLUTION,
        "rivals/blackjack.py": WRONG.replace("Spades", "Pikes"),
    }
    cli("grade", write(tmp_path / "class", files), "--out", tmp_path / "out")
    essay, rivals = stored(tmp_path / "out").values()
    assert (essay["score"], "Word" in essay["problem"], essay["needs_review"]) == (0, True, True)
    assert (rivals["score"], rivals["program"], rivals["needs_review"]) == (100, "one.py", False)


def test_results_json_keeps_its_format(tmp_path):
    cli("check", write(tmp_path, {"a.py": WRONG}) / "a.py", "--out", tmp_path / "out")
    results = json.loads((tmp_path / "out/results.json").read_bytes())
    (result,) = results["submissions"]
    row = result["rows"][0]
    assert (
        results["format"],
        result["id"],
        result["score"],
        result["max_score"],
        result["needs_review"],
    ) == (1, "a", 97, 100, False)
    assert (row["title"], row["score"], row["max_score"]) == ("Meets all requirements", 67, 70)
    assert [(c["id"], c["status"]) for c in row["checks"] if c["message"]] == [
        ("game.dealer_stands", "failed")
    ]


@pytest.mark.parametrize(
    "source, mark, status",
    [(WRONG, 97, 0), (WRONG, 98, 1), (UNREADABLE, 100, 0)],
    ids=["at", "below", "review"],
)
def test_min_score(tmp_path, source, mark, status):
    assert cli("check", write(tmp_path, {"a.py": source}), "--min-score", mark).returncode == status


@pytest.mark.parametrize(
    "name, status", [("dealer-draws-on-17", 0), ("classes-only", 1), ("empty", 1)]
)
def test_must_run(name, status):
    run = cli("check", f"examples/{name}.py", "--must-run")
    assert (run.returncode, "no game that runs" in run.stdout) == (status, bool(status))


@pytest.mark.parametrize(
    "call",
    [
        "grade nowhere",
        "check nowhere",
        "grade examples --jobs 0",
        "grade examples --rubric README.md",
        "grade examples --deadline soon",
        "grade examples --out examples",
        "grade examples --out README.md/report",
        "grade examples --timezone Pacific",
        "grade examples --roster README.md",
        "grade examples --earlier nowhere",
        "",
    ],
)
def test_a_wrong_call_exits_with_2(call):
    run = cli(*call.split())
    assert (run.returncode, "Traceback" in run.stderr, "rror" in run.stderr) == (2, False, True)


def test_a_regrade_removes_only_its_own_files(tmp_path):
    work, out = write(tmp_path / "class", {"a.py": "", "b.py": ""}), tmp_path / "class/report"
    cli("grade", work, "--out", out)
    write(out, {"students/notes.html": "mine"})
    (work / "b.py").unlink()
    cli("grade", work, "--out", out)
    assert sorted(path.name for path in (out / "students").iterdir()) == ["a.html", "notes.html"]
    assert list(stored(out)) == ["a"]


def test_someone_elses_file_is_not_overwritten(tmp_path):
    out = write(tmp_path / "out", {"grades.csv": "mine"})
    assert cli("grade", write(tmp_path / "class", {"a.py": ""}), "--out", out).returncode == 2
    assert [(path.name, path.read_text()) for path in out.iterdir()] == [("grades.csv", "mine")]


def test_students_text_stays_text(tmp_path):
    files = {"=1+1 <i>.py": in_tally(f"raise ValueError({NASTY!r})").encode()}
    downloads.write(tmp_path / "class.zip", files)
    run = cli("grade", tmp_path / "class.zip", "--out", tmp_path / "out")
    assert "\x1b" not in run.stdout and "::" not in run.stdout
    for page in (tmp_path / "out").rglob("*.html"):
        assert not any(
            bad in page.read_bytes() for bad in (b"<script>alert", b"<i>.py", b"1 <i>", b"\x1b")
        )
    with open(tmp_path / "out/grades.csv", encoding="utf-8-sig") as file:
        assert next(csv.DictReader(file))["id"] == "'=1+1 <i>"


def test_github_gets_a_summary_annotations_and_junit_and_no_students_command(tmp_path):
    work = write(tmp_path / "work", {"blackjack.py": in_tally(f"raise ValueError({NASTY!r})")})
    summary = tmp_path / "summary.md"
    run = cli(
        "check",
        work,
        "--all",
        "--out",
        tmp_path / "out",
        GITHUB_ACTIONS="true",
        GITHUB_STEP_SUMMARY=str(summary),
    )
    commands = [line for line in run.stdout.splitlines() if "::" in line or "##[" in line]
    line = SOLUTION.split("\n").index("        total = 0") + 1
    assert commands[0].startswith(f"::error file=blackjack.py,line={line},title=")
    assert all(
        c.startswith(("::error file=", "::warning file=")) and c.count("::") == 2 for c in commands
    )
    assert "| Meets all requirements | 70 | 55 |" in summary.read_text(encoding="utf-8")
    assert len(ElementTree.parse(tmp_path / "out/junit.xml").findall(".//failure")) == 3


def test_check_shows_one_next_step():
    feedback = cli("check", "starter", PYTHONIOENCODING="cp1252").stdout
    assert (
        feedback.count("Hint:"),
        "Next: cardInfo()" in feedback,
        "[ ] The deck" in feedback,
    ) == (1, True, True)


def test_a_failing_deal_can_be_replayed(tmp_path):
    screen = cli("check", write(tmp_path, {"a.py": WRONG}), "--replay", typed="s\nq\n").stdout
    assert "Dealer hand: 10 of Diamonds♦ 7 of Clubs♣ 2 of" in screen


def test_a_script_is_checked_with_the_modules_beside_it(tmp_path):
    write(tmp_path, {"game.py": TWO_FILES[0], "cards.py": TWO_FILES[1], "other.py": WRONG})
    assert cli("check", tmp_path / "game.py").stdout.startswith("game.py: 100 of 100\n")


def test_the_solutions_folder_is_one_program():
    assert cli("check", "solution").stdout.startswith("blackjack.py: 100 of 100\n")


def test_a_name_that_would_exhaust_the_parser_is_refused(tmp_path):
    assert (
        "over 100 dots"
        in cli("check", write(tmp_path, {"a.py": "import a" + ".a" * 20_000})).stdout
    )
