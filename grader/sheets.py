"""Reads a CSV as Excel and the course systems save it, and edits cells without touching others."""

import csv
import io
import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from grader.errors import InputError

_BOM = "\ufeff"
_DELIMITERS = ",;\t"
_SEP_LINE = re.compile(r'"?sep=(.)"?[,;\t]*\r?\n?', re.IGNORECASE)
_NUMBER = re.compile(r"[+-]?(\d+[.,]?\d*|[.,]\d+)")
_GROUPED = re.compile(r"[+-]?\d{1,3}([,. ])\d{3}(?!\1)[.,]\d+")
_THOUSANDS_OR_DECIMALS = re.compile(r"[+-]?[1-9]\d{0,2},\d{3}")
_SAVE_AS = 'Open it in a spreadsheet program and save it as "CSV UTF-8".'


@dataclass(frozen=True)
class Row:
    """A row that is not blank. Its cells have no white space around them."""

    line: int  # where it starts in the file, from 1
    cells: list[str]
    last_line: int  # later than `line` when a cell holds line breaks

    def cell(self, column: int) -> str:
        """The text in a column, which is empty where the row stops short of it."""
        return self.cells[column] if column < len(self.cells) else ""


@dataclass(frozen=True)
class Sheet:
    """A file's rows, the header among them, and what it takes to write the file again."""

    rows: list[Row]
    delimiter: str
    lines: list[str]
    bom: str

    def edited(self, column: int, values: Iterable[tuple[Row, str]]) -> bytes:
        """The file with new values in one column, and every other byte as it was."""
        lines = list(self.lines)
        for row, value in values:
            span = slice(row.line - 1, row.last_line)
            record = "".join(lines[span])
            lines[span] = [""] * (row.last_line - row.line + 1)
            lines[row.line - 1] = self._with_cell(record, len(row.cells), column, value)
        return (self.bom + "".join(lines)).encode()

    def _with_cell(self, record: str, width: int, column: int, value: str) -> str:
        body = record.rstrip("\r\n")
        padded = body + self.delimiter * (column + 1 - width)
        mark = re.escape(self.delimiter)
        cells = re.findall(rf'(?:^|{mark})( *(?:"(?:[^"]|"")*")?[^{mark}]*)', f" {padded}")
        cells[0] = cells[0][1:]  # the space let an empty first cell match
        quote = cells[column].startswith('"') or self.delimiter in value
        cells[column] = f'"{value}"' if quote else value
        return self.delimiter.join(cells) + record[len(body) :]


def read_sheet(path: Path) -> Sheet:
    """Read a UTF-8 file whose cells are parted by commas, semicolons or tabs."""
    text = _text_of(path)
    lines = io.StringIO(text.removeprefix(_BOM), newline="").readlines()
    declared = _SEP_LINE.fullmatch(lines[0]) if lines else None
    if declared:  # Excel's first line, such as sep=;
        delimiter = declared[1]
        rows = _rows(path, ["", *lines[1:]], delimiter)
    else:
        delimiter = max(_DELIMITERS, key=lambda each: _fit(lines, each))
        rows = _rows(path, lines, delimiter)
    return Sheet(rows, delimiter, lines, _BOM if text.startswith(_BOM) else "")


def parse_number(text: str) -> float | None:
    """The value of 7, 7.5, 7,5 or 1,000.00. None for words, and for 1,000, which is ambiguous."""
    text = " ".join(text.replace("\u2212", "-").split())
    grouped = _GROUPED.fullmatch(text)
    if grouped:
        text = text.replace(grouped[1], "")
    elif _THOUSANDS_OR_DECIMALS.fullmatch(text) or not _NUMBER.fullmatch(text):
        return None
    return float(text.replace(",", "."))


def _text_of(path: Path) -> str:
    try:
        return path.read_bytes().decode("utf-8")
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}. Check the path.") from error
    except UnicodeDecodeError as error:
        raise InputError(f"{path} is not a CSV file in UTF-8. {_SAVE_AS}") from error


def _fit(lines: list[str], delimiter: str) -> tuple[int, int]:
    """The true delimiter is in every row, the header too, while a decimal comma is not."""
    counts = [re.sub(r'"[^"]*"', "", line).count(delimiter) for line in lines[:50]]
    return sum(map(bool, counts)), sum(counts)


def _rows(path: Path, lines: list[str], delimiter: str) -> list[Row]:
    # A quote that is never closed swallows the blank line added here, which gives it away.
    reader = csv.reader([*lines, "\n"], delimiter=delimiter, skipinitialspace=True)
    rows, line = [], 1
    try:
        for record in reader:
            if record and reader.line_num > len(lines):
                raise InputError(f'{path}, line {line}: a quote (") is never closed. Close it.')
            cells = [cell.strip() for cell in record]
            if any(cells):
                rows.append(Row(line, cells, reader.line_num))
            line = reader.line_num + 1
    except csv.Error as error:
        raise InputError(f"{path}, line {line}: {error}. {_SAVE_AS}") from error
    return rows
