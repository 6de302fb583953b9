"""Works out a program's `Setup` by running it: which classes load, and which card is which."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

from grader.lab.cards import LABELS, RANKS, best_total, rank_of, read_rank
from grader.lab.interface import CLASSES, DEFAULT_OWNER, INTERFACE
from grader.sandbox.handle import Sandbox
from grader.sandbox.run_error import HANGS, NOT_HERE, ErrorKind, worse_than_a_crash
from grader.sandbox.script import Add, Built, Call, DeckRun, MakeCard, MakeDeck, MakeHand, Step
from grader.student.catalog import Catalog, identify, spellings
from grader.student.program import Program
from grader.student.runner import Runner
from grader.student.setup import Setup, Substitute
from grader.student.student import Student, deck_steps, hand_steps
from grader.verdicts import Fault, Verdict

FEWEST_CARDS = 30  # in a deck that a game can be played with
FEWEST_KNOWN = 4  # of a deck's cards. With fewer, the grader spells its own
# To try a spelling, these cards are added in turn, and the hand should then make these totals.
TRIAL_TOTALS = {"AS": 11, "7H": 18, "KD": 18}


def survey(box: Sandbox, program: Program, checked: Setup | None = None) -> Setup:
    """Return a program's setup. `checked` has what the checks found in an earlier version."""
    setup = Setup()
    if checked:
        setup = Setup(
            broken=checked.broken,
            substitutes=checked.substitutes,
            hands_share_cards=checked.hands_share_cards,
        )
    for learn in (_with_classes, _with_first_deck, _with_deck_cards, _with_catalog):
        setup = learn(Runner(box, program, setup))
    return setup


def for_the_game(runner: Runner) -> Setup:
    """Return the setup with the further substitutes that a whole game needs."""
    setup = runner.setup
    substitutes = dict(setup.substitutes)
    if any(rank_of(label) != rank_of(double) for label, double in setup.doubles.items()):
        # A rank that the deck lacks is played by another, which only substitutes may look at.
        substitutes.setdefault("tally", Substitute.INSTEAD)
        substitutes["cardInfo"] = Substitute.INSTEAD
    is_add_faulty = setup.hands_share_cards or "add" in substitutes
    if is_add_faulty and not Student(runner).hands_keep_cards():
        for method in INTERFACE["hand"].keys() - {"__init__", "add"}:
            substitutes.setdefault(method, Substitute.INSTEAD)
    if "deck.__init__" in setup.broken and len(setup.first_deck.drawn) < FEWEST_CARDS:
        substitutes.setdefault("draw", Substitute.AFTER_OWN)
    if not setup.catalog.recipes:
        substitutes.pop("draw", None)
    return replace(setup, substitutes=substitutes, own_lists=setup.hands_share_cards)


def first_crash(runner: Runner) -> tuple[int, Fault | None]:
    """Return how many of the file and its constructors run, and what stops the next."""
    setup, error = runner.setup, runner.setup.load_error
    written = {name for name in CLASSES if runner.program.names.has(name)}
    if error and (written - set(setup.classes) or error.kind in NOT_HERE):
        return 0, Fault(f"Your program {error}.", run_error=error)
    constructors: dict[str, list[Step]] = {
        "deck": [MakeDeck("deck")],
        "card": [MakeCard("card", label) for label in list(setup.catalog.recipes)[:1]],
        "hand": [MakeHand("hand", DEFAULT_OWNER)],
    }
    for stage, (name, steps) in enumerate(constructors.items(), 1):
        if name in setup.classes:
            _, fault = runner.attempt(steps)
            if fault:
                return stage, fault
    return len(constructors) + 1, None


def _with_classes(runner: Runner) -> Setup:
    """Load the file. If that loses the sandbox, load it once more for its definitions alone."""
    setup = runner.setup
    for _ in range(2):
        result = runner.box.script(replace(runner, setup=setup).context, [], seed=1, fresh=True)
        error = result.load_error or result.run_error
        setup = replace(setup, load_error=setup.load_error or error)
        if error and error.kind in (*HANGS, ErrorKind.DIED):
            setup = replace(setup, definitions_only=True)
        if result.classes is not None:
            return replace(setup, classes=result.classes)
    return setup


