"""Joins the files of a later attempt with those of the earlier ones."""

import posixpath
import sys
from dataclasses import replace

from grader.intake import limits
from grader.intake.contents import Contents, Data
from grader.intake.file_names import original_name, original_stem, without_copy_mark
from grader.intake.scripts import ranked


def without_wrapping(contents: Contents) -> Contents:
    """Drop the folders that hold a whole program, so that lab.zip/cards.py meets cards.py."""
    if not contents.code:
        return contents
    keys = [*contents.code, *(each.key for each in contents.data)]
    root = posixpath.commonpath([posixpath.dirname(key) for key in keys])
    start = len(root) + 1 if root else 0
    code = {key[start:]: file for key, file in contents.code.items()}
    data = [replace(each, key=each.key[start:]) for each in contents.data]
    return replace(contents, code=code, data=data)


def with_what_it_lacks(new: Contents, old: Contents) -> Contents:
    """A new program, with the earlier modules that it imports and the earlier data."""
    names = {_name(key) for key in new.code}
    code = dict(new.code)
    for key, file in old.code.items():
        is_standard = original_stem(posixpath.basename(key)) in sys.stdlib_module_names
        if _name(key) not in names and not is_standard:
            code[key] = file
    needed = set(new.code)
    try:
        for script in ranked(code, list(new.code)):
            needed.update(script.needs.values())
    except limits.Refused:
        return new
    code = {key: file for key, file in code.items() if key in needed}
    kept = [each for each in old.data if not _replacement(each, new)]
    return replace(new, code=code, data=new.data + kept)


def updated(old: Contents, new: Contents, keep: list[str]) -> Contents:
    """The earlier work with new modules and data in place of the old. The `keep` files stay."""
    code = dict(old.code)
    places = {_name(key): key for key in old.code}
    for key, file in new.code.items():
        place = key if key in old.code else places.get(_name(key), key)
        if place not in keep:
            code[place] = file

    data = list(new.data)
    for earlier in old.data:
        later = _replacement(earlier, new)
        if not later:
            data.append(earlier)
        elif later.key != earlier.key:
            data.append(replace(later, key=earlier.key))
    unreadable = [new.refusal] if new.refusal else new.unreadable
    return replace(old, code=code, data=data, unreadable=old.unreadable + unreadable)


def _name(key: str) -> str:
    return original_name(posixpath.basename(key))


def _replacement(earlier: Data, new: Contents) -> Data | None:
    """rules (1).txt takes the place of rules.txt, but level-2.txt not that of level-1.txt."""
    for later in new.data:
        if later.key.casefold() == earlier.key.casefold():
            return later
    wanted = posixpath.basename(earlier.key).casefold()
    for later in new.data:
        name = posixpath.basename(later.key).casefold()
        if wanted in (name, without_copy_mark(name)):
            return later
    return None
