"""A message as one line of JSON. `orjson` is quicker, but the kit and the site do without it."""

from grader.sandbox.messages import Message

try:
    from orjson import dumps, loads
except ImportError:
    import json
    from json import loads  # type: ignore[assignment]

    def dumps(message: Message) -> bytes:  # type: ignore[misc]
        return json.dumps(message).encode()


def encode(message: Message) -> bytes:
    """Return the line for a message."""
    return dumps(message) + b"\n"


def decode(line: bytes) -> Message:
    """Return the message in a line."""
    return dict(loads(line))
