"""Reads who is said to have won a round, where the words are English and leave no doubt."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from grader.referee.language import vocabulary as words
from grader.referee.rules import Outcome

WIN, LOSS, PUSH = Outcome.WIN, Outcome.LOSS, Outcome.PUSH
# How much a phrase proves: "You win", "that's a win", "You win 5 chips" (which may be the stake of
# a tie), "Dealer busts", "Blackjack!"
PLAIN, SAID, PAID, BUST, HINTED = 5, 4, 3, 2, 1


def _word(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"(?<!\w)(?:{pattern})(?!\w)")


_WHO = rf"{words.PLAYER}|{words.DEALER}|{words.SPEAKER}"
_SUBJECT = _word(
    r"(?P<lead>(?:to|by|against|than|with|for|vs|over|beats?) (?:the )?)?"
    rf"(?!is\b)(?P<who>{_WHO}|your|my)s?"
)
_VERB = _word(rf"(?P<win>{words.WINS})|{words.LOSES}")
_BEATS = _word(rf"(?:{words.BEATS}|beaten)(?P<by> by)? (?:the )?(?P<who>{_WHO}|your|my|mine)s?")
_AWARDED = _word(rf"(?:{words.AWARDED_TO}) ?(?:the )?(?P<who>{_WHO})")
_BENEFICIARY = re.compile(rf" (?:goes )?(?:for|to) (?:the )?(?P<who>{_WHO})\b")
_DEALER, _SPEAKER = re.compile(words.DEALER), re.compile(rf"{words.SPEAKER}|my|mine")
_PUSH, _BUSTS, _NATURAL = _word(words.PUSH), _word(words.BUSTS), _word(words.NATURAL)
_HYPOTHETICAL, _NOT = _word(words.HYPOTHETICAL), re.compile(rf"\b(?:{words.NOT}) (?:\w+ )?$")
_CONDITIONAL, _LEADS_IN = (
    _word(words.CONDITIONAL),
    re.compile(rf"(?:.*(?::|\d|busts?|busted) )?(?:(?:{words.LEADS_IN}) )*"),
)
_STAKE_RETURNED = _word(words.STAKE_RETURNED)
_AMOUNT = re.compile(r" \W?\d")
_FILLER = re.compile(r"(?: (?:have|has|are|is|just|still|therefore|the|a))* ")
_ANOTHER_SUBJECT = re.compile(rf" and(?!{_FILLER.pattern}$) ")  # "dealer busts and Person wins"
_SENTENCE = re.compile(r"[^.!?|]+\??")
_CLAUSE = re.compile(r"[,;()]| -+ |[–—]|\b(?:so|but|because)\b")


@dataclass(frozen=True)
class Reading:
    """The results that a text states, and whether it states them beyond doubt."""

    outcomes: frozenset[Outcome] = frozenset()
    plain: bool = False
    is_a_bust: bool = False  # it says no more than that a side is bust
    might_be: frozenset[Outcome] = frozenset()  # for "A tie, so the dealer wins", which states none

    @property
    def outcome(self) -> Outcome | None:
        """The one result stated, or None when there is none or several."""
        return next(iter(self.outcomes)) if len(self.outcomes) == 1 else None


def read_result(lines: list[str]) -> Reading:
    """Return what the strongest statements in some lower-case lines say."""
    claims: set[tuple[int, Outcome]] = set()
    might_be: set[Outcome] = set()
    for line in lines:
        firm = {outcome for strength, outcome in _claims(line) if strength >= SAID}
        if len(firm) > 1:
            might_be |= firm
        else:
            claims.update(_claims(line))
    if not claims:
        return Reading(might_be=frozenset(might_be))
    best = max(strength for strength, _ in claims)
    outcomes = {outcome for strength, outcome in claims if strength == best}
    if best == BUST and LOSS in outcomes:
        outcomes = {LOSS}  # the player's bust comes first
    elif best == HINTED and len(outcomes) > 1:
        outcomes = {PUSH}  # both have 21
    disputed = any(strength == SAID and outcome not in outcomes for strength, outcome in claims)
    return Reading(frozenset(outcomes), best == PLAIN and not disputed, best == BUST)


@lru_cache(maxsize=8192)
def _claims(line: str) -> tuple[tuple[int, Outcome], ...]:
    """Return each result that a line states, and how firmly."""
    line = re.sub(r"\b(?:\w ){2,}\w\b", lambda spaced: spaced[0].replace(" ", ""), line)
    line = re.sub(r"['’](?:ve|re|m|d)\b|['’]|[*_=~#\[\]<>]", "", line)
    claims = []
    for sentence in _SENTENCE.findall(line):
        if sentence.endswith("?") or _CONDITIONAL.search(sentence):
            continue
        for clause in _CLAUSE.split(sentence):
            clause = " ".join(re.sub(r"^\W+|\W+$", "", clause).split())
            if _HYPOTHETICAL.search(clause):
                continue
            for strength, outcome in _Clause(clause, sentence).claims():
                if outcome:
                    claims.append((strength, outcome))
    return tuple(claims)


@dataclass
class _Clause:
    text: str
    sentence: str

    def claims(self) -> Iterator[tuple[int, Outcome | None]]:
        push = _PUSH.search(self.text)
        if push:
            award = _AWARDED.search(self.text, push.end())
            if not award and not self.denied(push):
                yield PLAIN if len(self.text.split()) < 8 else SAID, PUSH
                return
        yield from self.winners()
        for pattern, strength, good in ((_BUSTS, BUST, False), (_NATURAL, HINTED, True)):
            for match in pattern.finditer(self.text):
                if not self.denied(match):
                    yield strength, self.result(self.subject(match)[0] or self.after(match), good)

    def winners(self) -> Iterator[tuple[int, Outcome | None]]:
        award = _AWARDED.search(self.text)
        if award and not self.subject(award)[0] and not re.search(words.LOSES, self.text):
            yield PLAIN if "winner" in award[0] else SAID, self.result(award["who"], True)
            return
        beats = _BEATS.search(self.text)
        if beats:
            if not self.denied(beats):
                yield SAID, self.result(beats["who"], bool(beats["by"]))
            return
        for verb in _VERB.finditer(self.text):
            if self.denied(verb) or _STAKE_RETURNED.search(self.text, verb.end()):
                continue
            who, adjacent = self.subject(verb)
            good = bool(verb["win"])
            target = _BENEFICIARY.match(self.text, verb.end())
            if target and not adjacent:
                who, good = target["who"], good or " to " in target[0]
            elif not who and verb[0] == "wins" and verb.start():
                continue  # "20 wins", or a name that the referee does not know
            strength = PLAIN if adjacent else SAID
            yield PAID if _AMOUNT.match(self.text, verb.end()) else strength, self.result(who, good)

    def subject(self, verb: re.Match[str]) -> tuple[str, bool]:
        """Return who a verb is about, and whether the clause opens with the two."""
        named = [m for m in _SUBJECT.finditer(self.text, 0, verb.start()) if not m["lead"]]
        if not named or _ANOTHER_SUBJECT.search(self.text, named[-1].end(), verb.start()):
            return "", False
        leads = _LEADS_IN.fullmatch(self.text, 0, named[-1].start())
        adjacent = _FILLER.fullmatch(self.text, named[-1].end(), verb.start())
        return named[-1]["who"], bool(leads and adjacent)

    def after(self, verb: re.Match[str]) -> str:
        """Return who is named after a word, or else earlier in the sentence."""
        target = _BENEFICIARY.match(self.text, verb.end())
        if target:
            return target["who"]
        earlier = _SUBJECT.search(self.sentence.partition(verb[0])[0])
        return earlier["who"] if earlier else ""

    def denied(self, word: re.Match[str]) -> bool:
        return bool(_NOT.search(self.text, 0, word.start()))

    def result(self, who: str, good: bool) -> Outcome | None:
        if _SPEAKER.fullmatch(who):
            return None
        is_the_dealer = bool(_DEALER.fullmatch(who))
        return WIN if good != is_the_dealer else LOSS
