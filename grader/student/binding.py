"""Binds the lab's roles to a student's classes and methods, and lists where the two differ."""

import ast
import re

from grader.lab.house import COURSE, House
from grader.sandbox.messages import Cast
from grader.sandbox.run_error import RunError
from grader.source.model import Source
from grader.source.nodes import last_name
from grader.student.calls import HAND, HIDES, LAB_PARAMETERS, OWNER, SELF, Signature
from grader.student.roles import METHODS, Part, Roles
from grader.verdicts import Finding


class Binding:
    """Who plays which role. A role is the lab's name for it, such as "hand" or "hand.add"."""

    def __init__(self, sources: list[Source], house: House = COURSE) -> None:
        self._house = house
        self.cast = Cast(names={}, calls={})
        self.parts: dict[str, Part] = {}  # stubs too
        self.differences: list[tuple[str, Finding]] = []
        self._sources, self._roles = sources, Roles(sources)
        classes = self._roles.find_classes()
        for role in (role for role in METHODS if role in classes):
            cls = self.parts[role] = classes[role]
            self.cast["names"][role] = cls.name
            if cls.name.lower() != role:
                self._differs(
                    role,
                    f"You wrote the class `{cls.name}`; the lab calls it `{house.name(role)}`.",
                )
            self._bind_members(role, cls)

    def has(self, role: str) -> bool:
        """Tell whether anything plays a role, if only a stub."""
        return role in self.parts

    def is_written(self, role: str) -> bool:
        """Tell whether more than a stub plays a role."""
        return role in self.parts and self.parts[role].is_written

    def role_at(self, place: RunError) -> str:
        """Return the role of the method in which something went wrong, or ""."""
        for role, part in self.parts.items():
            is_inside = part.node.lineno <= place.line <= (part.node.end_lineno or 0)
            if "." in role and is_inside and part.source.name == place.file:
                return role
        return ""

    @property
    def takes_an_owner(self) -> bool:
        """Whether a hand can be told whose it is."""
        calls = self.cast["calls"]
        return OWNER in calls.get("hand.__init__", OWNER) + calls.get("hand.showHand", "")

    def _differs(self, role: str, text: str) -> None:
        part = self.parts[role]
        self.differences.append((role, Finding(part.source.name, part.node.lineno, text)))

    def _bind_members(self, role: str, cls: Part) -> None:
        members, found = self._roles.members(cls), self._roles.find_methods(role, cls)
        if "__init__" in members:
            found["__init__"] = members["__init__"]
        for name in ["__init__", *METHODS[role]]:
            method, wanted = f"{role}.{name}", self._house.name(name)
            self.cast["names"][method] = wanted
            if name in found:
                self.parts[method] = found[name]
                self._bind_method(
                    method, wanted if members.get(wanted) is found[name] else found[name].name
                )
            elif (
                name != "__init__"
                and cls.is_written
                and (outside := self._roles.find_function(role, name))
            ):
                self.parts[method] = outside
                arguments = self._signature(method, outside.name, has_self=False).arguments() or []
                self.cast["calls"][method] = f"{outside.name}({', '.join(arguments)})"
                self._differs(
                    method,
                    f"`{outside.name}` is outside the class; the lab has the method `{wanted}`.",
                )
            elif wanted in members:
                self.parts[method] = members[wanted]
        spare = [part for part in members.values() if part not in found.values()]
        if role == "deck":
            self._bind_a_late_build(cls, found, spare)
        elif role == "hand":
            self._bind_what_other_methods_do(found, spare)

    def _signature(self, role: str, called_as: str, has_self: bool = True) -> Signature:
        node = self.parts[role].node
        assert isinstance(node, ast.FunctionDef)
        return Signature(role, node, called_as, self._sources, has_self)

    def _bind_method(self, role: str, name: str) -> None:
        part, _, lab_name = role.partition(".")
        shown = self.parts[part].name if name == "__init__" else name
        signature = self._signature(role, shown)
        arguments = signature.arguments() if self.parts[role].is_written else None
        is_property = any("property" in last_name(each) for each in signature.node.decorator_list)
        self.cast["names"][role] = name
        if name != (wanted := self._house.name(lab_name)):
            self._differs(role, f"You wrote `{name}`; the lab calls it `{wanted}`.")
        if is_property:
            self._differs(role, f"`{name}` is a property; the lab calls it with brackets.")
            self.cast["calls"][role] = f"{SELF}.{name}"
        elif arguments is not None:
            called = "__cls__" if name == "__init__" else f"{SELF}.{name}"
            call = f"{called}({'*__args__' if arguments is None else ', '.join(arguments)})"
            self.cast["calls"][role] = f"[{call}, __last__({HAND})][1]" if HAND in call else call
        if arguments is not None:
            self._differs(role, _other_parameters(role, shown, signature, arguments))

    def _bind_a_late_build(self, cls: Part, found: dict[str, Part], spare: list[Part]) -> None:
        """A deck may start empty, and be filled by a method that the game calls."""
        builders = [
            p
            for p in spare
            if re.search(r"(?s)\bfor\b.*\bfor\b", p.code) and "print(" not in p.code
        ]
        start = found["__init__"].code if "__init__" in found else ""
        if builders and not re.search(r"\bfor\b|self\.\w+\(", start):
            build = self.cast["calls"].get("deck.__init__", "__cls__()")
            self.cast["calls"]["deck.__init__"] = f"[new := {build}, new.{builders[0].name}()][0]"
            self.parts["deck.__init__"] = builders[0]
            self._differs(
                "deck.__init__",
                f"A `{cls.name}` is empty until `{builders[0].name}` runs; the lab's starts full.",
            )

    def _bind_what_other_methods_do(self, found: dict[str, Part], spare: list[Part]) -> None:
        """add() may keep the total, and showHand() may have a switch that hides a card."""
        calls = self.cast["calls"]
        if "hand.tally" not in calls and "tally" not in found and "add" in found:
            totals = re.findall(r"self\.(\w+) \+= (?!1\b|\[)", found["add"].code)
            lowers = [f"{SELF}.{p.name}(), " for p in spare if "-= 10" in p.code]
            if totals:
                self.parts["hand.tally"] = found["add"]
                calls["hand.tally"] = f"[{''.join(lowers[:1])}{SELF}.{totals[0]}][-1]"
                self._differs(
                    "hand.tally",
                    f"Your hand keeps its total in `{totals[0]}`; the lab has the method `tally`.",
                )
        if "hand.showFirst" not in calls and "showFirst" not in found and "showHand" in found:
            whole = found["showHand"]
            for switch in self._signature("hand.showHand", whole.name).parameters:
                if re.search(f"{HIDES}|all|reveal|show", switch.lower()):
                    self.parts["hand.showFirst"] = whole
                    calls["hand.showFirst"] = (
                        f"{SELF}.{whole.name}({switch}={bool(re.search(HIDES, switch.lower()))})"
                    )
                    self._differs(
                        "hand.showFirst",
                        f"`{whole.name}` has the switch `{switch}`; "
                        f"the lab has `{self._house.name('showFirst')}`.",
                    )
                    break


def _other_parameters(role: str, name: str, signature: Signature, arguments: list[str]) -> str:
    lab = LAB_PARAMETERS.get(role, [])
    if role == "hand.__init__" and arguments == [OWNER]:
        return f'`{name}` must be given its owner; in the lab that is "Player" by default.'
    if role == "hand.__init__" and OWNER not in arguments:
        return f"`{name}` has no `owner` parameter; the lab's takes the owner's name."
    theirs, ours = (
        f"`{', '.join(each)}`" if each else "nothing" for each in (signature.parameters, lab)
    )
    if role == "hand.add" and len(arguments) == 1:
        theirs = "a deck" if "deck" in arguments[0] else "a list"
    return f"`{name}` takes {theirs}; the lab's takes {ours}."
