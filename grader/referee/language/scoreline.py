"""Reads the wins, losses and draws that a game shows under English labels."""

import re
from dataclasses import dataclass
from functools import lru_cache

from grader.referee.language import vocabulary as words
from grader.referee.rules import Outcome
from grader.sandbox.screen import lines_of

Score = dict[Outcome, int]

_COUNTS = {
    Outcome.WIN: re.compile(words.COUNTS_WINS),
    Outcome.LOSS: re.compile(words.COUNTS_LOSSES),
    Outcome.PUSH: re.compile(words.COUNTS_PUSHES),
}
_LABEL = "|".join(pattern.pattern for pattern in _COUNTS.values())
_WHO = rf"{words.PLAYER}|your|{words.DEALER}|{words.SPEAKER}|my"
_UNIT = rf"(?:(?:{words.UNITS}) )?"
_GAP = r"[^\w,!?$]*?"
_NUMBER = r"(?P<n>(?:(?<=[ :=])-)?\d{1,4})(?![\d%♠-♧]|\.\d| of (?:spades|hearts|clubs|diamonds))"
_LABEL_FIRST = re.compile(
    rf"\b(?:(?P<who>{_WHO})(?:'?s|'ve)?\W{{1,2}}(?:ha(?:s|ve) )?)?"
    rf"{_UNIT}(?P<label>{_LABEL})(?:\(e?s\))?(?: (?:so far|count|total|{words.UNITS}))?"
    rf"(?: (?:for|by) (?:the )?(?P<whose>{_WHO}))?{_GAP}{_NUMBER}"
    rf"|\b(?P<only>{_WHO})(?:'s)?(?: score)?{_GAP}(?P<m>\d{{1,3}})\b"
)
_NUMBER_FIRST = re.compile(
    rf"(?<![\w$.])(?<!player )(?P<n>(?:(?<!\S)-)?\d{{1,4}}) ?"
    rf"{_UNIT}(?:(?P<who>{_WHO}) )?(?P<label>{_LABEL})\b"
    rf"(?: (?:for|by) (?:the )?(?P<whose>{_WHO})\b)?"
)
# Three labels and then three numbers, as in "W/L/D: 1/0/0"
_TRIPLE = re.compile(rf"\b({_LABEL})\W+({_LABEL})\W+({_LABEL})\W+(\d+)\W+(\d+)\W+(\d+)")
_BETWEEN_CELLS = re.compile(r"\s*[|│║┃]\s*|\s{2,}|\t")
_HEADING = re.compile(rf"\W*(?:({_WHO})(?:'?s|r)? ?)?({_LABEL})?\W*")
_ROUND_NUMBER = re.compile(r"\b(?:round|game|hand) #?\d+|\bafter \d+")
_COUNT_WORD = re.compile(rf"(?<!player )\b(?:{'|'.join(words.COUNT_WORDS)})\b")
_DEALER = re.compile(rf"{words.DEALER}|i|me|my")
_COUNT = re.compile(r"(?:(?<=[a-z:] )-)?\d{1,6}")
_SAYS_ANYTHING = re.compile(r"\w|[^\x00-\u259f]")  # not a rule or a box
_MAY_COUNT = re.compile(
    rf"\b(?:{_LABEL})\b|\d(?:{_LABEL})\b|\b(?:{_WHO})\S*(?: score)?\W+\d|\b[wldtp]\d"
)
MOST_LINES = 3
_triple = lru_cache(maxsize=8192)(_TRIPLE.search)


@dataclass(frozen=True)
class _Line:
    counts: tuple[tuple[Outcome, int], ...]
    rest: str  # the line without its counts
    labelled: bool  # false for "You: 18  Dealer: 17", which may be totals


def _counted(label: str, who: str) -> Outcome | None:
    outcome = next((o for o, pattern in _COUNTS.items() if pattern.fullmatch(label)), Outcome.WIN)
    if _DEALER.fullmatch(who):
        return {Outcome.WIN: Outcome.LOSS, Outcome.LOSS: Outcome.WIN}.get(outcome)
    return outcome


