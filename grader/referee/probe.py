"""Learns what a question means by trying answers at it."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from grader.lab.cards import rank_of
from grader.referee.breach import DEAD_MOVE
from grader.referee.doubts import lost_card
from grader.referee.evidence import BAD_ANSWER_ERRORS, evidence_of, stopped
from grader.referee.keys import Intent, find_again, find_hit, find_quit, find_stand
from grader.referee.language.questions import Kind
from grader.referee.set_up import ways_past
from grader.referee.trials import Effect, Game, Trial, words_of
from grader.sandbox.game import (
    PLAYER,
    Deal,
    End,
    GameProfile,
    GameRun,
    KnownQuestion,
    Phase,
    Plan,
    Role,
)
from grader.verdicts import Fault, Review, Verdict

MOST_QUESTIONS = 40  # that are learned of one game
MOST_BEFORE_A_DEAL = 5
MOST_WAYS_ON = 8  # keys that are tried at a question which is worded like the move
FOLLOW_IT = "Follow that answer through your code, from `input` to the branch that it takes."


MOVES = (Intent.HIT, Intent.STAND)
JOBS = {
    Intent.HIT: "give the player a new card",
    Intent.STAND: "end the player's turn",
    Intent.AGAIN: "start another round",
    Intent.QUIT: "end the game",
}


@dataclass
class Probe:
    """A game, with what has been learned of it so far."""

    game: Game
    profile: GameProfile
    lacks: dict[Intent, Verdict] = field(default_factory=dict)  # why a key is missing or wrong
    deals_on: bool = False  # the next round comes with no question about going on
    extensions: bool = False  # accept what is offered, such as betting

    def known(self, role: Role) -> KnownQuestion | None:
        """Return the first question that was found to play a role."""
        return next((each for each in self.profile.questions if each.role is role), None)

    def others_at(self, place: str) -> list[KnownQuestion]:
        """Return the questions that are only got past at a place. It may ask for moves too."""
        return [each for each in self.profile.questions if each.place == place and each.onward]

    def can(self, intent: Intent) -> bool:
        """Tell whether some answer is known to do a job."""
        return self.key_for(intent) is not None

    def key_for(self, intent: Intent) -> str | None:
        """Return the answer that does a job, or the first of those that quit."""
        question = self.known(Role.MOVE if intent in MOVES else Role.GO_ON)
        if not question:
            return None
        if intent in MOVES:
            return question.hit if intent is Intent.HIT else question.stand
        keys = question.onward if intent is Intent.AGAIN else question.quit
        return keys[0] if keys else None

    def run(self, plan: Plan) -> GameRun:
        """Play a plan to its end, and learn each new question on the way."""
        run = self.game.run(plan, self.profile)
        while run.end is End.UNKNOWN_QUESTION and len(self.profile.questions) < MOST_QUESTIONS:
            self.remember(self.learn(self._shortest_trial(run)))
            run = self.game.run(plan, self.profile)
        return run

    def accepting_offers(self, deal: Deal) -> "Probe":
        """Return a probe that says yes to the extensions that the game offers, or else this one."""
        offers = [
            each for each in self.run(Plan((deal,))).asked if words_of(each).kind is Kind.OFFER
        ]
        places = {each.place for each in offers if each.role is Role.OTHER}
        if not places:
            return self
        others = tuple(each for each in self.profile.questions if each.place not in places)
        profile = replace(self.profile, questions=others)
        return replace(self, profile=profile, lacks=dict(self.lacks), extensions=True)

    def trial_at(self, place: str, profile: GameProfile, deal: Deal) -> Trial | None:
        """Return a trial of the question at a place, if that is the first unknown one."""
        run = self.game.run(Plan((deal,)), profile)
        if run.end is End.UNKNOWN_QUESTION and run.asked[-1].place == place:
            return Trial(self.game, profile, run.plan, run.asked[-1])
        return None

    def remember(self, question: KnownQuestion) -> None:
        """Add a question to the profile, in place of what was thought of it before."""
        others = [
            each
            for each in self.profile.questions
            if (each.place, each.wording) != (question.place, question.wording)
        ]
        self.profile = replace(self.profile, questions=(*others, question))

    def learn(self, trial: Trial) -> KnownQuestion:
        """Return what a question is, for one that comes after the first move has been found."""
        if trial.asked.phase is Phase.BEFORE:
            return self._as_a_second_go_on(trial) or self.as_other(trial)
        if _asks_for_an_ace(trial):
            return _question(trial, Role.ACE)
        if trial.words.kind is Kind.SIDE_BET:
            return self.as_other(trial)
        if trial.asked.phase is Phase.AFTER and trial.words.kind is Kind.GO_ON:
            found = self.as_go_on(trial) or self._as_another_move(trial)
        elif _comes_before_the_move(trial):
            found = self._as_another_move(trial)
        else:
            found = self._as_another_move(trial) or self.as_go_on(trial)
        return found or self._as_a_second_go_on(trial) or self.as_other(trial)

    def _shortest_trial(self, run: GameRun) -> Trial:
        """Reach a run's last question in one round if that can be done, since trials are many."""
        asked = run.asked[-1]
        deals = run.plan.deals[: len(run.rounds)]
        if len(deals) > 1 and not run.plan.typed:
            alone = self.game.run(Plan(deals[-1:]), self.profile)
            if alone.end is End.UNKNOWN_QUESTION and alone.asked[-1].place == asked.place:
                return Trial(self.game, self.profile, alone.plan, alone.asked[-1])
        return Trial(self.game, self.profile, replace(run.plan, deals=deals), asked)

    # The move

    def as_the_move(self, trial: Trial) -> KnownQuestion:
        """Return the keys of the question that is known to be the move, and note any that fail."""
        hit = find_hit(trial, trial.keys(Intent.HIT))
        stand = find_stand(trial, trial.keys(Intent.STAND), hit)
        self._note_a_lack(trial, Intent.HIT, hit)
        self._note_a_lack(trial, Intent.STAND, stand)
        return _question(trial, Role.MOVE, hit=hit, stand=stand)

    def _as_another_move(self, trial: Trial) -> KnownQuestion | None:
        """A game may ask for a move in a second place: after a hit, or after a wrong answer."""
        first, go_on = self.known(Role.MOVE), self.known(Role.GO_ON)
        if not first or (go_on and trial.asked.wording == go_on.wording != first.wording):
            return None
        if first.hit is None:
            is_alike = trial.asked.wording == first.wording
            return _question(trial, Role.MOVE, stand=first.stand) if is_alike else None
        most = 24 if trial.asked.phase is Phase.TURN else 4
        hit = find_hit(trial, trial.keys(Intent.HIT, first.hit)[:most], at_once=True)
        if hit is None:
            if trial.asked.wording != first.wording:
                return None
            keys = [first.hit, first.stand or "", *trial.keys(Intent.AGAIN)[:MOST_WAYS_ON]]
            if any(trial.answer(key).deals for key in keys):
                return None
            return _question(trial, Role.MOVE, hit=first.hit, stand=first.stand)  # a dead one
        stand = find_stand(trial, trial.keys(Intent.STAND, first.stand), hit)
        if stand is None and first.stand is not None and trial.asked.wording != first.wording:
            return None  # such as "Double down?", after which the move is still to be made
        return _question(trial, Role.MOVE, hit=hit, stand=first.stand if stand is None else stand)

    # Going on

    def as_go_on(self, trial: Trial, onward: tuple[str, ...] = ()) -> KnownQuestion | None:
        """Return the keys of a question at which the game can be left, or that says it can."""
        first = self.known(Role.GO_ON)
        again = onward[0] if onward else None
        if again is None:
            again = find_again(trial, trial.keys(Intent.AGAIN, *(first.onward if first else ())))
        quit_keys = find_quit(trial, trial.keys(Intent.QUIT, *(first.quit if first else ())), again)
        if not self._is_about_going_on(trial, again, quit_keys):
            return None
        if not first or trial.words.offered(Intent.QUIT):
            self._note_a_lack(trial, Intent.AGAIN, again)
            self._note_a_lack(trial, Intent.QUIT, quit_keys[0] if quit_keys else None)
        if again is not None:
            onward = onward or (again,)
        return _question(trial, Role.GO_ON, onward=onward, quit=quit_keys)

    def _is_about_going_on(self, trial: Trial, again: str | None, quit_keys: Sequence[str]) -> bool:
        effect = trial.answer(again or "")
        if effect.draws or (quit_keys and trial.answer(quit_keys[0]).draws):
            return False  # the round itself goes on
        if again is None:
            return trial.words.kind in (Kind.GO_ON, Kind.MAYBE_GO_ON)
        if effect.deals:
            return True
        if effect.next and effect.next.role is Role.GO_ON:  # this one is a pause with a way out
            return False
        if not quit_keys or _comes_before_the_result(trial, again):
            return False
        if len(quit_keys) > 1 and trial.answer(again, quit_keys[1]).exits:
            return False  # it is the next question that decides
        return self._leads_to_a_deal(trial, again)

    def _leads_to_a_deal(self, trial: Trial, key: str) -> bool:
        """Follow an answer through the questions that come before a deal, such as a bet."""
        keys = [key]
        for _ in range(MOST_BEFORE_A_DEAL):
            effect = trial.answer(*keys)
            if effect.deals or (effect.next and effect.next.role is Role.MOVE):
                return True
            if not effect.next or effect.draws:
                return False
            known = self.others_at(effect.next.place)
            suggested = words_of(effect.next).set_up_answers(self.extensions)
            keys.append((known[0].onward if known else suggested)[0])
        return True  # it has not ended

    def _as_a_second_go_on(self, trial: Trial) -> KnownQuestion | None:
        """It may be asked in another place too: after a wrong answer, or in another branch."""
        first = self.known(Role.GO_ON)
        if not first or not first.onward or not first.quit:
            return None
        if trial.asked.phase is Phase.BEFORE:
            is_likely = bool(trial.plan.typed)
        else:
            is_likely = trial.asked.wording == first.wording
        if not is_likely:
            return None
        if trial.answer(*first.quit).exits and not trial.answer(first.onward[0]).exits:
            return _question(trial, Role.GO_ON, onward=first.onward, quit=first.quit)
        return None

    # Anything else

    def as_other(self, trial: Trial) -> KnownQuestion:
        """Return the answers that get past a question that is no part of the rules."""
        return _question(trial, Role.OTHER, onward=ways_past(trial, self.extensions))

    def _note_a_lack(self, trial: Trial, intent: Intent, key: str | None) -> None:
        """An answer that the question plainly offers for a job must do it."""
        offered = trial.words.offered(intent)
        is_plain = trial.words.kind is (Kind.MOVE if intent in MOVES else Kind.GO_ON)
        if key is not None and (not offered or not is_plain or trial.words.may_mean(intent, key)):
            return
        if not offered:
            self.lacks.setdefault(intent, _no_answer_for(trial, intent))
            return
        effect = trial.answer(offered[0])
        error = effect.run.error
        if error and repr(effect.key) in error.text and any(map(str.isdigit, trial.words.options)):
            if key is None:  # "1 (hit) or 2 (stay)" offers numbers, and the word is a stray answer
                self.lacks.setdefault(intent, _no_answer_for(trial, intent))
            return
        if error:
            self.lacks.setdefault(intent, stopped(effect.run, f"After the answer '{effect.key}'"))
            return
        message = f"Your question offers '{effect.key}', but that answer does not {JOBS[intent]}."
        verdict: Verdict = Fault(message, FOLLOW_IT, evidence_of(effect.run))
        if intent in MOVES:
            verdict.because(DEAD_MOVE)
        doubts = [why for why in map(lost_card, effect.run.rounds) if why]
        if intent is Intent.HIT and _gives_an_earlier_card(trial, effect):
            doubts.append("the card that it gives was drawn before the question")
        if doubts:
            message = f"The grader is not sure what the answer '{effect.key}' does: {doubts[0]}."
            verdict = Review(message, "Take each card with draw().", evidence_of(effect.run))
        self.lacks.setdefault(intent, verdict)


