"""The name map: who plays each of the lab's roles, and where the student's names differ."""

import ast
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from grader.lab.house import COURSE, House
from grader.lab.interface import CLASSES
from grader.sandbox.adapters import Give, LabCalls
from grader.source.model import Source
from grader.source.names.candidates import Candidate, Candidates, Standing
from grader.source.names.roles import NOBODY, Definitions, Part
from grader.source.names.signs import SIGNS
from grader.source.nodes import span
from grader.verdicts import Finding


class Difference(NamedTuple):
    """One way in which a class or a method is not as the lab has it."""

    role: str
    finding: Finding


@dataclass(frozen=True)
class NameMap:
    """Who plays which role. A role is the lab's name for it, such as "hand" or "hand.add"."""

    parts: dict[str, Part]  # stubs too
    calls: LabCalls
    differences: tuple[Difference, ...]
    classes: dict[str, list[str]]  # for each class's role, the names that might play it
    candidates: dict[str, list[Candidate]]  # for each method's role, given the earlier picks
    picks: Mapping[str, str]  # see `read_names`
    unsure: frozenset[str]

    def has(self, role: str) -> bool:
        """Tell whether anything plays a role, if only a stub."""
        return role in self.parts

    def is_written(self, role: str) -> bool:
        """Tell whether more than a stub plays a role."""
        return role in self.parts and self.parts[role].is_written

    def role_at(self, file: str, line: int) -> str:
        """Return the role of the method that a line is in, or ""."""
        for role, part in self.parts.items():
            is_a_method = isinstance(part.node, ast.FunctionDef)
            if is_a_method and part.source.name == file and line in span(part.node):
                return role
        return ""

    @property
    def takes_an_owner(self) -> bool:
        """Whether a hand can be told whose it is, when it is made or when it is shown."""
        new, show = map(self.calls.adapters.get, ("hand.__init__", "hand.showHand"))
        return new is None or new.gives(Give.OWNER) or bool(show and show.gives(Give.OWNER))


def read_names(
    sources: Sequence[Source],
    house: House = COURSE,
    picks: Mapping[str, str] | None = None,
    unsure: Collection[str] = (),
) -> NameMap:
    """Return the name map of some files.

    `picks` has, for some roles, the name of a class, the key of a candidate, or NOBODY. The others
    go to whoever the text suggests. `unsure` has the roles that calling could not settle.
    """
    picks = dict(picks or {})
    definitions = Definitions(sources)
    classes, options = definitions.find_classes(picks)
    parts: dict[str, Part] = {}
    calls = LabCalls()
    told: list[tuple[str, str]] = []
    candidates: dict[str, list[Candidate]] = {}
    for class_role in CLASSES:
        if class_role not in classes:
            continue
        cls = parts[class_role] = classes[class_role]
        calls.names[class_role] = cls.name
        if cls.name.lower() != class_role:
            wanted = house.name(class_role)
            told.append(
                (class_role, f"You wrote the class `{cls.name}`; the lab calls it `{wanted}`.")
            )
        finder = Candidates(definitions, classes, class_role, house)
        chosen: dict[str, Candidate] = {}
        for method in ["__init__", *SIGNS[class_role]]:
            role = f"{class_role}.{method}"
            candidates[role] = finder.for_method(method, chosen)
            player = _pick(candidates[role], picks.get(role))
            calls.names[role] = (player and player.method) or house.name(method)
            part = player.part if player else finder.stub(method)
            if part:
                parts[role] = part
            if player:
                chosen[method] = player
                if player.adapter:
                    calls.adapters[role] = player.adapter
                if role not in unsure or player.standing is Standing.NAMED:
                    told += [(role, words) for words in player.differences]
    differences = tuple(_difference(role, parts[role], words) for role, words in told)
    return NameMap(parts, calls, differences, options, candidates, picks, frozenset(unsure))


def _pick(candidates: list[Candidate], key: str | None) -> Candidate | None:
    """Return the candidate with a key. A repair may have made that one, or nobody, out of date."""
    for candidate in candidates:
        if candidate.key == key:
            return candidate
    least = Standing.NAMED if key == NOBODY else Standing.LIKELY
    return next((each for each in candidates if each.standing <= least), None)


def _difference(role: str, part: Part, words: str) -> Difference:
    return Difference(role, Finding(part.source.name, part.node.lineno, words))
