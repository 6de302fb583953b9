"""The files of a report."""

import zipfile
from collections.abc import Iterator, Mapping
from pathlib import Path

from grader.intake.file_names import portable, unused
from grader.reports import pages
from grader.reports.pair import pair_page
from grader.reports.spreadsheet import grades_csv
from grader.reports.staging import require_free, staged
from grader.results import ClassResults, write_json

_ALWAYS = ("index.html", "grades.csv", "results.json", "feedback.zip")


def require_room(out: Path, ids: list[str], extra: list[str]) -> None:
    """Refuse, before any grading, a folder that the report could not be written in."""
    require_free(out, {*_ALWAYS, *extra, *(f"students/{name}" for name in _page_names(ids))})


def write_report(
    results: ClassResults,
    out: Path,
    extra: dict[str, bytes],
    feedback_paths: Mapping[str, list[str]] | None = None,
    overrides_file: str = "",
) -> None:
    """Write the pages, grades.csv, results.json and feedback.zip, and any `extra` files.

    `feedback_paths` gives, by id, a page's places in the zip where the download's will not do.
    A provisional page is left out of the zip, and so is an absent student's, which has no
    upload to go with. The class page names `overrides_file` as the place for decisions.
    """
    with staged(out) as staging:
        _write_students(results, staging, feedback_paths or {})
        for name, content in [*_class_files(results, overrides_file), *extra.items()]:
            _write(staging / name, content)
        with open(staging / "results.json", "w", encoding="utf-8") as file:
            write_json(results, file)


def _write(path: Path, content: bytes) -> None:
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(content)


def _page_names(ids: list[str]) -> list[str]:
    names, taken = [], set[str]()
    for id in ids:
        name = unused(portable(id), ".html", taken)
        taken.add(name.casefold())
        names.append(name)
    return names


def _write_students(results: ClassResults, staging: Path, paths: Mapping[str, list[str]]) -> None:
    names = _page_names([result.id for result in results.submissions])
    with zipfile.ZipFile(
        staging / "feedback.zip", "w", zipfile.ZIP_DEFLATED, compresslevel=1
    ) as feedback:
        for result, name in zip(results.submissions, names, strict=True):
            result.page = f"students/{name}"
            page = pages.student_page(result)
            _write(staging / result.page, page)
            if result.needs_review or result.student.absent:
                continue
            for path in paths.get(result.id, [result.student.feedback_path]):
                feedback.writestr(path or name, page)


def _class_files(results: ClassResults, overrides_file: str) -> Iterator[tuple[str, bytes]]:
    yield "index.html", pages.class_page(results, overrides_file)
    yield "grades.csv", grades_csv(results.submissions)
    by_id = {result.id: result for result in (*results.submissions, *results.earlier)}
    for number, pair in enumerate(results.similar or (), 1):
        yield f"similar/{number}.html", pair_page(pair, [by_id[each] for each in pair.ids])
