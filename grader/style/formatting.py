"""Layout, as pycodestyle sees it. A habit is one finding, however often it shows."""

from grader.style.layout import LayoutFault
from grader.style.pieces import WrittenFile
from grader.style.work import Measure, Work
from grader.verdicts import Finding

BLANK_LINES = "E3"
# By the start of pycodestyle's codes.
HABITS = {
    "E1": "indentation",
    "E2": "spaces",
    BLANK_LINES: "blank lines",
    "E4": "imports",
    "E5": "long lines",
    "E7": "one statement a line",
}
HABIT_COSTS = 1 / 4  # at most
MOST_NAMED = 6


def tidy(work: Work) -> Measure:
    """Each habit costs up to an equal part, in proportion to the lines that show it."""
    measure = Measure(1.0)
    lines_of_a_habit = max(1.0, work.thresholds["lines_of_a_habit"])
    for family, habit in HABITS.items():
        found = _faulty_lines(work, family)
        if found:
            measure.findings.append(_as_one_finding(habit, found))
            measure.share -= HABIT_COSTS * min(1.0, len(found) / lines_of_a_habit)
    return measure


def _faulty_lines(work: Work, family: str) -> list[Finding]:
    found: list[Finding] = []
    for file in work.files:
        by_line = {}
        for fault in file.layout.faults:
            if fault.code.startswith(family) and _is_judged(work, file, fault):
                by_line[fault.line] = file.finding(fault.line, fault.text)
        found += by_line.values()
    return found


def _as_one_finding(habit: str, found: list[Finding]) -> Finding:
    first, *others = found
    text = f"Layout ({habit}): {first.text}."
    lines = [str(each.line) for each in others if each.file == first.file]
    if lines:
        more = " …" if len(lines) > MOST_NAMED else ""
        word = "lines" if len(lines) > 1 else "line"
        text += f" See also {word} {', '.join(lines[:MOST_NAMED])}{more}."
    return Finding(first.file, first.line, text)


def _is_judged(work: Work, file: WrittenFile, fault: LayoutFault) -> bool:
    """Blank lines are judged only between two lines that both are."""
    unjudged = work.unjudged[file]
    if fault.line in unjudged:
        return False
    if not fault.code.startswith(BLANK_LINES):
        return True
    if file.source.unrepaired:  # the grader has blanked its broken parts
        return False
    before = fault.line - 1
    while before > 0 and before not in file.source.code_lines:
        before -= 1
    return before not in unjudged
