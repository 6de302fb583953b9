"""What the first release offered still works. `released/` holds its files, unchanged."""

import ast
from graphlib import TopologicalSorter

from helpers import ROOT, RUBRIC

from grader.rubric import read_rubric

RELEASED = ROOT / "tests" / "released"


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
