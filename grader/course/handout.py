"""The files that students are given, as this term's rubric would have them."""

import re
from pathlib import Path

from grader.checks.course import MILESTONE
from grader.errors import InputError
from grader.lab import paths
from grader.lab.interface import NewMethod
from grader.lab.starter import rewritten, starter
from grader.rubric import Rubric

# The handout's name for each extension that has checks.
EXTENSIONS = {"Five-card Charlie": ["bonus.charlie"], "Betting": ["bonus.bets", "bonus.credits"]}
_MARKS = re.compile(r"(?<=\| requirement \| points \|\n\|---\|---\|\n)(?:\|.*\n)+")


def student_files(rubric: Rubric) -> dict[str, bytes]:
    """Return the starter, the handout and the reflection, by name."""
    texts = {"blackjack.py": starter(rubric.house), "HANDOUT.md": handout(rubric)}
    files = {name: text.encode() for name, text in texts.items()}
    return files | {"REFLECTION.md": (paths.STARTER / "REFLECTION.md").read_bytes()}


def students_rubric(path: Path) -> bytes:
    """Return a rubric without the instructor's directions, which are its block quotes."""
    return re.sub(rb"(?m)(?:^>.*\n?)+(?:\r?\n)?", b"", path.read_bytes())


def handout(rubric: Rubric) -> str:
    """Return the handout, with the rubric's rules, tasks and marks."""
    text = (paths.STARTER / "HANDOUT.md").read_text(encoding="utf-8")
    marks = _marks(rubric)
    text = _with_required_extensions(_MARKS.sub(lambda _: marks, text), rubric)
    for method in rubric.house.new_methods:
        text = _with_method(text, method)
    text = _with_the_courses_milestone(text, rubric)
    return rewritten(text, _rules(rubric), rubric.house, "starter/HANDOUT.md")


def _with_method(text: str, method: NewMethod) -> str:
    """Add one of the course's own methods to the table, as the last of its class."""
    rows = re.search(rf"(?m)^\| `{method.class_name}` \|.*\n(?:\| \|.*\n)*", text)
    if not rows:
        raise InputError(f"starter/HANDOUT.md has no table of the methods of {method.class_name}.")
    cells = [
        f"`{method.name}({method.parameters})`",
        method.job[0].lower() + method.job[1:].removesuffix("."),
    ]
    row = "| | " + " | ".join(cell.replace("|", "\\|") for cell in cells) + " |\n"
    return text[: rows.end()] + row + text[rows.end() :]


def _with_the_courses_milestone(text: str, rubric: Rubric) -> str:
    """End the milestones with the one that a course's own checks make, if it has any."""
    checks = [check for check in rubric.checks.values() if check.is_the_courses]
    tasks = "".join(f"- {check.title}\n" for check in checks if check.id in rubric.points)
    if not tasks:
        return text
    heading = "## Marks"
    milestone = f"**{MILESTONE}** is one more milestone. Do it once your classes work:"
    return text.replace(heading, f"{milestone}\n\n{tasks}\n{heading}")


def _rules(rubric: Rubric) -> dict[str, str]:
    house, limit = rubric.house, rubric.house.dealer_stands_on
    soft = f"That includes a {limit} with an ace counted as 11."
    if house.soft_17 == "hit":
        soft = "But the dealer draws on a *soft* 17: one with an ace counted as 11."
    changes = {
        "below 17, and stands on 17 or more.": f"below {limit}, and stands on {limit} or more.",
        "That includes a 17 with an ace counted as 11.": soft.replace("a 18", "an 18"),
    }
    if not house.has_pushes:
        changes |= {
            "two cards: that is a draw.": "two cards: then you lose.",
            "Equal totals are a draw, also called a *push*.": "Equal totals go to the dealer: you lose. There are no draws.",
            "wins, losses and draws": "wins and losses",
            "It's a draw, you both have 19": "You lose, the dealer takes a tie at 19",
            "Losses: 0 Draws: 1": "Losses: 1",
            "may tie or beat a 21": "may beat a 21",
            "totals, draws and 21": "totals, ties and 21",
            "pays the bet, 21 on two cards pays 3 to 2, and a draw gives the stake back": "pays the bet, and 21 on two cards pays 3 to 2",
        }
    return changes


def _marks(rubric: Rubric) -> str:
    lines = []
    for row in rubric.rows:
        title, by_hand = row.title, sum(row.manual.values())
        if row.is_extra:
            title += " (extra credit)"
        if by_hand:
            title += f" ({by_hand:g} marked by hand)"
        if row.points:
            lines.append(f"| {title} | {row.points:g} |\n")
    lines += [
        f"| Taken off once, if {why} | −{rubric.deductions[name]:g} |\n"
        for name, why in [
            ("lab.interface", "a class or a method has another name or other parameters"),
            ("lab.runs", "the game does not run as you hand it in"),
            ("lab.objects", "the classes are written, but the game does not use them"),
        ]
        if rubric.deductions[name]
    ]
    return "".join(lines)


def _with_required_extensions(text: str, rubric: Rubric) -> str:
    """Move each required extension from the stretch goals to the task."""
    tasks = []
    for name, checks in EXTENSIONS.items():
        row = re.search(rf"(?m)^\| {name} \| (.*) \| (.*) \|\n", text)
        if row and rubric.required & {*checks}:
            text = text.replace(row[0], "")
            tasks.append(f"- **{name}.** {row[1]} {row[2]}\n")
    if not tasks:
        return text
    heading = "## A sample run"
    listed = f"This term your game must also have:\n\n{''.join(tasks)}\n"
    return text.replace(heading, listed + heading)
