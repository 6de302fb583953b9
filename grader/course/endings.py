"""What a student is shown of a check that a person failed after reading the game's endings."""

from collections.abc import Collection
from dataclasses import replace

from grader.course.decisions import short_hash
from grader.results import CheckResult
from grader.verdicts import Ending, Evidence

UNREAD = "The grader could not read who your game says won, so your instructor marked this check."


def ending_key(ending: Ending) -> str:
    """Return what an overrides file calls an ending. No spreadsheet takes it for a number."""
    return f"ending-{short_hash(ascii((ending.text, ending.due, ending.hands)))}"


def show_wrong_endings(check: CheckResult, ticked: Collection[str]) -> None:
    """Leave in a failed check's evidence only the endings whose keys were ticked."""
    evidence = check.evidence
    if not evidence or not evidence.endings:
        return
    its_own = [each for each in evidence.endings if check.id in each.checks]
    wrong = [each for each in its_own if ending_key(each) in ticked]
    # With several endings, the check's own round may have one that the marker accepted.
    own_round = replace(evidence, endings=[]) if len(its_own) == 1 else None
    if wrong:
        which = "one" if len(wrong) == 1 else len(wrong)
        check.message = (
            f"Your instructor read your game's endings, and found {which} wrong for this check."
        )
        check.evidence = Evidence(endings=[_with_a_fit_round(each, own_round) for each in wrong])
    elif own_round:
        check.evidence = own_round
    else:
        check.message, check.evidence = UNREAD, None
    check.pattern, check.findings, check.trace = "", [], None


def _with_a_fit_round(ending: Ending, own_round: Evidence | None) -> Ending:
    """An ending of several results may be right for the round that its hands are from."""
    if len(ending.due) == 1:
        return ending
    if own_round and own_round.screen:
        return replace(ending, text=own_round.screen, hands=own_round.hands)
    return replace(ending, hands={})