def _with_first_deck(runner: Runner) -> Setup:
    """Make a deck and draw it empty. A shuffle() that spoils `deck()` itself is left out:

    def __init__(self): ...; self.shuffle()
    def shuffle(self): self.cards = random.shuffle(self.cards)
    """
    if "deck" not in runner.setup.classes:
        return runner.setup
    run = _as_much_of_a_deck_as_works(runner)
    if len(set(run.drawn)) < len(LABELS):
        no_shuffle = runner.setup.with_substitute("shuffle", Substitute.INSTEAD)
        unshuffled = _as_much_of_a_deck_as_works(replace(runner, setup=no_shuffle))
        if len(set(unshuffled.drawn)) > len(set(run.drawn)):
            return replace(no_shuffle, first_deck=unshuffled)
    return replace(runner.setup, first_deck=run)


def _as_much_of_a_deck_as_works(runner: Runner) -> DeckRun:
    replies, _ = runner.attempt(deck_steps(Built(), 1))
    if not replies:  # a draw() that loses the sandbox takes the earlier reply with it
        replies, _ = runner.attempt([MakeDeck("deck"), Built()])
    if not replies:
        return DeckRun()
    drained = replies[1].value if len(replies) > 1 else {}
    return DeckRun(**{"built": replies[0].value, **drained})


def _with_deck_cards(runner: Runner) -> Setup:
    run = runner.setup.first_deck
    keys = list(dict.fromkeys(run.built or run.drawn))
    if not keys:
        return runner.setup
    return replace(runner.setup, deck_cards=identify(keys, partial(_ranks_shown, runner)))


def _ranks_shown(runner: Runner, keys: list[str]) -> list[list[set[str]]]:
    """Return, for each card, the ranks that its cardInfo() points to, and those of its tally()."""
    student = Student(runner)
    named: dict[str, set[str]] = {key: set() for key in keys}
    counted: dict[str, set[str]] = {key: set() for key in keys}
    with suppress(Verdict):
        for key, info in student.card_infos(keys):
            rank = read_rank(info.text)
            if rank:
                named[key].add(rank)
    with suppress(Verdict):
        for (key,), (tally,) in student.on_hands(["tally"], [[key] for key in keys]):
            counted[key] = {rank for rank in RANKS if tally.value == best_total([rank])}
    return [[named[key], counted[key]] for key in named]


def _with_catalog(runner: Runner) -> Setup:
    setup = runner.setup
    catalog, is_plain = setup.deck_cards, setup.first_deck.plain
    has_card = "card" in setup.classes
    if has_card and (is_plain or len(catalog.recipes) < FEWEST_KNOWN):
        catalog = _best_spelling(runner, [] if is_plain else setup.first_deck.built)
    if not is_plain:
        return replace(setup, catalog=catalog)
    setup = replace(setup, catalog=replace(catalog, doubtful=False), plain_cards=True)
    if has_card and not catalog.doubtful and not _tallies_right(replace(runner, setup=setup)):
        return replace(setup, plain_cards=False)  # its hands are written for card objects
    return setup


def _tallies_right(runner: Runner) -> bool:
    cards = ["7H", "9S"]
    replies, _ = runner.attempt(hand_steps(cards, ["tally"]))
    return [reply.value for reply in replies] == [best_total(cards)]


def _best_spelling(runner: Runner, keys: list[str]) -> Catalog:
    """Return the usual way to spell a card that suits the student's own methods best."""
    steps: list[Step] = [MakeCard("card", "KS"), Call("card", "cardInfo"), MakeHand("hand", None)]
    for label in TRIAL_TOTALS:
        steps += [Add("hand", [label]), Call("hand", "tally")]
    # A point for each call that returns, and one more for each total that is right.
    perfect = 1 + 2 * len(TRIAL_TOTALS)
    # The few cards that the deck did give show which spellings to try first.
    options = sorted(spellings(), key=lambda catalog: not catalog.spells(keys))
    best, most = options[0], -1
    for catalog in options:
        trial = replace(runner, setup=replace(runner.setup, catalog=catalog))
        replies, fault = trial.attempt(steps)
        totals = [reply.value for reply in replies[1:]]
        pairs = zip(totals, TRIAL_TOTALS.values(), strict=False)
        points = len(replies) + sum(got == wanted for got, wanted in pairs)
        if points > most:
            best, most = catalog, points
        has_no_hand = "hand" not in runner.setup.classes and bool(replies)
        has_no_tally = totals == [None] * len(TRIAL_TOTALS)
        has_hung = fault and worse_than_a_crash(fault.run_error)
        if most == perfect or has_no_hand or has_no_tally or has_hung:
            break
    return replace(best, doubtful=most < perfect)
