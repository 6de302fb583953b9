"""Turns game runs into rounds that can be judged, once the game's endings have been contrasted."""

from grader.lab.cards import best_total
from grader.lab.house import House
from grader.referee.announcements import Announcements
from grader.referee.breach import Traits
from grader.referee.doubts import CONFUSED, disagrees_with_the_screen, doubt_about
from grader.referee.keys import Intent
from grader.referee.played import Played
from grader.referee.probe import Probe
from grader.referee.purse import count_by_the_purse
from grader.referee.scoreboard import find_scoreboard
from grader.sandbox.game import Deal, GameRun, Plan, Role

MOST_IN_DOUBT = 0.25  # of a game's rounds. With more, its hands have been mistaken


def rounds_of(run: GameRun, probe: Probe, house: House) -> list[Played]:
    """Return the rounds of a run that got as far as a deal or a move."""
    rounds = []
    for index, round_ in enumerate(run.rounds):
        if round_.draws or any(asked.role is Role.MOVE for asked in round_.asked):
            played = Played(run, index, house)
            played.kept_cards &= not (round_.has_odd_cards and probe.profile.at_chance)
            if not played.kept_cards:
                played.doubt = doubt_about(played, probe.profile)
            is_sound = played.finished and not played.doubt and not played.kept_cards
            if is_sound and len(played.allowed) == 1:
                (played.due,) = played.allowed
            rounds.append(played)
    kept = [played for played in rounds if played.kept_cards]
    if probe.profile.at_chance and len(kept) < len(rounds) - 2:  # a list was misread
        for played in kept:
            played.kept_cards, played.doubt = False, CONFUSED
    return rounds


class Reader:
    """Knows where one game keeps its score, and how it announces results."""

    def __init__(self, runs: list[list[Played]], probe: Probe, house: House) -> None:
        """Learn that from some runs, and fill in what each of their rounds says."""
        self.probe, self.house = probe, house
        finished = [[played for played in run if played.finished] for run in runs]
        finished = [run for run in finished if run]
        self.scoreboard = find_scoreboard(finished, house)
        if self.scoreboard:
            for run in finished:
                self.scoreboard.fill_in(run)
        rounds = [played for run in finished for played in run]
        self.announcements = Announcements(rounds, house)
        has_a_witness = self.announcements.speaks or self.scoreboard is not None
        if not self.scoreboard and count_by_the_purse(finished):
            has_a_witness = True
            self.announcements = Announcements(rounds, house)  # which now has those counts
        for run in runs:
            for played in run:
                played.said = self.announcements.of(played)
        self.is_lost = probe.profile.at_chance and _are_often_in_doubt(runs, probe)
        self._has_an_unseen_dealer = _have_results_and_no_dealer(rounds)
        plain = [played for played in rounds if _is_plain(played)] or rounds
        self.traits = Traits(
            has_a_witness=has_a_witness,
            announces=any(not played.said.is_silent for played in plain),
            has_a_score=self.scoreboard is not None,
            asks_to_go_on=probe.can(Intent.AGAIN) and not probe.profile.deals_first,
            can_hit=probe.can(Intent.HIT),
            can_stand=probe.can(Intent.STAND),
            may_go_broke=_plays_for_stakes(probe),
        )

    def read(self, run: GameRun, score: bool = True) -> list[Played]:
        """Return the rounds of one more run. With extensions, the `score` may be elsewhere."""
        rounds = rounds_of(run, self.probe, self.house)
        if self.scoreboard and score:
            self.scoreboard.fill_in([played for played in rounds if played.finished])
        for played in rounds:
            played.said = self.announcements.of(played)
        return rounds

    def why_unsure(self, played: Played) -> str:
        """Return why a round that looks wrong may not be, or "" if it can be held to its record."""
        if self.is_lost:
            return played.doubt or "it lost track of the cards in many rounds of this game"
        if self._has_an_unseen_dealer and not played.dealer:
            return "the game gives results, though no card was seen to reach the dealer"
        return played.doubt or disagrees_with_the_screen(played, self.probe.profile)

    def first_round(self, deal: Deal, seed: int = 1) -> Played | None:
        """Play one deal in a new run of the game."""
        rounds = self.read(self.probe.run(Plan((deal,), seed)))
        return rounds[0] if rounds else None


def _are_often_in_doubt(runs: list[list[Played]], probe: Probe) -> bool:
    """A round that a crash cut short says nothing of how well the others were followed."""
    rounds = [p for run in runs for p in run if p.finished or not p.run.error]
    lost = [p for p in rounds if p.doubt or disagrees_with_the_screen(p, probe.profile) == CONFUSED]
    return len(lost) > MOST_IN_DOUBT * len(rounds)


def _have_results_and_no_dealer(rounds: list[Played]) -> bool:
    """dealer_total = random.randint(17, 23)"""
    if any(played.dealer for played in rounds):
        return False
    return any(played.outcome and best_total(played.player) < 21 for played in rounds)


def _is_plain(played: Played) -> bool:
    """Tell whether nothing but a result has reason to be printed in a round's ending."""
    return len(played.dealer) <= 2 and (played.stood or len(played.player) <= 2)


def _plays_for_stakes(probe: Probe) -> bool:
    """Tell whether the game asks for a number of its own, which may be a bet."""
    for question in probe.profile.questions:
        is_a_number = bool(question.onward) and question.onward[0].isdigit()
        if is_a_number and (question.role is Role.OTHER or len(question.onward) > 1):
            return True
    return False
