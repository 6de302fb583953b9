"""Finds how a game announces its results, by contrast: the lines that tell its endings apart."""

import re
from collections import Counter, defaultdict
from dataclasses import replace
from functools import cached_property

from grader.lab.cards import NAMES, rank_of
from grader.lab.house import House
from grader.referee import rules
from grader.referee.exact_lines import FEWEST_SIGHTINGS, ExactLines
from grader.referee.language.results import Reading, read_result
from grader.referee.language.scoreline import without_a_score
from grader.referee.language.vocabulary import TIE_LOSES
from grader.referee.played import Announcement, Played
from grader.referee.rules import Outcome, Rule, Situation
from grader.sandbox.game import Phase
from grader.sandbox.screen import shape, visible

Line = tuple[str, int]  # a shape, and which of the lines with that shape it is
NEARLY_ALL = 0.95
SAMPLE = 12  # rounds, for what is printed before a move


class Announcements:
    """What one game's endings have in common, and which lines go with which result."""

    def __init__(self, rounds: list[Played], house: House) -> None:
        """The rounds are finished ones, whose score has been read."""
        self.house, self._rounds = house, rounds
        self._examples: dict[str, str] = {}  # one line as it was printed, for each shape
        self._greetings = self._lines_before_the_first_move(rounds)
        self._endings = {id(played): self._lines(played) for played in rounds}
        self._always: set[Line] = set()
        won, lost = self._first_ending(Situation.HIGHER), self._first_ending(Situation.LOWER)
        tied = self._first_ending(Situation.TIE)
        firsts = [self._endings[id(played)] for played in rounds if not played.index]
        plain = [self._endings[id(each)] for each in rounds if each.stood and len(each.dealer) == 2]
        # Lines that tell first rounds apart, and not by the dealer's draws.
        self._telling: set[Line] = set()
        if won and lost:
            self._telling = (set().union(*firsts) & set().union(*plain)) - (won & lost)
        self._a_draw_has_no_line = bool(tied) and tied <= won | lost
        self._routine = self._find_routine(rounds)
        self._due: dict[Line, Counter[Outcome]] = defaultdict(Counter)
        self._due_by_totals: dict[Line, Counter[Outcome]] = defaultdict(Counter)  # no tie, no bust
        self._counted_rightly: dict[Line, set[Outcome]] = defaultdict(set)
        self._rightly_by_clause: dict[str, set[Outcome]] = defaultdict(set)
        # By ending, and by whether the round had an ace.
        self._due_by_ending: dict[tuple[frozenset[Line], bool], set[Outcome]] = defaultdict(set)
        for played in rounds:
            if played.due:
                self._note(played, played.due, self._endings[id(played)] - self._routine)
        for (form, _), outcomes in self._counted_rightly.items():
            for clause in self._clauses(form):
                self._rightly_by_clause[clause] |= outcomes
        self._known: dict[frozenset[Line], Announcement] = {}
        self.speaks = any(self.of(played).words.outcome in played.allowed for played in rounds)

    def of(self, played: Played) -> Announcement:
        """Return what a round's ending says."""
        lines = self._endings.get(id(played)) or self._lines(played)
        if lines not in self._known:
            self._known[lines] = self._read(lines)
        said = self._known[lines]
        if len(played.counted or ()) > 1:  # a card's name may go with the other result by chance
            said = replace(said, like=self._like(said.lines & self._in_all_counted_like(played)))
        if said.is_silent or len(said.shared) > 1:
            told = [(shape(line), 1) for line in self._exact_lines.right_ones_in(played)]
            if told:
                return replace(said, lines=said.lines.union(told), shared=frozenset())
        return said

    @cached_property
    def _exact_lines(self) -> ExactLines:
        return ExactLines(self._rounds)

    def _note(self, played: Played, due: Outcome, lines: frozenset[Line]) -> None:
        self._due_by_ending[self._common(lines), played.has_an_ace].add(due)
        for line in lines:
            self._due[line][due] += 1
            if played.rule is Rule.HIGHER_TOTAL:
                self._due_by_totals[line][due] += 1
            if played.counted == {due: 1}:
                self._counted_rightly[line].add(due)

    def _in_all_counted_like(self, played: Played) -> frozenset[Line]:
        """Return the lines of every round with the same right result, and the same counts."""
        lines = self._endings.get(id(played)) or self._lines(played)
        for other in self._rounds:
            if other.allowed == played.allowed and other.counted == played.counted:
                lines &= self._endings[id(other)]
        return lines

    def _common(self, lines: frozenset[Line]) -> frozenset[Line]:
        return frozenset(line for line in lines if line[1] == 1)

    def _shapes(self, text: str) -> list[Line]:
        seen: dict[str, int] = {}
        found = []
        for line in text.split("\n"):
            form = shape(line)
            if form:
                seen[form] = count = seen.get(form, 0) + 1
                self._examples.setdefault(form, line.strip())
                if count < 3:
                    found.append((form, count))
        return found

    def _lines(self, played: Played) -> frozenset[Line]:
        """Return an ending's lines, without any that lead up to this round or the next."""
        if not played.moves:
            greeting = Counter(self._greetings[played.index == 0])
        elif not played.is_last and not played.asked_to_go_on:  # it runs into the next
            greeting = Counter(self._greetings[True]) & Counter(self._greetings[False])
        else:
            return frozenset(self._shapes(played.ending))
        kept = []
        for line in played.ending.split("\n"):
            if greeting[shape(line)] > 0:
                greeting[shape(line)] -= 1
            else:
                kept.append(line)
        return frozenset(self._shapes("\n".join(kept)))

    def _lines_before_the_first_move(self, rounds: list[Played]) -> dict[bool, list[str]]:
        """Return the shapes of those lines, in a first round and in a later one."""
        found: dict[bool, list[str]] = {}
        for played in rounds:
            if played.moves and (played.index == 0) not in found:
                asked = played.round.asked
                first = next(n for n, each in enumerate(asked) if each is played.moves[0])
                text = visible("\n".join(each.text for each in asked[: first + 1])).lower()
                found[played.index == 0] = [shape(line) for line in text.split("\n")]
        return {is_first: found.get(is_first, []) for is_first in (True, False)}

    def _find_routine(self, rounds: list[Played]) -> frozenset[Line]:
        """Return the lines that are no result: they come before a move, or with wins and losses."""
        routine: set[Line] = set()
        with_hits = [played for played in rounds if len(played.moves) > 1]
        for played in with_hits[:SAMPLE]:
            for asked in played.moves[1:]:
                if asked.phase is Phase.TURN:
                    lines = self._shapes(visible(asked.text).lower())
                    routine.update(
                        each for each in lines if not self._words(frozenset([each])).plain
                    )
        by_kind: dict[tuple[Situation, bool], list[Played]] = defaultdict(list)
        for played in rounds:
            if played.due and played.stood:
                kind = rules.situation(played.player, played.dealer), len(played.dealer) > 2
                by_kind[kind].append(played)
        for dealer_drew in (False, True):
            wins = by_kind[Situation.HIGHER, dealer_drew]
            # A dealer who chases the player ends lower only by a miscount, and then claims a win.
            if all(map(_has_an_ace_or_a_face, wins)):
                wins = by_kind[Situation.DEALER_BUST, dealer_drew]
            won = self._in_nearly_all(wins)
            lost = self._in_nearly_all(by_kind[Situation.LOWER, dealer_drew])
            if dealer_drew:  # a dealer who draws twice says so twice
                routine |= {(form, 2) for form, _ in (won & lost) - self._always}
            self._always |= won & lost
        # A list of past rounds, or a flag that is never reset, soon brings them after every round.
        self._always -= self._telling
        if not with_hits and not self._always:  # a game with no moves
            self._always = self._in_nearly_all(rounds)
        return frozenset(routine | self._always)

    def _first_ending(self, situation: Situation) -> set[Line]:
        """Return the lines of a first round in which nobody draws a card."""
        for played in self._rounds:
            is_plain = played.stood and len(played.player + played.dealer) == 4
            is_wanted = rules.situation(played.player, played.dealer) is situation
            if not played.index and is_plain and is_wanted and not played.has_an_ace:
                return {*self._endings[id(played)]}
        return set()

    def _in_nearly_all(self, rounds: list[Played]) -> set[Line]:
        counts = Counter(line for played in rounds for line in self._endings[id(played)])
        return {line for line, count in counts.items() if count >= NEARLY_ALL * len(rounds)}

    def _read(self, all_lines: frozenset[Line]) -> Announcement:
        lines = all_lines - self._routine
        words = self._words(lines)
        if not words.outcomes and not words.might_be:
            words = self._words_of_every_round(all_lines & self._always, is_all=not lines)
        common = [line for line in lines if sum(self._due[line].values()) >= FEWEST_SIGHTINGS]
        speaking = [line for line in lines if self._words(frozenset([line])).outcomes]
        unread = [self._due[line] for line in common if line not in speaking]
        ending = self._common(lines)
        shared = [o for o in Outcome if all(o in self._counted_rightly[line] for line in lines)]
        return Announcement(
            lines,
            words,
            is_usual=bool(speaking) and all(map(self._is_usual, speaking)),
            like=self._like(lines),
            shared=frozenset(shared if lines and self._a_draw_has_no_line else ()),
            points_to=frozenset(o for due in unread if len(due) == 1 for o in due),
            is_familiar=all(map(self._meaning, common)),
            due=frozenset(self._due_by_ending[ending, False] or self._due_by_ending[ending, True]),
        )

    def _like(self, lines: frozenset[Line]) -> frozenset[Outcome]:
        return frozenset(o for each in map(self._meaning, lines) if len(each) == 1 for o in each)

    def _meaning(self, line: Line) -> set[Outcome]:
        """Return the results of the rightly counted rounds that print a line, or a clause of it.

        "Os dois estouraram. Empate!" is a draw, in a game whose true draws end "Empate!".
        """
        if self._counted_rightly[line] or line[1] > 1:
            return self._counted_rightly[line]
        meanings = [self._rightly_by_clause[clause] for clause in self._clauses(line[0])]
        told = {outcome for each in meanings if len(each) == 1 for outcome in each}
        return told if len(told) == 1 else set()

    def _clauses(self, form: str) -> list[str]:
        clauses = map(shape, re.split(r"[.,:;!?。，！]", self._examples[form]))
        return [clause for clause in clauses if clause]

    def _words(self, lines: frozenset[Line]) -> Reading:
        texts = [without_a_score(self._examples[form]) for form, _ in sorted(lines)]
        reading = read_result(texts)
        is_a_tie = (reading.outcomes or reading.might_be) - {Outcome.LOSS} == {Outcome.PUSH}
        if is_a_tie and not self.house.has_pushes and re.search(TIE_LOSES, "\n".join(texts)):
            return Reading(frozenset([Outcome.LOSS]), reading.plain)
        return reading

    def _words_of_every_round(self, lines: frozenset[Line], is_all: bool) -> Reading:
        """One announcement may follow wins and losses. A line with numbers is likelier a score."""
        texts = [self._examples[form] for form, _ in sorted(lines)]
        reading = read_result([text for text in texts if not re.search(r"\d", text)])
        has_others = any(self._words(frozenset([line])).plain for line in list(self._due))
        return reading if reading.plain and (is_all or not has_others) else Reading()

    def _is_usual(self, line: Line) -> bool:
        """Tell whether a line mostly comes when the result is what its words say."""
        said = self._words(frozenset([line])).outcome
        due = self._due_by_totals[line] or self._due[line]
        return said is not None and due[said] > sum(due.values()) / 2


def _has_an_ace_or_a_face(played: Played) -> bool:
    return any(rank_of(card) in NAMES for card in played.player + played.dealer)
