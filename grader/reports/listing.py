"""A student's source on a page: coloured, with notes beside it, and linked from every mention."""

import html
import keyword
import re
from collections import defaultdict
from functools import lru_cache

from markupsafe import Markup, escape

from grader.reports import text
from grader.results import Result

MOST_LINES = 3000  # of one file's source
# One pattern serves, since the code need not parse, and a lexer would slow a class by seconds.
_TOKEN = re.compile(
    r"(?P<remark>#.*)"
    r"|(?P<text>'''[\s\S]*?(?:'''|\Z)|\"\"\"[\s\S]*?(?:\"\"\"|\Z)"
    r"""|'(?:\\.|[^'\\\n])*'?|"(?:\\.|[^"\\\n])*"?)"""
    rf"|\b(?:(?P<word>{'|'.join(keyword.kwlist)})|(?P<digits>\d+))\b"
)
_CODE = re.compile(r"`([^`]+)(?:`|(?<=\.\.\.)$)")  # a message may be cut short inside one


@lru_cache(maxsize=1024)
def with_code(words: str) -> Markup:
    """Return a message as HTML, with what stands in backticks set as code."""
    return Markup(_CODE.sub(r"<code>\1</code>", str(escape(text.inert(words)))))


def coloured(source: str) -> list[Markup]:
    """Return each line of some Python as HTML."""
    source = "\n".join(text.inert(source.rstrip()).split("\n")[:MOST_LINES])
    return [*map(Markup, _TOKEN.sub(_in_colour, html.escape(source, quote=False)).split("\n"))]


def _in_colour(token: re.Match[str]) -> str:
    start = f'<i class="{token.lastgroup}">'
    return start + token[0].replace("\n", f"</i>\n{start}") + "</i>"


class Listings:
    """The files of one result. The macros that show a line take this as `code`."""

    def __init__(self, result: Result) -> None:
        self.result = result
        self.lines = {name: coloured(source) for name, source in result.sources.items()}
        files = "|".join(re.escape(str(escape(name))) for name in self.lines)
        self._mention = re.compile(rf"(?:In ({files}), )?\b([Ll])ine (\d{{1,6}})(?: of ({files}))?")

    def title(self, file: str) -> str:
        """Return a file's name as the student knows it."""
        return self.result.program if file == next(iter(self.lines), "") else file

    def line(self, file: str, number: int) -> Markup:
        """Return one line without its indent, or nothing if the page does not have it."""
        lines = self.lines.get(file, [])
        return Markup(lines[number - 1].lstrip() if 0 < number <= len(lines) else "")

    def link(self, file: str, number: int, word: str = "line ") -> Markup:
        """Return a line's number as a link, with its file's name when there are several."""
        where = f"{word}{number}"
        if len(self.lines) > 1:
            where += f" of {self.title(file)}"
        if not 0 < number <= len(self.lines.get(file, ())):
            return escape(text.inert(where if number else self.title(file)))
        return Markup('<a href="#{}">{}</a>').format(self._id(file, number), text.inert(where))

    def words(self, message: str, file: str = "") -> Markup:
        """Return a message as HTML in which each line that it names is a link."""
        names = {str(escape(name)): name for name in self.lines}
        if not file and len(self.lines) == 1:
            file = next(iter(self.lines))

        def link(match: re.Match[str]) -> str:
            named = names.get(match[1] or match[4], file)
            word = "Line " if match[1] or match[2] == "L" else "line "
            return str(self.link(named, int(match[3]), word)) if named else match[0]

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
