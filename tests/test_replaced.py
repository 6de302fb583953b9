"""What the sandbox replaces or removes takes and refuses what the real thing does."""

import json
import sys

import pytest
from helpers import ROOT, SOLUTION, check, edited, faults, grade, run, submission

from grader.sandbox.handle import Sandbox
from grader.sandbox.messages import Opening
from grader.sandbox.run_error import NEED_A_PERSON
from grader.student.program import read_program
from grader.student.runner import Runner
from grader.student.survey import survey

# Each is evaluated by a plain Python and in the sandbox. Its value, or its error, must be the same.
CALLS = """
sys.stdin.buffer.readline()
input("You have", 21); input(prompt="Hit?"); input(21); input(); input(None); input.lower()
input["Hit?"]; int(input); repr(input); type("A", (), {"ask": input})().ask("Hit?")
sys.stdin.readline(); next(sys.stdin); sys.stdin.read(2)
sys.stdin.readline(1, 2); sys.stdin.encoding; sys.stdin.reconfigure(colour=1); sys.stdin.name
sys.__stdin__ is sys.stdin; sys.stdin.write("x"); sys.stdout.write(1); sys.stdin.flush()
getpass.getpass(1, 2, 3); getpass.getpass(text="?"); getpass.getuser(1); type(getpass.getuser())
time.sleep("1"); time.sleep(); time.sleep(1, 2); time.sleep(-1); time.sleep(None); time.sleep([1])
time.sleep(seconds=1); time.sleep(0); time.sleep(False); time.sleep(float("nan")); time.sleep(1e99)
time.sleep(0.001); time.sleep[1]; repr(time.sleep); time.sleep.__name__; time.time - 1
time.time(1); time.monotonic(1); time.perf_counter(x=1); time.process_time(1); time.time_ns(1)
type(time.time()); type(time.time_ns()); time.localtime("x"); time.localtime(1, 2)
time.localtime(when=1); time.gmtime(0); type(time.gmtime(None)); time.ctime("x"); time.asctime(5)
time.asctime(None); type(time.asctime()); time.strftime(); time.strftime(5); time.strftime("%Y", 5)
time.strftime("%Y", None); time.strftime("%Y", time.gmtime(0)); len(time.strftime("%Y"))
datetime.now(5); datetime.now(1, 2); datetime.now(zone=1); datetime.now().colour; datetime.now() + 1
datetime.now.year; datetime.utcnow(1); datetime(2020, 1, 2); datetime(2020); datetime.nwo()
type(datetime.now(tz=timezone.utc)); datetime.now() > datetime(2000, 1, 1); type(datetime.today())
pickle.loads(pickle.dumps(datetime(2020, 1, 2))); isinstance(datetime.now(), date)
exit(1, 2); quit(status=1); exit.now; type(credits); credits + 1; type(help); sys.exit(1, 2)
os._exit(); os._exit("1"); os._exit(1, 2); os.system(); os.system(5); os.system("a", "b")
os.system(None); os.system(["cls"]); os.system(""); os.system(command=""); os.getlogin(1)
os.urandom(); os.urandom(-1); os.urandom("1"); len(os.urandom(3)); os.get_terminal_size("1")
os.get_terminal_size(1, 2); os.stat(); os.stat(None); os.stat(".", 1); os.stat("no such")
os.umask(); os.umask("1"); os.chmod("x"); os.chmod("no such", 0); os.chmod(None, 0)
os.stat(".", colour=1); os.listdir(".", 1); os.listdir(1.5); os.listdir("no such")
type(os.listdir()); os.path.exists("a\\0b"); os.environ["no such"]; os.environ.update(A=1)
os.path.isdir(os.path.expanduser("~")); pathlib.Path(".").is_dir(); type(os.environ["PATH"])
open(); open(None); open("no such"); open("x", "z"); open("x", 5); open("x", colour=1); open.read()
open("x", "r", -1, None, None, None, True, None, 9); open(file="no such"); open("x", "rb", -1, "a")
subprocess.run(); subprocess.run(5); subprocess.run("clear", colour=1); subprocess.call()
subprocess.call("", shell=True); subprocess.call("", check=True); subprocess.check_call("", shell=1)
subprocess.run(args="", shell=True); subprocess.run("", shell=True, capture_output=True, text=True)
locale.setlocale(); locale.setlocale("all"); locale.setlocale(999); locale.setlocale(0, 5)
locale.setlocale(category=locale.LC_ALL, locale="C"); locale.currency(); locale.localeconv(1)
random.seed([1]); random.seed(1, 2, 3); random.seed(x=1); random.Random(1, 2); random.seed.x
random.Random(5).random(); random.Random("a").random(); random.seed(a=5) or random.randint(1, 99)
random.randint(1); random.randint(5, 1); random.randint("1", "5"); random.randint(a=1, b=1)
random.randint(1, 2.5); random.randrange(); random.randrange(0); random.randrange(1, 2, 0)
random.randint[1]; random.sample([1]); random.sample([1], 2); random.sample({1: 2}, 1)
random.shuffle(); random.shuffle(5); random.shuffle((1, 2)); random.shuffle("ab"); random.shuffle([])
threading.Thread().start(1)
"""
SCRIPT = """
import getpass, json, locale, os, pathlib, pickle, random, subprocess, sys, threading, time
from datetime import date, datetime, timezone
outcomes = {}
for call in %r:
    try:
        outcomes[call] = repr(eval(call))
    except Exception as error:
        outcomes[call] = f"{type(error).__name__}: {error}"
print("\\n" + json.dumps(outcomes))
"""


