"""Finds which of the game's five tasks each piece of code does itself, and not by a call."""

import ast
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from enum import Enum

from grader.source.nodes import last_name
from grader.style.calls import Calls
from grader.style.files import DEFINITIONS, Piece, names_in, walk

ASKING = {"input", "stdin"}
TAKING = {"pop", "popleft"}
# These take a card only in a game that never calls `draw`.
BY_PLACE = "[]"
OTHER_TAKING = {"choice", "randint", "randrange", BY_PLACE}
DEALERS_LIMITS = range(14, 20)  # as any house rule may be written
BUST_LIMITS = (21, 22)
DEALER = re.compile("dealer|house|comp|cpu|bank|croupier", re.I)
TOTAL = re.compile("total|tally|score|value|points|sum", re.I)
CARDS_LEFT = re.compile("^len$|size|left|remain", re.I)
MONEY = re.compile(
    "(?<![a-z])(?i:bet(s|ting)?)(?![a-z])|Bet|(?i:credit|chip|money|wager|stake|balance)"
)
RESULT = re.compile("wins?(?![a-z])|won|los[sets]|draws|tie[sd]|push|score|record|stats", re.I)
SCORE_LINE = re.compile(r"(?=.*\b(wins|won)\b)(?=.*\b(losses|loses|lost)\b)", re.I | re.S)
MOST_HELPERS = 3  # how many calls deep a helper that only takes one card is followed
Comparison = tuple[ast.expr, type, ast.expr]


class Task(Enum):
    """A task in a finding's words, and the check that passes only if it is written."""

    DEAL = "deals", "game.deal"
    ASK = "asks for moves", "game.moves"
    DEALER = "plays the dealer", "game.dealer_draws"
    DECIDE = "decides the result", "game.higher_total"
    SCORE = "keeps score", "game.score"

    def __init__(self, words: str, check: str) -> None:
        self.words, self.check = words, check


class Tasks:
    """Reads pieces for their tasks. `roles` has the student's name for each part of the lab."""

    def __init__(self, calls: Calls, pieces: list[Piece], roles: dict[str, str]) -> None:
        self._tally, self._add = roles.get("hand.tally", "tally"), roles.get("hand.add", "add")
        self._takes = TAKING | {roles.get("deck.draw", "draw"), self._add}
        self._asks = calls.leading_to(ASKING)
        self._numbers = {
            last_name(target): node.value.value
            for file in dict.fromkeys(piece.file for piece in pieces)
            for node, _ in file.statements
            if isinstance(node, ast.Assign) and isinstance(node.value, ast.Constant)
            for target in node.targets
            if node.value.value in (*DEALERS_LIMITS, *BUST_LIMITS)
        }
        self._rules = {p.name for p in pieces if p.function and self._has_the_limit(p.nodes)}
        given = {roles.get("card"), roles.get("deck")}
        pieces = [
            p for p in pieces if p.owner not in given and p.name not in (self._tally, self._add)
        ]
        if not any(roles.get("deck.draw") in names_in(piece.nodes) for piece in pieces):
            self._takes |= OTHER_TAKING
        self.of: dict[Piece, set[Task]] = defaultdict(set)
        self._find_cards(pieces)
        deciding = list(filter(self._compares_totals, pieces))
        rounds = calls.leading_to({piece.name for piece in deciding})
        scoring = [piece for piece in pieces if _counts_results(piece, rounds)]
        for piece in deciding:
            self.of[piece].add(Task.DECIDE)
        for piece in scoring or filter(_shows_the_score, pieces):
            self.of[piece].add(Task.SCORE)

    def _find_cards(self, pieces: list[Piece]) -> None:
        """A function that only takes one card has no task: it stands for `draw` in its callers."""
        for _ in range(MOST_HELPERS):
            takers = [
                piece for piece in pieces if BY_PLACE in self._takes or self._takes & piece.mentions
            ]
            found = {p: set(self._with_cards(p, p.body, self._turn_of(p))) for p in takers}
            helpers = {piece.name for piece in takers if found[piece] == {None}}
            if helpers <= self._takes:
                break
            self._takes |= helpers
        for piece, tasks in found.items():
            self.of[piece] |= {task for task in tasks if task}

    def _with_cards(
        self, piece: Piece, block: list[ast.stmt], turn: Task | None, repeats: bool = False
    ) -> Iterator[Task | None]:
        """Yield what cards are taken for: several at once are a deal, and one is a turn's."""
        nested = [node for node in block if hasattr(node, "body") or hasattr(node, "cases")]
        nodes = walk({*block} - {*nested})
        called = Counter(map(_called, nodes))
        if count := called[self._add] or max(called[name] for name in self._takes):
            lists = walk(node for node in nodes if isinstance(node, ast.ListComp))
            is_a_deal = count > 1 or repeats or self._takes & names_in(lists)
            yield Task.DEAL if is_a_deal else turn
        for node in nested:
            if not isinstance(node, DEFINITIONS):
                inner = self._turn_in(piece, node) or turn
                repeats = isinstance(node, ast.For) and not self._asks & names_in(walk([node]))
                for part in (node, *getattr(node, "handlers", ()), *getattr(node, "cases", ())):
                    yield from self._with_cards(piece, getattr(part, "body", []), inner, repeats)
                yield from self._with_cards(piece, getattr(node, "orelse", []), inner)

    def _turn_of(self, piece: Piece) -> Task | None:
        """Return whose a card is when no loop or `if` around it tells."""
        guards = (
            n.test
            for n in piece.body
            if isinstance(n, ast.If) and isinstance(n.body[-1], ast.Return)
        )
        if self._asks & (piece.mentions - self._takes) and not self._has_the_limit(walk(guards)):
            return Task.ASK
        return Task.DEALER if piece.name in self._rules else None

    def _turn_in(self, piece: Piece, node: ast.stmt) -> Task | None:
        """The dealer draws by a limit, or in a loop that asks nothing."""
        if not isinstance(node, ast.While | ast.If):
            return None
        test = walk([node.test])
        if self._has_the_limit(test) or self._rules & (names_in(test) - self._asks):
            return Task.DEALER
        if isinstance(node, ast.If):
            return None
        whole = walk([node])
        if self._asks & (names_in(whole) - self._takes):
            return Task.ASK
        is_named = any(map(DEALER.search, [piece.name, *names_in(test)]))
        is_dealer = is_named or self._tally in names_in(test) or self._has_the_limit(whole)
        return Task.DEALER if is_dealer else None

    def _number(self, node: ast.AST) -> object:
        return node.value if isinstance(node, ast.Constant) else self._numbers.get(last_name(node))

    def _has_the_limit(self, nodes: list[ast.AST]) -> bool:
        return any(
            self._number(limit) in DEALERS_LIMITS and not _is_about(CARDS_LEFT, other)
            for limit, sign, other in _comparisons(nodes)
            if sign is not ast.Eq
        )

    def _compares_totals(self, piece: Piece) -> bool:
        """Tell whether it sets two totals against each other, other than to end a loop."""
        loops = set(walk(node.test for node in piece.nodes if isinstance(node, ast.While)))
        nodes = [node for node in piece.nodes if node not in loops]
        signs, totals = defaultdict(set), set()
        for one, sign, other in _comparisons(nodes):
            if self._number(other) in BUST_LIMITS:
                totals.add(ast.unparse(one))
            elif all(map(self._may_be_a_total, (one, other))):
                signs[ast.unparse(one), ast.unparse(other)].add(sign)
        for node in nodes:
            if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Sub):
                sides = node.left, node.right
                if all(isinstance(s, ast.Call) and self._may_be_a_total(s) for s in sides):
                    return True

        def is_total(text: str) -> bool:
            return text in totals or bool(TOTAL.search(text)) or f"{self._tally}(" in text

        return any(
            len(used) > 1 or (is_total(one) and (is_total(other) or ast.Eq not in used))
            for (one, other), used in signs.items()
        )

    def _may_be_a_total(self, node: ast.expr) -> bool:
        is_fixed = self._number(node) is not None or last_name(node).isupper()
        is_other = _is_about(MONEY, node) or _is_about(CARDS_LEFT, node)
        return not (is_fixed or is_other or isinstance(node, ast.BinOp | ast.UnaryOp))


