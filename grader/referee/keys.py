"""Finds the answer that does one job at a question: hit, stand, go on or quit."""

from dataclasses import replace

from grader.enums import TextEnum
from grader.referee.trials import Effect, Trial
from grader.sandbox.game import DEALER, NO_HAND, Phase, Role


class Intent(TextEnum):
    """What the player wants an answer to do."""

    HIT = "hit"
    STAND = "stand"
    AGAIN = "again"
    QUIT = "quit"


def find_hit(trial: Trial, keys: list[str], at_once: bool = False) -> str | None:
    """Of the answers that give a card, take one after which the player is asked again."""
    found = None
    for key in keys:
        effect = trial.answer(key)
        if effect.gives_a_card:
            if at_once or effect.asks_again or key in trial.words.offered(Intent.HIT):
                return key
            found = key if found is None else found
        if effect.hangs:
            break
    return found


def find_stand(trial: Trial, keys: list[str], hit: str | None) -> str | None:
    """Return an answer that gives the player no card, and after which no card is on offer."""
    offered = trial.words.offered(Intent.STAND)
    best, best_worth = None, 0
    for key in keys:
        if hit is not None and key.lower() == hit.lower():  # "s", where "S" is for "Sim"
            continue
        effect = trial.answer(key)
        worth = _worth_as_a_stand(trial, effect, hit, key in offered)
        if worth > best_worth:
            best, best_worth = key, worth
        if worth == SURE or effect.hangs:
            break
    return best and _in_the_case_that_works(trial, best, hit)


def _in_the_case_that_works(trial: Trial, stand: str, hit: str | None) -> str:
    """`if answer == "S":` may be the only way to the dealer's turn."""
    effect = trial.answer(stand)
    if effect.draws or effect.hangs:
        return stand
    capital = trial.answer(stand.upper())
    is_better = capital.draws and _worth_as_a_stand(trial, capital, hit, is_offered=True) == SURE
    return capital.key if is_better else stand


DOUBTFUL, LIKELY, SURE = 1, 2, 3


def _worth_as_a_stand(trial: Trial, effect: Effect, hit: str | None, is_offered: bool) -> int:
    dealer_drew = _may_have_dealt_to_the_dealer(effect)
    if effect.gives_a_card:
        # The dealer's cards may be going into the player's hand, which the judge will say.
        return DOUBTFUL if is_offered and len(effect.draws) > 1 and not effect.asks_again else 0
    if effect.asks_again or _goes_back(trial, effect):
        return DOUBTFUL if dealer_drew else 0
    if dealer_drew or effect.deals:
        return SURE
    error = effect.run.error
    if error:
        is_the_answer = repr(effect.key) in error.text  # as in `int("stand")`
        return DOUBTFUL if is_offered and not is_the_answer else 0
    if effect.next and hit is not None and trial.answer(effect.key, hit).gives_a_card:
        return 0  # it was refused, and the next question asks again in other words
    if is_offered or effect.next:
        return SURE
    return LIKELY


def _goes_back(trial: Trial, effect: Effect) -> bool:
    """Tell whether the player's turn goes on: at a move, or at a menu that led to this one."""
    if not effect.next:
        return False
    earlier = effect.run.asked[: trial.asked.number]
    menus = {(each.place, each.wording) for each in earlier if each.phase is Phase.TURN}
    is_a_menu = (effect.next.place, effect.next.wording) in menus and not effect.deals
    return is_a_menu or effect.next.role is Role.MOVE


def _may_have_dealt_to_the_dealer(effect: Effect) -> bool:
    return any(draw.side == DEALER or draw.hand == NO_HAND for draw in effect.draws)


def find_again(trial: Trial, keys: list[str]) -> str | None:
    """Return an answer that brings a deal or, failing that, one that leads to another question."""
    found = None
    for key in keys:
        effect = trial.answer(key)
        leads_on = effect.next is not None and not effect.asks_again
        if effect.deals or (leads_on and effect.next and effect.next.role is not Role.UNKNOWN):
            return key
        if leads_on and found is None:
            found = key
            if key in trial.words.offered(Intent.AGAIN):
                break
        if effect.hangs:
            break
    return found


def find_quit(trial: Trial, keys: list[str], again: str | None) -> tuple[str, ...]:
    """Return the answers that end the game: one, or a second at a menu or "Are you sure?"."""
    leads: dict[str, Effect] = {}
    offered = trial.words.offered(Intent.QUIT)
    for key in keys:
        if key not in offered and any(lead.key in offered for lead in leads.values()):
            break
        effect = trial.answer(key)
        if effect.exits:
            return (key,)
        if effect.next and not effect.deals and not effect.repeats and key != again:
            leads.setdefault(effect.next.place, effect)
        if effect.hangs:
            break
    for lead in leads.values():
        assert lead.next
        following = replace(trial, asked=lead.next)
        for key in dict.fromkeys(["y", "n", *following.keys(Intent.QUIT)]):
            effect = trial.answer(lead.key, key)
            if effect.exits:
                return lead.key, key
            if effect.hangs:
                break
    return ()
