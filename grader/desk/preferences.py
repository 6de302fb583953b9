"""How a marker left the desk, kept with the report so that it lasts across a restart."""

import json
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from grader.errors import InputError

FILE = ".desk.json"


@dataclass(frozen=True)
class Share:
    """The part of the class that one marker takes."""

    section: str = ""  # empty for all
    number: int = 1
    out_of: int = 1

    @property
    def is_everyone(self) -> bool:
        """Whether it leaves nobody out."""
        return not self.section and self.out_of == 1


class Preferences:
    """Names are hidden for the whole class. Each marker has a share of their own."""

    def __init__(self, out: Path, marker: str) -> None:
        self._path, self._marker = out / FILE, marker
        stored = self._read()
        self.names_hidden: bool = stored["hide_names"]
        self.share = Share(**stored["shares"].get(marker, {}))

    def hide_names(self, hidden: bool) -> None:
        """Hide the names, or show them."""
        self._write(self._read() | {"hide_names": hidden})
        self.names_hidden = hidden

    def take(self, share: Share) -> None:
        """Show only a share of the class from now on."""
        stored = self._read()
        stored["shares"][self._marker] = asdict(share)
        self._write(stored)
        self.share = share

    def _read(self) -> dict[str, Any]:
        stored: dict[str, Any] = {"hide_names": False, "shares": {}}
        try:
            if self._path.exists():
                stored.update(json.loads(self._path.read_bytes()))
        except (OSError, ValueError, TypeError) as error:
            raise InputError(
                f"Cannot read {self._path}. Delete it: it holds only Hide names and the shares."
            ) from error
        return stored

    def _write(self, stored: dict[str, Any]) -> None:
        self._path.parent.mkdir(parents=True, exist_ok=True)
        self._path.write_text(json.dumps(stored, indent=2), encoding="ascii")
