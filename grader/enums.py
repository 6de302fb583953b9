"""Python 3.11's `StrEnum`, for Python 3.10."""

from enum import Enum


class TextEnum(str, Enum):
    """An enum that is its own value in JSON, in a template and in an f-string."""

    def __str__(self) -> str:
        return str(self.value)
