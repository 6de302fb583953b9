"""What the first release offered still works. `released/` holds its files, unchanged."""

from importlib import import_module

import pytest
from helpers import ROOT

from grader.aliases import MOVED

RELEASED = ROOT / "tests" / "released"


@pytest.mark.parametrize("line", (RELEASED / "names.txt").read_text().split())
def test_a_released_name_can_be_imported(line):
    module, name = line.split(":")
    assert callable(getattr(import_module(module), name))


@pytest.mark.parametrize("old", MOVED)
def test_an_old_path_gives_the_module_that_moved(old):
    assert import_module(old) is import_module(MOVED[old])
