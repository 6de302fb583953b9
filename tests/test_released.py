"""Files that users stored with earlier releases still open whole, and no import goes in a circle.

`released/` holds the first release's files unchanged, and `released/b366aad/` the second's.
"""

import ast
import io
import json
from graphlib import TopologicalSorter

import pytest
from helpers import ROOT, RUBRIC

from grader.course.applying import apply_decisions
from grader.course.changes import read_history
from grader.course.overrides import read_overrides
from grader.intake import read_class
from grader.lab.house import COURSE, House
from grader.results import ClassResults, write_json
from grader.rubric import read_rubric
from grader.run import grade_here

FIRST = ROOT / "tests" / "released"
SECOND = FIRST / "b366aad"


def test_the_first_releases_rubric_gets_todays_defaults():
    old = read_rubric(FIRST / "rubric.md")
    assert (old.points, old.deductions, old.house) == (RUBRIC.points, RUBRIC.deductions, COURSE)


def test_the_second_releases_rubric_keeps_its_house_rules_and_criteria():
    old = read_rubric(SECOND / "rubric.md")
    assert old.house == House(soft_17="hit", ties="dealer", names="pep8")
    assert (old.points["style.docstrings"], old.rows[2].manual) == (6, {"manual.design": 4})
    assert (old.max_score, old.notes) == (100, [])


def fields(value, place=""):
    """Every field of some JSON by its path, whichever list items have it."""
    if isinstance(value, list):
        return {place}.union(*(fields(item, place) for item in value))
    if not isinstance(value, dict) or place.endswith(("sources", "hands", "changed")):
        return {place}
    return {place}.union(*(fields(inner, f"{place}/{key}") for key, inner in value.items()))


@pytest.mark.parametrize("folder", [FIRST, SECOND], ids=["first", "second"])
def test_stored_overrides_and_results_serve_for_the_same_class_today(folder):
    rubric, work = read_rubric(folder / "rubric.md"), read_class(folder / "class.zip")
    decisions = read_overrides(folder / "overrides.csv", rubric, [each.id for each in work])
    history = read_history(folder / "results.json")
    results = grade_here(work, rubric)
    for result in results:
        apply_decisions(result, [each for each in decisions if each.id == result.id], history)
    set_today = [override for result in results for override in result.overrides.values()]
    assert len(set_today) == len(decisions) == 3
    assert not any(override.stale for override in set_today)

    written = io.StringIO()
    write_json(ClassResults(results), written)
    today, stored = (
        json.loads(written.getvalue()),
        json.loads((folder / "results.json").read_bytes()),
    )
    digests = {result.id: result.digest for result in results}
    stored["submissions"] = [each for each in stored["submissions"] if each["id"] in digests]
    assert {each["id"]: each["digest"] for each in stored["submissions"]} == digests
    assert today["format"] == stored["format"]
    assert fields(stored) - fields(today) == set()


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