@lru_cache(maxsize=8192)
def _read_line(line: str) -> _Line:
    if not _MAY_COUNT.search(line):
        return _Line((), line, False)
    text = _COUNT_WORD.sub(lambda word: str(words.COUNT_WORDS[word[0]]), line)
    text = _ROUND_NUMBER.sub("", text)
    readings = []
    for pattern in (_LABEL_FIRST, _NUMBER_FIRST):
        found = {}
        for match in pattern.finditer(text):
            part = match.groupdict("")
            who = part["who"] or part["whose"] or part.get("only", "")
            outcome = _counted(part["label"], who)
            if outcome:
                found[outcome] = match, int(part["n"] or part["m"])
        labelled = sum(bool(match["label"]) for match, _ in found.values())
        readings.append((len(found), labelled, found))
    _, labelled, found = max(readings, key=lambda reading: reading[:2])
    for match, _ in found.values():
        text = text[: match.start()] + "." * len(match[0]) + text[match.end() :]
    return _Line(tuple((outcome, n) for outcome, (_, n) in found.items()), text, labelled > 0)


@lru_cache(maxsize=1024)
def read_score(text: str) -> Score:
    """Return the last score in lower-case text."""
    lines = [line[:300] for line in lines_of(text) if _SAYS_ANYTHING.search(line)]
    return _from_a_table(lines) or _from_labels(lines)


@lru_cache(maxsize=8192)
def _columns(line: str) -> dict[Outcome, int]:
    """Return which column, counted from the right, a table's heading gives each count."""
    columns: dict[Outcome, int] = {}
    for index, cell in enumerate(reversed([] if _COUNT.search(line) else _cells(line)), 1):
        heading = _HEADING.fullmatch(cell)
        if heading and any(heading.groups()):
            who, label = heading.groups("")
            outcome = _counted(label, who)
            if outcome:
                columns.setdefault(outcome, -index)
    return columns if len(columns) == len(Outcome) else {}


def _cells(line: str) -> list[str]:
    cells = [cell for cell in _BETWEEN_CELLS.split(line) if cell]
    return cells if len(cells) > 2 else line.split()


def _from_a_table(lines: list[str]) -> Score:
    for at in reversed(range(len(lines))):
        columns = _columns(lines[at])
        triple = _triple(lines[at])
        if columns:
            for row in lines[at + 1 : at + 3]:
                cells = ["", *_cells(row)]
                counts = {o: cells[max(index, -len(cells))] for o, index in columns.items()}
                has_labels = len(_read_line(row).counts) > 1 and _read_line(row).labelled
                is_a_row = not has_labels and not _DEALER.match(cells[1])
                if is_a_row and all(map(str.isdecimal, counts.values())):
                    return {o: int(n) for o, n in counts.items()}
        elif triple:
            named = dict(zip(triple.groups()[:3], triple.groups()[3:], strict=True))
            score = {_counted(label, "") or Outcome.WIN: int(n) for label, n in named.items()}
            if len(score) == len(Outcome):
                return score
    return {}


def _from_labels(lines: list[str]) -> Score:
    """Take the fullest score that one line, or a few lines in a row, give."""
    read = [_read_line(line) for line in lines]
    best: tuple[tuple[int, int, int], Score] = ((0, 0, 0), {})
    for start in (index for index, line in enumerate(read) if line.counts):
        score: Score = {}
        for size, line in enumerate(read[start : start + MOST_LINES], 1):
            if not line.counts or score.keys() & dict(line.counts).keys():
                break
            score = score | dict(line.counts)
            window = read[start : start + size]
            if len(score) == 3 or len(score) == 2 and all(each.labelled for each in window):
                best = max(best, ((len(score), -size, start), score), key=lambda pair: pair[0])
    return best[1]


def without_a_score(line: str) -> str:
    """Return a lower-case line without the counts in it, if it holds a whole score."""
    read = _read_line(line)
    return read.rest if len(read.counts) > 1 else line
