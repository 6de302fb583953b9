"""Every route gives the same score: the kit, pytest, Gradescope, a wheel and a git URL.

The last three install into fresh environments, so they need a package index.
"""

import json
import os
import re
import shutil
import sys
import zipfile
from importlib.metadata import requires
from pathlib import Path

import pytest
import yaml
from helpers import ROOT, RUBRIC_TEXT, SOLUTION, cli, edited, in_tally, run, stored, write
from test_own_checks import RIGHT, course

from grader.lab import paths

WRONG = edited("< DEALER_STANDS", "<= DEALER_STANDS", "high_aces", "x")
STRICTER = edited(
    "dealer_stands` | 3",
    "dealer_stands` | 5",
    "game.deal` | 2",
    "game.deal` | 0",
    source=RUBRIC_TEXT,
)
# A Python with nothing installed, which is the oldest that students may have where CI offers it.
BARE = [os.environ.get("OLDEST_PYTHON") or sys.executable, "-S"]
BIN = "Scripts" if sys.platform == "win32" else "bin"


@pytest.fixture(scope="module")
def rubric(tmp_path_factory):
    return write(tmp_path_factory.mktemp("course"), {"rubric.md": STRICTER}) / "rubric.md"


@pytest.fixture(scope="module")
def score(tmp_path_factory, rubric):
    """What the instructor's own run gives."""
    folder = tmp_path_factory.mktemp("class")
    cli("grade", write(folder / "in", {"a.py": WRONG}), "--out", folder / "out", "--rubric", rubric)
    assert stored(folder / "out")["a"]["rows"][0]["score"] == 65
    return stored(folder / "out")["a"]["score"]


@pytest.fixture(scope="module")
def kit(tmp_path_factory, rubric):
    folder = tmp_path_factory.mktemp("kit")
    assert (
        cli("handout", "--out", folder / "made", "--rubric", rubric, "--min-score", 75).returncode
        == 0
    )
    shutil.unpack_archive(folder / "made.zip", folder / "my lab")
    return folder / "my lab"


def long_lines(paths):
    lines = (
        line.strip() for path in paths for line in path.read_text(encoding="utf-8").splitlines()
    )
    return {line for line in lines if len(line) > 30 and not line.startswith(("import ", "from "))}


def test_the_kit_holds_no_answer(kit):
    answers = [
        p for name in ("solution", "examples", "tests/corpus") for p in (ROOT / name).rglob("*.py")
    ]
    given = long_lines([ROOT / "starter/blackjack.py"])
    made = (path for path in (kit.parent / "made").rglob("*") if path.is_file())
    shipped = [path for path in made if not {"packages", "__pycache__"} & {*path.parts}]
    assert long_lines(shipped) & long_lines(answers) - given == set()
    defining = {
        path.name
        for path in shipped
        if re.search(r"def (tally|cardInfo)\(", path.read_text("utf-8"))
    }
    assert defining == {"blackjack.py", "remote.py"}  # the second calls the student's


def test_the_kit_gives_the_instructors_score_and_so_does_pytest(kit, score):
    write(kit, {"blackjack.py": WRONG})
    checked = run(*BARE, "check.py", "--out", "report", "--min-score", 99, cwd=kit)
    assert checked.returncode == 1, checked.stderr
    assert stored(kit / "report")["my lab"]["score"] == score
    tested = run(sys.executable, "-m", "pytest", "-q", cwd=kit).stdout
    assert re.findall(r"FAILED \S+::(\S+)", tested) == ["game.dealer_stands", "style.names"]
    assert f"blackjack.py: {score:g} of 100" in tested


@pytest.fixture
def moved(kit, tmp_path):
    """The kit as it was unpacked, in another place."""
    return shutil.copytree(kit.parent / "made", tmp_path / "moved é")


def test_the_kit_is_small_and_portable_and_carries_its_licences(kit):
    assert (kit.parent / "made.zip").stat().st_size < 5e6
    packages = kit / ".grader/packages"
    licensed = {path.name.rpartition("-")[0] for path in (packages / "licences").iterdir()}
    assert licensed == {"jinja2", "markupsafe", "pycodestyle", "rich"}
    assert not [path for path in packages.rglob("*") if path.suffix in (".so", ".pyd")]


def test_the_kit_has_nothing_to_compile_or_write_on_a_first_run(moved, tmp_path):
    before = {path: path.stat().st_mtime_ns for path in moved.rglob("*")}
    checked = run(
        sys.executable, "-S", moved / "check.py", cwd=tmp_path, PYTHONDONTWRITEBYTECODE=""
    )
    assert (checked.returncode, "Next:" in checked.stdout) == (0, True), checked.stderr
    assert {path: path.stat().st_mtime_ns for path in moved.rglob("*")} == before


def test_the_kit_checks_the_file_that_is_named(moved, tmp_path):
    write(moved, {"blackjack.py": WRONG, "lab6.py": SOLUTION, "json.py": "1 / 0"})
    for words in (["lab6.py"], ["--all", "lab6.py"]):
        checked = run(*BARE, moved / "check.py", *words, cwd=tmp_path)
        assert checked.stdout.startswith("lab6.py: 100 of 100"), checked.stderr
        assert checked.stdout.endswith("Every check passes.\n")
    missing = run(*BARE, "check.py", "lab7.py", cwd=moved)
    assert (missing.returncode, "Cannot read lab7.py" in missing.stderr) == (2, True)


def test_replay_with_no_game_says_so(moved):
    assert "no game to replay" in run(*BARE, "check.py", "--replay", cwd=moved).stdout


