"""An accident fails the checks it touches, in plain words, and the rest is still graded."""

import gc
import os
import signal
import subprocess
import sys
import threading
import time
from contextlib import suppress

import psutil
import pytest
from helpers import (
    ROOT,
    RUBRIC,
    SOLUTION,
    check,
    cli,
    edited,
    environment,
    faults,
    grade,
    in_tally,
    submission,
    write,
)

from grader.grading import session
from grader.run import grade_class
from grader.sandbox import limits, process
from grader.sandbox.handle import Sandbox
from grader.student.program import Program, read_program
from grader.student.survey import survey

ACCIDENTS = {
    "loop": ("while True: pass", "endless loop"),
    "loop in a built-in": ("sum(range(10**13))", "endless loop"),
    "loop that catches everything": (
        "while True:\n            try: input()\n            except BaseException: pass",
        "asked for input",
    ),
    "printing": ("while True: print('x' * 999)", "printed without end"),
    "memory": ("hoard = [b'x' * 10**7 for _ in range(60)]; sum(range(10**13))", "memory"),
    "threads": (
        "import threading, time; threading.Thread(target=time.sleep, args=[99]).start()",
        "leaves them running",
    ),
    "recursion": ("return self.tally()", "called itself"),
    "exit": ("exit()", "exit"),
    "os._exit": ("import os; os._exit(0)", "exit"),
    "abort": ("import ctypes; ctypes.string_at(0)", "tally()"),
    "waiting": ("import threading; threading.Event().wait()", "waits for something"),
    "closed stdout": ("sys.stdout.close(); print(1)", "closed file"),
}


@pytest.fixture(params=["forked", "started alone"] if process.FORKS else ["started alone"])
def either_start(request, monkeypatch):
    monkeypatch.setattr(process, "FORKS", request.param == "forked")


@pytest.mark.parametrize("name", ACCIDENTS)
def test_in_a_method(name, either_start):
    code, words = ACCIDENTS[name]
    result = grade(in_tally(code))
    assert set(faults(result)) - {"lab.runs"} == {"hand.tally", "hand.aces"}
    assert words in check(result, "hand.tally").message + check(result, "lab.runs").message


@pytest.mark.parametrize("name", ["loop", "loop in a built-in", "printing", "os._exit", "waiting"])
def test_at_top_level_the_classes_keep_their_points(name):
    result = grade(edited('if __name__ == "__main__":\n    main()', ACCIDENTS[name][0]))
    assert faults(result, ("card.", "deck.", "hand.")) == {}
    assert check(result, "game.deal").status == "failed"


def test_a_thread_left_running_costs_nothing():
    start = "import threading, time\nthreading.Thread(target=time.sleep, args=[999]).start()\n"
    assert faults(grade(start + SOLUTION)) == {}


SPIN = "import threading; threading.Thread(target=lambda: [0 for _ in iter(int, 1) if 0]).start()"


def test_spinning_threads_do_not_use_up_a_programs_time(monkeypatch):
    # The wait is real, and longer than the processor time allowed.
    monkeypatch.setattr(limits, "CPU_SECONDS", 0.2)
    source = edited("class card:\n", f"{SPIN}; threading.Event().wait(0.5)\nclass card:\n")
    with Sandbox() as box:
        setup = survey(box, read_program(submission(source)))
    assert (len(setup.classes), setup.load_error) == (3, None)


def test_threads_that_pile_up_are_charged_to_the_method_that_starts_them():
    line = "        self.cards.append(card)\n"
    found = faults(grade(edited(line, f"        {SPIN}\n{line}")))
    assert [name for name, status in found.items() if status != "blocked"] == ["hand.add"]


def test_a_game_played_in_a_thread_of_its_own_is_graded():
    start = "import threading; game = threading.Thread(target=main); game.start(); game.join()"
    assert faults(grade(edited('__":\n    main()', f'__":\n    {start}'))) == {}


@pytest.mark.parametrize("keeper", ["", "import atexit; atexit.register(lambda: TABLE)\n"])
def test_earlier_runs_do_not_use_up_the_memory(keeper):
    assert faults(grade(f"TABLE = [0] * 1_500_000\n{keeper}{SOLUTION}")) == {}


