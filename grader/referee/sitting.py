"""One run of a student's game, from its start until the referee has seen enough."""

import re
from collections import Counter
from collections.abc import Callable
from typing import Any

from grader.cards import best_total
from grader.host.handle import Message
from grader.host.trouble import Trouble
from grader.referee.language import vocabulary as words
from grader.referee.language.questions import Question, read_question
from grader.referee.language.reading import Reading, read_result
from grader.referee.language.scoreline import Score, split_score
from grader.referee.language.screen import visible
from grader.referee.plan import DEALER, NOBODY, PLAYER, Habits, Plan, Round
from grader.referee.shoe import Shoe
from grader.verdicts import Evidence

MOST_QUESTIONS = 30  # in one round
MOST_SHOWN = 2500  # characters of the screen kept as evidence


def by_role(text: str, habits: Habits) -> str:
    """Put "dealer" and "player" for the names that a game gives them."""
    for name, role in habits.names.items():
        text = re.sub(rf"(?<!\w){re.escape(name)}(?!\w)", role, text)
    return text


def read_ending(round_: Round, habits: Habits) -> tuple[Score, list[str]]:
    """Return the score shown after a round, and the other lines that may hold its result."""
    text = by_role(round_.ending[-6000:].lower(), habits)
    score, lines = split_score(text, habits.speaker_is_dealer)
    return score, [line for line in lines if line not in habits.greeting]


