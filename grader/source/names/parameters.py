"""Works out how to call a method whose parameters are not the lab's."""

import ast
import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from grader.lab.interface import INTERFACE
from grader.sandbox.adapters import Argument, Give
from grader.source.model import Source
from grader.source.names.own_arguments import ITSELF, literal, own_arguments
from grader.source.nodes import last_name, takes_self

OWNER = Argument(Give.OWNER)
DECK = Argument(Give.DECK)
UNKNOWN = literal(None)
# Words in the names of parameters.
HIDES = "hid|first|dealer|conceal|secret|down"
RANK = "rank|val|num|face|pip"
SUIT = "suit|colou?r"


def lab_argument(place: int) -> Argument:
    """Return the argument that is handed on from the lab's call."""
    return Argument(Give.LAB_ARGUMENT, place)


@dataclass(frozen=True)
class Signature:
    """One of the student's methods or functions, in the role of one of the lab's methods."""

    role: str
    node: ast.FunctionDef
    called_as: str  # the class's name, for `__init__`
    sources: Sequence[Source]
    deck: str  # the name of the student's deck class
    is_a_method: bool = True

    @cached_property
    def parameters(self) -> list[str]:
        """The names of its parameters, without `self`."""
        names = [each.arg for each in (*self.node.args.posonlyargs, *self.node.args.args)]
        is_static = any(last_name(each) == "staticmethod" for each in self.node.decorator_list)
        return names[1:] if self.is_a_method and not is_static else names

    @property
    def lab_parameters(self) -> list[str]:
        """Those of the lab's method."""
        part, _, method = self.role.partition(".")
        return list(INTERFACE[part][method])

    @property
    def required(self) -> list[str]:
        """Those that have no default."""
        return self.parameters[: max(0, len(self.parameters) - len(self.node.args.defaults))]

    def ways_to_call(self, is_sure: bool) -> list[tuple[Argument, ...] | None]:
        """Return `arguments`, and then others in case those are wrong.

        `is_sure` says that the method has the lab's name, and so is taken at its word.
        """
        first = self.arguments()
        ways = [first]
        if self.role == "hand.add" and len(self.parameters) == 1 and not is_sure:
            ways += [None, (DECK,), (Argument(Give.CARD_IN_A_LIST),)]
        for place, argument in enumerate(first or ()):
            for other in self._in_place_of(argument):
                assert first
                ways.append((*first[:place], other, *first[place + 1 :]))
        return list(dict.fromkeys(ways))

    def _in_place_of(self, argument: Argument) -> list[Argument]:
        if argument == UNKNOWN and self.role.startswith("hand."):
            return [literal(1), literal([]), DECK]
        if argument == UNKNOWN and self.role.startswith("deck."):
            return [literal(1)]  # how many packs, cards or times
        if argument.text in ("True", "False") and self.role == "hand.showHand":
            return [literal(argument.text == "False")]
        return []

    def arguments(self) -> tuple[Argument, ...] | None:
        """Return the arguments that do the lab's call, or None if the lab's own would."""
        lab = self.lab_parameters
        if self.is_a_method and self.parameters == lab and self.role == "card.__init__":
            return None
        if self._has_forgotten_self() or self.node.args.vararg:
            return None
        found = [self._argument(place) for place in range(len(self.parameters))]
        # Parameters that have defaults are left out, unless the lab's call has a value for them.
        from_the_lab = [Give.LAB_ARGUMENT, Give.CARD_IN_A_LIST]
        if lab:
            from_the_lab.append(Give.OWNER)
        while len(found) > len(self.required) and found[-1].give not in from_the_lab:
            found.pop()
        if self.role == "hand.__init__":
            is_the_labs = found == [OWNER] and not self.required
        else:
            is_the_labs = self.is_a_method and found == [*map(lab_argument, range(len(lab)))]
        return None if is_the_labs else tuple(found)

    def _has_forgotten_self(self) -> bool:
        """This is a typo, and no choice of parameters.

        def add(card):
            self.cards.append(card)
        """
        return self.is_a_method and not takes_self(self.node) and self._does(r"\bself\.")

    def _argument(self, place: int) -> Argument:
        name = self.parameters[place]
        part, _, method = self.role.partition(".")
        if self.role == "card.__init__":
            return self._for_a_card(place)
        if part == "hand" and self._is_a_deck(name):
            return DECK
        if method == "add" and place == 0:
            return Argument(Give.CARD_IN_A_LIST) if self._is_a_list(name) else lab_argument(0)
        if method == "draw" and self._is_a_hand(name):
            return Argument(Give.HAND)
        own = self._own_argument(place)
        if method in ("add", "draw") and own.text.isdigit():
            return literal(1)  # how many cards
        if method == "draw" and own == UNKNOWN:
            return literal(1)
        return self._for_a_hand(place, own) if part == "hand" else own

    def _is_a_deck(self, name: str) -> bool:
        """The hand draws for itself.

        def add(self, source):
            self.cards.append(source.draw())
        """
        if self._does(rf"\b{name}\.(?:\w+\.pop|draw|deal|pop)"):
            return True
        if re.search("deck|pack|shoe", name.lower()):
            return True
        if self.parameters == self.lab_parameters:
            return False
        own = self._own_argument(self.parameters.index(name))
        return own.path == (self.deck,) and own.called_with is not None

    def _is_a_list(self, name: str) -> bool:
        """The hand takes several cards at once.

        def add(self, cards):
            self.cards.extend(cards)
        """
        return self._does(rf"(?:extend\(|for \w+ in |\+= |self\.\w+ \+ ){name}\b(?![.\[])")

    def _is_a_hand(self, name: str) -> bool:
        """The deck deals into a hand.

        def draw(self, player):
            player.add(self.cards.pop())
        """
        return self._does(rf"\b{name}\.\w+")

    def _for_a_card(self, place: int) -> Argument:
        """The rank may come first, and a third parameter takes the rank again as its value.

        card(rank, suit, value)
        """
        name = self.parameters[place]
        if place > 1 and name not in self.required:
            return self._own_argument(place)
        first, others = self.parameters[0].lower(), "".join(self.parameters[1:]).lower()
        if re.search(RANK, first) and re.search(SUIT, others):
            return lab_argument(0 if re.search(SUIT, name.lower()) else 1)
        return lab_argument(min(place, 1))

    def _for_a_hand(self, place: int, own: Argument) -> Argument:
        name = self.parameters[place]
        word, is_new = name.lower(), self.role == "hand.__init__"
        if is_new and own == UNKNOWN and re.search("card|hand|start|^c.$", word):
            return self._first_cards(name)
        if own.text in ("True", "False"):  # whichever shows everything
            return literal(not is_new and not re.search(HIDES, word))
        is_a_list_or_number = own.text.startswith("[") or own.text[:1].isdigit()
        if is_a_list_or_number or own.give is Give.OWN or re.search("card|bet|money|chip", word):
            return own
        is_a_string = own.text.startswith(("'", '"'))
        if is_a_string or re.search("own|name|who|player|label|title", word):
            return OWNER
        return OWNER if is_new and place == 0 else own

    def _first_cards(self, name: str) -> Argument:
        """A new hand is given one card, or a list of them.

        def __init__(self, owner, first):
            self.cards = [first]
        """
        body = self._code.partition(":\n")[2]
        is_one = re.search(rf"(?:\[|, |append\(|add\w*\(){name}[],)]", body)
        return Argument(Give.DRAWN_CARD) if is_one else literal([])

    def _own_argument(self, place: int) -> Argument:
        """Return what the student's own call passes, or else the default."""
        own = own_arguments(tuple(self.sources))
        passed = own.passed_to(self.called_as, self.parameters[place], place, self.is_a_method)
        if passed:
            return passed
        if place >= len(self.required):
            return own.read(self.node.args.defaults[place - len(self.parameters)]) or UNKNOWN
        return UNKNOWN if self.is_a_method else ITSELF

    def _does(self, pattern: str) -> bool:
        return re.search(pattern, self._code) is not None

    @cached_property
    def _code(self) -> str:
        return ast.unparse(self.node)
