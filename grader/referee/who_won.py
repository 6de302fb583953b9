"""Judges a round's result, from two witnesses: the game's score, and its words.

A word that is unknown, or has two readings, fails nothing.
"""

from grader.lab.cards import best_total
from grader.referee import rules
from grader.referee.breach import NO_RESULT, UNREAD, Breach, Traits, WrongResult
from grader.referee.played import Played
from grader.referee.rules import Outcome
from grader.verdicts import NotWritten, Review

ANY_WORDS = "Your words are up to you. With a right score after each round, any will do."


def result(played: Played, traits: Traits) -> Breach | None:
    """The game must give a result that the rules allow."""
    said, words = played.said, played.said.words
    counted = frozenset(played.counted or ())
    is_counted_rightly = played.is_counted_rightly
    if _words_are_wrong(played, counted):
        # Words that are not plain may have been misread, but the count bears them out.
        is_guessed = not words.plain and counted
        but = "but your game took it for" if is_guessed else "but your game announced"
        is_unconfirmed = is_counted_rightly or not (counted or words.plain)
        return _wrong(played, words.outcomes, but, first_round_only=is_unconfirmed)
    if is_counted_rightly and _has_no_words_for_a_draw(played):
        return _wrong(played, said.shared - counted, "but your game ends it in the words for")
    if is_counted_rightly:
        return _silence(played, traits) if said.is_silent else None
    if words.plain and words.outcome:
        return None  # a wrong count under the right words is the score's fault
    if _prints_what_it_does_for_another_result(played, counted):
        return _wrong(played, counted & said.like, "but your game took it for")
    if (counted - played.allowed) & words.might_be:  # the score settles which reading is meant
        return _wrong(played, counted, "but your game took it for")
    if words.outcome in played.allowed:
        return None
    if played.due in counted and said.due == {played.due} and not said.is_silent:
        return None  # only this result ends so, and a second count is the score's fault
    if said.is_silent or not (traits.announces or words.outcomes or counted):
        return _silence(played, traits)
    if _is_right_by_elimination(played, counted, traits):
        return None
    if traits.may_go_broke and traits.has_a_witness and _ends_a_long_game(played):
        return None  # a farewell to a player who is broke
    message = f"{_what_is_due(played)}. The grader could not read who your game says won."
    return Breach(played.rule, UNREAD, message, ANY_WORDS, Review)


def _words_are_wrong(played: Played, counted: frozenset[Outcome]) -> bool:
    """Tell whether the ending states a wrong result plainly, or with something to bear it out."""
    said, words, allowed = played.said, played.said.words, played.allowed
    if not words.outcomes or words.outcome in allowed:
        return False
    if words.plain and not words.outcome:  # two results, of which one may be banter
        return said.is_usual or not played.is_counted_rightly
    if words.plain:
        return True
    if counted:
        return words.outcome in counted
    if said.points_to & allowed:  # as with "BLACKJACK!" above "Empate."
        return False
    nobody_is_bust = max(best_total(played.player), best_total(played.dealer)) <= 21
    return words.outcome is not None and (said.is_usual or (words.is_a_bust and nobody_is_bust))


def _has_no_words_for_a_draw(played: Played) -> bool:
    """In any language, a draw must end in some line that a win or a loss does not."""
    said = played.said
    is_a_draw = played.due is Outcome.PUSH and said.words.outcome is not Outcome.PUSH
    return is_a_draw and len(said.shared) == 2


def _prints_what_it_does_for_another_result(played: Played, counted: frozenset[Outcome]) -> bool:
    """In any language, a wrong count under that count's usual lines is a wrong result."""
    said = played.said
    return bool((counted - played.allowed) & said.like) and (said.is_familiar or len(counted) > 1)


def _is_right_by_elimination(played: Played, counted: frozenset[Outcome], traits: Traits) -> bool:
    """ "Better luck next time" is a loss, if only losses end so and the other results are known."""
    if counted or (played.said.words.outcome and not traits.has_a_score):
        return False
    said = played.said
    is_consistent = len(said.due) <= 1 and said.due <= played.allowed
    is_counted_elsewhere = bool(said.like) and said.like <= played.allowed
    return traits.has_a_witness and (is_consistent or is_counted_elsewhere)


def _ends_a_long_game(played: Played) -> bool:
    return played.index > 0 and played.run.exited and played.is_last


def _what_is_due(played: Played) -> str:
    due = rules.plain_outcome(played.player, played.dealer, played.house)
    has_a_choice = len(played.allowed) > 1 and not rules.has_charlie(played.player)
    if played.rule is rules.Rule.TWENTY_ONE and has_a_choice:
        *others, last = (each.value for each in Outcome if each in played.allowed)
        return f"{played.cards} That may be {', '.join(others)} or {last} for the player"
    return f"{played.cards} That is {due.value} for the player"


def _wrong(
    played: Played, told: frozenset[Outcome], but: str, first_round_only: bool = False
) -> Breach:
    names = " and ".join(outcome.value for outcome in Outcome if outcome in told)
    return Breach(
        played.rule,
        WrongResult(rules.situation(played.player, played.dealer), told),
        f"{_what_is_due(played)}, {but} {names}.",
        "Can two of your branches run in one round?" if len(told) > 1 else "",
        first_round_only=first_round_only,
        is_about_totals=not played.is_counted_rightly,
    )


def _silence(played: Played, traits: Traits) -> Breach:
    message = f"{_what_is_due(played)}, but your game did not say who won."
    if not traits.announces:
        hint = "Look for a bust, then compare the two totals, and say who won."
        return Breach(played.rule, NO_RESULT, message, hint, NotWritten)
    situation = rules.situation(played.player, played.dealer)
    if Outcome.PUSH in played.allowed:  # so a branch for equal totals would have covered it
        situation = rules.Situation.TIE
    kind = WrongResult(situation, frozenset())
    hint = "Which of your branches covers this case?"
    return Breach(played.rule, kind, message, hint, is_about_totals=not played.is_counted_rightly)
