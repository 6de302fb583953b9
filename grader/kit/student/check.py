"""Shows the marks for your program. Run `python check.py`, or `python check.py --help`."""

import os
import sys

HERE = os.path.dirname(os.path.realpath(__file__))
GRADER = os.path.join(HERE, ".grader")
OLDEST = (3, 10)


def give_up(message: str) -> None:
    """Stop with the status that means "could not grade"."""
    print(message, file=sys.stderr)
    sys.exit(2)


def names_the_work(word: str, before: str) -> bool:
    """Tell a file to check from an option, and from an option's value."""
    return not word.startswith("-") and (not before or word.lower().endswith((".py", ".ipynb")))


def use_the_hidden_grader() -> None:
    """Let Python find the grader that came with this file."""
    if sys.version_info < OLDEST:
        give_up("The checker needs Python 3.10 or later. Get it from python.org.")
    packages = os.path.join(GRADER, "packages")
    if not (os.path.isdir(packages) and os.path.isdir(os.path.join(GRADER, "grader"))):
        give_up(
            "The hidden folder .grader is missing. Unpack the whole zip, and work in that folder."
        )
    # A file of yours with a name such as random.py must not be taken for Python's own.
    yours = (HERE, os.path.realpath(os.curdir))
    sys.path[:] = [GRADER, packages, *(p for p in sys.path if os.path.realpath(p) not in yours)]


def main() -> int:
    """Grade the file that is named, or else the folder that this file is in."""
    use_the_hidden_grader()
    import grader.cli

    words = sys.argv[1:]
    named = [w for n, w in enumerate(words) if names_the_work(w, words[n - 1] if n else "")]
    work = named[0] if named else HERE
    if named:
        words.remove(work)
    if not os.path.exists(work) and os.path.exists(os.path.join(HERE, work)):
        work = os.path.join(HERE, work)
    if "--help" in words or "-h" in words:
        print("Type `python check.py` and any of the options below. PATH may be left out.")
    rubric = os.path.join(HERE, "rubric.md")
    options = ["--own-work"]
    if os.path.exists(rubric):
        options += ["--rubric", rubric]
    return grader.cli.main(["check", work, *options, *words])


if __name__ == "__main__":
    try:
        status = main()
    except KeyboardInterrupt:
        status = 130
    if status:  # an editor's shell remarks on any exit
        sys.exit(status)
