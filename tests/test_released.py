"""What the first release offered still works. `released/` holds its files, unchanged."""

import ast
import inspect
import runpy
from graphlib import TopologicalSorter
from importlib import import_module

import pytest
from helpers import ROOT, RUBRIC

from grader.aliases import MOVED
from grader.instructor.rubric import read_rubric
from grader.intake import read_one
from grader.style.work import Work
from grader.subject.student import Student
from grader.verdicts import Fault, NotAttempted

RELEASED = ROOT / "tests" / "released"


@pytest.mark.parametrize("line", (RELEASED / "names.txt").read_text().split())
def test_a_released_name_can_be_imported(line):
    module, name = line.split(":")
    assert callable(getattr(import_module(module), name))


@pytest.mark.parametrize("old", MOVED)
def test_an_old_path_gives_the_module_that_moved(old):
    assert import_module(old) is import_module(MOVED[old])


@pytest.mark.parametrize(
    "name, failing", [("perfect", set()), ("dealer-draws-on-17", {"game.dealer_stands"})]
)
def test_the_first_releases_checks_still_run(name, failing):
    student = Student(read_one(ROOT / "examples" / f"{name}.py"))
    fixtures = {"student": lambda: student, "table": lambda: student.table}
    fixtures["work"] = lambda: Work(student.sources, RUBRIC.thresholds)
    failed = set()
    for part in ("card", "deck", "hand", "round", "result", "sitting", "style", "bonus"):
        checks = runpy.run_path(str(RELEASED / "checks" / f"test_{part}.py"))
        for test in (value for key, value in checks.items() if key.startswith("test_")):
            try:
                test(*(fixtures[each]() for each in inspect.signature(test).parameters))
            except NotAttempted:
                pass
            except Fault:
                failed.add(f"{checks['GROUP']}.{test.__name__.removeprefix('test_')}")
    student.host.close()
    assert failed - {"game.long_sitting"} == failing


def test_the_first_releases_rubric_gets_the_deductions():
    old = read_rubric(RELEASED / "rubric.md")
    assert (old.points, old.deductions) == (RUBRIC.points, RUBRIC.deductions)


def imports():
    """What each of the grader's modules imports of the others, inside functions too."""
    paths = {
        ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): path
        for path in (ROOT / "grader").rglob("*.py")
    }
    found = {name: set() for name in paths}
    for name, path in paths.items():
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.ImportFrom) and node.module.startswith("grader"):
                whole = (f"{node.module}.{alias.name}" for alias in node.names)
                found[name] |= {each if each in paths else node.module for each in whole}
    return found


def test_no_module_or_room_imports_itself_by_way_of_another():
    def room(name):
        return name.split(".")[:2][-1]

    modules, rooms = imports(), {}
    for name, used in modules.items():
        rooms.setdefault(room(name), set()).update({*map(room, used)} - {room(name)})
    for graph in (modules, rooms):
        assert {*TopologicalSorter(graph).static_order()} == {*graph}