def _gives_an_earlier_card(trial: Trial, effect: Effect) -> bool:
    """next_card = pack.draw()    # above the question"""
    before = trial.game.run(trial.plan, trial.profile).rounds[0]
    return len(effect.run.rounds[0].cards(PLAYER)) > len(before.cards(PLAYER))


def _no_answer_for(trial: Trial, intent: Intent) -> Verdict:
    """In any language, it is a fault if the way out crashes, or all listed answers do one job.

    if input("Encore ? (o/n) ") == "o" or "O":
    """
    for key in trial.keys(intent) if intent is Intent.QUIT else ():
        effect = trial.answer(key)  # each has been tried, and is not played again
        error = effect.run.error
        if error and not effect.deals and not error.text.startswith(BAD_ANSWER_ERRORS):
            return stopped(effect.run, f"After the answer '{key}'")
    listed = [trial.answer(key) for key in dict.fromkeys(trial.words.options) if key]
    all_hit = intent is Intent.STAND and all(each.gives_a_card for each in listed)
    all_go_on = intent is Intent.QUIT and all(each.deals for each in listed)
    if len(listed) > 1 and (all_hit or all_go_on):
        keys = " and ".join(f"'{each.key}'" for each in listed)
        job = JOBS[Intent.HIT if all_hit else Intent.AGAIN]
        message = f"The answers {keys} each {job}, so none is left to {JOBS[intent]}."
        fault = Fault(message, FOLLOW_IT, evidence_of(listed[-1].run))
        return fault.because(DEAD_MOVE) if all_hit else fault
    message = f"The grader found no answer that would {JOBS[intent]}."
    evidence = evidence_of(trial.answer(trial.keys(intent)[0]).run)
    return Review(message, "Let the question name its answers.", evidence)


