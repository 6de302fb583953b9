"""A course's own checks: the worked example of docs/own-checks.md, and what else they can do."""

import json
import re
import shutil
import sys
import textwrap

import pytest
from helpers import (
    ROOT,
    RUBRIC_TEXT,
    SOLUTION,
    check,
    cli,
    edited,
    faults,
    grade,
    run,
    stored,
    submission,
    write,
)

from grader import intake
from grader.course.handout import student_files
from grader.errors import InputError
from grader.grading.cache import Cache
from grader.lab.starter import starter
from grader.rubric import read_rubric
from solution.adapt import solution
from tools.browser import CHROMIUM, READY, chromium, marks_in, served

PAGE = (ROOT / "docs/own-checks.md").read_text(encoding="utf-8")
EXAMPLE, LINE, METHOD = re.findall(r"(?ms)^```\w*\n(.*?)^```", PAGE)[:3]
ID = "course.is_blackjack"
RULES = edited(
    "| `game.deal` | 2",
    LINE + "| `game.deal` | 2",
    "`game.push` | 3",
    "`game.push` | 0",
    source=RUBRIC_TEXT,
)


def with_method(method, source=SOLUTION):
    return edited("    def tally(", f"{method}\n    def tally(", source=source)


RIGHT = with_method(METHOD)
WRONG = edited("len(self.cards) == 2 and self.tally() == 21", "self.tally() == 21", source=RIGHT)
TOLD = "A hand was given 7, 7, 7. isBlackjack() gave True. It should be False."


def course(folder, checks=EXAMPLE, rules=RULES):
    return write(folder, {"rubric.md": rules, "course_checks.py": checks}) / "rubric.md"


@pytest.fixture(scope="module")
def path(tmp_path_factory):
    return course(tmp_path_factory.mktemp("course"))


@pytest.fixture(scope="module")
def rubric(path):
    return read_rubric(path)


def test_the_page_shows_the_file_that_is_shipped_and_its_true_message():
    assert (ROOT / "docs/course_checks.py").read_text(encoding="utf-8") == EXAMPLE
    assert TOLD in PAGE


@pytest.mark.parametrize(
    "source, message",
    [
        (WRONG, TOLD),
        (SOLUTION, "Your hand has no method isBlackjack()."),
        (with_method("    def isBlackjack(self):\n        pass\n"), "hand.isBlackjack() is not written yet."),
        (edited("return len(self.cards) == 2 and", "return len(self.card) == 2 and", source=RIGHT), "A hand was given Ace, King. isBlackjack() crashed with AttributeError"),
    ],
    ids=["wrong", "missing", "stub", "crash"],
)  # fmt: skip
def test_a_student_is_told_just_what_is_wrong(rubric, source, message):
    result = grade(source, rubric)
    assert (result.rows[0].score, faults(result)) == (67, {})
    assert result.next_step.id == ID
    assert result.next_step.message.startswith(message)


@pytest.mark.parametrize(
    "bug",
    [
        ("while total > BLACKJACK and high_aces", "while high_aces"),
        ("self.cards: list[card] = []\n\n    def add", "pass\n\n    def add"),
    ],
    ids=["tally", "shared list"],
)
def test_another_methods_bug_is_not_charged_again(rubric, bug):
    source = edited("class hand:\n", "class hand:\n    cards = []\n", *bug, source=RIGHT)
    result = grade(source, rubric)
    assert faults(result, "hand.")
    assert check(result, ID).status == "passed"


def test_the_method_is_in_the_starter_and_the_handout_under_this_terms_names(tmp_path):
    rubric = read_rubric(
        course(tmp_path, rules=edited("`names` | course", "`names` | pep8", source=RULES))
    )
    files = student_files(rubric)
    assert (
        b'    def is_blackjack(self):\n        """Return True if the hand' in files["blackjack.py"]
    )
    assert b"hand's value |\n| | `is_blackjack(self)` | return True if" in files["HANDOUT.md"]
    assert re.search(rb"\*\*This term\*\* .*\n\n- is_blackjack\(\) is true", files["HANDOUT.md"])
    solved = with_method(METHOD.replace("isBlackjack", "is_blackjack"), solution(rubric.house))
    passed = check(grade(solved, rubric), ID)
    assert (passed.status, passed.title[:14]) == ("passed", "is_blackjack()")
    misnamed = check(grade(with_method(METHOD, solution(rubric.house)), rubric), ID)
    assert misnamed.hint == "You wrote `isBlackjack`; the lab calls it `is_blackjack`."