def _called(node: ast.AST) -> str:
    """Return the name that a node calls, or BY_PLACE where it takes cards by their place."""
    match node:
        case (
            ast.Call(ast.Attribute(attr="append"), [ast.Subscript()])
            | ast.Assign(value=ast.Subscript(slice=ast.Slice(upper=ast.expr())))
        ):
            return BY_PLACE
    return last_name(node.func) if isinstance(node, ast.Call) else ""


def _is_about(words: re.Pattern[str], node: ast.AST) -> bool:
    return any(map(words.search, names_in(walk([node]))))


def _comparisons(nodes: list[ast.AST]) -> Iterator[Comparison]:
    """Yield each `<`, `>` and `==` both ways round."""
    signs: dict[type, tuple[type, type]] = {
        **dict.fromkeys((ast.Lt, ast.LtE), (ast.Lt, ast.Gt)),
        **dict.fromkeys((ast.Gt, ast.GtE), (ast.Gt, ast.Lt)),
        ast.Eq: (ast.Eq, ast.Eq),
    }
    for node in nodes:
        if isinstance(node, ast.Compare):
            sides = [node.left, *node.comparators]
            for left, op, right in zip(sides, node.ops, sides[1:], strict=False):
                if both := signs.get(type(op)):
                    yield from ((left, both[0], right), (right, both[1], left))


def _counts_results(piece: Piece, rounds: set[str]) -> bool:
    """Tell whether it adds 1 to a count of results, or lists what each round returns."""
    loops = (node for node in piece.nodes if isinstance(node, ast.For))
    over_cards = set(walk(n for n in loops if "range" not in names_in(walk([n.iter]))))
    counters = set()
    for node in piece.nodes:
        match node:
            case ast.Call(ast.Attribute(attr="append"), [ast.Call(called)]):
                if last_name(called) in rounds:
                    return True
            case ast.AugAssign(counter, ast.Add(), ast.Constant(1)) | ast.BinOp(
                counter, ast.Add(), ast.Constant(1)
            ) if node not in over_cards or isinstance(counter, ast.Subscript):
                name = ast.unparse(counter)
                if RESULT.search(name) or isinstance(counter, ast.Subscript):
                    return True
                if not re.search("ace|round|total", name, re.I):
                    counters.add(name)
    return len(counters) > 2


def _shows_the_score(piece: Piece) -> bool:
    for line in piece.statements:
        nodes = walk([line]) if isinstance(line, ast.Expr) else []
        text = " ".join(str(node.value) for node in nodes if isinstance(node, ast.Constant))
        counts = sum(last_name(node) == "count" for node in nodes)
        if counts > 1 or (SCORE_LINE.match(text[:500]) and {"print"} < names_in(nodes)):
            return True
    return False
