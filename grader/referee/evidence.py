"""What a student is shown of a game run. Messages and screens come from this one record."""

from grader.sandbox.game import DEALER, PLAYER, GameRun, Role, Round
from grader.sandbox.screen import visible
from grader.verdicts import DECKS_SHARE_CARDS, Evidence, Fault, Review, Verdict

MOST_SHOWN = 2500  # characters of the screen
RAN_OUT = "the deck runs out"
BAD_ANSWER_ERRORS = ("ValueError", "KeyError", "IndexError")


def screen_of(rounds: list[Round]) -> str:
    """Return what a person at the keyboard would have seen."""
    parts = []
    for round_ in rounds:
        for asked in round_.asked:
            parts.append(asked.text if asked.typed is None else f"{asked.text}{asked.typed}\n")
        parts.append(round_.tail)
    return visible("".join(parts))


def screen_before_the_moves(round_: Round) -> list[str]:
    """Return what was printed before each move, or all of it in a round that has no move."""
    screens = [""]
    for asked in round_.asked:
        screens[-1] += asked.text
        if asked.role is Role.MOVE:
            screens.append("")
    return [visible(text) for text in screens[:-1] or [screens[0] + round_.tail]]


def evidence_of(run: GameRun, index: int | None = None) -> Evidence:
    """Return a run as far as one of its rounds, or all of it."""
    rounds = run.rounds if index is None else run.rounds[: index + 1]
    screen = screen_of(rounds[-12:]).strip("\n")
    if len(screen) > MOST_SHOWN or len(rounds) > 12:
        screen = "…" + screen[-MOST_SHOWN:]
    hands = {}
    for round_ in rounds:
        if round_.cards(PLAYER) or round_.cards(DEALER):
            hands = {"Player": round_.cards(PLAYER)[:12], "Dealer": round_.cards(DEALER)[:12]}
    keys = [each.typed for round_ in rounds for each in round_.asked if each.typed is not None]
    stack = []
    if run.plan.deals[0].dealer:  # or else its own deck dealt, and will again from the same seed
        stack = [draw.card for round_ in rounds for draw in round_.draws if not draw.is_a_repeat]
    deals = [[deal.player, deal.dealer, deal.order] for deal in run.plan.deals[: len(rounds)]]
    return Evidence(hands, keys, screen, stack, run.plan.seed, deals)


def stopped(run: GameRun, when: str = "") -> Verdict:
    """Return the verdict on a game that crashed or hung."""
    error = run.error
    assert error
    message = f"{when}, your game {error}." if when else f"Your game {error}."
    if _follows_a_guess(run) and error.text.startswith(BAD_ANSWER_ERRORS):
        hint = "The grader had to guess its last answer. Let the question name its answers."
        return Review(message, hint, evidence_of(run), error)
    return Fault(message, "", evidence_of(run), error)


def stopped_in_round(run: GameRun, number: int) -> Verdict:
    """Return that verdict for a later round. An empty deck is one cause, whichever line draws."""
    verdict = stopped(run, f"In round {number}")
    if run.error and run.error.ran_out:
        verdict.because(DECKS_SHARE_CARDS if run.rounds[-1].decks else RAN_OUT)
        verdict.hint = verdict.hint or "Has the deck run out by then? Where do its cards come back?"
    return verdict


def _follows_a_guess(run: GameRun) -> bool:
    """Tell whether a run stopped on the line that took an answer of the referee's own making."""
    assert run.error
    if not run.asked or run.asked[-1].role is not Role.OTHER:
        return False
    is_stray = run.asked[-1].number in dict(run.plan.typed)
    return not is_stray and f"{run.error.file}:{run.error.line}" in run.asked[-1].place.split("\t")
