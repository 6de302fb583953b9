"""The table at which checks play a student's game."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from copy import copy
from dataclasses import dataclass, replace

from grader.ledger import Ledger
from grader.referee import deals, rules, who_won
from grader.referee.breach import Case, Finding
from grader.referee.clues import Clues
from grader.referee.evidence import screen_before_the_moves, screen_of, stopped
from grader.referee.findings import unsure
from grader.referee.judged import Judged, judge_the_game
from grader.referee.keys import Intent
from grader.referee.played import Played
from grader.referee.probe import MOVES, Probe
from grader.referee.profile import probe_game
from grader.referee.rules import Rule
from grader.referee.trials import Game
from grader.sandbox.game import DEALER, PLAYER, Deal, GameProfile, GameRun, Plan
from grader.sandbox.run_error import worse_than_a_crash
from grader.student.program import Program
from grader.student.runner import Runner
from grader.verdicts import Fault, NeverArose, NotWritten, NotYet, Review, Verdict

MOST_REDEALS = 6
NEVER_GOT_TO = {
    Rule.MOVES: "the player hits and then stands",
    Rule.DEALER_DRAWS: "the dealer draws",
    Rule.DEALER_STANDS: "the dealer stands",
    Rule.PLAYER_BUST: "the player is bust",
    Rule.DEALER_BUST: "the dealer is bust",
    Rule.HIGHER_TOTAL: "the totals are compared",
    Rule.PUSH: "the totals are equal",
    Rule.TWENTY_ONE: "a side has 21",
    Rule.SCORE: "the score could be checked",
}


class Table:
    """One student's game. Whatever has been played is kept, so no check plays it twice."""

    def __init__(self, runner: Runner, luck: int = 0) -> None:
        """Another `luck` gives the game other shuffles."""
        self.runner, self.house = runner, runner.program.house
        self.ledger = Ledger()
        setup = runner.setup
        self.watchable = bool(setup.catalog.recipes) and {"deck", "hand"} <= {*setup.classes}
        self.own_deck = "draw" not in setup.substitutes
        self.extensions: set[str] = set()  # those that a check has met
        self.repaired: dict[str, Verdict] = {}  # answers that did not work as handed in
        # The line search tries many edits on one failure, so it plays few rounds: these.
        self.only_runs: Sequence[Sequence[Deal]] | None = None
        self.simple = Deal("10 9", "10 8")  # a deal that this game plays to its end
        self._luck = luck
        self._probed: Probe | Verdict | None = None
        self._extended: Probe | None = None
        self._judged: Judged | None = None

    # How the game is played

    def why_unplayable(self) -> Verdict | None:
        """Learn how the game is played, and return why it cannot be, if it cannot."""
        if self._probed is None:
            clues = Clues({source.name: source.tree for source in self.runner.program.running})
            try:
                game = Game(self._play_rounds, clues, self.own_deck)
                self._probed, self.simple = probe_game(game, self.watchable)
            except Verdict as why:
                self._probed = why.with_traceback(None)
                if isinstance(why, Review) and why.evidence and self.runner.program.deals_nothing:
                    message = "Your program asks something, but deals no cards yet."
                    self._probed = NotWritten(message, "", why.evidence)
                if isinstance(why, Fault) and not self.runner.program.asks_anything:
                    self._probed = NotWritten(why.message, why.hint, why.evidence, why.run_error)
        return self._probed if isinstance(self._probed, Verdict) else None

    def probe(self) -> Probe:
        """Return what is known of the game's questions, or raise why it cannot be played."""
        self.why_unplayable()
        if isinstance(self._probed, Probe):
            return self._probed
        assert self._probed
        raise copy(self._probed)

    def with_extensions(self) -> Probe:
        """Return the game as played by someone who accepts what it offers, such as betting."""
        if not self._extended:
            self._extended = self.probe().accepting_offers(self.simple)
        return self._extended

    def for_an_edit(self, program: Program) -> "Table":
        """Return a table for an edited program, whose questions are taken to be the same."""
        table, probe = Table(replace(self.runner, program=program), self._luck), self.probe()
        game = Game(table._play_rounds, probe.game.clues, self.own_deck)
        table._probed = replace(probe, game=game, lacks=dict(probe.lacks))
        table.simple, table.only_runs = self.simple, self.only_runs
        return table

    def can(self, intent: Intent) -> bool:
        """Tell whether some answer hits, stands, goes on or quits."""
        return self.probe().can(intent)

    def expect_key(self, intent: Intent) -> None:
        """Raise what is wrong with the answer for hit, stand, again or quit, if anything."""
        verdict = self._lack(intent)
        if verdict:
            raise copy(verdict)

    def need_key(self, intent: Intent) -> None:
        """Stop a check that cannot run without an answer that another check finds wanting."""
        if not self.can(intent):
            raise (self._lack(intent) or self.probe().lacks[Intent.AGAIN]).in_passing()

    def _lack(self, intent: Intent) -> Verdict | None:
        """Return what is wrong with an answer. That is no fault if the cards were not followed."""
        verdict = self.repaired.get(intent.value) or self.probe().lacks.get(intent)
        is_about_cards = intent in MOVES and isinstance(verdict, Fault) and not verdict.run_error
        if verdict and is_about_cards and self.judged().reader.is_lost:
            message = "The grader lost track of the cards, and cannot tell what a move does."
            return Review(message, "", verdict.evidence)
        return verdict

    # The generated rounds

    def judged(self) -> Judged:
        """Play the generated rounds, and return what the judge found in them."""
        if not self._judged:
            self._judged = judge_the_game(self.probe(), self.house, self.only_runs)
            self._charge_miscounts(self._judged)
        return self._judged

    @property
    def already_judged(self) -> Judged | None:
        """The generated rounds, if some check has had them played."""
        return self._judged

    def expect_the_rule(self, rule: Rule) -> None:
        """The generated rounds must keep a rule. Each bug that breaks it is a case of the check."""
        judged = self.judged()
        self.ledger.judged.add(self.ledger.check)
        own = [each.verdict for each in judged.findings if self._rule_that_pays(each) is rule]
        for verdict in own:
            self.ledger.note(copy(verdict))
        if rule in judged.kept:
            self.ledger.note(None)
        elif not own and rule in NEVER_GOT_TO:
            self.ledger.note(self._why_untested(rule, judged))

    def _charge_miscounts(self, judged: Judged) -> None:
        """Put a game's wrong count of its own cards under the check of `tally` that is about it."""
        for finding in judged.findings:
            if self._rule_that_pays(finding) in (Rule.TALLY, Rule.ACES):
                self.ledger.note(copy(finding.verdict), finding.rule.value)

    def _rule_that_pays(self, finding: Finding) -> Rule:
        """Where the hands have a sound tally(), a fault with one kind of card is the game's own."""
        is_played = "tally" in self.runner.setup.substitutes or self.probe().profile.at_chance
        is_sound = not is_played and "hand.tally" not in self.runner.program.names.calls.adapters
        if finding.rule in (Rule.TALLY, Rule.ACES) and is_sound and finding.breach:
            return finding.breach.rule
        return finding.rule

    def _why_untested(self, rule: Rule, judged: Judged) -> Verdict:
        """Return what kept every round from putting a rule to the test."""
        needed = Intent.HIT if rule is Rule.PLAYER_BUST else Intent.STAND
        lack = self._lack(needed)
        if lack and not self.can(needed):
            return lack.in_passing()
        for finding in judged.findings:
            stops_rounds = finding.verdict.run_error or finding.rule is Rule.MOVES
            is_in_the_way = any(each.rule is rule for each in finding.seen_in)
            if stops_rounds and (is_in_the_way or rule not in {p.rule for p in judged.rounds}):
                return (self._fault_of_a_move(finding) or finding.verdict).in_passing()
        if not judged.reader.traits.announces and rule is not Rule.DEALER_BUST:
            return NotYet("The round does not get as far as this yet.")
        return NeverArose(f"Your game never got to a round in which {NEVER_GOT_TO[rule]}.")

    def _fault_of_a_move(self, finding: Finding) -> Verdict | None:
        """Where an answer does the wrong job, that is what a wrong move is charged as."""
        if finding.rule is not Rule.MOVES:
            return None
        lacks = [self._lack(move) for move in MOVES]
        return next((each for each in lacks if isinstance(each, Fault)), None)

    # Rounds with chosen cards

    def run(self, plan: Plan) -> GameRun:
        """Run the game, and return the record."""
        return self.probe().run(plan)

    def run_deal(self, deal: Deal) -> GameRun:
        """Play one first round. If a card goes to the wrong side, stack them again."""
        for _ in range(MOST_REDEALS):
            run = self.run(Plan((deal,)))
            order = "".join(draw.side for draw in run.rounds[0].draws)
            if _is_as_meant(run, deal) or order == deal.order or worse_than_a_crash(run.error):
                break
            deal = replace(deal, order=order)
        return run

    def play(self, player: str, dealer: str) -> "TableRound":
        """Play one round with chosen ranks. The player hits until they hold theirs, then stands."""
        return self._rounds_of(self.run_deal(Deal(player, dealer)))[0]

    def last_round(self, plan: Plan) -> "TableRound":
        """Play some rounds, and return the last one that was dealt."""
        return self._rounds_of(self.run(plan))[-1]

    def _rounds_of(self, run: GameRun) -> list["TableRound"]:
        rounds = self.judged().reader.read(run)
        if not rounds:
            raise stopped(run).in_passing() if run.error else NeverArose("No cards were dealt.")
        return [TableRound(self, played) for played in rounds]

    @contextmanager
    def case(self, player: str, dealer: str) -> Iterator["TableRound"]:
        """Play a round as one of a check's cases. A fault in the block does not end the check."""
        played = self.play(player, dealer)
        with self.ledger.case():
            yield played

    def expect_results(self, *ranks: tuple[str, str]) -> None:
        """Each deal must end in the right result. One that takes another course proves nothing."""
        for player, dealer in ranks:
            with self.case(player, dealer) as each:
                each.expect_the_right_result()
                meant = rules.situation(player.split(), dealer.split())
                if rules.situation(each.played.player, each.played.dealer) is not meant:
                    raise NeverArose(f"Your game never got to a round in which {meant.value}.")

    def _play_rounds(
        self, plan: Plan, profile: GameProfile, shoes: list[dict[str, str]]
    ) -> GameRun:
        return self.runner.play_rounds(replace(plan, seed=plan.seed + self._luck), profile, shoes)