def test_an_earlier_runs_objects_print_nothing_in_this_one(either_start):
    # The lists make Python collect garbage while the cards are on show.
    source = edited(
        "class hand:\n",
        "class hand:\n    def __del__(self): print('Cards returned.')\n",
        "dealer.showFirst()",
        "dealer.showFirst(); spare = [[] for _ in range(21_000)]",
    )
    assert faults(grade(source)) == {}


def test_a_game_that_will_not_be_stopped_is_still_graded():
    stubborn = "        try:\n            answer = input(prompt).lower()\n        finally:\n            if 'answer' not in dir():\n                continue\n"
    assert faults(grade(edited("        answer = input(prompt).strip().lower()\n", stubborn))) == {}


def test_a_program_past_its_total_time_goes_to_review(monkeypatch):
    monkeypatch.setattr(limits, "TOTAL_SECONDS", 0.2)
    assert set(faults(grade(in_tally("sum(range(50_000))"))).values()) == {"review"}


class KillsItsWorker(bytes):
    def __reduce__(self):
        return os._exit, (1,)


def test_a_lost_workers_submissions_are_graded_again():
    work = [submission(SOLUTION, name) for name in "abcd"]
    work[1].files["data.txt"] = KillsItsWorker()
    results = grade_class(work, RUBRIC, jobs=2)
    assert [(r.score, r.needs_review) for r in results] == [
        (100, False),
        (0, True),
        (100, False),
        (100, False),
    ]


def test_workers_are_started_alike_with_threads_and_after_grading_here():
    work, done = [submission(SOLUTION, name) for name in "abc"], threading.Event()
    here = [grade(SOLUTION).score] * 3
    forked = grade_class(work, RUBRIC)
    threading.Thread(target=done.wait).start()
    try:
        spawned = grade_class(work, RUBRIC)
    finally:
        done.set()
    assert forked == spawned
    assert [each.score for each in forked] == here == [grade(SOLUTION).score] * 3


def test_a_worker_keeps_nothing_of_a_submission_that_it_has_graded():
    def students():
        gc.collect()
        return sum(isinstance(each, Program) for each in gc.get_objects())

    before, kept = students(), []
    work = [submission(SOLUTION), submission("def broken(:")]
    session.grade_each(work, RUBRIC, lambda result: kept.append(students() - before))
    assert max(kept) <= 0


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_an_interrupted_run_leaves_the_old_report_and_nothing_else(tmp_path, stop):
    out, scratch = tmp_path / "out", tmp_path / "scratch"
    scratch.mkdir()
    cli("grade", write(tmp_path / "old", {"a.py": SOLUTION}), "--out", out)
    before = {path: path.read_bytes() for path in out.rglob("*") if path.is_file()}
    slow = write(tmp_path / "new", {f"{n}.py": in_tally("sum(range(10**13))") for n in range(40)})
    command = [sys.executable, "-m", "grader", "grade", slow, "--out", out]
    grader = subprocess.Popen(
        command,
        cwd=ROOT,
        env=environment(TMPDIR=str(scratch)),
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    while not list(scratch.glob("*/*/work")):
        time.sleep(0.02)
    family = psutil.Process(grader.pid).children(recursive=True)
    grader.send_signal(stop)
    assert b"Traceback" not in grader.communicate()[1]
    assert grader.returncode == 130
    for member in psutil.wait_procs(family, timeout=2)[1]:
        with suppress(psutil.NoSuchProcess):
            assert member.status() == psutil.STATUS_ZOMBIE
    assert list(scratch.iterdir()) == []
    assert {path: path.read_bytes() for path in out.rglob("*") if path.is_file()} == before


def test_an_error_in_the_grader_is_a_review_and_not_a_mark(monkeypatch):
    monkeypatch.setattr("grader.scoring.score.remarks", lambda *_: 1 / 0)
    result = grade(SOLUTION)
    assert (result.at_stake, "could not finish" in result.problem) == (100, True)


def test_an_error_in_the_grader_does_not_reach_the_next_submission(monkeypatch):
    monkeypatch.setattr("grader.scoring.fairness.hint_for", lambda *_: 1 / 0)
    first, second = session.grade([submission(in_tally("1 / 0")), submission(SOLUTION)], RUBRIC)
    assert (check(first, "hand.tally").status, second.score) == ("review", 100)
