"""Packs the grader for others to run: the students' kit, and an autograder for Gradescope."""

import io
import re
import zipfile
from importlib.metadata import version
from pathlib import Path

from grader.course.handout import student_files, students_rubric
from grader.errors import InputError
from grader.kit import packages
from grader.kit.packages import Files
from grader.lab import paths
from grader.lab.starter import every_starter, without_new_methods
from grader.rubric import read_rubric

HERE = Path(__file__).parent
# Where each template goes in the kit. They are renamed so that no tool acts on them here.
STUDENT_FILES = {
    "check.py": "check.py",
    "editor_tests.py": "test_blackjack.py",
    "README.md": "README.md",
    "gitignore": ".gitignore",
    "pytest.ini": "pytest.ini",
    "score.yml": ".github/workflows/score.yml",
}
STARTER_FILES = ["blackjack.py", "HANDOUT.md", "REFLECTION.md"]
# What only the instructor runs.
NOT_PACKED = re.compile(r"__pycache__|^grader/(site|kit|desk)/")


def write_handout(out: Path, rubric: Path, min_score: float) -> Path:
    """Write the kit into a folder, and return the path of the zip that holds the same."""
    needed = packages.packed(packages.FOR_CHECKS + packages.FOR_PAGES + packages.FOR_A_TERMINAL)
    hidden = grader_files(rubric) | {f"packages/{name}": text for name, text in needed.items()}
    files = student_files(read_rubric(rubric))
    files |= {to: (HERE / "student" / name).read_bytes() for name, to in STUDENT_FILES.items()}
    files |= {
        f".grader/{name}": text for name, text in (hidden | packages.bytecode(hidden)).items()
    }
    files["rubric.md"] = students_rubric(rubric)
    workflow = STUDENT_FILES["score.yml"]
    files[workflow] = re.sub(rb"--min-score \d+", b"--min-score %g" % min_score, files[workflow])
    earlier_kit = (out / ".grader").is_dir()
    for name, content in files.items():
        precious = not earlier_kit or name in ("blackjack.py", "REFLECTION.md")
        old = (out / name).read_bytes() if precious and (out / name).exists() else content
        if old != content and not _is_a_starter(old):
            raise InputError(
                f"{out / name} would be overwritten. Move it, or choose another --out."
            )
    for name, content in files.items():
        (out / name).parent.mkdir(parents=True, exist_ok=True)
        (out / name).write_bytes(content)
    archive = Path(f"{out.resolve()}.zip")
    archive.write_bytes(zipped(files))
    return archive


def write_gradescope(out: Path, rubric: Path) -> None:
    """Write the zip that Gradescope's autograder page takes."""
    scripts = {path.name: path.read_bytes() for path in (HERE / "gradescope").iterdir()}
    scripts = {name: text.replace(b"\r\n", b"\n") for name, text in scripts.items()}
    # Layout marks come from pycodestyle, so everyone gets the instructor's version of it.
    pinned = f"pycodestyle=={version('pycodestyle')}".encode()
    needs = re.sub(rb"pycodestyle\S*", pinned, (HERE / "requirements.txt").read_bytes())
    own = {"rubric.md": rubric.read_bytes(), "requirements.txt": needs}
    out.parent.mkdir(parents=True, exist_ok=True)
    out.write_bytes(zipped(grader_files(rubric) | scripts | own | _course_checks(rubric)))


def grader_files(rubric: Path) -> Files:
    """Return the grader as an installed copy has it, with this rubric as its own."""
    course_checks = _course_checks(rubric)
    package = {p.relative_to(paths.PACKAGE.parent).as_posix(): p for p in paths.PACKAGE.rglob("*")}
    files = {
        name: path.read_bytes()
        for name, path in sorted(package.items())
        if not NOT_PACKED.search(name) and path.is_file()
    }
    for name in STARTER_FILES:
        files[f"grader/course_files/starter/{name}"] = (paths.STARTER / name).read_bytes()
    files["grader/course_files/rubric.md"] = students_rubric(rubric)
    for name, content in course_checks.items():
        files[f"grader/course_files/{name}"] = content
    return files


def _course_checks(rubric: Path) -> Files:
    """Return the course's file of checks by its name, if the rubric uses one."""
    file = read_rubric(rubric).course_file
    return {paths.COURSE_CHECKS.name: file.text.encode()} if file else {}


def _is_a_starter(content: bytes) -> bool:
    return without_new_methods(content.decode(errors="replace")) in every_starter()


def zipped(files: Files) -> bytes:
    """Return a zip that depends on the files alone."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in files.items():
            entry = zipfile.ZipInfo(name)
            entry.create_system = 3  # Unix, so that the permissions count
            entry.external_attr = (0o100755 if content.startswith(b"#!") else 0o100644) << 16
            archive.writestr(entry, content, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()
