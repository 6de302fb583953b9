"""The lab's checks as pytest tests, for your editor's test panel. You need not change this file."""

import json
import re
import subprocess
import sys
from pathlib import Path
from typing import Any

import pytest

HERE = Path(__file__).resolve().parent
RUBRIC = (HERE / "rubric.md").read_text(encoding="utf-8-sig")
CHECKS = re.findall(r"(?m)^\W*((?:lab|card|deck|hand|game|style|bonus)\.\w+)\W*\|", RUBRIC)


@pytest.fixture(scope="session")
def checks(tmp_path_factory: pytest.TempPathFactory) -> dict[str, Any]:
    """Grade once, exactly as `python check.py` does."""
    out = tmp_path_factory.mktemp("report")
    command = [sys.executable, str(HERE / "check.py"), "--out", str(out)]
    run = subprocess.run(command, capture_output=True, text=True, errors="replace")
    if run.returncode:
        pytest.fail(run.stderr, pytrace=False)
    (result,) = json.loads((out / "results.json").read_bytes())["submissions"]
    return {check["id"]: check for row in result["rows"] for check in row["checks"]}


@pytest.mark.parametrize("name", CHECKS)
def test_blackjack(name: str, checks: dict[str, Any]) -> None:
    """One line of the rubric."""
    if name not in checks:
        pytest.skip("an optional extension")
    check = checks[name]
    if check["status"] == "review":
        pytest.skip(f"Your instructor will review this. {check['message']} {check['hint']}")
    if check["status"] != "passed":
        pytest.fail(f"{check['message']}\n{check['hint']}".strip(), pytrace=False)
