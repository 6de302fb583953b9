"""Finds out how a game is played: who is who, and which keys do what."""

import re
from collections.abc import Callable
from dataclasses import replace
from itertools import dropwhile

from grader.referee.hearing import by_role, read_ending
from grader.referee.language import vocabulary as words
from grader.referee.language.questions import Question
from grader.referee.language.reading import read_result
from grader.referee.opening import OPENING, Sit, never_asks, open_a_round
from grader.referee.plan import DEALER, NOBODY, PLAYER, Deal, Habits, Kind, Plan
from grader.referee.rules import Outcome
from grader.referee.sitting import Sitting
from grader.referee.wording import ALIKE, DEALER_DRAWS
from grader.sandbox.run_error import worse_than_a_crash
from grader.sandbox.screen import lines_of
from grader.verdicts import Fault, NotWritten, Review, Verdict

# Tried in turn, so that a fault in one branch of a game does not hide the rest of it.
SIMPLE = [
    Deal("10 9", "10 8"),
    Deal("10 8", "10 9"),
    Deal("10 9", "10 2 6"),
    Deal("10 9 8", "10 8"),
]
MOST_KEYS = 30
FOLLOW_IT = "Follow that answer through your code, from `input` to the branch that it takes."
JOBS = {
    "hit": "give the player a card",
    "stand": "end the player's turn",
    "again": "start another round",
    "quit": "end the game",
}


def learn(sit: Sit, watchable: bool) -> Habits:
    """Return a game's habits, or raise the reason why it cannot be played at all."""
    habits, opening = open_a_round(sit, watchable)
    greeting = opening.rounds[0].screens[0].lower()
    habits.speaker_is_dealer = bool(re.search(r"\byour?\b", greeting)) and not re.search(
        rf"^(?=.*\b(?:i|my)\b)(?=.*\b(?:{words.DEALER})\b)(?!.*\byour (?:hand|cards|total|tally))",
        greeting,
        re.S,
    )
    learner = _Learner(sit, habits, opening)
    if opening.rounds[0].before:
        question = opening.asked[-1][1]
        habits.shapes[Kind.MOVE] = question.shape
        learner.find_the_dealer(question)
        habits.greeting = frozenset(lines_of(by_role(greeting, habits)))
        learner.find_key("stand", question, learner.stands)
        learner.find_key("hit", question, learner.hits)
    else:
        learner.find_the_dealer(None)
        habits.lacks = dict.fromkeys(["hit", "stand"], never_asks(opening))
    learner.find_the_way_on()
    draws = learner.trying(Plan((DEALER_DRAWS[0],))).events if "stand" in habits.keys else []
    hits = learner.trying(Plan((ALIKE[Outcome.WIN],)), hit=habits.keys.get("hit", "h")).events
    if not habits.at_chance and any(
        event[0] == "undrawn" for event in hits + draws if event not in opening.events
    ):
        return learn(sit, watchable=False)  # only the deal goes through draw()
    habits.bypasses = habits.at_chance or ["bypass"] in draws
    return habits


