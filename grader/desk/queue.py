"""Whom a marker sees, in what order, and why each of them waits."""

from grader.desk.marks import Marks, Paper
from grader.desk.preferences import Preferences, Share
from grader.results import Result

MOST_NAMED = 3


def in_share(marks: Marks, preferences: Preferences) -> list[Paper]:
    """Return this marker's papers by name, or by number when the names are hidden."""
    share = preferences.share
    papers = [each for each in marks.papers.values() if is_in_section(each, share)]
    if share.out_of > 1:
        # No decision bears on this order, so every marker's desk deals the class out alike.
        dealt = sorted(papers, key=lambda each: (not each.unaided_waits, each.number))
        numbers = {each.number for each in dealt[share.number - 1 :: share.out_of]}
        papers = [each for each in papers if each.number in numbers]
    if preferences.names_hidden:
        papers.sort(key=lambda each: each.number)
    return papers


def is_in_section(paper: Paper, share: Share) -> bool:
    """Tell whether a student is in a share's section, if it has one."""
    return share.section in ("", paper.usual.student.section)


def sections(marks: Marks) -> list[str]:
    """Return the sections that the gradebook or the roster names."""
    return sorted({each.usual.student.section for each in marks.papers.values()} - {""})


def reasons(result: Result) -> list[str]:
    """Return, in a few words each, why a mark waits for a person."""
    found = []
    if result.in_doubt:
        found.append("Choose what to grade." if result.program else "No program could be read.")
    found += result.unsettled
    doubts = [check for check in result.reviews if not check.is_manual]
    if doubts and not result.in_doubt:
        ids = ", ".join(check.id for check in doubts[:MOST_NAMED])
        if len(doubts) > MOST_NAMED:
            ids += f" and {len(doubts) - MOST_NAMED} more"
        last_sentence = doubts[0].message.rpartition(". ")[2]
        found.append(f"{ids}: {last_sentence}")
    criteria = [check.id for check in result.reviews if check.is_manual]
    if criteria:
        found.append(f"To mark by hand: {', '.join(criteria)}.")
    return found
