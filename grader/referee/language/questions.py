"""Guesses from its words what a question asks, so that the likeliest answers are tried first."""

import re
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import islice

from grader.enums import TextEnum
from grader.referee.language import vocabulary as words


class Kind(TextEnum):
    """What a question seems to ask for. The values are the vocabulary's."""

    UNKNOWN = ""
    MOVE = "move"
    GO_ON = "go on"
    MAYBE_GO_ON = "maybe go on"
    RETRY = "retry"
    PAUSE = "pause"
    NAME = "name"
    RULES = "rules"
    OFFER = "offer"
    BET = "bet"
    SIDE_BET = "side bet"
    BUY_IN = "buy in"
    ACE = "ace"
    PLAYERS = "players"
    DECKS = "decks"
    ROUNDS = "rounds"


MEANINGS = {"hit": words.HIT, "stand": words.STAND, "again": words.AGAIN, "quit": words.QUIT}
OPPOSITE = {"hit": "stand", "stand": "hit", "again": "quit", "quit": "again"}
_KINDS = [(kind, re.compile(pattern)) for kind, pattern in words.QUESTIONS]
_INSTRUCTION = re.compile(words.INSTRUCTION)
_KEY_IN_A_WORD = re.compile(
    r"(?<![a-z])([a-z]*)[\[(<]([a-z])[\])>]([a-z]+)|(?<![\w(])([a-z])\)([a-z]+)", re.I
)
_OPENED_WORD = re.compile(r"[\[(<]([a-z])[\])>](?=[a-z])|(?<![\w(])([a-z])\)(?=[a-z])", re.I)
_KEY = re.compile(
    r"""(?<!\w)[\[(<'"`]\s*(\w{1,10}|[-+=!.])\s*[\])>'"`]"""
    r"|(?<![^\s(/\[])([-+])(?=[/)\]]| (?:to|for|=) )"
    r"|(?<![\w'’$])(\d|[b-hj-tv-z]|[aiu](?=\s*(?:[).=:/-]|to\b|for\b))|yes|no(?! more))(?![\w'’])"
    r"|\b(enter|return)(?=(?: key)? (?:to|for|if)\b| ?=)"
    r"|(?:(?<=type )|(?<=say )|(?<=enter )|(?<= or ))([a-z]{2,8})(?= (?:to|for)\b)",
    re.I,
)
_BETWEEN_OPTIONS = re.compile(r"\n|[,;|?!]|\bor\b|(?<=[a-z]{2})\. ", re.I)
_HAS_A_WORD, _BARE_PROMPT = re.compile(r"\w"), re.compile(r"\n\W*[>:?] *$")
MOST_LINES = 8
LIKELIER_A_CARD = ("5", "6", "7", "8", "9")  # than an entry of a menu


@lru_cache(maxsize=4096)
def _plain(text: str) -> str:
    return _OPENED_WORD.sub(r"\1\2", text).lower().replace("'s", "s")


@lru_cache(maxsize=4096)
def _kind(text: str) -> str:
    text = _plain(text).replace("\n", " ")
    return next((kind for kind, pattern in _KINDS if pattern.search(text)), "")


@lru_cache(maxsize=4096)
def _instructs(line: str) -> bool:
    return bool(_INSTRUCTION.search(line.lower()))


@lru_cache(maxsize=4096)
def _keys(text: str) -> list[str]:
    found = ["".join(groups) for groups in _KEY.findall(text)]
    return ["" if key.lower() in ("enter", "return") else key for key in found]


def _cases(keys: list[str]) -> list[str]:
    spellings = (s for key in keys for s in (key.lower(), key, key.upper(), key.capitalize()))
    return list(dict.fromkeys(spellings))