def test_the_kit_prints_and_asks_in_an_editors_shell(moved):
    # IDLE and Thonny put objects of their own in place of the standard streams.
    shell = """
import io, runpy, sys
sys.argv, sys.stdin, sys.stdout = ["check.py", "--replay"], io.StringIO("s\\n"), io.StringIO()
runpy.run_path("check.py", run_name="__main__")
sys.stderr.write(sys.stdout.getvalue())
"""
    shown = run(*BARE, "-c", shell, cwd=write(moved, {"blackjack.py": WRONG}))
    assert (shown.stdout, "Wins: " in shown.stderr) == ("", True), shown.stderr


def test_a_students_work_is_not_overwritten_by_a_new_kit(tmp_path):
    write(tmp_path, {"blackjack.py": WRONG})
    assert cli("handout", "--out", tmp_path).returncode == 2
    assert (tmp_path / "blackjack.py").read_bytes() == WRONG.encode()


def test_a_kit_is_written_again_after_a_house_rule_changes(moved, tmp_path):
    rules = write(tmp_path, {"r.md": edited("_on` | 17", "_on` | 16", source=RUBRIC_TEXT)})
    assert cli("handout", "--out", moved, "--rubric", rules / "r.md").returncode == 0
    assert "while below 16." in (moved / "blackjack.py").read_text(encoding="utf-8")


def test_the_kits_workflow(kit):
    workflow = yaml.safe_load((kit / ".github/workflows/score.yml").read_bytes())
    assert workflow["permissions"] == {"contents": "read"}
    assert (
        workflow["jobs"]["score"]["steps"][2]["run"]
        == "python check.py --out report --min-score 75 --must-run"
    )


@pytest.mark.skipif(not shutil.which("actionlint"), reason="needs actionlint")
def test_the_workflows_pass_actionlint(kit):
    linted = run(
        "actionlint", kit / ".github/workflows/score.yml", ROOT / ".github/workflows/test.yml"
    )
    assert (linted.returncode, linted.stdout) == (0, "")


def test_gradescope_fetches_what_the_package_needs():
    def plain(lines):
        return {re.split("[<>=;]", line)[0].lower() for line in lines if "extra" not in line}

    listed = (paths.PACKAGE / "kit/requirements.txt").read_text().splitlines()
    # Gradescope runs `check`, which needs no pytest.
    assert plain(listed) == plain(requires("blackjack-grader")) - {"pytest", "pytest-timeout"}


@pytest.mark.skipif(sys.platform == "win32", reason="Gradescope runs on Linux")
def test_gradescope(tmp_path, rubric, score):
    cli("bundle", "gradescope", "--out", tmp_path / "a.zip", "--rubric", rubric)
    root, tools = tmp_path / "autograder", tmp_path / "tools"
    shutil.unpack_archive(tmp_path / "a.zip", root / "source")
    shutil.copy(root / "source/run_autograder", root)
    python = os.environ.get("OLDEST_PYTHON") or sys.executable  # Gradescope has the oldest
    write(tools, {"python3": f'#!/bin/sh\nexec "{python}" "$@"\n'}).joinpath("python3").chmod(0o755)
    assert (
        run("bash", root / "source/setup.sh", PATH=f"{tools}:{os.environ['PATH']}").returncode == 0
    )

    def graded(files):
        write(root / "submission", files)
        assert run("bash", root / "run_autograder").returncode == 0
        return json.loads((root / "results/results.json").read_bytes())

    assert graded({})["score"] == 0
    assert "syntax error on line 1" in graded({"blackjack.py": "def ("})["output"]
    asks_who = in_tally("import os", "raise ValueError(f'user {os.getuid()}.')")
    user = re.search(r"user (\d+)\.", json.dumps(graded({"blackjack.py": asks_who})))
    assert int(user[1]) != 0
    result = graded({"blackjack.py": WRONG})
    assert result["score"] == score == pytest.approx(sum(test["score"] for test in result["tests"]))
    assert {test["status"] for test in result["tests"]} == {"passed", "failed"}


@pytest.mark.parametrize("route", ["wheel", "git"])
def test_an_installed_copy_grades_from_another_folder(tmp_path, rubric, score, route):
    source = f"git+{ROOT.as_uri()}"
    if route == "wheel":
        run(sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path)
        (source,) = tmp_path.glob("*.whl")
        assert {
            Path(name).parts[0]
            for name in zipfile.ZipFile(source).namelist()
            if "dist-info" not in name
        } == {"grader"}
    elif not (ROOT / ".git").exists():
        pytest.skip("needs a clone")
    run(sys.executable, "-m", "venv", tmp_path / "env")
    installed = run(tmp_path / "env" / BIN / "python", "-m", "pip", "install", "-q", source)
    assert installed.returncode == 0, installed.stderr
    command = tmp_path / "env" / BIN / "blackjack-grader"
    run(command, "grade", write(tmp_path / "in", {"a.py": WRONG}), "--rubric", rubric, cwd=tmp_path)
    assert stored(tmp_path / "report")["a"]["score"] == score
    assert run(command, "handout", cwd=tmp_path).returncode == 0

    own = course(write(tmp_path / "course", {"solution.py": RIGHT}))
    tried = run(command, "try", "course/solution.py", "--rubric", own, cwd=tmp_path)
    assert tried.returncode == 0, tried.stdout + tried.stderr
    plugin = ["-p", "grader.pytest_plugin", "--pyargs", "grader.checks", f"--rubric={own}"]
    tested = run(
        command.with_name("pytest"), *plugin, "--submission=in", "-k", "course", cwd=tmp_path
    )
    assert "Your hand has no method isBlackjack()." in tested.stdout, tested.stderr