class _Learner:
    def __init__(self, sit: Sit, habits: Habits, opening: Sitting) -> None:
        self.sit, self.habits, self.opening = sit, habits, opening

    def trying(self, plan: Plan, **keys: str) -> Sitting:
        return self.sit(plan, replace(self.habits, keys=self.habits.keys | keys))

    def find_the_dealer(self, question: Question | None) -> None:
        """Go by the hands' names, else by who shows one card, else by who gets a card on a hit."""
        round_, habits = self.opening.rounds[0], self.habits
        if habits.by_totals:
            return
        shown = {event[1] for event in self.opening.events if event[0] == "showFirst"}
        owners = [owner.lower() for owner in round_.seats.values()]
        variables = [
            re.sub("(?<=[a-z])(?=[A-Z])|_", " ", v).lower() for v in round_.variables.values()
        ]
        habits.dealer_seat = int(len(owners) < 2)
        for signs in (
            [bool(re.search(rf"\b(?:{words.DEALER})", owner)) for owner in owners],
            [bool(re.search(rf"\b(?:{words.DEALER})(?:s|hand|cards)?\b", v)) for v in variables],
            [hand in shown for hand in round_.seats],
            [not re.fullmatch(rf"{words.PLAYER}|your|", owner) for owner in owners],
        ):
            if len(set(signs)) > 1:
                habits.dealer_seat = signs.index(True)
                break
        else:
            for key in question.answers("hit")[:4] if question and len(owners) > 1 else ():
                after = self.trying(Plan((OPENING,), hits=1), hit=key).rounds[0]
                if len(after.draws) > len(round_.draws):
                    habits.dealer_seat = int(after.draws[len(round_.draws)][1] == DEALER)
                    break
        roles = ["player", "dealer"] if habits.dealer_seat else ["dealer", "player"]
        known = rf"(?:the )?(?:{words.PLAYER}|{words.DEALER}|{words.SPEAKER}|your|my)\W*"
        habits.names = {
            owner: role
            for owner, role in zip(owners, roles, strict=False)
            if len(owner) > 2 and not re.fullmatch(known, owner)
        }
        swap = {PLAYER: DEALER, DEALER: PLAYER, NOBODY: NOBODY}
        sides = (swap[side] if habits.dealer_seat else side for _, side in round_.draws)
        habits.opening = "".join(sides)

    def find_key(
        self, intent: str, question: Question, works: Callable[[str], tuple[bool, Sitting]]
    ) -> None:
        """Try answers until one does the job. An offered answer that does not is a fault."""
        offered, first = question.offered(intent), None
        explained = Question(self.opening.round.screens[0][:2000]).offered(intent)  # in a greeting
        for key in dict.fromkeys([*question.answers(intent)[:MOST_KEYS], *explained]):
            worked, sitting = works(key)
            if worked:
                self.habits.keys[intent] = key
                if not (first and offered) or question.may_mean(intent, key):
                    return
                break
            if not first or (key in offered and sitting.run_error and not first[1].run_error):
                first = key, sitting
            if worse_than_a_crash(sitting.run_error):
                break
        assert first
        self.habits.lacks[intent] = self._why_no_key(intent, *first, offered=bool(offered))

    def _why_no_key(self, intent: str, key: str, sitting: Sitting, offered: bool) -> Verdict:
        if offered and sitting.run_error:
            return sitting.stopped(f"After the answer '{key}'")
        if offered:
            message = f"Your question offers '{key}', but that answer does not {JOBS[intent]}."
            cause = "a move does nothing" if intent in ("hit", "stand") else message
            return Fault(message, FOLLOW_IT, sitting.evidence()).because(cause)
        message = f"The grader found no answer that would {JOBS[intent]}."
        return Review(message, "Let the question name its answers.", sitting.evidence())

    def stands(self, key: str) -> tuple[bool, Sitting]:
        named = key in self.opening.asked[-1][1].offered("stand")
        for deal in SIMPLE[0], SIMPLE[2]:
            sitting = self.trying(Plan((deal,)), stand=key)
            round_ = sitting.rounds[0]
            if len(round_.before) != 1 or len(round_.player) != round_.gained[0]:
                break
            said = read_result(read_ending(round_, self.habits)[1]).outcomes
            drew = len(round_.draws) > len(self.opening.round.draws)
            kind = sitting.asked[-1][1].kind
            if said or drew or kind in (Kind.GO_ON, Kind.BET) or named and kind != Kind.RETRY:
                return True, sitting
        return False, sitting

    def hits(self, key: str) -> tuple[bool, Sitting]:
        sitting = self.trying(Plan((ALIKE[Outcome.WIN],)), hit=key)
        round_ = sitting.rounds[0]
        return bool(round_.gained) and len(round_.player) > round_.gained[0], sitting

    def find_the_way_on(self) -> None:
        for deal in SIMPLE:
            sitting = self.trying(Plan((deal,)))
            if sitting.rounds[0].asked_to_go_on:
                self.habits.simple = deal
                break
        else:
            sitting = self.trying(Plan((SIMPLE[0],)))
            self.habits.lacks["again"] = self._why_no_way_on(sitting)
            self.habits.deals_on = len(sitting.rounds) > 1 and bool(sitting.rounds[1].draws)
            return
        question = sitting.asked[-1][1]
        self.habits.shapes[Kind.GO_ON] = question.shape
        self.find_key("again", question, self.goes_on)
        self.find_key("quit", question, self.quits)

    def _why_no_way_on(self, sitting: Sitting) -> Verdict:
        if sitting.run_error:
            return sitting.stopped()
        if sitting.finished or sitting.ended:
            message = "After a round, your game does not ask whether to go on."
            hint = "Put the round in a loop that ends with a question."
            return NotWritten(message, hint, sitting.evidence())
        if lack := self.habits.lacks.get("stand"):
            return lack.in_passing()
        return Review("The grader found no question about going on.", "", sitting.evidence())

    def goes_on(self, key: str) -> tuple[bool, Sitting]:
        sitting = self.trying(Plan((self.habits.simple,) * 2, rounds=2), again=key)
        answered = [
            kind
            for kind, question in sitting.asked
            if question.shape == self.habits.shapes[Kind.GO_ON]
        ]
        dealt = sitting.rounds[1:] and (
            sitting.rounds[1].draws or sitting.rounds[1].before or sitting.rounds[1].finished
        )
        since = list(dropwhile(lambda kind: kind != Kind.GO_ON, answered))
        return bool(dealt and since) and Kind.START not in since, sitting

    def quits(self, key: str) -> tuple[bool, Sitting]:
        sitting = self.trying(Plan((self.habits.simple,), quit=True), quit=key)
        return sitting.ended and not sitting.run_error, sitting
