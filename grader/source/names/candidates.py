"""Lists who might play one of the lab's methods, the likeliest first."""

import ast
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import IntEnum

from grader.lab.house import House
from grader.lab.interface import INTERFACE
from grader.sandbox.adapters import Adapter, Argument, Give, Use
from grader.source.model import Source
from grader.source.names.own_arguments import literal
from grader.source.names.parameters import HIDES, OWNER, UNKNOWN, Signature
from grader.source.names.roles import Definitions, Part
from grader.source.names.signs import SIGNS
from grader.source.nodes import is_read, last_name
from grader.source.spelling import near

MOST_CANDIDATES = 12  # for one role


class Standing(IntEnum):
    """How much the text alone says for a candidate. The smaller, the more."""

    NAMED = 0  # it has the lab's name, or nearly
    SUGGESTED = 1  # both its name and its code suggest the role
    LIKELY = 2  # its code does
    POSSIBLE = 3  # nothing does, so only calling it can tell


@dataclass(frozen=True)
class Candidate:
    """One way in which a role might be played."""

    key: str  # tells it from the role's other candidates
    part: Part
    standing: Standing
    method: str = ""  # the name under which its class has it, if it is the role's own method
    adapter: Adapter | None = None
    differences: tuple[str, ...] = ()  # from the lab, in words for the student

    @property
    def has_unknown_arguments(self) -> bool:
        """Whether it needs an argument that the student's own calls do not show."""
        return self.adapter is not None and UNKNOWN in self.adapter.arguments


