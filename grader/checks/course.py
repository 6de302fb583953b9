"""Loads a course's own checks and new methods from its `course_checks.py`.

That file is the instructor's, and runs in the grader's process. See docs/own-checks.md.
"""

import ast
import sys
import traceback
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any

from grader.checks import asserts
from grader.checks.declare import Check, read_check
from grader.errors import InputError
from grader.lab.house import House, snake_case
from grader.lab.interface import CLASSES, INTERFACE, NewMethod
from grader.referee.table import Table
from grader.student.objects import Objects
from grader.student.student import Student
from grader.verdicts import CheckKind, Fault

GROUP, MILESTONE = "course", "This term"
GIVEN = ("student", "table")


@dataclass(frozen=True)
class CourseFile:
    """The file's text. It is part of the rubric, and so of the cache's key."""

    path: str
    text: str

    def error(self, line: int | None, message: str) -> InputError:
        """Return the error for a mistake on one of its lines."""
        return InputError(f"{self.path}, line {line or 1}: {message}")

    def parse(self) -> ast.Module:
        """Return its syntax tree."""
        try:
            return ast.parse(self.text, self.path)
        except (SyntaxError, ValueError) as error:
            raise self.error(getattr(error, "lineno", 1), f"{error.args[0]}.") from None


def read_course_file(path: Path) -> CourseFile:
    """Read the file, and run none of it."""
    try:
        return CourseFile(str(path), path.read_text(encoding="utf-8-sig"))
    except OSError as error:
        message = f"Cannot read {path}, where the `{GROUP}.` checks belong: {error.strerror}."
        raise InputError(message) from error
    except UnicodeError as error:
        raise InputError(f"{path} is not text in UTF-8. Save it as UTF-8.") from error


def new_methods(file: CourseFile) -> tuple[NewMethod, ...]:
    """Return the methods that the file declares, in a class named card, deck or hand."""
    methods: list[NewMethod] = []
    for cls in file.parse().body:
        if not isinstance(cls, ast.ClassDef):
            continue
        class_name = cls.name.lower()
        if class_name not in CLASSES:
            raise file.error(cls.lineno, "a class here must be card, deck or hand.")
        for node in cls.body:
            if isinstance(node, ast.FunctionDef):
                methods.append(_new_method(file, class_name, node, methods))
    return tuple(methods)


def _new_method(
    file: CourseFile, class_name: str, node: ast.FunctionDef, earlier: list[NewMethod]
) -> NewMethod:
    taken = [*INTERFACE[class_name], *(m.name for m in earlier if m.class_name == class_name)]
    if snake_case(node.name) in map(snake_case, taken):
        raise file.error(node.lineno, f"{class_name} already has the method {node.name}.")
    is_plain = not node.decorator_list and not node.name.startswith("_")
    if not is_plain or [each.arg for each in node.args.args[:1]] != ["self"]:
        message = "declare an ordinary method: `self` first, no decorator, and no `_` in front."
        raise file.error(node.lineno, message)
    job = " ".join((ast.get_docstring(node) or "").split())
    if not job:
        raise file.error(node.lineno, f"{node.name} needs a docstring that tells its job.")
    return NewMethod(class_name, node.name, ast.unparse(node.args), job)


@cache
def course_checks(file: CourseFile, house: House) -> dict[str, Check]:
    """Run the file, and return its checks by their ids."""
    tree = file.parse()
    _expect_only_standard_imports(file, tree)
    namespace = _run(file)
    checks: dict[str, Check] = {}
    for node in tree.body:
        if isinstance(node, ast.FunctionDef) and node.name.startswith("test_"):
            check = _check(file, node, namespace[node.name], house)
            if check.id in checks:
                raise file.error(node.lineno, f"there is already a {node.name}.")
            checks[check.id] = check
    return checks


def _expect_only_standard_imports(file: CourseFile, tree: ast.Module) -> None:
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            modules = [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            modules = [node.module or "."]
        else:
            continue
        for module in modules:
            if module.partition(".")[0] not in {"grader", *sys.stdlib_module_names}:
                message = (
                    f"students run these checks with nothing installed, so {module} cannot be "
                    "imported. For several cases, use a `for` loop."
                )
                raise file.error(node.lineno, message)


def _run(file: CourseFile) -> dict[str, Any]:
    namespace: dict[str, Any] = {"__name__": "course_checks", asserts.HELPER: asserts.expect}
    try:
        exec(compile(asserts.Rewriter().visit(file.parse()), file.path, "exec"), namespace)
    except Exception as error:
        frames = traceback.extract_tb(error.__traceback__)
        lines = [frame.lineno for frame in frames if frame.filename == file.path]
        line = lines[-1] if lines else getattr(error, "lineno", 1)
        raise file.error(line, f"{type(error).__name__}: {error}") from None
    return namespace


def _check(
    file: CourseFile, node: ast.FunctionDef, function: Callable[..., None], house: House
) -> Check:
    check = read_check(function, GROUP, CheckKind.CLASS, MILESTONE, house)
    if not check.takes or not set(check.takes) <= set(GIVEN):
        raise file.error(node.lineno, "a check takes `student`, `table` or both, and nothing else.")
    if not function.__doc__:
        raise file.error(node.lineno, f"{node.name} needs a docstring: students read it.")
    called = [each.attr for each in ast.walk(node) if isinstance(each, ast.Attribute)]
    called = [house.course_name(name) for name in called]
    roles = [method.role for method in house.new_methods if method.name in called]
    is_a_game = "table" in check.takes
    return replace(
        check,
        id=check.id.lower(),  # as the rubric's lines are read
        kind=CheckKind.GAME if is_a_game else CheckKind.CLASS,
        function=_with_objects(function, check.takes),
        takes=GIVEN if is_a_game else ("student",),
        method=roles[0] if roles and not is_a_game else "",
        is_the_courses=True,
    )


def _with_objects(function: Callable[..., None], takes: tuple[str, ...]) -> Callable[..., None]:
    """Return a check that hands a course's function its own kind of `student`."""

    def check(student: Student, table: Table | None = None) -> None:
        objects = Objects(student)
        given = {"student": objects, "table": table}
        try:
            function(**{name: given[name] for name in takes})
        except AssertionError as error:
            if isinstance(error, asserts.Unmet):
                fault = asserts.fault_of(error, objects)
            else:
                fault = Fault.asserted(error)
            places = [call.place for call in objects.calls if call.place]
            if places:
                fault.findings = [replace(places[-1], text=fault.message)]
            raise fault from None

    return check
