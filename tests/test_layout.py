"""Layout marks depend on the file alone, and a huge file is read in one pass."""

import pytest
from helpers import SOLUTION, cli, write

from grader.style import layout, prose


@pytest.mark.parametrize("settings", ["[pycodestyle]\nindent-size = 3\nverbose = 3\n", "damaged"])
def test_the_users_pycodestyle_settings_move_no_mark(tmp_path, settings):
    home = str(write(tmp_path, {"pycodestyle": settings, ".pycodestyle": settings}))
    program = write(tmp_path / "work", {"a.py": SOLUTION})
    run = cli("check", program, XDG_CONFIG_HOME=home, USERPROFILE=home)
    assert run.stdout.startswith("a.py: 100 of 100\n")


def test_a_table_of_data_is_judged_by_its_line_lengths_and_hides_nothing_after_it():
    found = layout.read_layout(["table = [" + "-1," * 5000 + "]  # data", "total=1"], 100)
    assert [fault[:2] for fault in found.faults] == [(1, "E501"), (2, "E225")]
    assert found.comments == {1: "data"}


def test_a_check_stops_once_its_habit_is_plain_and_the_others_go_on():
    lines = ["class Many:", *["    def same(self):", "        pass"] * 2000, "    total=1"]
    codes = [code for _, code, _ in layout.read_layout(lines, 100).faults]
    assert codes == ["E301"] * layout.MOST_FAULTY_LINES + ["E225"]


def test_only_the_start_of_a_huge_comment_is_read():
    assert (
        prose.kind_of("deal two cards " + "(" * 490_000 + " your code here")
        is prose.CommentKind.REAL
    )