class Candidates:
    """Finds the candidates in one class."""

    def __init__(
        self, definitions: Definitions, classes: dict[str, Part], class_role: str, house: House
    ) -> None:
        """`classes` has the class that plays each role."""
        self._definitions, self._class_role, self._house = definitions, class_role, house
        self._sources: Sequence[Source] = definitions.sources
        self._cls = classes[class_role]
        self._deck = classes["deck"].name if "deck" in classes else ""
        self._members = definitions.members(self._cls)
        self._named = definitions.named_methods(class_role, self._cls)

    def for_method(self, method: str, chosen: dict[str, Candidate]) -> list[Candidate]:
        """Return the candidates for a method. `chosen` has those that play the earlier ones."""
        if method == "__init__":
            return self._constructors()
        if method in self._named:
            return list(self._methods(method, self._named[method], Standing.NAMED))
        found: list[Candidate] = []
        taken = [each.part for each in chosen.values() if each.method]
        spare = [part for part in self._spare() if part not in taken]
        for part in spare:
            standing = _standing(method, self._class_role, part, chosen)
            if standing < Standing.POSSIBLE or _is_safe_to_try(part):
                found += self._methods(method, part, standing)
        if self._cls.is_written:
            found += self._functions_outside_the_class(method)
        if method == "tally":
            found += self._totals_that_are_kept(spare)
        if method == "showFirst" and "showHand" in chosen:
            found += self._switches_that_hide_a_card(chosen["showHand"].part)
        return sorted(found, key=lambda each: each.standing)[:MOST_CANDIDATES]

    def stub(self, method: str) -> Part | None:
        """Return what has a method's name, though nothing is written in it."""
        return self._members.get(self._house.name(method))

    def _spare(self) -> list[Part]:
        """Return the written methods that are not named for any role."""
        named = [self._members.get("__init__"), *self._named.values()]
        written = [part for part in self._members.values() if part.is_written]
        return [part for part in dict.fromkeys(written) if part not in named]

    def _methods(self, method: str, part: Part, standing: Standing) -> Iterator[Candidate]:
        """Yield a method once for each likely way to call it."""
        wanted = self._house.name(method)
        has_that_name = wanted in self._members and self._members[wanted].node is part.node
        name = wanted if has_that_name else part.name  # `tally = total`
        renamed = () if name == wanted else (f"You wrote `{name}`; the lab calls it `{wanted}`.",)
        candidate = Candidate(name, part, standing, name, None, renamed)
        signature = self._signature(method, part, name)
        if any("property" in last_name(each) for each in signature.node.decorator_list):
            words = f"`{name}` is a property; the lab calls it with brackets."
            adapter = Adapter(Use.ATTRIBUTE, name)
            yield replace(candidate, adapter=adapter, differences=(*renamed, words))
            return
        yield from self._ways_to_call(candidate, signature, Use.METHOD)

    def _ways_to_call(
        self, candidate: Candidate, signature: Signature, use: Use
    ) -> Iterator[Candidate]:
        ways = signature.ways_to_call(is_sure=candidate.standing is Standing.NAMED)
        for number, arguments in enumerate(ways):
            key = f"{candidate.key}/{number}" if number else candidate.key
            if arguments is None:
                yield replace(candidate, key=key)
                continue
            adapter = Adapter(use, signature.called_as, arguments)
            if self._class_role == "hand":
                adapter = replace(adapter, global_deck=self._global_deck(candidate.part))
            differences = (*candidate.differences, _other_parameters(signature, arguments))
            yield replace(candidate, key=key, adapter=adapter, differences=differences)

    def _constructors(self) -> list[Candidate]:
        part = self._members.get("__init__")
        if part is None:
            plain = []
        elif not part.is_written:
            plain = [Candidate("__init__", part, Standing.NAMED, "__init__")]
        else:
            candidate = Candidate("__init__", part, Standing.NAMED, "__init__")
            signature = self._signature("__init__", part, self._cls.name)
            plain = list(self._ways_to_call(candidate, signature, Use.CLASS))
        if self._class_role == "hand":
            return [self._hand_dealt_from_a_global_deck(each) for each in plain]
        if self._class_role == "deck":
            later = list(self._decks_that_are_filled_later(plain))
            likely = [each for each in later if each.standing is Standing.LIKELY]
            return likely + plain + [each for each in later if each not in likely]
        return plain

    def _decks_that_are_filled_later(self, plain: list[Candidate]) -> Iterator[Candidate]:
        """A deck starts empty, and the game fills it.

        pack = deck()
        pack.build()
        """
        if plain and re.search(r"\bfor\b|self\.\w+\(", plain[0].part.code):
            return
        name = self._cls.name
        adapter, differences = Adapter(Use.CLASS, name), tuple[str, ...]()
        if plain:
            adapter, differences = plain[0].adapter or adapter, plain[0].differences
        for part in self._spare():
            loops = len(re.findall(r"\bfor\b", part.code))
            is_a_typo = near("__init__", [part.name]) and part.name.startswith("_")  # `_init_`
            if loops and "print(" not in part.code and not is_a_typo:
                standing = Standing.LIKELY if loops > 1 else Standing.POSSIBLE
                words = f"A `{name}` is empty until `{part.name}` runs; the lab's starts full."
                filled = replace(adapter, prepare=part.name)
                yield Candidate(part.name, part, standing, "", filled, (*differences, words))

    def _hand_dealt_from_a_global_deck(self, candidate: Candidate) -> Candidate:
        """A hand with the lab's parameters takes its first cards by itself.

        def __init__(self, owner="Player"):
            self.cards = [pack.draw(), pack.draw()]
        """
        deck = self._global_deck(candidate.part)
        if candidate.adapter or not deck:
            return candidate
        name = self._cls.name
        adapter = Adapter(Use.CLASS, name, (OWNER,), global_deck=deck)
        words = f"A new `{name}` uses the deck `{deck}`; the lab's starts empty, and needs no deck."
        return replace(candidate, adapter=adapter, differences=(words,))

    def _global_deck(self, part: Part) -> str:
        """Return the global variable that holds the deck, if a method uses one."""
        names = [node for node in ast.walk(part.node) if isinstance(node, ast.Name | ast.arg)]
        own = {last_name(node) for node in names if not is_read(node)}
        for name in map(last_name, names):
            values = part.source.assigned.get(name, [])
            made = [last_name(value.func) for value in values if isinstance(value, ast.Call)]
            if self._deck in made and name not in own:
                return name
        return ""

    def _functions_outside_the_class(self, method: str) -> Iterator[Candidate]:
        """The game calls `tally(player)`, and not `player.tally()`."""
        signs, wanted = SIGNS[self._class_role][method], self._house.name(method)
        for part in self._definitions.functions.values():
            signature = self._signature(method, part, part.name, is_a_method=False)
            if len(signature.parameters) != 1 or not part.is_written:
                continue
            is_named = part.name == method or near(method, [part.name])
            counts = method == "tally" and signs.is_named_so(part.name) and signs.does(part.code)
            if is_named or counts:
                adapter = Adapter(Use.FUNCTION, part.name, signature.arguments() or ())
                words = f"`{part.name}` is outside the class; the lab has the method `{wanted}`."
                yield Candidate(f"{part.name}()", part, Standing.SUGGESTED, "", adapter, (words,))

    def _totals_that_are_kept(self, spare: list[Part]) -> Iterator[Candidate]:
        """There is no tally(). An attribute has the total, perhaps once another method has run.

        def add(self, card):
            self.cards.append(card)
            self.value += VALUES[card.rank]
        """
        keepers: dict[str, Part] = {}
        for part in self._members.values():
            if part.name != "__init__":
                for name in re.findall(r"self\.(\w+) \+?= (?!1\b|\[|True|False|')", part.code):
                    keepers.setdefault(name, part)
        for name, keeper in keepers.items():
            is_a_sum = f"self.{name} += " in keeper.code
            standing = Standing.LIKELY if is_a_sum else Standing.POSSIBLE
            if is_a_sum and SIGNS["hand"]["tally"].is_named_so(name):
                standing = Standing.SUGGESTED
            words = f"Your hand keeps its total in `{name}`; the lab has the method `tally`."
            # A method that changes it may have to run first, to add it up or to lower its aces.
            changing = [p.name for p in spare if re.search(rf"self\.{name} [-+]?= ", p.code)]
            lowering = [each for each in changing if "-= 10" in self._members[each].code]
            for prepare in dict.fromkeys([*lowering, "", *changing]):
                adapter = Adapter(Use.ATTRIBUTE, name, prepare=prepare)
                yield Candidate(f"{prepare}.{name}", keeper, standing, "", adapter, (words,))

    def _switches_that_hide_a_card(self, show: Part) -> Iterator[Candidate]:
        """There is no showFirst(). One method shows all of the cards, or one.

        def showHand(self, hide=False):
        """
        wanted = self._house.name("showFirst")
        for switch in self._signature("showHand", show, show.name).parameters:
            hides = bool(re.search(HIDES, switch.lower()))
            is_named_so = hides or re.search("all|reveal|show", switch.lower())
            words = f"`{show.name}` has the switch `{switch}`; the lab has `{wanted}`."
            for value in (hides, not hides):
                is_meant = is_named_so and value == hides
                standing = Standing.SUGGESTED if is_meant else Standing.POSSIBLE
                adapter = Adapter(Use.METHOD, show.name, (replace(literal(value), keyword=switch),))
                yield Candidate(f"{switch}={value}", show, standing, "", adapter, (words,))

    def _signature(
        self, method: str, part: Part, called_as: str, is_a_method: bool = True
    ) -> Signature:
        assert isinstance(part.node, ast.FunctionDef) and method in INTERFACE[self._class_role]
        role = f"{self._class_role}.{method}"
        return Signature(role, part.node, called_as, self._sources, self._deck, is_a_method)


def _standing(method: str, class_role: str, part: Part, chosen: dict[str, Candidate]) -> Standing:
    code = part.code
    if "tally" in chosen and chosen["tally"].method:  # the signs know it by the lab's name
        code = re.sub(rf"\.{chosen['tally'].method}\b", ".tally", code)
    signs = SIGNS[class_role][method]
    if not signs.does(code):
        return Standing.POSSIBLE
    return Standing.SUGGESTED if signs.is_named_so(part.name) else Standing.LIKELY


def _is_safe_to_try(part: Part) -> bool:
    """A method that asks a question plays the game, and Python calls `__len__` and its like."""
    is_special = part.name.startswith("__") and part.name not in ("__str__", "__repr__")
    return not is_special and "input(" not in part.code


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
