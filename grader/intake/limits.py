"""How much one submission may hold. Each limit is far above real work."""

KB = 1000
MB = 1000 * KB

PYTHON_FILE_BYTES = 500 * KB
NOTEBOOK_BYTES = 10 * MB  # with its outputs
TOKENS = 250_000  # in the program and its modules: Python's parser needs a kilobyte for each
DATA_FILE_BYTES = MB  # a larger one is left out, and the submission is still graded
UNNAMED_DATA_BYTES = 100 * KB  # likewise, where the code does not name the file
OPENED_BYTES = 10 * MB  # a larger picture, film or document is listed, and not read
SHOWN_BYTES = 100 * KB  # of a document's text
KEPT_BYTES = 5 * MB  # of Python files, and as much again of data
UNPACKED_BYTES = 50 * MB  # of pictures and documents that are read, and as much again of notebooks
FILES = 500  # of code, and as many again of the rest
IMPORTS = 500  # of the submission's own files, by one another
DOTS = 100  # in one imported name: Python's parser needs memory by the square of this
FOLDER_DEPTH = 15
ZIP_DEPTH = 3
# These two count clutter too, such as a zipped virtual environment or a video.
ZIP_BYTES = 1000 * MB
ZIP_ENTRIES = 50_000
ZIP_IN_MEMORY_BYTES = 10 * MB  # a larger one is read from a temporary copy
CLASS_TAR_BYTES = 4000 * MB  # unpacked, since a tar is read from a temporary copy
CLASS_TAR_ENTRIES = 500_000


class Refused(Exception):
    """The submission is not graded at all. The text says why."""


def enforce(amount: int, limit: int, what: str, unit: str = "") -> None:
    """Refuse the submission when an amount is past its limit. With no unit, it is in bytes."""
    if amount > limit:
        most = f"{limit:,} {unit}" if unit else in_words(limit)
        raise Refused(f"{what}: the limit is {most}.")


def in_words(size: int) -> str:
    """A number of bytes, such as "300 MB"."""
    return f"{size // MB} MB" if size >= MB else f"{size // KB} KB"
