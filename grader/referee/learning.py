"""Finds out how a game is played: how it starts, who is who, and which keys do what."""

import re
from collections.abc import Callable
from dataclasses import replace
from itertools import dropwhile, product

from grader.cards import read_rank
from grader.host.trouble import worse_than_a_crash
from grader.referee.language import vocabulary as words
from grader.referee.language.questions import Question
from grader.referee.language.reading import read_result
from grader.referee.language.screen import lines_of
from grader.referee.plan import DEALER, NOBODY, PLAYER, Deal, Habits, Plan
from grader.referee.sitting import Sitting, by_role, read_ending
from grader.verdicts import Fault, Review, Verdict

Sit = Callable[[Plan, Habits], Sitting]
# Any two of these make 17 to 20, so whoever gets them the round waits for a move.
OPENING = Deal("", "10 9 K 8 Q 9 J 10")
# Tried in turn, so that a fault in one branch of a game does not hide the rest of it.
SIMPLE = [
    Deal("10 9", "10 8"),
    Deal("10 8", "10 9"),
    Deal("10 9", "10 2 6"),
    Deal("10 9 8", "10 8"),
]
ONE_HIT = Deal("7 5 6", "10 9")
MOST_OPENINGS, MOST_KEYS = 12, 30
FOLLOW_IT = (
    "Follow that answer through your code. Does each side of an `or` make its own comparison? "
    "Does `lower()` have its brackets?"
)
JOBS = {
    "hit": "give the player a card",
    "stand": "end the player's turn",
    "again": "start another round",
    "quit": "end the game",
}


def stopped(sitting: Sitting, when: str = "") -> Verdict:
    """Return the verdict on a game that crashed or hung."""
    trouble = sitting.trouble
    assert trouble
    message = f"{when}{', your' if when else 'Your'} game {trouble}."
    if sitting.guessed and trouble.text.startswith(("ValueError", "KeyError", "IndexError")):
        hint = (
            "The grader had to guess its last answer. Let the question name the answers it takes."
        )
        return Review(message, hint, sitting.evidence(), trouble)
    return Fault(message, "", sitting.evidence(), trouble)


def learn(sit: Sit, steerable: bool) -> Habits:
    """Return a game's habits, or raise the reason why it cannot be played at all."""
    habits, opening = _open(sit, steerable)
    greeting = opening.round.before[0].lower()
    habits.speaker_is_dealer = bool(re.search(r"\byour?\b", greeting)) and not re.search(
        rf"^(?=.*\b(?:i|my)\b)(?=.*\b(?:{words.DEALER})\b)(?!.*\byour (?:hand|cards|total|tally))",
        greeting,
        re.S,
    )
    question = opening.asked[-1][1]
    habits.shapes["move"] = question.shape
    learner = _Learner(sit, habits, opening)
    if not habits.blind:
        learner.find_the_dealer(question)
    habits.greeting = frozenset(lines_of(by_role(greeting, habits)))
    learner.find_key("stand", question, learner.stands)
    learner.find_key("hit", question, learner.hits)
    learner.find_the_way_on()
    return habits


def _open(sit: Sit, steerable: bool) -> tuple[Habits, Sitting]:
    """Get as far as the first move, with chosen cards if possible."""
    for blind, pauses in product((False, True) if steerable else (True,), (True, False)):
        habits, seed, first = Habits(blind=blind, silent_pauses=pauses), 1, None
        for _ in range(MOST_OPENINGS):
            sitting = sit(Plan((OPENING,), seed=seed, first_move_only=True), habits)
            first = first or sitting
            if sitting.round.before and (
                blind or (len(sitting.round.seats), len(sitting.rounds)) == (2, 1)
            ):
                if not re.search(r"\d", sitting.screen) and not _names_a_card(sitting.screen):
                    raise Fault(
                        "Your game asks for a move without dealing any cards.",
                        "",
                        sitting.evidence(),
                    )
                return habits, sitting
            if not blind and len(sitting.finished) > 0 and sitting.rounds[0].draws:
                raise _why_unplayable(sitting)
            if blind and seed < 3:
                seed += 1  # the first deal may have been a 21
            elif sitting.ended and sitting.asked and not sitting.round.seats:
                shape = sitting.asked[-1][1].shape
                habits.picks[shape] = habits.picks.get(shape, 0) + 1
            else:
                break
            if worse_than_a_crash(sitting.trouble):
                raise stopped(sitting)
    assert first
    raise _why_unplayable(first)


def _names_a_card(screen: str) -> bool:
    return any(read_rank(word) for word in re.findall(r"\S{2,}", screen))


def _why_unplayable(sitting: Sitting) -> Verdict:
    if sitting.trouble:
        return stopped(sitting)
    if not sitting.asked or sitting.finished:
        hint = "Deal two hands, then ask with input(). Is your game called at the end of the file?"
        return Fault(
            "Your program never asks the player to hit or stand.", hint, sitting.evidence()
        )
    hint = "Ask in words such as 'Hit or stand? (h/s)', and name the answers in every question."
    return Review("The grader could not find its way to a first move.", hint, sitting.evidence())


