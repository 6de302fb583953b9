"""Works out how to call a method whose parameters are not the lab's, from its own code and calls.

An argument is an expression for the sandbox. `sandbox/child/cast.py` gives the `__names__` their values.
"""

import ast
import re
from dataclasses import dataclass
from functools import cached_property
from itertools import islice

from grader.source.model import Source
from grader.source.nodes import last_name

LAB_PARAMETERS = {
    "card.__init__": ["suit", "rank"],
    "hand.__init__": ["owner"],
    "hand.add": ["card"],
}
OWNER, DECK, HAND, SELF = "__owner__", "__deck__", "__hand__", "__self__"
MOST_CALLS = 10  # of the student's own, that are looked at for an argument
HIDES = "hid|first|dealer|conceal|secret|down"
_RANK, _SUIT = "rank|val|num|face|pip", "suit|colou?r"


@dataclass
class Signature:
    """One of the student's methods, in the role of one of the lab's."""

    role: str
    node: ast.FunctionDef
    called_as: str  # the class's name, for `__init__`
    sources: list[Source]
    has_self: bool = True

    @cached_property
    def parameters(self) -> list[str]:
        """The names of its parameters, without `self`."""
        static = any(last_name(each) == "staticmethod" for each in self.node.decorator_list)
        names = [each.arg for each in (*self.node.args.posonlyargs, *self.node.args.args)]
        return names[self.has_self and not static :]

    @property
    def required(self) -> list[str]:
        """Those that have no default."""
        return self.parameters[: max(0, len(self.parameters) - len(self.node.args.defaults))]

    @cached_property
    def code(self) -> str:
        """Its source, in one spelling."""
        return ast.unparse(self.node)

    def arguments(self) -> list[str] | None:
        """Return the arguments that do the lab's call, or None if the lab's own would."""
        lab = LAB_PARAMETERS.get(self.role, [])
        if self.has_self and (self.parameters == lab and not (lab == self.required == ["owner"])):
            return (
                None
                if self.role != "hand.add" or self._argument(0) == "__args__[0]"
                else [self._argument(0)]
            )
        first = [each.arg for each in self.node.args.args[:1]]
        if (
            self.has_self
            and first != ["self"]
            and re.search(r"\bself\.", self.code)
            or self.node.args.vararg
        ):
            return None  # a missing `self` is a slip, and no choice
        found = [self._argument(place) for place in range(len(self.parameters))]
        wanted = [
            n for n, each in enumerate(found, 1) if each == OWNER and lab or "__args__" in each
        ]
        found = found[: max([len(self.required), *wanted])]
        if self.role == "hand.__init__":
            return None if found == [OWNER] and not self.required else found
        return (
            None
            if self.has_self and found == [f"__args__[{n}]" for n in range(len(lab))]
            else found
        )

    def _argument(self, place: int) -> str:
        name, (part, _, method) = self.parameters[place], self.role.partition(".")
        if self.role == "card.__init__":
            return self._for_a_card(place)
        draws = re.search(rf"\b{name}\.(?:\w+\.pop|draw|deal|pop)", self.code)
        if part == "hand" and (draws or re.search("deck|pack|shoe", name.lower())):
            return DECK
        if method == "add" and not place:
            joins = rf"(?:extend\(|for \w+ in |\+= |self\.\w+ \+ ){name}\b(?![.\[])"
            return "[__args__[0]]" if re.search(joins, self.code) else "__args__[0]"
        own = self._own_argument(place)
        if method == "draw" and re.search(rf"\b{name}\.\w+", self.code):
            return HAND
        if method in ("add", "draw") and (own.isdigit() or (method, own) == ("draw", "None")):
            return "1"  # how many
        return self._for_a_hand(place, own) if part == "hand" else own

    def _for_a_card(self, place: int) -> str:
        name = self.parameters[place]
        if place > 1 and name not in self.required:
            return self._own_argument(place)
        first, others = self.parameters[0].lower(), "".join(self.parameters[1:]).lower()
        if re.search(_RANK, first) and re.search(_SUIT, others):  # the other way round
            return f"__args__[{int(not re.search(_SUIT, name.lower()))}]"
        return f"__args__[{min(place, 1)}]"

    def _for_a_hand(self, place: int, own: str) -> str:
        name, is_new = self.parameters[place], self.role == "hand.__init__"
        word = name.lower()
        if is_new and own == "None" and re.search("card|hand|start|^c.$", word):
            body = self.code.partition(":\n")[2]
            is_one = re.search(rf"(?:\[|, |append\(|add\w*\(){name}[],)]", body)
            return f"__card__({DECK})" if is_one else "[]"
        if own in ("True", "False"):  # whichever shows everything
            return str(not is_new and not re.search(HIDES, word))
        if own[0] in "[0123456789" or SELF in own or re.search("card|bet|money|chip", word):
            return own
        is_a_name = own[0] in "'\"" or re.search("own|name|who|player|label|title", word)
        return OWNER if is_a_name or (is_new and not place) else own

    def _own_argument(self, place: int) -> str:
        """Return what the student's own call passes, where that makes sense away from it."""
        name = self.parameters[place]
        calls = (n for n in self._nodes if isinstance(n, ast.Call))
        for call in islice((c for c in calls if last_name(c.func) == self.called_as), MOST_CALLS):
            named = [each.value for each in call.keywords if each.arg == name]
            for given in named or call.args[place : place + 1]:
                if text := self._portable(given, call):
                    return text
        defaults = self.node.args.defaults[::-1][len(self.parameters) - place - 1 :][:1]
        return ast.unparse(defaults[0]) if defaults else SELF if not self.has_self else "None"

    def _portable(self, given: ast.expr, call: ast.Call) -> str:
        text, receiver = ast.unparse(given), getattr(call.func, "value", None)
        this = ast.unparse(receiver) if receiver else "" if self.has_self else text.split(".")[0]
        if this and (text + ".").startswith(this + "."):
            return SELF + text[len(this) :]
        assigned = (
            n
            for n in self._nodes
            if isinstance(n, ast.Assign) and ast.unparse(n.targets[0]) == text
        )
        given = next((node.value for node in assigned), given)
        tops = [t for s in self.sources for n in s.tree.body for t in getattr(n, "targets", [n])]
        unknown = {n.id for n in ast.walk(given) if isinstance(n, ast.Name)} - {
            *map(last_name, tops),
            "list",
            "range",
        }
        return "" if unknown else ast.unparse(given)

    @cached_property
    def _nodes(self) -> list[ast.AST]:
        return [node for source in self.sources for node in ast.walk(source.tree)]