def test_an_untouched_starter_is_still_known_for_one(rubric, tmp_path):
    untouched = starter(rubric.house)
    work = intake.read_one(write(tmp_path, {"blackjack.py": untouched, "lab6.py": RIGHT}))
    assert (work.handed_in_as, work.doubt) == ("lab6.py", "")
    result = grade(untouched, rubric)
    assert (result.score, result.needs_review) == (0, False)
    assert check(result, "style.names").message == "There is no code of your own to mark yet."


VALUES = '''
class hand:
    def echo(self, value, times=1):
        """Return the value in a list."""

    def say(self):
        """Print a greeting."""

def test_values(student):
    """Values arrive as they are."""
    hand, deck = student.hand_of("2"), student.new_deck()
    for value in [False, None, 1.5, "é", (1, [2]), {3}, {1: "a"}, deck, student.card_of("K")]:
        (back,) = hand.echo(value)
        assert back == value and type(back) is type(value), repr(value)
    assert hand.echo(7, times=2) == [7, 7]
    hand.add(student.card_of("9"))
    assert hand.tally() == 11
    assert " of " in deck.draw().cardInfo()
    hand.say()
    assert student.printed == "Hello\\n"

def test_round(table):
    """A soft hand wins."""
    table.play("A 8", "10 8").expect_the_right_result()
    table.expect_results(("A 9", "10 9"), ("A 7", "10 9"))
'''
BARE = {
    "assert hand.echo(student.card_of('K'), times=0) == [1]": "echo(the King of Spades, times=0) gave []. It should be [1].",
    "assert hand.say() > 3": "say() printed 'Hello', and gave None. It should be above 3.",
    "assert len(hand.echo(1)) == 2": "echo(1) gave [1]. The check expects `len(hand.echo(1)) == 2`, and here that compares 1 with 2.",
    "assert not hand.tally()": "tally() gave 2. The check expects `not hand.tally()`.",
    "assert hand.tally() == student.hand_of('3').tally()": "tally() gave 2. A hand was given 3. tally() gave 3. The check expects",
}  # fmt: skip
MISTAKEN = ["student.hand_of('Ace')", "hand.undeclared()"]


@pytest.fixture(scope="module")
def many(tmp_path_factory):
    text, names = VALUES, ["values", "round"]
    for number, line in enumerate([*BARE, *MISTAKEN]):
        text += f'\ndef test_{number}(student):\n    "Title."\n    hand = student.hand_of("2")\n    {line}\n'
        names.append(number)
    lines = "".join(f"| `course.{name}` | 1 |\n" for name in names)
    rubric = read_rubric(course(tmp_path_factory.mktemp("many"), text, RULES.replace(LINE, lines)))
    methods = """
        def echo(self, value, times=1):
            return [value] * times

        def say(self):
            print("Hello")
    """
    return grade(with_method(textwrap.indent(textwrap.dedent(methods), "    ")), rubric)


def test_arguments_and_values_are_real_and_a_check_can_play_a_round(many):
    checks = [check(many, "course.values"), check(many, "course.round")]
    assert [(each.status, each.message) for each in checks] == [("passed", "")] * 2


@pytest.mark.parametrize("number, told", list(enumerate(BARE.values())))
def test_a_bare_assert_says_what_was_called_and_what_came_back(many, number, told):
    assert check(many, f"course.{number}").message.startswith(f"A hand was given 2. {told}")


def test_a_mistake_in_a_check_is_never_the_students(many):
    statuses = [check(many, f"course.{len(BARE) + n}").status for n in range(len(MISTAKEN))]
    assert statuses == ["review"] * len(MISTAKEN)


@pytest.mark.parametrize(
    "old, new, error",
    [
        ("class hand:", "class hand", "line 1: expected ':'"),
        ("class hand:", "class player:", "must be card, deck or hand"),
        ("class hand:", "import pytest\nclass hand:", "pytest cannot be imported"),
        ("class hand:", "1 / 0\nclass hand:", "line 1: ZeroDivisionError"),
        ("isBlackjack(self)", "show_hand(self)", "already has the method"),
        ("isBlackjack(self)", "isBlackjack()", "`self` first"),
        ("(student)", "(tmp_path)", "takes `student`"),
        ("test_is_blackjack", "test_is_black_jack", 'Did you mean "course.is_black_jack"'),
    ],
)
def test_a_mistake_in_the_file_is_refused_with_its_line(tmp_path, old, new, error):
    with pytest.raises(InputError, match=re.escape(error)):
        read_rubric(course(tmp_path, edited(old, new, source=EXAMPLE)))


