"""Runs a game, and sees what one answer at one question does."""

from dataclasses import dataclass, replace

from grader.lab.cards import possible_totals
from grader.referee.clues import Clues
from grader.referee.language.questions import Question, read_question
from grader.referee.loose_cards import place_loose_cards, set_burnt_cards_aside
from grader.referee.shoe import OWN_DECK, shoe_for, shuffled_shoe
from grader.sandbox.game import (
    DEALER,
    NO_HAND,
    NOBODY,
    PLAYER,
    Asked,
    Draw,
    GameProfile,
    GameRun,
    Phase,
    Plan,
    PlayRounds,
    Role,
    Round,
)
from grader.sandbox.run_error import worse_than_a_crash
from grader.sandbox.screen import visible

STRAY = "x"  # an answer that no game expects
MOST_KEYS = 24  # that are tried for one purpose at one question


class Game:
    """A student's game. The same plan and profile always give the same run, so each is kept."""

    def __init__(self, play_rounds: PlayRounds, clues: Clues, own_deck: bool) -> None:
        """`own_deck` says whether its deck can deal rounds whose cards are not chosen."""
        self.clues, self.own_deck = clues, own_deck
        self._play_rounds = play_rounds
        self._runs: dict[tuple[Plan, GameProfile], GameRun] = {}

    def run(self, plan: Plan, profile: GameProfile) -> GameRun:
        """Play a plan, as far as the first question that the profile does not know."""
        if (plan, profile) not in self._runs:
            shoes = [shoe_for(deal) for deal in plan.deals]
            for index, shoe in enumerate(shoes):
                if shoe is OWN_DECK and not self.own_deck:
                    shoes[index] = shuffled_shoe(plan.seed * 1000 + index)
            run = self._runs[plan, profile] = self._play_rounds(plan, profile, shoes)
            for round_ in run.rounds:
                if profile.at_chance:
                    place_loose_cards(round_)
                else:
                    set_burnt_cards_aside(round_)
        return self._runs[plan, profile]


@dataclass(frozen=True)
class Effect:
    """What followed an answer, up to the next question."""

    key: str
    run: GameRun
    asked: Asked  # the question that was answered
    draws: list[Draw]  # in the same round
    deals: bool  # another round was dealt
    next: Asked | None

    @property
    def round(self) -> Round:
        """The round in which the question was asked."""
        own = (each for each in self.run.rounds if any(a is self.asked for a in each.asked))
        return next(own, self.run.rounds[-1])

    @property
    def taker(self) -> str:
        """The side that got the first card, going by the hands if they show any, or ""."""
        seen = [draw for draw in self.draws if draw.hand != NO_HAND]
        sides = [draw.side for draw in seen or self.draws if draw.side != NOBODY]
        return sides[0] if sides else ""

    @property
    def gives_a_card(self) -> bool:
        """Whether the player's hand grew."""
        own = [draw for draw in self.draws if draw.side == PLAYER]
        if not own or any(draw.hand != NO_HAND for draw in own):
            return bool(own)
        # No list was seen with it, so the player's new total must bear it out.
        round_ = self.round
        if possible_totals(round_.cards(PLAYER)) & {*round_.numbers}:
            return True
        earlier = possible_totals(round_.cards(PLAYER, self.asked.drawn))
        adds_up_later = earlier.isdisjoint(round_.numbers)
        return adds_up_later and self.asks_again and len(self.draws) == 1

    @property
    def asks_again(self) -> bool:
        """Whether the same question came back in the same round."""
        if not self.next or self.deals or self.next.place != self.asked.place:
            return False
        if self.next.wording == self.asked.wording:
            return True
        # One `input` may ask everything. New words after the dealer's draw are a new question.
        return self.next.phase is self.asked.phase and self.taker != DEALER

    @property
    def repeats(self) -> bool:
        """Whether it came back in the same words. One line may go on to ask "Are you sure?"."""
        return self.asks_again and self.next is not None and self.next.wording == self.asked.wording

    @property
    def exits(self) -> bool:
        """Whether the game ended there."""
        return self.run.exited and not self.next and not self.deals

    @property
    def hangs(self) -> bool:
        """Whether it did something that is not worth waiting for twice."""
        return worse_than_a_crash(self.run.error)


