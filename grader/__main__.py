"""`python -m grader`."""

import os
import sys

if __name__ == "__main__":
    # `-m` puts the current folder first, where a student's json.py would be taken for Python's.
    if sys.path[0] == os.getcwd():
        home = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))
        sys.path[:] = sys.path[1:] + [home] * (home not in sys.path[1:])

    try:
        from grader.cli import main

        sys.exit(main())
    except KeyboardInterrupt:  # before `main` could catch it
        sys.exit(130)