def played(source):
    """All that a program shows when each answer is `h`, and what stopped it."""
    shown = []

    def answer(printed):
        shown.append(printed)
        return "h"

    program = read_program(submission(source))
    with Sandbox() as box:
        ending = Runner(box, program, survey(box, program)).play(Opening(1, []), answer)
    return "".join(shown) + ending.out, ending.run_error


def outcomes(calls):
    shown, error = played(SCRIPT % calls)
    assert error is None
    return json.loads(shown.splitlines()[-1])


@pytest.mark.skipif(sys.platform == "win32", reason="some calls start a POSIX shell")
def test_a_call_ends_as_it_does_in_python(tmp_path):
    calls = CALLS.strip().replace("\n", "; ").split("; ")
    plain = run(sys.executable, "-c", SCRIPT % calls, cwd=tmp_path, typed="h\n" * 50, USER="a")
    assert outcomes(calls) == json.loads(plain.stdout.splitlines()[-1])


def test_what_works_on_some_students_computer_works():
    expected = {
        "getpass.getuser(), os.getlogin(), os.environ['USERNAME']": ("student",) * 3,
        "getpass.getpass('Move? ')": "h",
        "os.system('cls'), subprocess.call('cls', shell=True)": (0, 0),
        "tuple(os.get_terminal_size())": (80, 24),
        "locale.setlocale(locale.LC_ALL, 'en_US') and locale.currency(1234.5, grouping=True)": "$1,234.50",
        "random.seed(datetime.now())": None,
        "random.randint(2.0, 2.0), random.randrange(1.0)": (2, 0),
        "random.sample({7}, 1)": [7],
        "random.shuffle([1, 2], random.random)": None,
        "__import__('sqlite3').connect('s.db').execute('create table t(a)').fetchall()": [],
        "__import__('winsound').Beep(440, 10)": None,
    }
    assert outcomes([*expected]) == {call: repr(value) for call, value in expected.items()}


@pytest.mark.parametrize("call", ["Beep(440)", "Beep('a', 1)", "Beep(1, 1)", "PlaySound('a')"])
def test_winsound_refuses_what_it_refuses_on_windows(call):
    (outcome,) = outcomes([f"__import__('winsound').{call}"]).values()
    assert outcome.startswith(("TypeError", "ValueError"))


@pytest.mark.parametrize("leave", ["exit", "quit", "import sys; sys.exit"])
def test_an_exit_shows_its_message_and_not_its_status(leave):
    assert played(f"{leave}('You lose')")[0].strip() == "You lose"
    assert played(f"{leave}(3)")[0] == ""


def test_reading_single_keys_is_left_to_a_person():
    assert played("import sys; sys.stdin.fileno()")[1].kind in NEED_A_PERSON


def case(name):
    return grade((ROOT / "tests/corpus/pythons" / f"{name}.py").read_text(encoding="utf-8"))


def test_a_wait_for_an_event_that_nothing_can_set_is_a_pause():
    pause = "import threading; threading.Event().wait(2); answer = input(prompt)"
    assert faults(grade(edited("answer = input(prompt)", pause))) == {}


def test_a_game_that_asks_with_getpass_runs_and_leaves_the_next_student_alone():
    source = edited("answer = input(prompt)", "import getpass; answer = getpass.getpass(prompt)")
    assert [faults(grade(each)) for each in (source, SOLUTION)] == [{}, {}]


def test_a_sandbox_cannot_be_started_once_nothing_would_end_it():
    program = read_program(submission(SOLUTION))
    with Sandbox() as box:
        survey(box, program)
    with pytest.raises(RuntimeError):
        survey(box, program)


def test_a_game_that_greets_its_user_loses_nothing():
    assert faults(case("greets-user")) == {}


@pytest.mark.parametrize("ending", ["saved.close()", "pass"])
def test_a_game_that_saves_with_shelve_loses_nothing(ending):
    line = "        score[play_round()] += 1\n"
    saves = f"saved = shelve.open('score'); saved['score'] = saved.get('score', 0) + 1; {ending}"
    source = edited(
        "import random\n", "import random\nimport shelve\n", line, f"{line}        {saves}\n"
    )
    assert faults(grade(source)) == {}


def test_input_given_two_arguments_costs_the_one_deduction():
    result = case("input-given-two-arguments")
    assert (faults(result), result.rows[0].score) == ({"lab.runs": "failed"}, 62)
    assert "line 82 gives `input` several values" in check(result, "lab.runs").message


def test_a_pause_given_as_text_costs_the_one_deduction():
    line = "        answer = input(prompt)"
    pause = '        time.sleep("1")\n'
    result = grade(edited("import random\n", "import random\nimport time\n", line, pause + line))
    assert (faults(result), result.rows[0].score) == ({"lab.runs": "failed"}, 62)
