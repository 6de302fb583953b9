"""Run in Pyodide by bundle.js. Adds to the two zips the bytecode of what the site imports."""

import json
import py_compile
import sys
import zipfile
from importlib import import_module
from importlib.util import cache_from_source
from pathlib import Path

STUDENTS_IMPORT = ["dataclasses", "enum", "fractions", "random", "string", "typing"]
RUN_IMPORTS = ["getpass", "pkgutil", "runpy", "subprocess", "traceback"]


def add_bytecode(archive: str, root: str, beside: bool) -> None:
    """Compile the modules from under `root`. One that stays zipped has it `beside` its source."""
    paths = {getattr(module, "__file__", None) or "" for module in [*sys.modules.values()]}
    used = {path.removeprefix(root) for path in paths if path.startswith(root)}
    with zipfile.ZipFile(archive, "a") as packed:
        for name in sorted(used & {*packed.namelist()}):
            Path("/tmp/source.py").write_bytes(packed.read(name))
            mode = py_compile.PycInvalidationMode.UNCHECKED_HASH
            py_compile.compile("/tmp/source.py", "/tmp/code", root + name, True, -1, mode)
            entry = zipfile.ZipInfo(name + "c" if beside else cache_from_source(name))
            packed.writestr(entry, Path("/tmp/code").read_bytes(), zipfile.ZIP_DEFLATED)


if __name__ == "__main__":
    zipfile.ZipFile("/tmp/grader.zip").extractall("/lab")
    sys.path.insert(0, "/lab")
    lab = import_module("grader.site.lab")
    Path("/work").mkdir()
    Path("/work/blackjack.py").write_text("print(input() + 1)", encoding="utf-8")
    for action in ("check", "search"):
        lab.answer(json.dumps({"do": action, "folder": "/work"}))
    for each in STUDENTS_IMPORT + RUN_IMPORTS:
        import_module(each)
    add_bytecode("/tmp/grader.zip", "/lab/", beside=False)
    stdlib = next(path for path in sys.path if path.endswith(".zip"))
    add_bytecode("/tmp/stdlib.zip", f"{stdlib}/", beside=True)
