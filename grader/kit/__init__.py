"""Packs the grader for others to run: the students' kit, and an autograder for Gradescope."""

import re
import zipfile
from importlib.metadata import version
from pathlib import Path

from grader import course
from grader.errors import InputError
from grader.instructor.handout import student_files
from grader.instructor.rubric import read_rubric

HERE = Path(__file__).parent
Files = dict[str, bytes]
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


def write_handout(out: Path, rubric: Path, min_score: float) -> Path:
    """Write the kit into a folder, and return the path of the zip that holds the same."""
    files = student_files(read_rubric(rubric))
    files |= {to: (HERE / "student" / name).read_bytes() for name, to in STUDENT_FILES.items()}
    files |= {f".grader/{name}": content for name, content in _grader(rubric).items()}
    files["rubric.md"] = rubric.read_bytes()
    workflow = STUDENT_FILES["score.yml"]
    files[workflow] = re.sub(rb"--min-score \d+", b"--min-score %g" % min_score, files[workflow])
    earlier_kit = (out / ".grader").is_dir()
    for name, content in files.items():
        precious = not earlier_kit or name in ("blackjack.py", "REFLECTION.md")
        if precious and (out / name).exists() and (out / name).read_bytes() != content:
            raise InputError(
                f"{out / name} would be overwritten. Move it, or choose another --out."
            )
    for name, content in files.items():
        (out / name).parent.mkdir(parents=True, exist_ok=True)
        (out / name).write_bytes(content)
    archive = Path(f"{out.resolve()}.zip")
    _zip(archive, files)
    return archive


def write_gradescope(out: Path, rubric: Path) -> None:
    """Write the zip that Gradescope's autograder page takes."""
    scripts = {path.name: path.read_bytes() for path in (HERE / "gradescope").iterdir()}
    scripts = {name: text.replace(b"\r\n", b"\n") for name, text in scripts.items()}
    _zip(out, _grader(rubric) | scripts | {"rubric.md": rubric.read_bytes()})


def _grader(rubric: Path) -> Files:
    """Return the grader as an installed copy has it, with this rubric as its own."""
    read_rubric(rubric)
    files = {
        path.relative_to(course.PACKAGE.parent).as_posix(): path.read_bytes()
        for path in sorted(course.PACKAGE.rglob("*"))
        if path.is_file() and "__pycache__" not in path.parts
    }
    for name in STARTER_FILES:
        files[f"grader/course_files/starter/{name}"] = (course.STARTER / name).read_bytes()
    files["grader/course_files/rubric.md"] = rubric.read_bytes()
    # Layout marks come from pycodestyle, so everyone gets the instructor's version of it.
    pinned = f"pycodestyle=={version('pycodestyle')}".encode()
    files["requirements.txt"] = re.sub(
        rb"pycodestyle\S*", pinned, files["grader/kit/requirements.txt"]
    )
    return files


def _zip(path: Path, files: Files) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with zipfile.ZipFile(path, "w") as archive:
        for name, content in files.items():
            entry = zipfile.ZipInfo(name)
            entry.create_system = 3  # Unix, so that the permissions count
            entry.external_attr = (0o100755 if content.startswith(b"#!") else 0o100644) << 16
            archive.writestr(entry, content, zipfile.ZIP_DEFLATED)
