"""Results are kept between runs, and never when they might be wrong."""

import os
import pickle
import zlib
from dataclasses import replace

import pytest
from helpers import ROOT, RUBRIC, SOLUTION, cli, grade, submission, write

from grader.grading import cache as store
from grader.grading import workers
from grader.grading.cache import Cache
from grader.marking import unmarked
from grader.run import LOST_TWICE, grade_class

WORK = submission(SOLUTION)


@pytest.fixture(scope="module")
def result():
    return grade(SOLUTION)


@pytest.fixture
def kept(tmp_path, result):
    (kept := Cache(tmp_path, RUBRIC)).put(WORK, result)
    return kept


def test_a_kept_result_starts_no_worker(kept, result, monkeypatch):
    monkeypatch.setattr(workers.Workers, "_start", lambda *_: pytest.fail("it began to grade"))
    assert grade_class([WORK], RUBRIC, store=kept) == [result]


def test_any_other_file_or_rubric_is_graded_afresh(kept, tmp_path):
    assert kept.get(replace(WORK, files=WORK.files | {"cards.txt": b"A"})) is None
    assert Cache(tmp_path, replace(RUBRIC, deductions={})).get(WORK) is None
    assert Cache(tmp_path, RUBRIC).get(WORK)


def test_other_code_or_another_package_is_graded_afresh(tmp_path, result, monkeypatch):
    monkeypatch.setattr(store.paths, "PACKAGE", write(tmp_path / "grader", {"a/b.py": ""}))
    monkeypatch.syspath_prepend(tmp_path / "site-packages")
    for change in ({"grader/a/b.py": "x = 1"}, {"site-packages/x-2.dist-info/METADATA": ""}):
        Cache(tmp_path, RUBRIC).put(WORK, result)
        assert Cache(tmp_path, RUBRIC).get(WORK)
        assert Cache(write(tmp_path, change), RUBRIC).get(WORK) is None


def test_a_time_out_or_a_lost_worker_is_never_kept(tmp_path):
    endless = grade((ROOT / "examples/endless-loop.py").read_text(encoding="utf-8"))
    for result in (endless, unmarked(WORK, RUBRIC, LOST_TWICE, review=True)):
        (kept := Cache(tmp_path, RUBRIC)).put(WORK, result)
        assert kept.get(WORK) is None


def test_a_damaged_result_is_not_used_and_runs_nothing(kept, result, tmp_path):
    class Call:
        def __reduce__(self):
            return os.mkdir, (str(tmp_path / "made"),)

    (file,) = kept.folder.iterdir()
    whole = file.read_bytes()
    flipped = whole[:500] + bytes([whole[500] ^ 1]) + whole[501:]
    others = [zlib.compress(pickle.dumps(each)) for each in (Call(), ("another key", result))]
    for data in (b"", whole[:-1], flipped, *others):
        file.write_bytes(data)
        assert kept.get(WORK) is None
    assert not (tmp_path / "made").exists()


def test_a_second_run_gives_the_same_report_and_keeps_only_todays_results(tmp_path):
    work, out = write(tmp_path / "class", {"a.py": SOLUTION, "b.py": ""}), tmp_path / "out"
    write(out, {".store": "a file in its place"})

    def run():
        assert cli("grade", work, "--out", out).returncode == 0
        files = {path.name: path.stat().st_mtime_ns for path in (out / ".store").iterdir()}
        return (out / "results.json").read_bytes(), files

    first = run()
    assert run() == first
    write(work, {"b.py": SOLUTION})
    files = run()[1]
    assert (len(files), len(files.items() & first[1].items())) == (2, 1)


def test_a_result_with_a_guessed_repair_is_kept_too(tmp_path):
    source = SOLUTION.replace("class deck:", "class deck")
    work, result = submission(source), grade(source)
    cache = Cache(tmp_path, RUBRIC)
    cache.put(work, result)
    assert result.reading and cache.get(work) == result
