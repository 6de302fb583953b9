"""Layout, as pycodestyle sees it. A habit is one finding, however often it shows."""

from grader.style.files import WrittenFile
from grader.style.work import Measure, Work

HABITS = {
    "E1": "indentation",
    "E2": "spaces",
    "E3": "blank lines",
    "E4": "imports",
    "E5": "long lines",
    "E7": "one statement a line",
}
MOST_NAMED = 6


def tidy(work: Work) -> Measure:
    """Each habit costs up to an equal part, in proportion to the lines that show it."""
    measure, full = Measure(1.0), max(1.0, work.thresholds["lines_of_a_habit"])
    for prefix, habit in HABITS.items():
        found = {
            (file.source.name, line): file.finding(line, text)
            for file in work.files
            if not (file.source.unrepaired and prefix == "E3")  # its broken parts are blanked
            for line, code, text in file.layout.faults
            if code.startswith(prefix) and _is_judged(work, file, line, code)
        }
        if found:
            first, *others = found.values()
            lines = [str(each.line) for each in others if each.file == first.file]
            more = " …" if len(lines) > MOST_NAMED else ""
            also = f" See also line {', '.join(lines[:MOST_NAMED])}{more}." if lines else ""
            first.text = f"Layout ({habit}): {first.text}.{also}"
            measure.findings.append(first)
            measure.share -= min(1.0, len(found) / full) / 4
    return measure


def _is_judged(work: Work, file: WrittenFile, line: int, code: str) -> bool:
    """Blank lines are judged only between two lines that both are."""
    before = line - 1
    while code.startswith("E3") and before > 0 and before not in file.code_lines:
        before -= 1
    return work.unjudged[file].isdisjoint([line, before] if code.startswith("E3") else [line])
