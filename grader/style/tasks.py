"""Finds which of the game's five tasks each piece of code does itself, and not by a call."""

import ast
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from enum import Enum

from grader.source.nodes import Definition, last_name
from grader.style.call_graph import CallGraph
from grader.style.comparisons import Comparisons, is_about
from grader.style.pieces import Piece, names_in, names_under, walk

ASKING = {"input", "stdin"}
_TAKING = {"pop", "popleft"}
_BY_PLACE = "[]"  # stands for a call, where a card is taken as `cards[n]`
_TAKING_WITHOUT_DRAW = {"choice", "randint", "randrange", _BY_PLACE}
_MOST_HELPERS = 3  # how many calls deep a helper that only takes one card is followed
_DEALER = re.compile("dealer|house|comp|cpu|bank|croupier", re.I)
_RESULT = re.compile("wins?(?![a-z])|won|los[sets]|draws|tie[sd]|push|score|record|stats", re.I)
_NOT_A_RESULT = re.compile("ace|round|total", re.I)
_SCORE_LINE = re.compile(r"(?=.*\b(wins|won)\b)(?=.*\b(losses|loses|lost)\b)", re.I | re.S)
_LONGEST_SCORE_LINE = 500


class Task(Enum):
    """A task in a finding's words, and the check that passes only if it is written."""

    DEAL = "deals", "game.deal"
    ASK = "asks for moves", "game.moves"
    DEALER = "plays the dealer", "game.dealer_draws"
    DECIDE = "decides the result", "game.higher_total"
    SCORE = "keeps score", "game.score"

    def __init__(self, words: str, check: str) -> None:
        self.words, self.check = words, check


def find_tasks(
    graph: CallGraph, everything: list[Piece], names: dict[str, str]
) -> dict[Piece, set[Task]]:
    """Return each piece's tasks. `names` has the student's name for each role of the lab."""
    tally, add = names.get("hand.tally", "tally"), names.get("hand.add", "add")
    comparisons = Comparisons(dict.fromkeys(piece.file for piece in everything), tally)
    # What the lab asks of a card, a deck and a hand is no task of the game's.
    classes = (names.get("card"), names.get("deck"))
    pieces = [each for each in everything if each.owner not in classes]
    pieces = [each for each in pieces if each.name not in (tally, add)]

    tasks: dict[Piece, set[Task]] = defaultdict(set)
    tasks.update(_CardTakers(graph, everything, names, comparisons).tasks_of(pieces))
    deciding = list(filter(comparisons.sets_totals_against_each_other, pieces))
    for piece in deciding:
        tasks[piece].add(Task.DECIDE)
    rounds = graph.leading_to({piece.name for piece in deciding})
    counting = [piece for piece in pieces if _counts_results(piece, rounds)]
    for piece in counting or filter(_shows_the_score, pieces):
        tasks[piece].add(Task.SCORE)
    return tasks


class _CardTakers:
    """Finds the three tasks that take cards: the deal, the player's turn and the dealer's."""

    def __init__(
        self,
        graph: CallGraph,
        everything: list[Piece],
        names: dict[str, str],
        comparisons: Comparisons,
    ) -> None:
        self._tally = names.get("hand.tally", "tally")
        self._add = names.get("hand.add", "add")
        self._draw = names.get("deck.draw")
        self._takes = _TAKING | {self._draw or "draw", self._add}
        self._asks = graph.leading_to(ASKING)
        self._has_the_limit = comparisons.has_the_dealers_limit
        self._with_the_limit = {
            piece.name
            for piece in everything
            if piece.function and self._has_the_limit(piece.nodes)
        }

    def tasks_of(self, pieces: list[Piece]) -> dict[Piece, set[Task]]:
        """A function that only takes one card has no task: it stands for `draw` in its callers."""
        if not any(self._draw in names_in(piece.nodes) for piece in pieces):
            self._takes |= _TAKING_WITHOUT_DRAW
        found: dict[Piece, set[Task | None]] = {}
        for _ in range(_MOST_HELPERS):
            for piece in pieces:
                if _BY_PLACE in self._takes or self._takes & piece.mentions:
                    found[piece] = set(self._purposes(piece, piece.body, self._turn_of(piece)))
            helpers = {piece.name for piece in found if found[piece] == {None}}
            if helpers <= self._takes:
                break
            self._takes |= helpers
        return {piece: set(filter(None, purposes)) for piece, purposes in found.items()}

    def _purposes(
        self, piece: Piece, block: list[ast.stmt], turn: Task | None, repeats: bool = False
    ) -> Iterator[Task | None]:
        """Yield what cards are taken for: several at once are a deal, and one is a turn's."""
        nodes = walk(statement for statement in block if not _has_blocks(statement))
        called = Counter(map(_called, nodes))
        count = called[self._add] or max(called[name] for name in self._takes)
        if count:
            lists = [node for node in nodes if isinstance(node, ast.ListComp)]
            is_a_deal = count > 1 or repeats or self._takes & names_under(*lists)
            yield Task.DEAL if is_a_deal else turn
        for statement in block:
            if _has_blocks(statement) and not isinstance(statement, Definition):
                yield from self._purposes_within(piece, statement, turn)

    def _purposes_within(
        self, piece: Piece, node: ast.stmt, turn: Task | None
    ) -> Iterator[Task | None]:
        turn = self._turn_in(piece, node) or turn
        repeats = isinstance(node, ast.For) and not self._asks & names_under(node)
        for part in (node, *getattr(node, "handlers", ()), *getattr(node, "cases", ())):
            yield from self._purposes(piece, getattr(part, "body", []), turn, repeats)
        yield from self._purposes(piece, getattr(node, "orelse", []), turn)

    def _turn_of(self, piece: Piece) -> Task | None:
        """Return whose a card is when no loop or `if` around it tells."""
        if self._asks & (piece.mentions - self._takes) and not self._returns_at_the_limit(piece):
            return Task.ASK
        return Task.DEALER if piece.name in self._with_the_limit else None

    def _returns_at_the_limit(self, piece: Piece) -> bool:
        """As a dealer's function does that begins `if dealer.tally() >= 17: return`."""
        tests = []
        for node in piece.body:
            if isinstance(node, ast.If) and isinstance(node.body[-1], ast.Return):
                tests.append(node.test)
        return self._has_the_limit(walk(tests))

    def _turn_in(self, piece: Piece, node: ast.stmt) -> Task | None:
        """The dealer draws by a limit, or in a loop that asks nothing."""
        if not isinstance(node, ast.While | ast.If):
            return None
        tested = names_under(node.test)
        if self._has_the_limit(walk([node.test])) or self._with_the_limit & (tested - self._asks):
            return Task.DEALER
        if isinstance(node, ast.If):
            return None
        if self._asks & (names_under(node) - self._takes):
            return Task.ASK
        is_named = _DEALER.search(piece.name) or is_about(_DEALER, node.test)
        if is_named or self._tally in tested or self._has_the_limit(walk([node])):
            return Task.DEALER
        return None


