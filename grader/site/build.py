"""Writes the site: a page, a script that keeps it for offline use, and two folders of the rest.

Each folder is named for its contents, so a browser never mixes two releases, and a new rubric
does not make it fetch Python again.
"""

import hashlib
import json
import re
import shutil
import subprocess
import tempfile
from pathlib import Path

from markdown_it import MarkdownIt
from markupsafe import Markup

from grader import kit
from grader.course.handout import student_files, students_rubric
from grader.errors import InputError
from grader.intake.limits import PYTHON_FILE_BYTES
from grader.kit import packages
from grader.kit.packages import Files
from grader.rubric import read_rubric
from grader.sandbox import limits
from grader.site import lab

HERE = Path(__file__).parent
RELEASED = re.compile(r"(lab|python)-[0-9a-f]{12}")
HEADROOM = 120 * 2**20  # for Python and the grader, beside the student's memory
NO_NODE = (
    "Building the site needs Node.js 18 or later, with npm: get it from nodejs.org. "
    "Serving the site and using it do not."
)


def write_site(out: Path, rubric: Path) -> None:
    """Write the site into a folder, in place of an earlier release."""
    earlier = [path for path in out.glob("*") if RELEASED.fullmatch(path.name)]
    for name in ("index.html", "offline.js"):
        if (out / name).exists() and not earlier:
            raise InputError(
                f"{out / name} would be overwritten. Move it, or choose another --out."
            )
    files = _site(rubric)
    for name, content in files.items():  # the page is last, so that it never lacks its parts
        (out / name).parent.mkdir(parents=True, exist_ok=True)
        (out / name).write_bytes(content)
    for folder in earlier:
        if not any(name.startswith(folder.name) for name in files):
            shutil.rmtree(folder)


def _site(rubric: Path) -> Files:
    grader = kit.grader_files(rubric) | packages.packed(packages.FOR_CHECKS + packages.FOR_PAGES)
    for name in ("__init__.py", "lab.py", "templates/feedback.html"):
        grader[f"grader/site/{name}"] = (HERE / name).read_bytes()
    built = _with_node(kit.zipped(grader))
    offline = built.pop("offline.js")
    folders, files = dict[str, str](), Files()
    for part in ("lab", "python"):
        own = {n.partition("/")[2]: text for n, text in built.items() if n.startswith(f"{part}/")}
        folders[part] = f"{part}-{_digest(own)}"
        files |= {f"{folders[part]}/{name}": content for name, content in own.items()}
    page = _page(rubric, folders)
    release = {"name": _digest({**files, "index.html": page}), "files": sorted(files)}
    offline = f"const RELEASE = {json.dumps(release)};\n".encode() + offline
    return files | {".nojekyll": b"", "offline.js": offline, "index.html": page}


def _page(rubric: Path, folders: dict[str, str]) -> bytes:
    given = student_files(read_rubric(rubric)) | {"rubric.md": students_rubric(rubric)}
    texts = {n: text.decode("utf-8-sig", "replace").replace("\r", "") for n, text in given.items()}
    markdown = MarkdownIt("js-default")  # with tables, and without raw HTML
    handout, marks = (Markup(markdown.render(texts.pop(n))) for n in ("HANDOUT.md", "rubric.md"))
    allowed = {"memory": limits.MEMORY_BYTES + HEADROOM, "file": limits.FILE_BYTES}
    starter = sorted(texts.items(), key=lambda file: not file[0].endswith(".py"))
    settings = {**folders, "starter": starter, "limits": allowed, "largest": PYTHON_FILE_BYTES}
    template = lab.environment().get_template("index.html")
    return template.render(handout=handout, rubric=marks, settings=settings).encode()


def _with_node(grader: bytes) -> Files:
    """Fetch the locked packages into a temporary folder, and return what `bundle.js` makes."""
    node, npm = shutil.which("node"), shutil.which("npm")
    if not (node and npm):
        raise InputError(NO_NODE)
    with tempfile.TemporaryDirectory() as folder:
        work = Path(folder, "site")
        shutil.copytree(HERE, work, ignore=shutil.ignore_patterns("node_modules"))
        (work / "grader.zip").write_bytes(grader)
        fetch = [npm, "ci", "--ignore-scripts", "--prefer-offline", "--no-audit", "--no-fund"]
        for command, advice in [
            (fetch, "npm could not fetch the site's packages. Are you connected?"),
            ([node, "bundle.js"], f"The scripts could not be bundled. {NO_NODE}"),
        ]:
            step = subprocess.run(
                command, cwd=work, capture_output=True, encoding="utf-8", errors="replace"
            )
            if step.returncode:
                raise InputError(f"{advice}\n{step.stderr[-800:]}")
        paths = (path for path in (work / "built").rglob("*") if path.is_file())
        return {path.relative_to(work / "built").as_posix(): path.read_bytes() for path in paths}


def _digest(files: Files) -> str:
    parts = (name.encode() + hashlib.sha256(files[name]).digest() for name in sorted(files))
    return hashlib.sha256(b"".join(parts)).hexdigest()[:12]
