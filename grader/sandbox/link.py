"""What the parent needs of a running sandbox, wherever that runs."""

from collections.abc import Callable
from typing import Protocol

from grader.sandbox.messages import Message

# Given what a sandbox asks in the middle of a request, returns the response, or None to leave it.
Respond = Callable[[Message], Message | None]


class Lost(Exception):
    """The sandbox gave no reply. The argument is the kind of run error."""


class Link(Protocol):
    """One sandbox, from its start to its end."""

    unconfined: list[str]

    @property
    def spent(self) -> float:
        """The seconds that it has used."""

    def crowded(self) -> bool:
        """Tell, between two runs, whether what earlier ones left could starve the next."""

    def converse(self, request: Message, respond: Respond) -> Message:
        """Return the reply to a request, or the question that got no response."""

    def end(self) -> None:
        """Leave nothing of it behind."""
