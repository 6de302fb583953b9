"""Reads an f-string as Python 3.12 does, on any Python, and rewrites it for Python 3.10."""

import re
from dataclasses import dataclass

OPENING = (
    r"(?:(?<!\w)(?P<prefix>[rR][bBfFtT]|[bBfFtT][rR]|[rRbBuUfFtT]))?"
    r"(?P<quote>\"{3}|'{3}|[\"'])"
)
_OPENING = re.compile(OPENING)
_NAMED_CHARACTER = re.compile(r"\\N\{[^}\n]*\}")
_CONVERSION = re.compile(r"(![rsa])(\s*)")
_ORDINARY_TEXT = re.compile(r"""[^\\{}'"\n]+""")
LONGEST_FIELD = 2000  # characters. A longer one is a brace that was never closed


class Unclosed(Exception):
    """A string or a brace does not end where it must."""


@dataclass
class Field:
    """What stands in one pair of braces, as in `{total!r:>4}`."""

    start: int  # of `code`, in the file
    code: str  # with any `=` after it
    conversion: str
    spec: "list[str | Field]"
    is_loose: bool  # it holds a comment, or a space after its conversion

    @property
    def shows_itself(self) -> bool:
        """Whether it is like `{total=}`, which prints its own code."""
        return self.code.rstrip().endswith("=")

    @property
    def expression(self) -> str:
        """The code that gives its value."""
        before, _, after = self.code.rpartition("=")
        return before + after if self.shows_itself else self.code


@dataclass
class Literal:
    """One string, from its prefix to its closing quote."""

    start: int
    end: int
    prefix: str
    quote: str
    parts: list[str | Field]

    @property
    def is_formatted(self) -> bool:
        """Whether it is an f-string."""
        return "f" in self.prefix.lower()

    @property
    def fields(self) -> list[Field]:
        """Its fields, with those that stand in another's format."""
        return _fields_in(self.parts)


def _fields_in(parts: list[str | Field]) -> list[Field]:
    fields = []
    for part in parts:
        if isinstance(part, Field):
            fields += [part, *_fields_in(part.spec)]
    return fields


def read_literal(text: str, opening: re.Match[str]) -> Literal:
    """Return the string that begins at a match of `OPENING`, or raise `Unclosed`."""
    literal = Literal(opening.start(), 0, opening["prefix"] or "", opening["quote"], [])
    literal.parts, end = _read_parts(text, opening.end(), literal, literal.quote)
    literal.end = end + len(literal.quote)
    return literal


def _read_parts(text: str, at: int, literal: Literal, closer: str) -> tuple[list[str | Field], int]:
    """Read text and fields up to `closer`, which is the quote, or the brace after a format."""
    parts: list[str | Field] = []
    start = at
    while not text.startswith(closer, at):
        ends_too_soon = len(literal.quote) == 1 and text.startswith("\n", at)
        if at >= len(text) or ends_too_soon or text.startswith(literal.quote, at):
            raise Unclosed
        if text[at] == "\\":
            at = _after_an_escape(text, at, literal)
        elif text[at] != "{" or not literal.is_formatted:
            at = _after_ordinary_text(text, at)
        elif text.startswith("{{", at) and closer != "}":
            at += 2
        else:
            parts.append(text[start:at])
            field, at = _read_field(text, at + 1, literal)
            parts.append(field)
            start = at
    return [*parts, text[start:at]], at


def _after_ordinary_text(text: str, at: int) -> int:
    ordinary = _ORDINARY_TEXT.match(text, at)
    return ordinary.end() if ordinary else at + 1


def _after_an_escape(text: str, at: int, literal: Literal) -> int:
    named = _NAMED_CHARACTER.match(text, at)
    if named and "r" not in literal.prefix.lower():
        return named.end()
    return at + 1 if text.startswith("{", at + 1) else at + 2  # no backslash escapes a brace


def _read_field(text: str, start: int, literal: Literal) -> tuple[Field, int]:
    at, has_a_comment = _end_of_the_code(text, start)
    field = Field(start, text[start:at], "", [], has_a_comment)
    conversion = _CONVERSION.match(text, at)
    if conversion:
        field.conversion = conversion[1]
        field.is_loose = has_a_comment or bool(conversion[2])
        at = conversion.end()
    if text.startswith(":", at):
        field.spec, at = _read_parts(text, at, literal, "}")
    if not text.startswith("}", at):
        raise Unclosed
    return field, at + 1


def _end_of_the_code(text: str, at: int) -> tuple[int, bool]:
    """Return where a field's code ends, and whether there is a comment in it."""
    depth = 0
    has_a_comment = False
    limit = min(len(text), at + LONGEST_FIELD)
    while at < limit and depth >= 0:
        letter = text[at]
        if depth == 0 and letter in "}:!" and not text.startswith("!=", at):
            return at, has_a_comment
        opening = _OPENING.match(text, at)
        if opening:
            at = read_literal(text, opening).end
        elif letter == "#":
            has_a_comment = True
            at = text.find("\n", at) if "\n" in text[at:limit] else limit
        else:
            depth += (letter in "([{") - (letter in ")]}")
            at += 1
    raise Unclosed


def needs_312(literal: Literal) -> bool:
    """Tell whether a string has a field that Python 3.10 and 3.11 refuse."""
    refused = [literal.quote, "\\"]
    if len(literal.quote) == 1:
        refused.append("\n")
    for field in literal.fields:
        if field.is_loose or any(each in field.code for each in refused):
            return True
        if any(needs_312(inner) for inner in _literals_in(field.code)):
            return True
    return False


def _literals_in(code: str) -> list[Literal]:
    literals = []
    opening = _OPENING.search(code)
    while opening:
        literals.append(read_literal(code, opening))
        opening = _OPENING.search(code, literals[-1].end)
    return literals


def with_other_quotes(text: str, literal: Literal) -> str | None:
    """Return an f-string with the other kind of quote in its fields, if that is all it needs.

    f"{score["win"]}"  becomes  f"{score['win']}"
    """
    other = "'" if literal.quote[0] == '"' else '"'
    letters = list(text[literal.start : literal.end])
    for field in literal.fields:
        if literal.quote not in field.code:
            continue
        if other in field.code or field.shows_itself:
            return None
        at = field.start - literal.start
        letters[at : at + len(field.code)] = field.code.replace(literal.quote[0], other)
    swapped = "".join(letters)
    return None if needs_312(_literals_in(swapped)[0]) else swapped


def as_a_template(literal: Literal) -> tuple[str, list[str]]:
    """Return a string as `str.format` takes it, and the code of the values that it needs.

    f"{"\\n".join(names)}!"  becomes  "{}!"  and  "\\n".join(names)
    """
    values: list[str] = []
    template = _template(literal.parts, values)
    if not literal.is_formatted:
        named = "" if "r" in literal.prefix.lower() else _NAMED_CHARACTER.pattern + "|"
        template = re.sub(named + "[{}]", _doubled, template)
    prefix = literal.prefix.lower().replace("f", "")
    return prefix + literal.quote + template + literal.quote, values


def _doubled(match: re.Match[str]) -> str:
    return match[0] * 2 if match[0] in "{}" else match[0]


def _template(parts: list[str | Field], values: list[str]) -> str:
    template = ""
    for part in parts:
        if isinstance(part, str):
            template += part
            continue
        conversion = part.conversion
        if part.shows_itself:
            template += "{}"
            values.append(repr(part.code))
            if not conversion and not part.spec:
                conversion = "!r"
        values.append(part.expression)
        template += "{" + conversion + _template(part.spec, values) + "}"
    return template
