"""The pure-Python packages that `check` needs, copied from those that are installed here."""

import marshal
import re
from importlib.metadata import PackageNotFoundError, distribution
from importlib.util import MAGIC_NUMBER, cache_from_source, source_hash

from grader.errors import InputError

Files = dict[str, bytes]
OLDEST = 10  # Python 3.10
FOR_CHECKS = ["pycodestyle"]
FOR_PAGES = ["jinja2", "markupsafe"]
FOR_A_TERMINAL = ["rich"]
LICENCE = re.compile(r"(?i)\.dist-info/(.*/)?(licen[cs]e|copying|notice|authors)[^/]*$")
CHECKED_BY_HASH = b"\3\0\0\0"  # unpacking a zip changes a file's time


def packed(names: list[str]) -> Files:
    """Return the packages' modules, and their licences under licences/."""
    files = {}
    for name in names:
        try:
            package = distribution(name)
        except PackageNotFoundError:
            raise InputError(f"The package {name} is missing. Install the grader again.") from None
        needs = re.search(r">= ?3\.(\d+)", package.metadata["Requires-Python"] or "")
        if needs and int(needs[1]) > OLDEST:
            raise InputError(
                f"{name} {package.version} does not run on Python 3.{OLDEST}, which students may "
                f"have. Install an older {name}, or run this command with Python 3.{OLDEST}."
            )
        if not package.files:
            raise InputError(f"{name} has no list of its files. Install the grader with pip.")
        for path in package.files:
            place = path.as_posix()
            if LICENCE.search(place):
                files[f"licences/{name}-{package.version}/{path.name}"] = path.read_binary()
            elif path.suffix == ".py" and ".." not in path.parts:
                files[place] = path.read_binary()
    return files


def bytecode(files: Files) -> Files:
    """Return what this version of Python would otherwise compile on a first run."""
    return {
        cache_from_source(name, optimization="").replace("\\", "/"): MAGIC_NUMBER
        + CHECKED_BY_HASH
        + source_hash(source)
        + marshal.dumps(compile(source, name, "exec", dont_inherit=True, optimize=0))
        for name, source in files.items()
        if name.endswith(".py")
    }
