"""What runs in Jupyter costs nothing."""

import json

import pytest
from downloads import write
from helpers import ROOT, RUBRIC, SOLUTION

from grader.intake import read_one
from grader.intake.notebooks import read_notebook
from grader.run import grade_here

UPLOADS = ROOT / "tests/uploads"
ASKS = "def ask():\n    input()\ndef main():\n    ask()"


def notebook(*cells):
    code = [{"cell_type": "code", "source": cell.splitlines(keepends=True)} for cell in cells]
    return json.dumps({"cells": [{"cell_type": "markdown", "source": "# Lab"}, *code]}).encode()


def cells_of(*cells):
    return read_notebook(notebook(*cells)).code.decode().strip().split("\n\n\n")


@pytest.mark.parametrize(
    "command",
    [
        *("pip install x", "! pip install x", "!pip list", "%pip install x", "conda install y"),
        *("random.shuffle?", "deck??", "?deck", "ls", "cd lab", "%%bash\necho 1"),
        "get_ipython().system('ls')",
        "!pip install x \\\n    y",
    ],
)
def test_jupyters_own_commands_are_left_out(command):
    assert cells_of("a = 1", command, "b = 2") == ["a = 1", "b = 2"]


@pytest.mark.parametrize(
    "cell",
    [
        'rules = """\n! Aces\nAgain?\npip count\n"""',
        "odd = (total\n       % 2\n       != 0)",
        "pip = 3\nrun = pip  # why?",
        "run(deck)",
        "class hand:\n    def display(self):\n        self.display()",
        "def display(cards):\n    pass\ndisplay([])",
        f"{ASKS}\nmain()\nmain()",
    ],
)
def test_python_is_left_as_it_is(cell):
    assert cells_of(cell) == [cell]


@pytest.mark.parametrize(
    "cell, python",
    [
        ("%time play()", "play()"),
        ("%%time\nplay()", "play()"),
        ("names = !ls", "names = []"),
        ("if True:\n    !ls", "if True:\n    pass"),
        ("display(a); display('display(')", "print(a); print('display(')"),
        ("  a = 1\n  b = 2", "a = 1\nb = 2"),
    ],
)
def test_what_jupyter_runs_becomes_python(cell, python):
    assert cells_of(cell) == [python]


@pytest.mark.parametrize(
    "earlier",
    [
        "main()",
        "ask()",
        "if __name__ == '__main__':\n    main()",
        "try:\n    main()\nexcept:\n    pass",
    ],
)
def test_only_the_last_cell_that_starts_the_game_does(earlier):
    assert cells_of(ASKS, earlier, "main()") == [ASKS, "main()"]


def test_a_later_cell_that_runs_a_part_of_the_game_is_not_the_game():
    assert cells_of(ASKS, "main()", "ask()") == [ASKS, "main()"]


def test_a_question_that_the_game_itself_would_not_ask_stays():
    cells = [ASKS, "def greet():\n    input()", "greet()", "main()"]
    assert cells_of(*cells) == cells


def test_a_cell_may_write_a_module_or_data(tmp_path):
    cells = ["%%writefile cards.py\ndeck = 1", "%%writefile a.txt\nRules", "import cards"]
    found = read_one(write(tmp_path, {"game.ipynb": notebook(*cells)}))
    assert found.files == {
        "game.py": b"import cards\n",
        "cards.py": b"deck = 1\n",
        "a.txt": b"Rules\n",
    }


@pytest.mark.parametrize(
    "name", ["pip.ipynb", "display.ipynb", "finished-notebook-beside-half-script"]
)
def test_a_correct_notebook_earns_the_whole_mark_for_behaviour(name):
    (result,) = grade_here([read_one(UPLOADS / name)], RUBRIC)
    assert (result.rows[0].score, result.needs_review) == (70, False)


def test_a_notebook_may_use_ipythons_display_and_play_twice(tmp_path):
    start = "from IPython.display import Image, clear_output\n\nclear_output(wait=True)"
    found = read_one(write(tmp_path, {"a.ipynb": notebook(start, SOLUTION, "main()")}))
    assert grade_here([found], RUBRIC)[0].score == 100
