"""`pytest grader/checks --submission=PATH` gives the same checks, feedback and mark as `check`."""

import sys
from xml.etree import ElementTree

import pytest
from helpers import FIXED_RUBRIC, RUBRIC, edited, grade, run, write


def run_pytest(*arguments):
    return run(
        sys.executable, "-m", "pytest", "grader/checks", "-q", "-p", "no:cacheprovider", *arguments
    )


def test_each_check_is_an_item_with_its_feedback_and_the_mark_is_shown(tmp_path):
    source = edited("< DEALER_STANDS", "<= DEALER_STANDS")
    work, xml = write(tmp_path, {"a.py": source}) / "a.py", tmp_path / "junit.xml"
    done = run_pytest(f"--submission={work}", f"--rubric={FIXED_RUBRIC}", f"--junitxml={xml}")
    assert (done.returncode, "a.py: 97 of 100" in done.stdout) == (1, True), done.stdout
    cases = {case.get("name"): case for case in ElementTree.parse(xml).iter("testcase")}
    assert cases.keys() == RUBRIC.checks.keys()
    assert [name for name, case in cases.items() if case.find("failure") is not None] == [
        "game.dealer_stands"
    ]
    assert grade(source).next_step.message in cases["game.dealer_stands"].find("failure").text


def test_choosing_some_items_moves_no_mark():
    done = run_pytest(
        "--submission=examples/ace-always-eleven.py", f"--rubric={FIXED_RUBRIC}", "-k", "card.info"
    )
    assert (done.returncode, "96 of 100" in done.stdout, "1 passed" in done.stdout) == (
        0,
        True,
        True,
    )


@pytest.mark.parametrize(
    "arguments, told",
    [([], "--submission=PATH"), (["--submission=gone.py"], "Cannot read gone.py")],
)
def test_a_wrong_call_gets_one_plain_error(arguments, told):
    done = run_pytest(*arguments)
    assert done.returncode == pytest.ExitCode.USAGE_ERROR
    assert told in done.stdout + done.stderr and "Traceback" not in done.stdout + done.stderr