@dataclass(frozen=True)
class Question:
    """A prompt, with the lines above it that belong to it, such as a menu."""

    text: str

    @cached_property
    def kind(self) -> Kind:
        """What the words ask for."""
        last = _kind(self.text.rpartition("\n")[2])
        whole = last in ("", "maybe go on", "retry", "go on", "side bet")
        kind = Kind(_kind(self.text) if whole else last)
        return Kind.OFFER if kind is Kind.BET and self.is_yes_or_no else kind

    @cached_property
    def offers_1_or_11(self) -> bool:
        """Whether it names both values of an ace, in any language."""
        return self.kind is Kind.ACE or sorted(re.findall(r"\d+", self.text)) == ["1", "11"]

    @cached_property
    def options(self) -> list[str]:
        """The answers that it lists, as in "(ja/nein)" or "(t)irer", whatever they mean."""
        between_slashes = re.findall(r"(\w+)/(\w+)", self.text.lower())
        return [*(key for pair in between_slashes[-1:] for key in pair), *self._listed][:4]

    def opposed(self, intent: str) -> list[str]:
        """Return the answers that plainly stand for the opposite of an intent."""
        return self.offered(OPPOSITE[intent])

    @lru_cache(maxsize=4096)  # noqa: B019 (questions are small values)
    def offered(self, intent: str) -> list[str]:
        """Return the spellings of the answer that plainly stands for an intent."""
        meaning = re.compile(rf"\b(?:{MEANINGS[intent]})\b")
        keys = self._marked(intent) + self._paired(intent) + self._yes_or_no(intent)
        # A word counts when it is one of a choice: "hit or stand?", but not "another card?"
        text, listed = _plain(self.text), self._listed.keys()
        named = [spelling for word in meaning.findall(text) for spelling in (word, word[0])]
        choice = re.search(rf"\b(?:{MEANINGS[OPPOSITE[intent]]})\b", text) and not "".join(
            listed
        ).strip("3456789")
        if {"h", "s"} <= listed and intent in ("hit", "stand") and not keys:
            keys.append(intent[0])
        keys += [spelling for spelling in named if spelling in listed]
        if keys or choice:
            keys += named
        return _cases(keys)

    def may_mean(self, intent: str, key: str) -> bool:
        """Tell whether a reader could take a key for an intent: the question says nothing else."""
        offered, opposite = self.offered(intent), self.offered(OPPOSITE[intent])
        marked = self._marked(intent)
        if marked:
            return key.lower() in marked
        is_enter = not key and re.search(r"\b(?:enter|return)\b", _plain(self.text))
        is_a_sign_shown = key and not key.isalnum() and key in self.text  # as in "+ hit"
        if key in offered or is_enter or is_a_sign_shown or self.asks_for_a_bet:
            return True
        if key in opposite:
            return False
        named = re.findall(r"\w+", _plain(self.text))
        is_written = key.lower() in [*self._listed, *named, *(word[0] for word in named)]
        return is_written or not (offered and opposite)

    def _marked(self, intent: str) -> list[str]:
        """Return the letters that are marked inside the intent's words, as in "[H]it"."""
        return [
            (key or bare).lower()
            for before, key, after, bare, rest in _KEY_IN_A_WORD.findall(self.text)
            if re.fullmatch(MEANINGS[intent], (before + key + after + bare + rest).lower())
        ]

    @cached_property
    def _listed(self) -> dict[str, None]:
        inside = [key or bare for _, key, _, bare, _ in _KEY_IN_A_WORD.findall(self.text)]
        return dict.fromkeys(key.lower() for key in [*inside, *_keys(self.text)])

    def answers(self, intent: str) -> list[str]:
        """Return everything worth trying for an intent, likeliest first."""
        opposite = self.offered(OPPOSITE[intent])
        stakes = words.ANSWERS["bet"] if intent == "again" and self.asks_for_a_bet else []
        spoken = re.findall(r"[^\W\d]{2,}", _plain(self.text))[-8:]
        guesses = [
            *_cases([*self._listed]),
            *words.GUESSES[intent],
            *spoken,
            *(w[0] for w in spoken),
        ]
        guesses.sort(key=lambda guess: guess in opposite)
        return list(dict.fromkeys([*stakes, *self.offered(intent), *guesses]))

    def yes_or_no(self, yes: bool) -> list[str]:
        """Return the answers that accept, or decline, an offer."""
        return [*_cases(words.YES if yes else words.NO), *_keys(self.text)[:: 1 if yes else -1], ""]

    def set_up_answers(self, extensions: bool) -> list[str]:
        """Return what to try at a question that is no part of the rules, likeliest first."""
        kind = self.kind
        if kind in (Kind.OFFER, Kind.RULES, Kind.SIDE_BET):
            return self.yes_or_no(extensions and kind is Kind.OFFER)
        if kind in (Kind.GO_ON, Kind.MAYBE_GO_ON):
            return self.answers("again")
        if kind is Kind.MOVE:
            return self.answers("stand")
        closed = re.match(words.CLOSED_QUESTION, _plain(self.text)) and " or " not in self.text
        if kind is Kind.BET and closed:
            return [*words.ANSWERS[kind][:3], *self.yes_or_no(False)]
        if kind is Kind.UNKNOWN and (self.is_yes_or_no or closed):
            return ["y", "n", "yes", "no", "Y", "N"]
        takes_a_number = kind in (Kind.BET, Kind.BUY_IN)
        named = re.findall(r"\d+", self.text) if takes_a_number else _keys(self.text)
        return [*words.ANSWERS.get(kind.value, words.ANSWERS[""]), *named]

    @cached_property
    def is_yes_or_no(self) -> bool:
        """Whether the answers are yes and no."""
        return bool(re.search(words.YES_OR_NO, _plain(self.text)))

    @cached_property
    def asks_for_a_bet(self) -> bool:
        """Whether the prompt itself takes a bet, as in "Your bet, or q to quit:"."""
        last = _plain(self.text.rpartition("\n")[2])
        return bool(dict(_KINDS)["bet"].search(last)) and not self.is_yes_or_no

    def _paired(self, intent: str) -> list[str]:
        """Pair keys with meanings in their order: "1) Hit 2) Stand", "to stand, press 2"."""
        names = {intent: MEANINGS[intent], "opposite": MEANINGS[OPPOSITE[intent]]}
        names = {"other": words.OTHER, **names, "third": words.QUIT}
        pattern = re.compile("|".join(rf"\b(?P<{name}>{p})\b" for name, p in names.items()))
        whole = _OPENED_WORD.sub(r"\1\2", self.text)
        best: list[tuple[str, str | None]] = []
        for pieces in (_BETWEEN_OPTIONS.split(whole), [whole]):
            pairs: list[tuple[str, str | None]] = []
            for piece in pieces:
                keys = [key for key in _keys(piece) if key not in LIKELIER_A_CARD]
                meanings = [*dict.fromkeys(m.lastgroup for m in pattern.finditer(piece.lower()))]
                if len(keys) == len(meanings):
                    pairs += zip(keys, meanings, strict=True)
            best = max(best, pairs, key=len)
        is_a_total = len(best) == 1 and best[0][0].isdigit()
        return [key for key, meaning in best if meaning == intent and not is_a_total]

    def _yes_or_no(self, intent: str) -> list[str]:
        text = _plain(self.text)
        if not self.is_yes_or_no:
            return []
        ours, theirs = (
            re.search(rf"\b(?:{MEANINGS[i]})\b", text) for i in (intent, OPPOSITE[intent])
        )
        if bool(ours) == bool(theirs):
            return []
        yes, *_, no = re.findall(r"\w+", re.findall(words.YES_OR_NO, text)[-1])
        return [yes, yes[0], *words.YES] if ours else [no, *words.NO]


