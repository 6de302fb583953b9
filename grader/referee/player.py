"""Answers a game's questions by a plan. It stands behind the game's `input`."""

import re
from collections import Counter

from grader.lab.cards import best_total, is_soft
from grader.referee.hearing import read_ending
from grader.referee.language import vocabulary as words
from grader.referee.language.questions import Question, read_question
from grader.referee.language.reading import Reading, read_result
from grader.referee.observe import Observer
from grader.referee.plan import Habits, Kind, Plan, Round
from grader.referee.shoe import Shoe
from grader.referee.sitting import Sitting
from grader.sandbox.messages import Answer, Ending, Opening, Play, Stretch

MOST_QUESTIONS = 30  # in one round
# After a round, a question of any of these kinds asks whether to go on.
UNCLEAR = (Kind.UNKNOWN, Kind.MAYBE_GO_ON, Kind.GO_ON, Kind.RETRY, Kind.OFFER, Kind.RULES)


class Player:
    """The player in one sitting."""

    def __init__(self, plan: Plan, habits: Habits, shoe: Shoe, labels: dict[str, str]) -> None:
        self.plan, self.habits, self.shoe = plan, habits, shoe
        self.sitting = Sitting(plan)
        self.observer = Observer(self.sitting, habits, labels)
        self._times: Counter[str] = Counter()
        self._strayed: set[str] = set()
        self._bets = list(plan.bets)

    @property
    def round(self) -> Round:
        """The round in progress."""
        return self.sitting.round

    def sit(self, play: Play) -> Sitting:
        """Play until the plan is done, or the game ends or is stuck."""
        habits = self.habits
        opening = Opening(self.plan.seed, self.shoe.stack(), habits.at_chance, habits.try_outs)
        if ending := play(opening, self.answer):
            self._see_the_end(ending)
        return self.sitting

    def answer(self, stretch: Stretch) -> Answer | None:
        """Return what to type at a question, or None to leave the game."""
        question = read_question(self._see(stretch))
        round_, moves = self.round, len(self.round.moves)
        if (text := self._reply(question)) is None:
            return None
        self.sitting.typed.append(text)
        self.sitting.screen += text + "\n"
        move = round_.moves[moves:]
        if move == ["stand"] and self.habits.deals_on and self.plan.rounds > 1:
            self.shoe.begin_round(len(self.sitting.rounds))
        return Answer(text, self.shoe.stack(move == ["hit"]), self.round is not round_)

    def _see(self, stretch: Stretch) -> str:
        rounds, round_, drawn = self.sitting.rounds, self.round, len(self.round.draws)
        text = self.observer.see(stretch)
        if count := [event[0] for event in stretch.events].count("draw"):
            round_.steered |= bool(self.shoe.drawn(count) and not drawn)
        if self.round is not round_:
            self._times.clear()
            if self.shoe.index != len(rounds) - 1:
                self.shoe.went_astray(len(self.round.draws))
        return text

    def _see_the_end(self, ending: Ending) -> None:
        self._see(ending.stretch)
        run_error = (
            None if ending.run_error and ending.run_error.kind == "exit" else ending.run_error
        )
        self.sitting.run_error, self.sitting.ended = run_error, True
        self.round.finished |= not run_error and bool(self.round.seats) and self._is_over()

    # What is being asked

    def _reading(self) -> Reading:
        return read_result(read_ending(self.round, self.habits)[1], self.habits.speaker_is_dealer)

    def _shows_a_score(self) -> bool:
        return bool(read_ending(self.round, self.habits)[0])

    def _is_over(self) -> bool:
        round_ = self.round
        if round_.moves[-1:] == ["stand"] or max(map(_total, (round_.player, round_.dealer))) >= 21:
            return True
        if not self.habits.shapes:  # the greeting, which may speak of winning, is not yet known
            return bool(round_.moves) or (self._shows_a_score() and self._reading().firm)
        return self._reading().firm or (round_.kept_cards and self._shows_a_score())

    def _is_asked_again(self, question: Question) -> bool:
        """Tell whether a move's prompt has come back without its menu, and with no result."""
        kind, last = self.sitting.asked[-1] if self.sitting.asked else (Kind.UNKNOWN, question)
        is_its_end = kind is Kind.MOVE and last.text.endswith(f"\n{question.text}")
        return is_its_end and not (self._reading().outcomes or self._shows_a_score())

    def _kind(self, question: Question) -> Kind:
        """Decide what a question is, from its words, its looks and the state of the round."""
        kind, begun = Kind(question.kind), bool(self.round.seats)
        known = [name for name, shape in self.habits.shapes.items() if shape == question.shape]
        if len(known) == 1 and kind in (Kind.UNKNOWN, Kind.MAYBE_GO_ON, Kind.RETRY):
            kind = known[0]
        if kind is Kind.UNKNOWN and begun and self._is_asked_again(question):
            return Kind.RETRY
        if kind is Kind.BET and question.is_yes_or_no:
            kind = Kind.OFFER
        if kind is Kind.UNKNOWN and question.asks_nothing and self.habits.silent_pauses and begun:
            return Kind.GO_ON if self._shows_a_score() else Kind.PAUSE
        if kind is Kind.MOVE:
            if not begun:
                return Kind.UNKNOWN
            way_out = not known and (question.is_yes_or_no or question.offered("quit"))
            return Kind.GO_ON if way_out and self.habits.shapes and self._reading().plain else kind
        if kind not in UNCLEAR:
            return kind
        if begun and (self._is_over() or (known == [Kind.GO_ON] and self.round.kept_cards)):
            return Kind.GO_ON
        if kind in (Kind.OFFER, Kind.RULES):
            return kind
        if not begun:
            return Kind.START if kind in (Kind.GO_ON, Kind.MAYBE_GO_ON) else kind
        starts = known == [Kind.GO_ON] or re.search(words.STARTS, question.text.lower())
        if kind is Kind.GO_ON and not self.round.moves and not question.offered("hit"):
            return Kind.START if starts else kind
        return Kind.START if starts and not question.offered("hit") else Kind.MOVE

    # What to answer

    def _reply(self, question: Question) -> str | None:
        sitting, kind = self.sitting, self._kind(question)
        if kind is Kind.RETRY:
            kind, question = sitting.asked[-1] if sitting.asked else (Kind.UNKNOWN, question)
        sitting.asked.append((kind, question))
        self._times["any"] += 1
        if self._times["any"] > MOST_QUESTIONS:
            sitting.stuck = True
            return None
        if self.plan.stray is not None and Kind.GO_ON in self._strayed and self.round.seats:
            return None  # both stray answers have been survived
        if sitting.quitting:
            return self._leave(kind, question)
        if (is_dealt := self._comes_after_the_deal(kind, question)) or kind is Kind.GO_ON:
            return self._go_on(question, is_dealt)
        if kind is Kind.BET and self.round.seats and (self.round.moves or self._reading().firm):
            self._next_round()  # the next round's bet, with no "go on?" before it
        if len(sitting.finished) >= self.plan.rounds:
            return None
        return self._move(question) if kind is Kind.MOVE else self._set_up(kind, question)

    def _comes_after_the_deal(self, kind: Kind, question: Question) -> bool:
        """Tell whether a game asks about going on with the next round's cards already drawn."""
        rounds, round_ = self.sitting.rounds, self.round
        if len(rounds) < 2 or rounds[-2].asked_to_go_on or not rounds[-2].moves:
            return False
        has_a_way_out = kind in (Kind.START, Kind.GO_ON) or question.offered("quit")
        is_untouched = round_.draws and not (round_.stakes or round_.before)
        return bool(is_untouched and has_a_way_out and kind is not Kind.MOVE)

    def _next_round(self) -> None:
        self.round.finished = True
        self.shoe.begin_round(len(self.sitting.rounds))
        self.sitting.rounds.append(Round())
        self._times.clear()

    def _key(self, intent: str, question: Question) -> str | None:
        """Return the learned key, unless this question plainly offers another."""
        key, offered = self.habits.keys.get(intent), question.offered(intent)
        if key is None or not offered or key in offered:
            return key
        return key if question.shape in self.habits.shapes.values() else offered[0]

    def _strays(self, at: str) -> bool:
        places = [self.plan.stray_at] if self.plan.stray_at else [Kind.MOVE, Kind.GO_ON]
        if due := self.plan.stray is not None and at in places and at not in self._strayed:
            self._strayed.add(at)
        return due

    def _move(self, question: Question) -> str | None:
        round_, held = self.round, len(self.round.player)
        round_.before.append(round_.ending)
        round_.gained.append(held)
        round_.ending = ""
        idle_hit = round_.moves[-1:] == ["hit"] and round_.gained[-2] == held
        self.sitting.stuck = "stand" in round_.moves[-2:-1] or (idle_hit and held > 0)
        is_last = len(self.sitting.rounds) >= self.plan.rounds
        if self.sitting.stuck or (self.plan.first_move_only and is_last):
            return None
        if self._strays(Kind.MOVE):
            round_.moves.append("stray")
            return self.plan.stray
        move = "hit" if self._wants_a_card() else "stand"
        if move not in self.habits.keys:
            round_.lacked, move = move, "stand" if move == "hit" else "hit"
        round_.moves.append(move)
        return self._key(move, question)

    def _wants_a_card(self) -> bool:
        index, round_ = len(self.sitting.rounds) - 1, self.round
        if self.plan.hits is not None:
            return round_.moves.count("hit") < self.plan.hits
        if index < len(self.plan.deals):
            return len(round_.player) < len(self.plan.deals[index].player.split())
        return 0 < _total(round_.player) < 16

    def _go_on(self, question: Question, is_dealt: bool) -> str | None:
        sitting, over = self.sitting, self.sitting.rounds[-1 - is_dealt]
        over.finished = over.asked_to_go_on = True
        if len(sitting.finished) >= self.plan.rounds:
            sitting.quitting = int(self.plan.quit)
            return self._key("quit", question) if self.plan.quit else None
        if not is_dealt:
            self._next_round()
        if self._strays(Kind.GO_ON):
            return self.plan.stray
        if question.asks_for_a_bet and (self._bets or self.plan.extensions):
            self.round.ending = sitting.rounds[-2].ending
            return self._set_up(Kind.BET, question)
        return self._key("again", question)

    def _set_up(self, kind: Kind, question: Question) -> str | None:
        """Answer a question that is no part of the rules. When it comes again, try another."""
        if self._strays(question.shape):
            return self.plan.stray
        if kind is Kind.BET or (kind is Kind.START and question.asks_for_a_bet):
            self.round.stakes.append(self.round.ending)
            if self._bets:
                return self._bets.pop(0)
        if kind is Kind.ACE:
            return "11" if "?" not in self.round.player and is_soft(self.round.player) else "1"
        answers = question.set_up_answers(kind, self.plan.extensions)
        is_known = question.shape == self.habits.shapes.get(Kind.GO_ON)
        if kind is Kind.START and is_known and question.shape not in self.habits.picks:
            answers = [self.habits.keys.get("again", answers[0]), *answers]
        self._times[question.shape] += 1
        pick = self.habits.picks.get(question.shape, 0) + self._times[question.shape] - 1
        return answers[pick % len(answers)]

    def _leave(self, kind: Kind, question: Question) -> str | None:
        """Get through whatever stands between "quit" and the end, but not the same question."""
        sitting = self.sitting
        sitting.quitting += 1
        same = question.shape == sitting.asked[-sitting.quitting][1].shape
        if same or kind in (Kind.MOVE, Kind.BET) or sitting.quitting > 5:
            return None
        if re.search(words.CONFIRMS, question.text.lower()):
            return question.yes_or_no(True)[0]
        if kind in (Kind.GO_ON, Kind.START):
            return question.answers("quit")[0]
        return question.set_up_answers(kind, False)[0]


def _total(cards: list[str]) -> int:
    return 0 if "?" in cards else best_total(cards)
