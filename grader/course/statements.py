"""A program's statements, without what a copier can add or take away for free.

It works on tokens and not on a syntax tree, so that a typo changes only its own statement.
"""

import keyword
from collections import Counter

from grader.source.tokens import Kind, Token, tokens

Statement = list[Token]

MOST_REPEATS = 12  # of one statement in one file; more is padding
_OPENING, _CLOSING = ("(", "[", "{"), (")", "]", "}")
_NEVER_IN_BRACKETS = ("def", "class", "return", "while", "elif", "try", "import", "pass")
_HEADERS = ("def", "class", "if", "elif", "else", "for", "while", "try", "except", "with")
_STRING_PREFIXES = ("f", "r", "b", "u", "fr", "rf", "br", "rb")
_FOR_HINTS = ("typing", "__future__", "collections")


def read_statements(text: str) -> list[Statement]:
    """Return the statements that do something, with no comments, docstrings or type hints."""
    found = [_without_hints(statement) for statement in _split(text)]
    found = [_without_layout(statement) for statement in found]
    found = [statement for statement in found if not _does_nothing(statement)]
    repeats = Counter(map(spelling, found))
    reads = Counter(token.text for statement in found for token in _past_the_target(statement))
    kept = []
    for statement in found:
        is_padding = repeats[spelling(statement)] > MOST_REPEATS and statement[0].text != "else"
        if not is_padding and not _sets_an_unused_name(statement, reads, text):
            kept.append(statement)
    return kept


def spelling(statement: Statement) -> str:
    """Return a statement's text, with one space between its tokens."""
    return " ".join(token.text for token in statement)


def _split(text: str) -> list[Statement]:
    """A statement ends at a line break outside brackets, at a semicolon, or at a block's colon."""
    statements: list[Statement] = [[]]
    depth = end = 0
    for token in _code_tokens(text):
        gap, end = text[end : token.start], token.end
        if "\n" in gap and token.text in _NEVER_IN_BRACKETS:
            depth = 0  # a bracket was left open
        is_continued = gap.strip() == "\\"
        if token.text == ";" or ("\n" in gap and depth == 0 and not is_continued):
            statements.append([])
        if token.text in _OPENING:
            depth += 1
        elif token.text in _CLOSING:
            depth = max(0, depth - 1)
        if token.text != ";":
            statements[-1].append(token)
        if token.text == ":" and depth == 0 and statements[-1][0].text in _HEADERS:
            statements.append([])
    return [statement for statement in statements if statement]


def _code_tokens(text: str) -> list[Token]:
    """The tokens but for comments and backslashes, with a prefix such as f joined to its string."""
    found: list[Token] = []
    for token in tokens(text):
        if token.kind is Kind.COMMENT or token.text == "\\":
            continue
        if token.kind in (Kind.STRING, Kind.OPEN_STRING):
            token = Token(Kind.STRING, token.text, token.start)
            if found and found[-1].end == token.start and found[-1].text in _STRING_PREFIXES:
                prefix = found.pop()
                token = Token(Kind.STRING, prefix.text + token.text, prefix.start)
        found.append(token)
    return found


def _without_hints(statement: Statement) -> Statement:
    """`def add(self, new: card) -> None:` and `total: int = 0`."""
    texts = [token.text for token in statement]
    if texts[0] == "def":
        return _header_without_hints(statement)
    if ":" not in texts or keyword.iskeyword(texts[0]):
        return statement
    target = statement[: texts.index(":")]
    is_a_name = all(each.text == "." for each in target[1::2]) and len(target) % 2 == 1
    if not is_a_name:
        return statement
    return target + statement[texts.index("=") :] if "=" in texts else []


def _header_without_hints(header: Statement) -> Statement:
    kept: Statement = []
    depth, in_hint = 0, False
    for token in header:
        if token.text in _CLOSING:
            depth -= 1
        if depth == 0 and token.text == ")":
            return [*kept, token]  # what follows is the hint of the result
        if depth == 1 and token.text in (":", ",", "="):
            in_hint = token.text == ":"
        if not in_hint:
            kept.append(token)
        if token.text in _OPENING:
            depth += 1
    return kept


def _without_layout(statement: Statement) -> Statement:
    """What a formatter adds: `x = (a, b,)` is `x = a, b`, and `"a" "b"` is one string."""
    kept: Statement = []
    is_a_call: list[bool] = []  # for each round bracket that is open
    for token in statement:
        if token.text in _CLOSING and kept and kept[-1].text == ",":
            kept.pop()
        if token.text == "(":
            is_a_call.append(bool(kept) and _can_be_called(kept[-1]))
            is_kept = is_a_call[-1]
        elif token.text == ")":
            is_kept = bool(is_a_call) and is_a_call.pop()
        else:
            is_kept = not (kept and token.kind is kept[-1].kind is Kind.STRING)
        if is_kept:
            kept.append(token)
    return kept


def _can_be_called(token: Token) -> bool:
    return token.kind is Kind.WORD and not keyword.iskeyword(token.text)


def _does_nothing(statement: Statement) -> bool:
    """`pass`, `...`, a docstring, a lone name or number, `x = x`, and an import for type hints."""
    texts = [token.text for token in statement]
    if len(texts) == 1:
        return texts[0] not in ("break", "continue", "return", "raise", "else")
    if all(token.kind is Kind.STRING or token.text == "." for token in statement):
        return True
    if len(texts) == 3 and texts[1] == "=":
        return texts[0] == texts[2]
    return texts[0] == "from" and texts[1] in _FOR_HINTS


def _sets_a_name_to_one_thing(statement: Statement) -> bool:
    return len(statement) == 3 and statement[1].text == "="


def _past_the_target(statement: Statement) -> Statement:
    return statement[2:] if _sets_a_name_to_one_thing(statement) else statement


def _sets_an_unused_name(statement: Statement, reads: Counter[str], text: str) -> bool:
    """`spare1 = 0`, where nothing reads `spare1`, not even an f-string."""
    name = statement[0].text
    return _sets_a_name_to_one_thing(statement) and not reads[name] and "{" + name not in text
