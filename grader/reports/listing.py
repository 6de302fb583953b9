"""A student's source on a page: coloured, with notes beside it, and linked from every mention."""

import html
import keyword
import re
from collections import defaultdict
from functools import lru_cache

from markupsafe import Markup, escape

from grader.reports import text
from grader.results import Result
from grader.source.tokens import Kind, tokens

MOST_LINES = 3000  # of one file's source
_COLOURS = {
    Kind.COMMENT: "remark",
    Kind.STRING: "text",
    Kind.OPEN_STRING: "text",
    Kind.NUMBER: "digits",
}
_CODE = re.compile(r"`([^`]+)(?:`|(?<=\.\.\.)$)")  # a message may be cut short inside one

_LINES = r"[Ll]ine \d{1,6}\b|[Ll]ines \d{1,6}\b(?:(?:, | and | or | to )\d{1,6}\b)*"


@lru_cache(maxsize=1024)
def with_code(words: str) -> Markup:
    """Return a message as HTML, with what stands in backticks set as code."""
    return Markup(_CODE.sub(r"<code>\1</code>", str(escape(text.inert(words)))))


def coloured(source: str) -> list[Markup]:
    """Return each line of some Python as HTML."""
    source = "\n".join(text.inert(source.rstrip()).split("\n")[:MOST_LINES])
    pieces = []
    done = 0
    for token in tokens(source):
        colour = "word" if keyword.iskeyword(token.text) else _COLOURS.get(token.kind)
        if colour:
            start = f'<i class="{colour}">'
            inside = html.escape(token.text, quote=False).replace("\n", f"</i>\n{start}")
            pieces += [html.escape(source[done : token.start], quote=False), start, inside, "</i>"]
            done = token.end
    pieces.append(html.escape(source[done:], quote=False))
    return [Markup(line) for line in "".join(pieces).split("\n")]


class Listings:
    """The files of one result. The macros that show a line take this as `code`."""

    def __init__(self, result: Result) -> None:
        self.result = result
        self.lines = {name: coloured(source) for name, source in result.sources.items()}
        files = "|".join(re.escape(str(escape(name))) for name in self.lines)
        self._mention = re.compile(
            rf"(?:In (?P<before>{files}), )?\b(?P<words>{_LINES})(?: of (?P<after>{files}))?"
        )

    def title(self, file: str) -> str:
        """Return a file's name as the student knows it."""
        return self.result.program if file == next(iter(self.lines), "") else file

    def line(self, file: str, number: int) -> Markup:
        """Return one line without its indent, or nothing if the page does not have it."""
        lines = self.lines.get(file, [])
        return Markup(lines[number - 1].lstrip() if 0 < number <= len(lines) else "")

    def link(self, file: str, number: int, word: str = "line ") -> Markup:
        """Return a line's number as a link, with its file's name when there are several."""
        if not number:
            return escape(text.inert(self.title(file)))
        return self._anchor(file, number, f"{word}{number}{self._of(file)}")

    def _of(self, file: str) -> str:
        return f" of {self.title(file)}" if len(self.lines) > 1 else ""

    def _anchor(self, file: str, number: int, words: str) -> Markup:
        if not 0 < number <= len(self.lines.get(file, ())):
            return escape(text.inert(words))
        return Markup('<a href="#{}">{}</a>').format(self._id(file, number), text.inert(words))

    def words(self, message: str, file: str = "") -> Markup:
        """Return a message as HTML in which each line that it names is a link."""
        names = {str(escape(name)): name for name in self.lines}
        if not file and len(self.lines) == 1:
            file = next(iter(self.lines))

        def link(match: re.Match[str]) -> str:
            named = names.get(match["before"] or match["after"], file)
            if not named:
                return match[0]
            word, _, numbers = match["words"].partition(" ")
            if match["before"]:
                word = word.capitalize()
            if numbers.isdecimal():
                return str(self.link(named, int(numbers), f"{word} "))
            linked = re.sub(r"\d+", lambda n: str(self._anchor(named, int(n[0]), n[0])), numbers)
            return f"{word} {linked}{escape(text.inert(self._of(named)))}"

        return Markup(self._mention.sub(link, str(with_code(message))))

    def listing(self, file: str) -> Markup:
        """Return numbered source. It is most of a page, and a template's loop is slow."""
        notes = self._notes(file)
        rows = []
        for number, line in enumerate(self.lines[file], 1):
            flag = ' class="marked"' if number in notes else ""
            indent = len(line) - len(str.lstrip(line, " "))  # Markup's own method is slow
            if indent:  # a line that wraps keeps it
                flag += f' style="--in:{min(indent, 16)}"'
            rows.append(f'<li id="{self._id(file, number)}"{flag}><code>{line}</code>')
            rows += (f'<p class="note">{note}</p>' for note in notes.get(number, ()))
        return Markup(f'<ol class="source">{"".join(rows)}</ol>')

    def _id(self, file: str, number: int) -> str:
        return f"line-{[*self.lines].index(file)}-{number}"

    def _notes(self, file: str) -> dict[int, dict[Markup, None]]:
        notes: dict[int, dict[Markup, None]] = defaultdict(dict)
        for check in self.result.checks:
            for finding in (each for each in text.shown_findings(check) if each.file == file):
                notes[finding.line or 1][self.words(finding.text, file)] = None
        for comment in (each for each in self.result.comments if each.file == file and each.text):
            notes[comment.line or 1][escape(text.inert(f"Your instructor: {comment.text}"))] = None
        return notes