@lru_cache(maxsize=4096)
def _question(text: str) -> Question:
    return Question(text)


def read_question(screen: str) -> Question:
    """Return the question at the end of what a game has just printed."""
    return _at_the_end(screen[-3000:])


@lru_cache(maxsize=1024)
def _at_the_end(screen: str) -> Question:
    if "*" in screen or "_" in screen:
        screen = re.sub(r"[*_]+([a-zA-Z])[*_]+(?=[a-z])", r"[\1]", screen)  # **H**it
    last = filter(_HAS_A_WORD.search, reversed(screen.split("\n")))
    lines = [line.strip()[-300:] for line in islice(last, MOST_LINES)]
    if lines[2:] and not (_kind(lines[0]) or _instructs(lines[1])) and _is_option(lines[2]):
        del lines[1]  # such as a total, between a menu and its prompt
    block = lines[:1]
    if block and _BARE_PROMPT.search(screen[-20:]):
        block[0] += " >"
    for line in lines[1:]:
        kind = _kind("\n".join(block))
        # A prompt that says what it wants needs nothing above it, unless it ends a menu.
        complete = kind not in ("", "retry", "maybe go on") and not _is_option(block[0])
        if complete and not _is_option(line) or not _instructs(line):
            break
        block.insert(0, line)
    return _question("\n".join(block))


@lru_cache(maxsize=4096)
def _is_option(line: str) -> bool:
    """Tell whether a line is one entry of a menu, such as "2) Stand"."""
    meanings = "|".join([*MEANINGS.values(), words.OTHER])
    keyed = _instructs(line) and (_keys(line) or _KEY_IN_A_WORD.search(line))
    return bool(keyed and re.search(rf"\b(?:{meanings})\b", _plain(line)))
