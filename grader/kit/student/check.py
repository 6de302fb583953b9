"""Shows the marks for your program. Run `python check.py`, or `python check.py --help`."""

import sys

# A file of yours with a name such as random.py must not be taken for Python's own.
if __name__ == "__main__" and not (sys.flags.isolated or getattr(sys.flags, "safe_path", 0)):
    del sys.path[0]

import subprocess  # noqa: E402
from pathlib import Path  # noqa: E402

HERE = Path(__file__).resolve().parent
GRADER = HERE / ".grader"
ENV = GRADER / "env"
PYTHON = ENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
START = (
    "import sys; sys.path.append(sys.argv.pop(1)); from grader.cli import main; sys.exit(main())"
)
OLDEST = (3, 10)


def give_up(message: str) -> None:
    """Stop with the status that means "could not grade"."""
    print(message, file=sys.stderr)
    sys.exit(2)


def set_up() -> None:
    """Fetch what the grader needs into an environment of its own, once."""
    needs, done = GRADER / "requirements.txt", ENV / "installed.txt"
    if not (needs.exists() and (GRADER / "grader" / "cli.py").exists()):
        give_up(
            "The hidden folder .grader is missing. Unpack the whole zip, and work in that folder."
        )
    wanted = f"{ENV}\n{needs.read_text()}".encode()
    if PYTHON.exists() and done.exists() and done.read_bytes() == wanted:
        return
    print("Setting up the checker. This happens once, and takes about a minute.", flush=True)
    for command, advice in [
        (
            [sys.executable, "-I", "-m", "venv", "--clear", str(ENV)],
            "On Debian or Ubuntu, install python3-venv.",
        ),
        (
            [str(PYTHON), "-I", "-m", "pip", "install", "-qr", str(needs)],
            "Are you connected to the internet?",
        ),
    ]:
        step = subprocess.run(command, capture_output=True, text=True, errors="replace")
        if step.returncode:
            give_up(
                f"{(step.stdout + step.stderr)[-800:]}\nThe set-up failed. {advice} Then try again."
            )
    done.write_bytes(wanted)


def main() -> int:
    """Grade the folder that this file is in."""
    if sys.version_info < OLDEST:
        give_up("The checker needs Python 3.10 or later. Get it from python.org.")
    set_up()
    rubric = ["--rubric", str(HERE / "rubric.md")] if (HERE / "rubric.md").exists() else []
    start = [str(PYTHON), "-I", "-c", START, str(GRADER)]
    flags = [word for word in sys.argv[1:] if Path(word).name != "blackjack.py"]
    if "--help" in flags or "-h" in flags:
        print("Type `python check.py` and any of the options below. It supplies PATH.", flush=True)
    return subprocess.call([*start, "check", str(HERE), *rubric, *flags])


if __name__ == "__main__":
    try:
        sys.exit(main())
    except KeyboardInterrupt:
        sys.exit(130)
    except OSError as error:
        give_up(f"The checker could not start: {error}")
