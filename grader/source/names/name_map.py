"""The name map: who plays each of the lab's roles, and where the student's names differ."""

import ast
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from grader.lab.house import COURSE, House
from grader.lab.interface import CLASSES
from grader.sandbox.adapters import Adapter, Argument, Give, LabCalls, Use
from grader.source.model import Source
from grader.source.names.own_arguments import literal
from grader.source.names.parameters import HIDES, OWNER, Signature
from grader.source.names.roles import Definitions, Part
from grader.source.names.signs import SIGNS
from grader.source.nodes import last_name, span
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


def read_names(sources: Sequence[Source], house: House = COURSE) -> NameMap:
    """Return the name map of some files."""
    mapper = _Mapper(sources, house)
    classes = mapper.definitions.find_classes()
    for role in CLASSES:
        if role in classes:
            mapper.map_class(role, classes[role])
    return NameMap(mapper.parts, LabCalls(mapper.names, mapper.adapters), tuple(mapper.differences))


class _Mapper:
    """A name map while it is being filled in."""

    def __init__(self, sources: Sequence[Source], house: House) -> None:
        self.sources, self.house = sources, house
        self.definitions = Definitions(sources)
        self.parts: dict[str, Part] = {}
        self.names: dict[str, str] = {}
        self.adapters: dict[str, Adapter] = {}
        self.differences: list[Difference] = []

    def map_class(self, role: str, cls: Part) -> None:
        self.parts[role], self.names[role] = cls, cls.name
        if cls.name.lower() != role:
            wanted = self.house.name(role)
            self._differs(role, f"You wrote the class `{cls.name}`; the lab calls it `{wanted}`.")
        members = self.definitions.members(cls)
        found = self.definitions.find_methods(role, cls)
        if "__init__" in members:
            found["__init__"] = members["__init__"]
        for method in ["__init__", *SIGNS[role]]:
            self._map_method(role, method, found.get(method), members)
        spare = [part for part in members.values() if part not in found.values()]
        if role == "deck":
            self._deck_that_is_filled_later(cls, found, spare)
        elif role == "hand":
            self._total_that_add_keeps(found, spare)
            self._switch_that_hides_a_card(found)

    def _map_method(
        self, class_role: str, method: str, part: Part | None, members: dict[str, Part]
    ) -> None:
        role, wanted = f"{class_role}.{method}", self.house.name(method)
        self.names[role] = wanted
        if part:
            self.parts[role] = part
            if members.get(wanted) is not part:  # as it is after `tally = total`
                self.names[role] = part.name
                if part.name != wanted:
                    self._differs(role, f"You wrote `{part.name}`; the lab calls it `{wanted}`.")
            self._map_parameters(role)
            return
        outside = None
        if method != "__init__" and self.parts[class_role].is_written:
            outside = self.definitions.find_function(class_role, method)
        if outside:
            self._function_outside_the_class(role, outside)
        elif wanted in members:
            self.parts[role] = members[wanted]

    def _map_parameters(self, role: str) -> None:
        class_role, _, method = role.partition(".")
        is_new = method == "__init__"
        name = self.names[class_role if is_new else role]
        signature = self._signature(role, name)
        arguments = signature.arguments() if self.parts[role].is_written else None
        if any("property" in last_name(each) for each in signature.node.decorator_list):
            self.adapters[role] = Adapter(Use.ATTRIBUTE, name)
            self._differs(role, f"`{name}` is a property; the lab calls it with brackets.")
        elif arguments is not None:
            self.adapters[role] = Adapter(Use.CLASS if is_new else Use.METHOD, name, arguments)
            self._differs(role, _other_parameters(signature, arguments))

    def _function_outside_the_class(self, role: str, function: Part) -> None:
        """The game calls `tally(player)`, and not `player.tally()`."""
        self.parts[role] = function
        arguments = self._signature(role, function.name, is_a_method=False).arguments()
        self.adapters[role] = Adapter(Use.FUNCTION, function.name, arguments or ())
        wanted = self.names[role]
        text = f"`{function.name}` is outside the class; the lab has the method `{wanted}`."
        self._differs(role, text)

    def _deck_that_is_filled_later(
        self, cls: Part, found: dict[str, Part], spare: list[Part]
    ) -> None:
        """A deck starts empty, and the game fills it.

        pack = deck()
        pack.build()
        """
        start = found["__init__"].code if "__init__" in found else ""
        if re.search(r"\bfor\b|self\.\w+\(", start):
            return
        for part in spare:
            if re.search(r"(?s)\bfor\b.*\bfor\b", part.code) and "print(" not in part.code:
                role = "deck.__init__"
                adapter = self.adapters.get(role, Adapter(Use.CLASS, cls.name))
                self.parts[role], self.adapters[role] = part, replace(adapter, prepare=part.name)
                text = f"A `{cls.name}` is empty until `{part.name}` runs; the lab's starts full."
                self._differs(role, text)
                return

    def _total_that_add_keeps(self, found: dict[str, Part], spare: list[Part]) -> None:
        """There is no tally(). A total is kept up to date, and another method may lower its aces.

        def add(self, card):
            self.cards.append(card)
            self.value += VALUES[card.rank]
        """
        role = "hand.tally"
        if role in self.adapters or "tally" in found or "add" not in found:
            return
        total = re.search(r"self\.(\w+) \+= (?!1\b|\[)", found["add"].code)
        if total:
            lowers_aces = next((part.name for part in spare if "-= 10" in part.code), "")
            self.parts[role] = found["add"]
            self.adapters[role] = Adapter(Use.ATTRIBUTE, total[1], prepare=lowers_aces)
            text = f"Your hand keeps its total in `{total[1]}`; the lab has the method `tally`."
            self._differs(role, text)

    def _switch_that_hides_a_card(self, found: dict[str, Part]) -> None:
        """There is no showFirst(). One method shows all or one.

        def showHand(self, hide=False):
        """
        role = "hand.showFirst"
        if role in self.adapters or "showFirst" in found or "showHand" not in found:
            return
        show = found["showHand"]
        for switch in self._signature("hand.showHand", show.name).parameters:
            hides = bool(re.search(HIDES, switch.lower()))
            if hides or re.search("all|reveal|show", switch.lower()):
                argument = replace(literal(hides), keyword=switch)
                self.parts[role] = show
                self.adapters[role] = Adapter(Use.METHOD, show.name, (argument,))
                wanted = self.house.name("showFirst")
                text = f"`{show.name}` has the switch `{switch}`; the lab has `{wanted}`."
                self._differs(role, text)
                return

    def _signature(self, role: str, called_as: str, is_a_method: bool = True) -> Signature:
        node = self.parts[role].node
        assert isinstance(node, ast.FunctionDef)
        return Signature(role, node, called_as, self.sources, is_a_method)

    def _differs(self, role: str, text: str) -> None:
        part = self.parts[role]
        self.differences.append(Difference(role, Finding(part.source.name, part.node.lineno, text)))


def _other_parameters(signature: Signature, arguments: tuple[Argument, ...]) -> str:
    """Say how a method's parameters differ from the lab's."""
    role, name = signature.role, signature.called_as
    if role == "hand.__init__" and arguments == (OWNER,):
        return f'`{name}` must be given its owner; in the lab that is "Player" by default.'
    if role == "hand.__init__" and OWNER not in arguments:
        return f"`{name}` has no `owner` parameter; the lab's takes the owner's name."
    theirs = _listed(signature.parameters)
    if role == "hand.add" and len(arguments) == 1:
        theirs = "a deck" if arguments[0].give is Give.DECK else "a list"
    return f"`{name}` takes {theirs}; the lab's takes {_listed(signature.lab_parameters)}."


def _listed(parameters: list[str]) -> str:
    return f"`{', '.join(parameters)}`" if parameters else "nothing"
