"""A mark does not depend on the machine, and the machine's run_error is never the student's."""

import errno
import tempfile

import pytest
from helpers import RUBRIC, check, cli, edited, faults, grade, in_tally, submission

from grader.errors import MachineError
from grader.rubric import Rubric
from grader.run import grade_here
from grader.sandbox import process


def test_a_full_temporary_disk_stops_the_run(monkeypatch):
    def full(*args, **options):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(tempfile, "TemporaryFile", full)
    with pytest.raises(MachineError, match="No space left"):
        grade(edited())


def test_without_its_checks_the_run_stops(monkeypatch):
    monkeypatch.setattr(Rubric, "checks", {})
    with pytest.raises(MachineError, match="own checks"):
        grade(edited())


def test_without_asserts_the_run_stops():
    refused = cli("check", "examples/perfect.py", PYTHONOPTIMIZE="1")
    assert (refused.returncode, "without -O" in refused.stderr) == (2, True)


@pytest.mark.parametrize("path", ["data/rules.txt", "DATA/Rules.TXT", "data\\rules.txt"])
def test_a_file_opens_as_it_would_on_windows(path):
    work = submission(
        edited("    allow_suit_symbols()", f"    assert open({path!r}).read() == 'Café'")
    )
    work.files["data/rules.txt"] = "Café".encode("cp1252")
    assert faults(grade_here([work], RUBRIC)[0]) == {}


@pytest.mark.parametrize("forks", {False, process.FORKS})
def test_an_endless_loop_is_named_by_its_while(monkeypatch, forks):
    monkeypatch.setattr(process, "FORKS", forks)
    source = in_tally("while len(self.cards) > 5:", "    a = 1", "    b = 2")
    line = source.split("\n").index("        while len(self.cards) > 5:") + 1
    assert f"endless loop, at line {line} " in check(grade(source), "hand.tally").message