class _Learner:
    def __init__(self, sit: Sit, habits: Habits, opening: Sitting) -> None:
        self.sit, self.habits, self.opening = sit, habits, opening
        self.seed = opening.plan.seed

    def trying(self, plan: Plan, **keys: str) -> Sitting:
        habits = replace(self.habits, keys=self.habits.keys | keys)
        return self.sit(replace(plan, seed=self.seed + plan.seed - 1), habits)

    def find_the_dealer(self, question: Question) -> None:
        """Go by the owner's name, else by who shows one card, else by who gets a card on a hit."""
        seats, draws = self.opening.round.seats, self.opening.round.draws
        shown = {event[1] for event in self.opening.events if event[0] == "showFirst"}
        owners = [owner.lower() for owner in seats.values()]
        for signs in (
            [bool(re.search(rf"\b(?:{words.DEALER})", owner)) for owner in owners],
            [hand in shown for hand in seats],
            [not re.fullmatch(rf"{words.PLAYER}|your|", owner) for owner in owners],
        ):
            if signs[0] != signs[1]:
                self.habits.dealer_seat = signs.index(True)
                break
        else:
            after = self.trying(Plan((OPENING,), hits=1), hit=question.answers("hit")[0])
            self.habits.dealer_seat = int(
                len(after.rounds[0].dealer) > len(self.opening.round.dealer)
            )
        roles = ["player", "dealer"] if self.habits.dealer_seat else ["dealer", "player"]
        known = rf"(?:the )?(?:{words.PLAYER}|{words.DEALER}|{words.SPEAKER}|your|my)\W*"
        self.habits.names = {
            owner: role
            for owner, role in zip(owners, roles, strict=True)
            if len(owner) > 2 and not re.fullmatch(known, owner)
        }
        swap = {PLAYER: DEALER, DEALER: PLAYER, NOBODY: NOBODY}
        sides = (swap[side] if self.habits.dealer_seat else side for _, side in draws)
        self.habits.opening = "".join(sides)

    def find_key(
        self, intent: str, question: Question, works: Callable[[str], tuple[bool, Sitting]]
    ) -> None:
        """Try answers until one does the job. An offered answer that does not is a fault."""
        offered, first = question.offered(intent), None
        explained = Question(self.opening.round.before[0][:2000]).offered(intent)  # in a greeting
        for key in dict.fromkeys([*question.answers(intent)[:MOST_KEYS], *explained]):
            worked, sitting = works(key)
            if worked:
                self.habits.keys[intent] = key
                if not first or question.may_mean(intent, key):
                    return
                break
            if not first or (key in offered and sitting.trouble and not first[1].trouble):
                first = key, sitting
            if worse_than_a_crash(sitting.trouble):
                break
        assert first
        self.habits.lacks[intent] = self._why_no_key(intent, *first, offered=bool(offered))

    def _why_no_key(self, intent: str, key: str, sitting: Sitting, offered: bool) -> Verdict:
        if offered and sitting.trouble:
            return stopped(sitting, f"After the answer '{key}'")
        if offered and not self.habits.blind:
            message = f"Your question offers '{key}', but that answer does not {JOBS[intent]}."
            return Fault(message, FOLLOW_IT, sitting.evidence())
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
            if said or drew or kind in ("go on", "bet") or named and kind != "retry":
                return True, sitting
        return False, sitting

    def hits(self, key: str) -> tuple[bool, Sitting]:
        if not self.habits.blind:
            sitting = self.trying(Plan((ONE_HIT,), hits=1), hit=key)
            round_ = sitting.rounds[0]
            return bool(round_.gained) and len(round_.player) > round_.gained[0], sitting
        # With no cards to watch: a hit leaves some round open, and enough hits end it.
        for seed in range(1, 9):
            sitting = self.trying(Plan(seed=seed, hits=12), hit=key)
            if len(sitting.rounds[0].moves) > 1 or sitting.trouble:
                break
        moves = sitting.rounds[0].moves
        return 1 < len(moves) < 12, sitting

    def find_the_way_on(self) -> None:
        for deal in SIMPLE:
            sitting = self.trying(Plan((deal,)))
            if sitting.rounds[0].asked_to_go_on:
                self.habits.simple = deal
                break
        else:
            self.habits.lacks["again"] = self._why_no_way_on(self.trying(Plan((SIMPLE[0],))))
            return
        question = sitting.asked[-1][1]
        self.habits.shapes["go on"] = question.shape
        self.find_key("again", question, self.goes_on)
        self.find_key("quit", question, self.quits)

    def _why_no_way_on(self, sitting: Sitting) -> Verdict:
        if sitting.trouble:
            return stopped(sitting)
        if sitting.finished and (sitting.ended or not self.habits.blind):
            message = "After a round, your game does not ask whether to go on."
            return Fault(
                message, "Put the round in a loop that ends with a question.", sitting.evidence()
            )
        return Review("The grader found no question about going on.", "", sitting.evidence())

    def goes_on(self, key: str) -> tuple[bool, Sitting]:
        sitting = self.trying(Plan((self.habits.simple,) * 2, rounds=2), again=key)
        answered = [
            kind
            for kind, question in sitting.asked
            if question.shape == self.habits.shapes["go on"]
        ]
        dealt = sitting.rounds[1:] and (
            sitting.rounds[1].draws or sitting.rounds[1].before or sitting.rounds[1].finished
        )
        since = list(dropwhile(lambda kind: kind != "go on", answered))
        return bool(dealt and since) and "start" not in since, sitting

    def quits(self, key: str) -> tuple[bool, Sitting]:
        sitting = self.trying(Plan((self.habits.simple,), quit=True), quit=key)
        return sitting.ended and not sitting.trouble, sitting