class Sitting:
    """Answers the game's questions by the plan, and records the rounds."""

    def __init__(self, plan: Plan, habits: Habits, shoe: Shoe, labels: dict[str, str]) -> None:
        self.plan, self.habits, self.shoe, self.labels = plan, habits, shoe, labels
        self.rounds = [Round()]
        self.asked: list[tuple[str, Question]] = []  # each question, and what it was taken for
        self.typed: list[str] = []
        self.screen = ""
        self.events: list[list[Any]] = []
        self.trouble: Trouble | None = None
        self.ended = False  # by itself
        self.quitting = 0  # questions answered since asking to quit
        self._times: Counter[str] = Counter()
        self._served: list[int] = []  # the hands that got cards since the last question
        self._strayed: set[str] = set()
        self._bets = list(plan.bets)

    @property
    def round(self) -> Round:
        """The round in progress."""
        return self.rounds[-1]

    @property
    def finished(self) -> list[Round]:
        """The rounds that were played to their end."""
        return self.rounds[: len(self.rounds) - (not self.round.finished)]

    @property
    def guessed(self) -> bool:
        """Whether the last answer went to a question that the referee did not understand."""
        return bool(self.asked) and self.asked[-1][0] not in ("move", "go on", "pause", "name")

    def evidence(self, round_: Round | None = None) -> Evidence:
        """Return what a person needs in order to see this sitting for themselves."""
        shown = round_ or next((each for each in reversed(self.rounds) if each.draws), self.round)
        hands = {"Player": shown.player, "Dealer": shown.dealer} if shown.draws else {}
        screen = self.screen if len(self.screen) < MOST_SHOWN else "…" + self.screen[-MOST_SHOWN:]
        stack = [label for each in self.rounds for label, _ in each.draws if self.plan.deals]
        return Evidence(hands, self.typed[:], screen.strip("\n"), stack, self.plan.seed)

    def run(self, request: Callable[[Message], Message]) -> None:
        """Play until the plan is done, or the game ends or is stuck."""
        start = {"op": "play", "seed": self.plan.seed, "stack": self.shoe.stack()}
        reply = request({**start, "stand_ins": {}} if self.habits.blind else start)
        while reply.get("asks"):
            text = self._absorb(reply)
            round_, hits = self.round, self.round.moves.count("hit")
            answer = self._answer(read_question(text))
            if answer is None:
                return
            self.typed.append(answer)
            self.screen += answer + "\n"
            stack = self.shoe.stack(after_a_hit=self.round.moves.count("hit") > hits)
            anew = self.round is not round_
            reply = request({"op": "answer", "text": answer, "stack": stack, "new_round": anew})
        self._absorb(reply)
        self.trouble, self.ended = Trouble.read(reply["trouble"]), True
        if self.trouble and self.trouble.kind == "exit":
            self.trouble = None
        self.round.finished |= not self.trouble and self._begun() and self._over()

    # Seeing

    def _absorb(self, reply: Message) -> str:
        text = visible(reply.get("out", ""))
        self.screen += text
        self.round.ending += "\n" + text
        events = [] if self.habits.blind else reply.get("events", [])
        self.events += events
        self._served = [event[2] for event in events if event[0] == "add"]
        for event in events:
            if event[0] == "draw":
                self.shoe.drawn()
                self.round.draws.append([self.labels.get(event[1], "?"), NOBODY])
            elif event[0] == "add":
                self._deliver(self.labels.get(event[1], "?"), event[2], event[3], text)
        return text

    def _deliver(self, label: str, hand: int, owner: str, text: str) -> None:
        old, seats = self.round, list(self.round.seats)
        to_player = hand in seats and seats.index(hand) != self.habits.dealer_seat
        served_anew = to_player and old.moves[-1:] == ["stand"] and self._served.count(hand) > 1
        if len(seats) == 2 and (hand not in seats or served_anew) and len(old.player) > 1:
            old.finished = True  # the game deals again without having asked
            self.rounds.append(Round(ending=text))
            while old.draws and old.draws[-1][1] == NOBODY:
                self.round.draws.insert(0, old.draws.pop())
            self.shoe.meant[-len(self.round.draws) :] = [""] * len(self.round.draws)
            self.shoe.pending = []
        self.round.seats.setdefault(hand, owner)
        side = DEALER if list(self.round.seats).index(hand) == self.habits.dealer_seat else PLAYER
        for draw in self.round.draws:
            if draw == [label, NOBODY]:
                draw[1] = side
                break

    def _reading(self) -> Reading:
        return read_result(read_ending(self.round, self.habits)[1], self.habits.speaker_is_dealer)

    def _begun(self) -> bool:
        if self.habits.blind:
            natural = "go on" in self.habits.shapes and self._reading().outcomes
            return bool(self.round.moves or natural)
        return bool(self.round.seats)

    def _over(self) -> bool:
        round_ = self.round
        if round_.moves[-1:] == ["stand"] or max(map(_total, (round_.player, round_.dealer))) >= 21:
            return True
        if not self.habits.shapes:  # the greeting, which may speak of winning, is not yet known
            return bool(round_.moves) or (self._score_shown() and bool(self._reading().outcomes))
        return bool((self.habits.blind and round_.moves) or self._reading().outcomes)

    def _score_shown(self) -> bool:
        return bool(read_ending(self.round, self.habits)[0])

    def _kind(self, question: Question) -> str:
        """Decide what a question is, from its words, its looks and the state of the round."""
        kind, begun = question.kind, self._begun()
        known = [name for name, shape in self.habits.shapes.items() if shape == question.shape]
        if len(known) == 1 and kind in ("", "maybe go on", "retry"):
            kind = known[0]
        if kind == "bet" and question.is_yes_or_no:
            kind = "offer"
        if not kind and question.asks_nothing and self.habits.silent_pauses and begun:
            return "go on" if self._score_shown() else "pause"
        if kind == "move":
            if not begun and not self.habits.blind:
                return ""
            way_out = question.is_yes_or_no or question.offered("quit")
            return "go on" if way_out and not known and self._announced() else kind
        if kind not in ("", "maybe go on", "go on", "retry", "offer", "rules"):
            return kind
        if begun and self._over():
            return "go on"
        if kind in ("offer", "rules"):
            return kind
        if not begun:
            return "start" if "go on" in kind else kind
        starts = known == ["go on"] or re.search(words.STARTS, question.text.lower())
        return "start" if starts and not question.offered("hit") else "move"

    def _announced(self) -> bool:
        return bool(self.habits.shapes and self._begun() and self._reading().plain)

    # Answering

    def _answer(self, question: Question) -> str | None:
        kind = self._kind(question)
        if kind == "retry":
            kind, question = self.asked[-1] if self.asked else ("", question)
        self.asked.append((kind, question))
        self._times["any"] += 1
        if self._times["any"] > MOST_QUESTIONS:
            return None
        if "go on" in self._strayed and self.plan.stray is not None and self.round.seats:
            return None  # both stray answers have been survived
        if self.quitting:
            return self._leave(kind, question)
        if kind == "go on":
            return self._go_on(question)
        if kind == "bet" and self._begun() and self.round.moves + [*self._reading().outcomes]:
            self._next_round()  # the next round's bet, with no "go on?" before it
        elif kind == "move" and self.habits.blind and self.round.moves and self._reading().plain:
            self._next_round()
        if len(self.finished) >= self.plan.rounds:
            return None
        return self._move(question) if kind == "move" else self._set_up(kind, question)

    def _next_round(self) -> None:
        self.round.finished = True
        self.shoe.begin_round(len(self.rounds))
        self.rounds.append(Round())
        self._times.clear()

    def _key(self, intent: str, question: Question) -> str | None:
        """Return the learned key, unless this question plainly offers another."""
        key, offered = self.habits.keys.get(intent), question.offered(intent)
        if key is None or not offered or key in offered:
            return key
        return key if question.shape in self.habits.shapes.values() else offered[0]

    def _stray(self, kind: str) -> bool:
        due = self.plan.stray is not None and kind not in self._strayed
        self._strayed.add(kind)
        return due

    def _move(self, question: Question) -> str | None:
        round_, held = self.round, len(self.round.player)
        round_.before.append(round_.ending)
        round_.gained.append(held)
        round_.ending = ""
        idle_hit = round_.moves[-1:] == ["hit"] and round_.gained[-2] == held
        if self.plan.first_move_only or "stand" in round_.moves[-2:-1] or idle_hit and held:
            return None
        if self._stray("move"):
            round_.moves.append("stray")
            return self.plan.stray
        move = "hit" if self._wants_a_card() else "stand"
        if move not in self.habits.keys:
            round_.lacked, move = move, "stand" if move == "hit" else "hit"
        round_.moves.append(move)
        return self._key(move, question)

    def _wants_a_card(self) -> bool:
        index, round_ = len(self.rounds) - 1, self.round
        if self.plan.hits is not None or self.habits.blind:
            hits = index % 2 if self.plan.hits is None else self.plan.hits
            return round_.moves.count("hit") < hits
        if index < len(self.plan.deals):
            return len(round_.player) < len(self.plan.deals[index].player.split())
        return 0 < _total(round_.player) < 16

    def _go_on(self, question: Question) -> str | None:
        self.round.finished = self.round.asked_to_go_on = True
        if len(self.finished) >= self.plan.rounds:
            self.quitting = int(self.plan.quit)
            return self._key("quit", question) if self.plan.quit else None
        self._next_round()
        if self._stray("go on"):
            return self.plan.stray
        if question.asks_for_a_bet and (self._bets or self.plan.extensions):
            self.round.ending = self.rounds[-2].ending
            return self._set_up("bet", question)
        return self._key("again", question)

    def _set_up(self, kind: str, question: Question) -> str | None:
        """Answer a question that is no part of the rules. When it comes again, try another."""
        if kind == "bet" or kind == "start" and question.asks_for_a_bet:
            self.round.stakes.append(self.round.ending)
            if self._bets:
                return self._bets.pop(0)
        answers = question.set_up_answers(kind, self.plan.extensions)
        if kind == "start" and question.shape == self.habits.shapes.get("go on"):
            answers = [self.habits.keys.get("again", answers[0]), *answers]
        self._times[question.shape] += 1
        pick = self.habits.picks.get(question.shape, 0) + self._times[question.shape] - 1
        return answers[pick % len(answers)]

    def _leave(self, kind: str, question: Question) -> str | None:
        """Get through whatever stands between "quit" and the end, but not the same question."""
        self.quitting += 1
        same = question.shape == self.asked[-self.quitting][1].shape
        if same or kind in ("move", "bet") or self.quitting > 5:
            return None
        if re.search(words.CONFIRMS, question.text.lower()):
            return question.yes_or_no(True)[0]
        if kind in ("go on", "start"):
            return question.answers("quit")[0]
        return question.set_up_answers(kind, False)[0]


def _total(cards: list[str]) -> int:
    return 0 if "?" in cards else best_total(cards)
