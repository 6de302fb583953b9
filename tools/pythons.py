"""Grades a few programs under other Pythons and in the browser. Exits with 1 if a mark differs.

    python -m tools.pythons /path/to/python3.10 /path/to/python3.14

Each Python runs the students' kit, which needs nothing installed. Messages are not compared, since
they quote Python's own.
"""

import argparse
import json
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from grader.kit import write_handout
from grader.lab import paths
from tools.browser import READY, chromium, marks_in, served
from tools.corpus import FOLDER

EXAMPLES = ["correct-but-untidy", "dealer-draws-on-17", "mended-typo", "syntax-error"]
Marks = dict[str, Any]  # the score, and each check's status and points


def programs() -> list[Path]:
    """Return the programs that lean on one version, and a few ordinary ones."""
    examples = [FOLDER.parent.parent / "examples" / f"{name}.py" for name in EXAMPLES]
    return [*sorted((FOLDER / "pythons").glob("*.py")), *examples]


def with_the_kit(python: str, kit: Path, program: Path) -> Marks:
    """Return a program's marks under one Python."""
    (kit / "blackjack.py").write_bytes(program.read_bytes())
    command = [python, "-S", "check.py", "--out", "report"]
    subprocess.run(command, cwd=kit, check=True, stdout=subprocess.DEVNULL)
    (result,) = json.loads((kit / "report" / "results.json").read_bytes())["submissions"]
    checks = [check for row in result["rows"] for check in row["checks"]]
    marks = {check["id"]: [check["status"], check["score"]] for check in checks}
    return {"score": result["score"], **marks}


def in_the_browser(folder: Path) -> list[Marks]:
    """Build the site, and return each program's marks there."""
    build = [sys.executable, "-m", "grader", "site", "--out", str(folder)]
    subprocess.run(build, check=True, stdout=subprocess.DEVNULL)
    works = [{"blackjack.py": path.read_text(encoding="utf-8")} for path in programs()]
    with served(folder) as address, chromium() as browser:
        page = browser.new_page()
        page.goto(address)
        page.wait_for_selector(READY, timeout=120_000)
        return list(marks_in(page, works))


def differences(name: str, routes: dict[str, Marks]) -> list[str]:
    """Return a line for each check that the routes do not agree on."""
    found = []
    for route, marks in routes.items():
        if not isinstance(marks, dict):  # the browser says why it has none
            return [f"{name} has no marks on {route}: {marks}"]
    for check in sorted({check for marks in routes.values() for check in marks}):
        seen = {route: marks.get(check) for route, marks in routes.items()}
        first, *others = seen.values()
        if any(other != first for other in others):
            found.append(f"{name}, {check}: {seen}")
    return found


def main() -> int:
    """Print each difference, and return the exit status."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pythons", nargs="+")
    args = parser.parse_args()
    routes: dict[str, list[Marks]] = {}
    with tempfile.TemporaryDirectory() as work:
        kit = Path(work, "kit")
        write_handout(kit, paths.RUBRIC, 0)
        for python in args.pythons:
            routes[python] = [with_the_kit(python, kit, program) for program in programs()]
        routes["the browser"] = in_the_browser(Path(work, "site"))
    found = []
    for index, program in enumerate(programs()):
        found += differences(program.stem, {route: routes[route][index] for route in routes})
    print("\n".join(found) or f"{len(programs())} programs have one mark on {len(routes)} routes.")
    return int(bool(found))


if __name__ == "__main__":
    sys.exit(main())