def _has_blocks(statement: ast.stmt) -> bool:
    return hasattr(statement, "body") or isinstance(statement, ast.Match)


def _called(node: ast.AST) -> str:
    """Return the name that a node calls, if any."""
    if _takes_by_place(node):
        return _BY_PLACE
    return last_name(node.func) if isinstance(node, ast.Call) else ""


def _takes_by_place(node: ast.AST) -> bool:
    """As in `mine.append(cards[n])` and `mine = cards[:2]`."""
    if isinstance(node, ast.Assign) and isinstance(node.value, ast.Subscript):
        index = node.value.slice
        return isinstance(index, ast.Slice) and index.upper is not None
    return isinstance(_appended(node), ast.Subscript)


def _appended(node: ast.AST) -> ast.expr | None:
    """Return the `x` of `things.append(x)`."""
    if not isinstance(node, ast.Call) or not isinstance(node.func, ast.Attribute):
        return None
    return node.args[0] if node.func.attr == "append" and len(node.args) == 1 else None


def _raised_by_one(node: ast.AST) -> ast.expr | None:
    """Return the `wins` of `wins += 1` or `wins + 1`.

    `wins =+ 1` counts too. It is a bug, but the check of the score charges for that.
    """
    if isinstance(node, ast.Assign) and ast.unparse(node.value) == "+1":
        return node.targets[0]
    counter: ast.expr
    if isinstance(node, ast.AugAssign):
        counter, step = node.target, node.value
    elif isinstance(node, ast.BinOp):
        counter, step = node.left, node.right
    else:
        return None
    adds_one = isinstance(node.op, ast.Add) and isinstance(step, ast.Constant) and step.value == 1
    return counter if adds_one else None


def _counts_results(piece: Piece, rounds: set[str]) -> bool:
    """Tell whether it adds 1 to a count of results, or lists what each round returns."""
    loops = [node for node in piece.nodes if isinstance(node, ast.For)]
    over_cards = set(walk(loop for loop in loops if "range" not in names_under(loop.iter)))
    counters = set()
    for node in piece.nodes:
        listed = _appended(node)
        if isinstance(listed, ast.Call) and last_name(listed.func) in rounds:
            return True  # results.append(play_round())
        counter = _raised_by_one(node)
        if isinstance(counter, ast.Subscript):
            return True  # score[result] += 1
        if counter and node not in over_cards:
            name = ast.unparse(counter)
            if _RESULT.search(name):
                return True
            if not _NOT_A_RESULT.search(name):
                counters.add(name)
    return len(counters) > 2  # w, l and d


def _shows_the_score(piece: Piece) -> bool:
    """As in `print("Wins:", w, "Losses:", l)`, or a line with `.count(...)` in it twice."""
    for statement in piece.statements:
        if not isinstance(statement, ast.Expr):
            continue
        nodes = walk([statement])
        if sum(last_name(node) == "count" for node in nodes) > 1:
            return True
        text = " ".join(str(node.value) for node in nodes if isinstance(node, ast.Constant))
        prints_a_variable = {"print"} < names_in(nodes)
        if prints_a_variable and _SCORE_LINE.match(text[:_LONGEST_SCORE_LINE]):
            return True
    return False
