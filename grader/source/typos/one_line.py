"""The typos of syntax that lie within one line."""

import keyword
import re
from collections.abc import Iterator

from grader.source.spelling import near
from grader.source.tokens import Kind, tokens, with_strings_masked, without_comment

Repair = tuple[str, str]  # the new line, and the typo in words
CLOSER_OF = {"(": ")", "[": "]", "{": "}"}
LOOK_ALIKES = str.maketrans("“”„‘’–−\xa0\u3000（）：，", '"""\'\'--  ():,', "\u200b\ufeff")
OPENS_A_BLOCK = re.compile(
    r"\s*(if|elif|else|for|while|def|class|try|except|finally|with|match|case)\b"
)
# A pattern, what takes its place, and the typo in words. Most are habits from other languages.
REWRITES = [
    (  # else if total > 21:
        r"^(\s*)(?:else if|elseif|elsif|else(?= +\w))\b",
        r"\1elif",
        "has an `else` with a condition, which Python writes `elif`",
    ),
    (r"^(\s*)elif\s*:", r"\1else:", "has an `elif` with no condition"),
    (  # if answer = "h":
        r"^(\s*(?:if|elif|while)\b.*?[^=!<>])=(?![=<>])",
        r"\1==",
        "has `=`, which stores a value, where it compares",
    ),
    (r"=([<>])", r"\1=", "has the two signs of a comparison the wrong way round"),
    (r"^(\s*)print +([^(].*)", r"\1print(\2)", "needs brackets around what it prints"),
    (r"^(\s*def \w+)\s*:", r"\1():", "needs brackets after the function's name"),
    (r"\s*\+\+$", " += 1", "has `++`, which Python does not have"),
    (r"<>|=!", "!=", "needs `!=` for `is not equal`"),
    (r"===", "==", "has `===`, which Python writes `==`"),
    (r"&&", " and ", "has `&&`, which Python writes `and`"),
    (r"\|\|", " or ", "has `||`, which Python writes `or`"),
    (r"^(\s*)//", r"\1#", "starts a comment with `//`, and not with `#`"),
    (r"(?<=[)\]])[:.]$", "", "has a stray mark at its end"),  # pack.shuffle():
]


def pasted_character(line: str) -> Repair:
    """Text that came from a word processor or a web page has marks that only look like Python's.

    print(“You win!”)
    """
    if re.search("[“”„‘’]", line):
        words = (
            "has curly quotes, as a word processor makes them. "
            "Python reads only straight ones, so type them again"
        )
    elif re.search("[\xa0\u3000\u200b\ufeff]", line):
        words = (
            "has a non-breaking or invisible space, which often comes with pasted text. "
            "Type the line again"
        )
    else:
        words = (
            "has a mark that only looks like one of Python's, such as a long dash. Type it again"
        )
    return line.translate(LOOK_ALIKES), words


def repairs(line: str) -> Iterator[Repair]:
    """Yield what a line might have been meant as, likeliest first."""
    code = without_comment(line).rstrip()
    masked = with_strings_masked(code)
    if '"' in masked or "'" in masked:
        for text in _open_quote(line.rstrip()):
            yield text, "has a quote that is not closed"
        return
    if OPENS_A_BLOCK.match(code):
        yield code.rstrip(";,. ") + ":", "needs a colon at its end"
    for pattern, new, words in REWRITES:
        if re.search(pattern, masked):
            yield re.sub(pattern, new, code), words
    yield from _misspelt_keyword(code)
    yield from _unpaired_bracket(code, masked)
    yield from _missing_comma(code, masked)


def _misspelt_keyword(code: str) -> Iterator[Repair]:
    """retrun total"""
    for token in tokens(code):
        before, after = code[: token.start], code[token.end :]
        stands_alone = not before.strip() or after.startswith(" ")
        if token.kind is Kind.WORD and stands_alone and not keyword.iskeyword(token.text):
            for word in near(token.text, keyword.kwlist, loosely=True):
                yield before + word + after, f"misspells `{word}`"


def _missing_comma(code: str, masked: str) -> Iterator[Repair]:
    """print("Your tally:" player.tally())"""
    for gap in re.finditer(r"(?<=[\w)\]])\s+(?=\w)", masked):
        before = masked[: gap.start()]
        if "(" in before or "[" in before or masked.endswith(","):
            yield _with(code, gap.start(), ","), "needs a comma"
    yield code + ",", "needs a comma"


def _open_quote(line: str) -> Iterator[str]:
    """A string lacks a quote, ends with the other kind, or holds an apostrophe.

    print("You win!)
    print("You win!')
    print('It's a draw')
    """
    without_colon = line.rstrip(":")
    end = len(without_colon.rstrip(")]"))
    # A string may end before `+ name +`, `, name)` or `).lower()`, and start after `(` or `=`.
    joins = re.finditer(r"\s*[+,]\s*[\w.]+[\s\w.()\[\]]*(?:[+,]|\)$)|\)\.", line)
    places = [join.start() for join in joins]
    places += range(end, len(without_colon) + 1)
    places += [start.end() for start in re.finditer(r"[(=] ?", line)]
    for quote, other in (('"', "'"), ("'", '"')):
        if quote not in line:
            continue
        if line[end - 1] == other:
            yield line[: end - 1] + quote + line[end:]
        if line.count(quote) > 2:
            yield re.sub(rf"(?<=[a-zA-Z]){quote}(?=[a-z])", rf"\\{quote}", line)
        for place in places:
            yield _with(line, place, quote)


def _unpaired_bracket(code: str, masked: str) -> Iterator[Repair]:
    """A bracket is missing, of the wrong kind, or one too many.

    player.add(pack.draw()
    return self.cards[0)
    """
    not_closed = "has a bracket that is not closed"
    opened: list[int] = []
    for place, mark in enumerate(masked):
        if mark in CLOSER_OF:
            opened.append(place)
        elif mark in CLOSER_OF.values():
            before, after = code[:place], code[place + 1 :]
            if not opened:
                yield before + after, "has one closing bracket too many"
                continue
            closer = CLOSER_OF[masked[opened.pop()]]
            if closer != mark:
                yield before + closer + mark + after, not_closed
                yield before + closer + after, "closes a bracket with another kind"
    if opened:
        closers = "".join(CLOSER_OF[masked[place]] for place in reversed(opened))
        yield _with(code, len(code.rstrip(":")), closers), not_closed
        for end_of_a_value in re.finditer(r"(?<=[\w)\]])[^\w(]", masked):
            if end_of_a_value.start() > opened[0]:
                yield _with(code, end_of_a_value.start(), closers), not_closed


def _with(line: str, place: int, marks: str) -> str:
    return line[:place] + marks + line[place:]
