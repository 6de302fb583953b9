"""No mark or message moves unseen. After a change that is meant to move one, run `make freeze`."""

import pytest

from tools import frozen
from tools.corpus import every_program

PROGRAMS = list(every_program())
FOLDERS = sorted({name.rpartition("/")[0] for name in PROGRAMS})


@pytest.mark.parametrize("folder", FOLDERS)
def test_every_program_gets_its_frozen_marks(folder):
    today = frozen.grade([name for name in PROGRAMS if name.rpartition("/")[0] == folder])
    moved = frozen.differences(today)
    assert not moved, "\n".join(moved)


def test_every_frozen_mark_has_its_program():
    assert sorted(frozen.read_frozen()) == sorted(PROGRAMS)
