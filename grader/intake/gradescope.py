"""Tells who handed in what from the metadata in a Gradescope export."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from grader.errors import InputError
from grader.intake.entries import READ_ERRORS, Entry, File
from grader.intake.upload import Upload, unprefixed
from grader.submission import Identity

METADATA = "submission_metadata.yml"
_FIELD = re.compile(rb"  :\w+:|\w")  # begins a field of a submission, or the next submission
_TIME = re.compile(r"(\d{4}-\d\d-\d\d)[ T](\d\d:\d\d:\d\d)[.\d]* ?(Z|[+-]\d\d:\d\d)?")


def recognise(entries: list[Entry]) -> tuple[list[Upload], list[Entry]]:
    """The uploads that the metadata lists, if there is any, and the other entries."""
    by_name = {entry.name: entry for entry in entries}
    metadata = by_name.pop(METADATA, None)
    if not isinstance(metadata, File):
        return [], entries
    import yaml

    # The base loaders build nothing but text, so a student id keeps its leading zeros.
    loader = yaml.CBaseLoader if yaml.__with_libyaml__ else yaml.BaseLoader
    try:
        with metadata.open() as lines:
            records = yaml.load(b"".join(_without_results(lines)), loader)
        uploads: list[Upload] = []
        for name in records:
            uploads += _uploads(name, records[name], by_name)
    except (yaml.YAMLError, AttributeError, TypeError, *READ_ERRORS) as error:
        raise InputError(f"{METADATA} is damaged. Export the submissions again.") from error
    return uploads, list(by_name.values())


def _without_results(lines: Iterable[bytes]) -> Iterator[bytes]:
    """Drop the autograder's output, which is nearly all of the file and slow to parse."""
    wanted = True
    for line in lines:
        if _FIELD.match(line):
            wanted = not line.startswith((b"  :results:", b"  :history:"))
        if wanted:
            yield line


def _uploads(name: str, record: Any, unclaimed: dict[str, Entry]) -> Iterator[Upload]:
    """One upload for each member of the group, which takes its folder out of `unclaimed`."""
    people = record.get(":submitters") or [{}]
    entries = []
    if name in unclaimed:
        entries.append(unprefixed(unclaimed.pop(name), None))
    submitted = _iso_time(record.get(":created_at", ""))
    group, notes = "", []
    if len(people) > 1:
        group, notes = name, [f"Handed in by a group of {len(people)}."]
    for person in people:
        full_name, sid, email = (_text(person, key) for key in (":name", ":sid", ":email"))
        student = Identity(full_name, "gradescope", sid, email, submitted, group=group)
        owner = f"{sid} {email}" if sid or email else f"{name} {full_name}"
        yield Upload(owner, sid or email or name, student, entries, notes)


def _text(person: Any, key: str) -> str:
    value = str(person.get(key, "")).strip()
    return "" if value in ("null", "~") else value


def _iso_time(text: str) -> str:
    found = _TIME.match(text)
    if not found:
        return ""
    day, time, offset = found.groups("")
    return f"{day}T{time}{offset.replace('Z', '+00:00')}"
