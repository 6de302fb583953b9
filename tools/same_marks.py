"""Compares two reports check by check, and exits with 1 when they differ."""

import json
import sys
from pathlib import Path


def marks(report: Path) -> dict[str, object]:
    """Return every score, and each check's status, points and message."""
    found: dict[str, object] = {}
    for result in json.loads((report / "results.json").read_bytes())["submissions"]:
        found[result["id"]] = result["score"], result["needs_review"]
        for check in (check for row in result["rows"] for check in row["checks"]):
            verdict = check["status"], check["score"], check["message"]
            found[f"{result['id']} {check['id']}"] = verdict
    return found


def main(one: Path, other: Path) -> int:
    """Print each difference, and return the exit status."""
    ours, theirs = marks(one), marks(other)
    different = [key for key in ours | theirs if ours.get(key) != theirs.get(key)]
    for key in different:
        print(f"{key}\n  {one.name}: {ours.get(key)}\n  {other.name}: {theirs.get(key)}")
    print(f"{len(different)} of {len(ours | theirs)} marks differ.")
    return int(bool(different) or not ours)


if __name__ == "__main__":
    sys.exit(main(*map(Path, sys.argv[1:])))