@dataclass(frozen=True)
class TableRound:
    """A round that a check has chosen."""

    table: Table
    played: Played

    @property
    def first_screen(self) -> str:
        """What was printed before the first move."""
        return screen_before_the_moves(self.played.round)[0]

    def looks_like(self, other: "TableRound") -> bool:
        """Tell whether two finished rounds with different cards print the same throughout."""
        ours, theirs = self.played, other.played
        differ = (ours.player, ours.dealer) != (theirs.player, theirs.dealer)
        is_alike = screen_of([ours.round]) == screen_of([theirs.round])
        return ours.finished and theirs.finished and differ and is_alike

    def fault(self, message: str, hint: str = "") -> Verdict:
        """Return a fault with this round as its evidence, or a review if the round is in doubt."""
        played = self.played
        why = self.table.judged().reader.why_unsure(played)
        return unsure(played, why) if why else Fault(message, hint, played.evidence())

    def expect_the_right_result(self, hint: str = "") -> None:
        """The game must give a result that the rules allow."""
        played, judged = self.played, self.table.judged()
        if not played.finished and not played.is_announced:
            if played.run.error:
                raise stopped(played.run)
            message = f"{played.cards} The grader could not get to the end of this round."
            raise Review(message, "", played.evidence())
        breach = who_won.result(played, judged.reader.traits)
        if breach:
            verdict = judged.verdict_on(Case(played, breach))
            verdict.hint = verdict.hint or hint
            raise verdict


def _is_as_meant(run: GameRun, deal: Deal) -> bool:
    """Tell whether each side got the ranks that were meant for it, as far as it drew."""
    for side, ranks in ((PLAYER, deal.player), (DEALER, deal.dealer)):
        for card, rank in zip(run.rounds[0].cards(side), ranks.split(), strict=False):
            if card[:-1] != rank and not {card[:-1], rank} <= set(deals.TENS):
                return False
    return True