def test_a_file_among_the_work_is_never_run(tmp_path):
    planted = f"open({str(tmp_path / 'ran')!r}, 'w')\n{EXAMPLE}"
    folder = write(tmp_path / "class", {"a.py": RIGHT})
    inside = course(folder, planted)
    for command in ("grade", "check"):
        refused = cli(command, folder, "--rubric", inside, "--out", tmp_path / "out")
        assert (refused.returncode, "may be a student's" in " ".join(refused.stderr.split())) == (
            2,
            True,
        )
    unlisted = read_rubric(course(folder, planted, RUBRIC_TEXT))
    assert unlisted.notes == ["course_checks.py is not used: rubric.md lists none of its checks."]
    assert not (tmp_path / "ran").exists()


def test_an_edit_of_the_file_is_graded_afresh(tmp_path):
    rubric, work = read_rubric(course(tmp_path)), submission(RIGHT)
    Cache(tmp_path, rubric).put(work, grade(RIGHT, rubric))
    assert Cache(tmp_path, read_rubric(course(tmp_path))).get(work).score == 100
    stricter = read_rubric(course(tmp_path, EXAMPLE.replace('"A 9"', '"A Q"')))
    assert Cache(tmp_path, stricter).get(work) is None


def test_one_command_tries_the_checks(path, tmp_path):
    write(tmp_path, {"right.py": RIGHT, "wrong.py": WRONG})
    ready = cli("try", tmp_path / "right.py", "--rubric", path)
    assert (ready.returncode, "passes on the solution, and fails" in ready.stdout) == (0, True)
    more = '\ndef test_unlisted(student):\n    "Title."\n\ndef test_empty(student):\n    "Title."\n'
    sloppy = course(
        tmp_path / "course", EXAMPLE + more, RULES.replace(LINE, LINE + "| `course.empty` | 1 |\n")
    )
    tried = cli("try", tmp_path / "wrong.py", "--rubric", sloppy)
    assert tried.returncode == 1
    for words in (TOLD, "course.unlisted has no points", "course.empty passes on the starter"):
        assert words in " ".join(tried.stdout.split())


def test_a_class_is_graded_by_workers(path, tmp_path):
    work = write(tmp_path / "class", {"right.py": RIGHT, "wrong.py": WRONG})
    assert cli("grade", work, "--rubric", path, "--out", tmp_path / "out", cwd=ROOT).returncode == 0
    assert {id: each["score"] for id, each in stored(tmp_path / "out").items()} == {
        "right": 100,
        "wrong": 97,
    }
    (page,) = (tmp_path / "out").rglob("wrong*.html")
    assert "isBlackjack() gave True" in page.read_text(encoding="utf-8")


def test_the_kit_runs_the_packed_checks_and_no_others(path, tmp_path):
    kit = tmp_path / "kit"
    assert cli("handout", "--out", kit, "--rubric", path).returncode == 0
    assert "def isBlackjack(self):" in (kit / "blackjack.py").read_text(encoding="utf-8")
    write(kit, {"blackjack.py": WRONG, "course_checks.py": EXAMPLE.replace('"7 7 7"', '"7 7"')})
    checked = run(sys.executable, "-S", "check.py", cwd=kit)
    assert checked.stdout.startswith("blackjack.py: 97 of 100"), checked.stderr
    tested = run(sys.executable, "-m", "pytest", "-q", cwd=kit).stdout
    assert re.findall(r"FAILED \S+::(\S+)", tested) == [ID]
    assert TOLD in tested and "blackjack.py: 97 of 100" in tested


def test_the_gradescope_bundle_has_the_checks(path, tmp_path):
    cli("bundle", "gradescope", "--out", tmp_path / "a.zip", "--rubric", path)
    shutil.unpack_archive(tmp_path / "a.zip", tmp_path / "source")
    work, out = write(tmp_path / "submission", {"blackjack.py": WRONG}), tmp_path / "results.json"
    command = ["-m", "grader", "check", work, "--rubric", "rubric.md", "--gradescope", out]
    run(sys.executable, *command, cwd=tmp_path / "source")  # as run_autograder does
    result = json.loads(out.read_bytes())
    assert (result["score"], TOLD in json.dumps(result)) == (97, True)


@pytest.mark.skipif(not (CHROMIUM and shutil.which("npm")), reason="needs Chromium and npm")
def test_the_site_has_the_method_and_runs_the_checks(path, tmp_path):
    built = cli("site", "--out", tmp_path, "--rubric", path)
    assert built.returncode == 0, built.stderr
    assert "def isBlackjack(self):" in (tmp_path / "index.html").read_text(encoding="utf-8")
    with chromium() as browser, served(tmp_path) as address:
        page = browser.new_page()
        page.set_default_timeout(240_000)
        page.goto(address)
        page.wait_for_selector(READY)
        (marks,) = marks_in(page, [{"blackjack.py": WRONG}])
        assert (marks["score"], marks[ID]) == (97, ["failed", 0])
