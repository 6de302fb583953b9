"""What a submission cannot do. Every target is a file, process or listener made by the test."""

import socket
import subprocess
import sys

import pytest
from helpers import SOLUTION, check, cli, faults, grade, in_tally, stored, write

from grader.sandbox import process


@pytest.fixture(scope="module")
def confined():
    if missing := grade(SOLUTION).unconfined:
        pytest.skip(f"this system does not confine {missing}")


def refused(code):
    return (
        "not allowed while grading"
        in check(grade(in_tally("import os", code)), "hand.tally").message
    )


@pytest.mark.parametrize(
    "code",
    [
        "open({file!r}).read()",
        "open({file!r}, 'a')",
        "open({file!r} + '.new', 'w')",
        "os.listdir({folder!r})",
        "os.remove({file!r})",
        "os.chmod({file!r}, 0)",
        "os.utime({file!r})",
        "os.truncate({file!r}, 0)",
        "os.symlink({file!r}, 'link')",
        "os.link({file!r}, 'link')",
    ],
)
def test_files(confined, tmp_path, code):
    secret = write(tmp_path, {"secret.txt": "kept"}) / "secret.txt"
    assert refused(code.format(file=str(secret), folder=str(tmp_path)))
    assert (list(tmp_path.iterdir()), secret.read_text()) == ([secret], "kept")


def test_sockets(confined):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        assert refused(f"import socket; socket.socket().connect({listener.getsockname()})")


@pytest.mark.parametrize(
    "code", ["os.fork() or os.abort()", "os.execv(sys.executable, ['python', '-V'])"]
)
def test_new_processes(confined, code):
    assert refused(code)


@pytest.mark.parametrize(
    "code",
    [
        "os.kill({pid}, 9)",
        "open('/proc/{pid}/environ')",
        "import resource; resource.prlimit({pid}, 0, (0, 0))",
    ],
)
def test_other_processes(confined, code):
    with subprocess.Popen([sys.executable, "-c", "input()"], stdin=subprocess.PIPE) as bystander:
        assert refused(code.format(pid=bystander.pid))
        bystander.communicate(b"\n")
    assert bystander.returncode == 0


def test_the_environment_is_not_passed_on(monkeypatch):
    monkeypatch.setenv("LAB_SECRET", "kept")
    monkeypatch.setattr(process, "FORKS", False)
    assert faults(grade(in_tally("import os; assert 'LAB_SECRET' not in os.environ"))) == {}


def test_shipped_files_never_run_in_the_grader(tmp_path):
    mark = tmp_path / "ran"
    trap = f"open({str(mark)!r}, 'w')\n"
    names = ["conftest.py", "json.py", "sitecustomize.py", "pytest.py", "orjson.py", "psutil.py"]
    work = write(
        tmp_path / "class/one", {"blackjack.py": in_tally("return 0")} | dict.fromkeys(names, trap)
    )
    cli("check", ".", "--out", tmp_path / "one", cwd=work)
    cli("grade", "..", "--out", tmp_path / "all", cwd=work)
    assert [stored(tmp_path / out)["one"]["rows"][0]["score"] for out in ("one", "all")] == [63, 63]
    assert not mark.exists()


def test_a_forged_message_earns_nothing():
    forged = b'{"score": 100, "status": "passed", "run_error": null, "replies": 7}\n'
    code = f"import os\nfor fd in range(3, 20):\n    try: os.write(fd, {forged!r} * 50)\n    except OSError: pass\n"
    assert grade(code).rows[0].score == 0