@dataclass(frozen=True)
class Trial:
    """One question that a plan reaches, ready to have answers tried at it."""

    game: Game
    profile: GameProfile
    plan: Plan
    asked: Asked

    @property
    def words(self) -> Question:
        """What its prompt seems to say."""
        return words_of(self.asked)

    def keys(self, intent: str, *known: str | None) -> list[str]:
        """Return the answers to try for hit, stand, again or quit. Words only put them in order."""
        words = self.words
        offered, opposed = words.offered(intent), words.opposed(intent)
        in_the_code = self.game.clues.keys_near(self.asked.place)
        listed = words.answers(intent)
        guesses = [*in_the_code[:6], *listed[:10], *in_the_code[6:], *listed[10:]]
        # Where any answer but one does the job, evidence reads best with one that is on offer.
        guesses = [key for key in words.options if key] + guesses
        keys = [*offered[:6], *(key for key in known if key is not None)]
        if intent == "again" and offered:
            keys.insert(0, self.game.clues.as_written(offered[0], self.asked.place))
        keys += [key for key in guesses if key not in opposed]
        last = [key for key in dict.fromkeys(guesses) if key in opposed][:2]  # they may be swapped
        return list(dict.fromkeys(keys))[: MOST_KEYS - len(last)] + last

    def move_keys(self) -> list[str]:
        """Return the answers to try for a hit and for a stand, in turn."""
        pairs = zip(self.keys("hit"), self.keys("stand"), strict=False)
        return list(dict.fromkeys(key for pair in pairs for key in pair))

    def answer(self, *keys: str) -> Effect:
        """Type some keys, here and at the questions that follow, and return what the last did."""
        first = self.asked.number
        typed = tuple(pair for pair in self.plan.typed if pair[0] < first)
        typed += tuple(enumerate(keys, first))
        deals = (*self.plan.deals, self.plan.deals[-1])  # in case an answer brings another round
        plan = replace(self.plan, deals=deals, typed=typed, leave_at=first + len(keys))
        return _effect(self.game.run(plan, self.profile), keys[-1], first + len(keys) - 1)


def words_of(asked: Asked) -> Question:
    """Return the prompt of a question, with any menu above it."""
    return read_question(visible(asked.text[-3000:]))


def _effect(run: GameRun, key: str, number: int) -> Effect:
    questions = run.asked
    if not questions:  # the sandbox was lost, and the record with it
        return Effect(
            key, run, Asked("", "", Phase.BEFORE, Role.UNKNOWN, number, "", 0), [], False, None
        )
    asked = questions[min(number, len(questions) - 1)]
    index = next(n for n, round_ in enumerate(run.rounds) if any(a is asked for a in round_.asked))
    draws = run.rounds[index].draws[asked.drawn :]
    deals = any(round_.draws for round_ in run.rounds[index + 1 :])
    following = questions[number + 1] if number + 1 < len(questions) else None
    if run.exited and not following and asked.phase is Phase.AFTER:
        # Lines below the game may try the classes out, once the player has quit.
        draws = [draw for draw in draws if draw.side != NOBODY]
    if _is_a_new_deal(draws, asked, following):
        draws, deals = [], True
    return Effect(key, run, asked, draws, deals, following)


def _is_a_new_deal(draws: list[Draw], asked: Asked, following: Asked | None) -> bool:
    """Tell whether empty hands were served, as when later rounds have code of their own."""
    begun = {draw.hand for draw in draws if draw.hand != NO_HAND and not draw.held}
    if begun and asked.phase is Phase.AFTER and following and following.role is Role.MOVE:
        return True  # the other side may have kept its cards
    return len(begun) > 1 or (not asked.drawn and len(draws) > 1)
