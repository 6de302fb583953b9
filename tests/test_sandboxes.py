"""The sandboxes that the kit and the site use give the marks of the usual one."""

import json
import sys

import pytest
from helpers import ROOT, SOLUTION, edited, grade, in_tally, run

# Student code may change a Python for good, so each of these gets one of its own.
GRADE = """
import json, signal, sys
sys.modules.update(psutil=None, orjson=None)
from helpers import grade
from grader.sandbox import handle, in_process, limits
limits.CPU_SECONDS = 0.2
if sys.argv[1] == "in process":
    handle.NewLink = in_process.InProcess
    signal.signal(signal.SIGPROF, signal.SIG_IGN)
    signal.setitimer(signal.ITIMER_PROF, 0.02, 0.02)  # as the page does
def state():
    return [{**names} for names in in_process._LIBRARIES], sys.path[:], sys.stdout, sys.getrecursionlimit()
grade("")
before = state()
print(json.dumps([[(c.id, c.status, c.score) for c in grade(text).checks] for text in json.load(sys.stdin)]))
assert state() == before
signal.setitimer(signal.ITIMER_PROF, 0)
"""
STUBBORN = "        try:\n            answer = input(prompt).lower()\n        finally:\n            if 'answer' not in dir():\n                continue\n"
PROGRAMS = [
    (ROOT / "examples" / "ace-always-eleven.py").read_text("utf-8"),
    in_tally("for _ in iter(int, 1): pass"),
    edited("        answer = input(prompt).strip().lower()\n", STUBBORN),
    "import random, string, builtins\nrandom.Random = string.digits = builtins.extra = None\n"
    + SOLUTION,
]


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
@pytest.mark.parametrize(
    "sandbox, more", [("in process", []), ("by the clock", [in_tally("sum(range(10**13))")])]
)
def test_the_marks_are_the_same_and_the_grader_gets_its_python_back(monkeypatch, sandbox, more):
    monkeypatch.setattr("grader.sandbox.limits.CPU_SECONDS", 0.2)
    programs = [*PROGRAMS, *more, SOLUTION]
    done = run(sys.executable, "-c", GRADE, sandbox, cwd=ROOT / "tests", typed=json.dumps(programs))
    assert done.returncode == 0, done.stderr
    usual = [[[c.id, c.status, c.score] for c in grade(text).checks] for text in programs]
    assert json.loads(done.stdout) == usual


LEFT_BEHIND = """
import gc
from helpers import SOLUTION, grade
from grader.sandbox import handle, in_process
from grader.student.program import Program
handle.NewLink = in_process.InProcess
for _ in range(4):
    grade(SOLUTION)
print(sum(type(each) is Program for each in gc.get_objects()))
"""


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
def test_a_browser_keeps_nothing_of_the_checks_before_the_last():
    done = run(sys.executable, "-c", LEFT_BEHIND, cwd=ROOT / "tests")
    assert int(done.stdout) <= 1, done.stderr