def _question(
    trial: Trial,
    role: Role,
    hit: str | None = None,
    stand: str | None = None,
    onward: tuple[str, ...] = (),
    quit: tuple[str, ...] = (),
) -> KnownQuestion:
    asked = trial.asked
    return KnownQuestion(asked.place, asked.wording, asked.phase, role, hit, stand, onward, quit)


def _asks_for_an_ace(trial: Trial) -> bool:
    if not trial.words.offers_1_or_11:
        return False
    cards = trial.game.run(trial.plan, trial.profile).rounds[-1].draws
    return not cards or any(rank_of(draw.card) == "A" for draw in cards)


def _comes_before_the_move(trial: Trial) -> bool:
    """Tell whether the player's first turn is still to come, as at "Double down? (q to quit)"."""
    round_ = trial.game.run(trial.plan, trial.profile).rounds[-1]
    if trial.asked.phase is not Phase.TURN or any(each.move for each in round_.asked):
        return False
    effect = trial.answer(trial.keys(Intent.AGAIN)[0])
    return not effect.deals and effect.next is not None and effect.next.role is Role.MOVE


def _comes_before_the_result(trial: Trial, key: str) -> bool:
    """A game may be left at any question, also at one that comes before the dealer's card shows.

    if input("Press Enter to see the dealer's hand, or q to quit") == "q":
    """
    *earlier, last = trial.plan.deals
    if len(last.dealer.split()) != 2:
        return False
    first, second = last.dealer.split()
    swapped = replace(last, dealer=f"{first} {'8' if second == '9' else '9'}")
    one = trial.answer(key)
    other = replace(trial, plan=replace(trial.plan, deals=(*earlier, swapped))).answer(key)
    if not one.next or not other.next:
        return False
    return one.asked.text == other.asked.text and one.next.text != other.next.text
