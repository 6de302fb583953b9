"""Compares the grader's marks with a model's blind ones. Run `make accuracy`.

With a folder of the public games that `tests/corpus/public` lists, it measures those instead.
"""

import argparse
import json
from collections.abc import Iterator
from pathlib import Path
from statistics import fmean
from typing import Any

from grader.checks import all_checks
from grader.intake import read_one
from grader.lab import paths
from grader.results import Result
from grader.rubric import read_rubric
from grader.run import grade_class
from grader.verdicts import CheckKind
from tools.corpus import FOLDER

Marked = list[tuple[Result, dict[str, Any]]]
STYLE = {check for check in all_checks() if check.startswith("style.")}
RULES = ["dealer_draws", "dealer_stands", "player_bust", "dealer_bust", "higher_total", "push"]


def graded(folder: Path, labels: Path) -> Marked:
    """Return each program's result with its labels."""
    marks = json.loads(labels.read_bytes())
    programs = [read_one(folder / f"{name}.py") for name in marks]
    return list(zip(grade_class(programs, read_rubric(paths.RUBRIC)), marks.values(), strict=True))


def with_status(result: Result, *statuses: str) -> set[str]:
    """Return the behavioural checks and deductions that ended in one of some ways."""
    return {check.id for check in result.checks if check.status in statuses} - STYLE


def unnamed(result: Result, mark: dict[str, Any], failed: set[str]) -> list[str]:
    """Return the marker's bugs that no failed check stands for."""
    return [bug["what"] for bug in mark["bugs"] if failed.isdisjoint(bug["checks"])]


def unfounded(mark: dict[str, Any], failed: set[str]) -> set[str]:
    """Return the failed checks that the marker has nothing against."""
    known = [check for bug in mark["bugs"] for check in bug["checks"]]
    return {check for check in failed if not check.startswith("bonus.")} - {
        *known,
        *mark.get("lost", ()),
        *mark.get("lacks", ()),
    }


def class_table(marked: Marked) -> Iterator[tuple[str, str]]:
    """Yield the figures for a class."""
    gaps = [abs(result.rows[0].score - mark["mark"]) for result, mark in marked]
    bugs = sum(len(mark["bugs"]) for _, mark in marked)
    failures = [(r, mark, with_status(r, "failed")) for r, mark in marked]
    missed = sum(len(unnamed(*each)) for each in failures)
    final = [gap for gap, (result, _) in zip(gaps, marked, strict=True) if not result.needs_review]
    yield "programs", str(len(marked))
    yield "mean gap from the marker, of 70", f"{fmean(gaps):.1f}"
    yield "true bugs named", f"{bugs - missed} of {bugs}"
    yield "sound checks failed", str(sum(len(unfounded(m, failed)) for _, m, failed in failures))
    yield "students sent to review", str(len(gaps) - len(final))
    yield "final marks more than 10 off", str(sum(gap > 10 for gap in final))
    style = [[abs(r.rows[n + 1].score - m["style"][n]) for r, m in marked] for n in range(3)]
    yield "mean gaps in the style rows, of 10", ", ".join(f"{fmean(row):.1f}" for row in style)
    yield "style marks more than 3 off", str(sum(gap > 3 for row in style for gap in row))


def rules_failed(result: Result) -> set[str]:
    """Return what a game that was not written for this lab is blamed for. Its classes are not."""
    counting = (
        c for c in result.checks if c.kind == CheckKind.CLASS and c.evidence and c.evidence.deals
    )
    failed = {check for check in with_status(result, "failed") if check.startswith("game.")}
    return failed | {check.id for check in counting}


def is_judged(result: Result) -> bool:
    """Tell whether the rules of a game got verdicts."""
    open_ = with_status(result, "review") & {f"game.{rule}" for rule in RULES}
    return not open_ and not result.problem


def public_table(marked: Marked) -> Iterator[tuple[str, str]]:
    """Yield the figures for some public games."""
    judged = [(r, mark, rules_failed(r)) for r, mark in marked if is_judged(r)]
    bugs = sum(len(mark["bugs"]) for _, mark, _ in judged)
    named = bugs - sum(len(unnamed(*each)) for each in judged)
    sound = [unfounded(mark, rules_failed(r)) for r, mark in marked if not mark["bugs"]]
    yield "judged by the rules", f"{len(judged)} of {len(marked)}"
    yield "rule bugs named in those", f"{named} of {bugs}"
    blamed = [r for r, mark, failed in judged if unfounded(mark, failed)]
    yield "of those, with a false failure", f"{len(blamed)} of {len(judged)}"
    yield "sound games blamed", f"{sum(map(bool, sound))} of {len(sound)}"
    yield "sound checks failed", str(sum(len(unfounded(m, rules_failed(r))) for r, m in marked))


def main() -> None:
    """Print a table for each set, and on request each disagreement."""
    parser = argparse.ArgumentParser(description=__doc__)
    classes = sorted(path.name for path in (FOLDER / "classes").iterdir())
    parser.add_argument("sets", nargs="*", default=classes)
    parser.add_argument("--public", type=Path, help="a folder with one folder of games a set")
    parser.add_argument("--details", action="store_true")
    args = parser.parse_args()
    for name in args.sets:
        folder = (args.public or FOLDER / "classes") / name
        labels = FOLDER / "public" / f"{name}.json" if args.public else folder / "marks.json"
        marked = graded(folder, labels)
        print(f"\n{name}")
        for figure, value in (public_table if args.public else class_table)(marked):
            print(f"  {figure:<38}{value}")
        for result, mark in marked if args.details else ():
            failed = rules_failed(result) if args.public else with_status(result, "failed")
            lines = [f"not named: {what}" for what in unnamed(result, mark, failed)]
            doubtful = unfounded(mark, failed) | with_status(result, "review")
            said = {c.message: f"{c.id} {c.status}" for c in result.checks if c.id in doubtful}
            lines += [f"{what}: {message}" for message, what in said.items()]
            if lines or result.rows[0].score != mark.get("mark", result.rows[0].score):
                print(f"{result.id}: {result.rows[0].score:g}, marked {mark.get('mark', '-')}")
                print("".join(f"    {line}\n" for line in lines), end="")


if __name__ == "__main__":
    main()
