"""A report is replaced whole or not at all, and a run that cannot finish says why."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from helpers import ROOT, environment, write

from grader import batch, commands
from grader.cli import main
from grader.course.request import Request
from grader.errors import InputError
from grader.reports.folder import write_report
from grader.results import ClassResults, Result


def report(out, *ids):
    write_report(ClassResults([Result(id, 100, []) for id in ids]), out, {})


def contents(out):
    return {path: path.read_bytes() for path in out.rglob("*") if path.is_file()}


@pytest.fixture
def out(tmp_path):
    report(tmp_path / "out", "a", "b")
    return tmp_path / "out"


@pytest.fixture
def refusal(out, monkeypatch):
    """Run a command that must stop before it grades and change nothing, and return its words."""

    def run(command):
        for module, name in (batch, "grade_class"), (commands, "grade_here"):
            monkeypatch.setattr(module, name, lambda *_: pytest.fail("it began to grade"))
        before, work = contents(out), write(out.parent / "in", {"a.py": ""})
        with pytest.raises(InputError) as error:
            if command == "check":
                commands.check(commands.CheckOptions(work, ROOT / "rubric.md", out))
            else:
                commands.grade(Request(out, {"submissions": [str(work)]}))
        assert contents(out) == before
        return str(error.value)

    return run


def test_check_leaves_a_classs_report_alone(refusal):
    assert "holds a class's report" in refusal("check")


@pytest.mark.parametrize(
    "text", ["", "[", "5", "null", "[1]", '{"a": 1}', '["\\u0000"]', "[" * 5000], ids=len
)
def test_a_damaged_ledger_is_refused_before_the_wait(out, refusal, text):
    write(out, {".written.json": text})
    assert ".written.json is damaged" in refusal("grade")


@pytest.mark.skipif(sys.platform != "win32", reason="only Windows locks an open file")
def test_an_open_spreadsheet_leaves_the_report_whole(out):
    before = contents(out)
    with open(out / "grades.csv"), pytest.raises(InputError, match="grades.csv.*close it"):
        report(out, "b", "c")
    assert contents(out) == before


@pytest.mark.parametrize("name", ["grades.csv", "c.html"])
def test_a_file_that_cannot_be_replaced_undoes_the_others(out, monkeypatch, name):
    def replace(source, target, move=os.replace):
        if Path(target).name == name:
            raise PermissionError(13, "in use")
        move(source, target)

    before = contents(out)
    monkeypatch.setattr(os, "replace", replace)
    with pytest.raises(InputError, match=f"{name}.*close it"):
        report(out, "b", "c")
    assert contents(out) == before


def test_what_a_killed_run_left_is_removed_and_a_live_runs_is_not(out):
    live = f".writing-{os.getppid()}-x"
    write(out, {f"{name}/a": "" for name in (".writing-ab12cd34", ".writing-99999999-x", live)})
    report(out, "a")
    assert [path.name for path in out.glob(".writing-*")] == [live]


@pytest.mark.parametrize(
    "error, status",
    [(KeyError(), 2), (MemoryError(), 2), (SystemExit(1), 2), (KeyboardInterrupt(), 130)],
)
def test_the_graders_own_failure_never_exits_with_1(monkeypatch, capsys, error, status):
    def fail(args):
        raise error

    monkeypatch.setattr(commands, "grade", fail)
    monkeypatch.setenv("PYTHONSAFEPATH", "1")
    assert main(["grade", "examples"]) == status
    assert ("the grader itself failed" in capsys.readouterr().err) == (status == 2)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows reports a closed pipe as any error")
@pytest.mark.parametrize("command", ["check", "grade"])
def test_a_reader_that_stops_early_costs_no_traceback_and_no_report(tmp_path, command):
    work, (reader, writer) = write(tmp_path / "in", {"a.py": ""}), os.pipe()
    os.close(reader)
    call = [sys.executable, "-m", "grader", command, work, "--out", tmp_path / "out"]
    run = subprocess.run(call, stdout=writer, stderr=subprocess.PIPE, cwd=ROOT, env=environment())
    os.close(writer)
    assert (run.returncode, run.stderr, (tmp_path / "out/index.html").exists()) == (141, b"", True)
