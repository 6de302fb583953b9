"""Blackjack.

Each phase of a round is a function that returns the phase that comes next,
like the state diagrams from digital logic.
"""
import itertools
import random

SUITS = ("Spades", "Hearts", "Clubs", "Diamonds")
WORTH = {
    "Ace": (1, 11), "Two": (2,), "Three": (3,), "Four": (4,), "Five": (5,),
    "Six": (6,), "Seven": (7,), "Eight": (8,), "Nine": (9,), "Ten": (10,),
    "Jack": (10,), "Queen": (10,), "King": (10,),
}


class card:
    """One playing card."""

    def __init__(self, suit, rank):
        """Remember this card's suit and rank."""
        self.suit, self.rank = suit, rank

    def cardInfo(self):
        """Give back something like 'Two of Clubs'."""
        return " of ".join((str(self.rank), str(self.suit)))


class deck:
    """A pack of playing cards."""

    def __init__(self):
        """Pair every suit with every rank."""
        self.stack = [card(*pair) for pair in itertools.product(SUITS, WORTH)]

    def shuffle(self):
        """Sort by a random key, which mixes the cards."""
        self.stack.sort(key=lambda unused: random.random())

    def draw(self):
        """Split off the top card and return it."""
        top, *self.stack = self.stack
        return top


class hand:
    """The cards that the player or the dealer holds."""

    def __init__(self, owner="Player"):
        """Begin with nothing."""
        self.owner = owner
        self.held = ()

    def add(self, card):
        """Put a card on the end."""
        self.held += (card,)

    def showFirst(self):
        """Print the face up card."""
        print(f"{self.owner}'s upcard is the {self.held[0].cardInfo()}")

    def cardList(self):
        """Print the cards on one line."""
        print(*map(card.cardInfo, self.held), sep=" / ")

    def showHand(self):
        """Print owner, cards and tally."""
        print(f"{self.owner} holds", end=" ")
        self.cardList()
        print(f"    worth {self.tally()}")

    def tally(self):
        """Work out every total the hand could be and pick the best."""
        totals = {0}
        for each in self.held:
            totals = {so_far + worth for so_far in totals for worth in WORTH[each.rank]}
        # when none is legal the smallest is the least bad
        return max((total for total in totals if total <= 21), default=min(totals))


def strength(some_hand):
    """Rank a hand so that two can be compared with < and >."""
    total = some_hand.tally()
    if total > 21:
        return 0
    return 22 if total == 21 and len(some_hand.held) == 2 else total


def dealing(table):
    """Open a new pack and deal."""
    table["pack"] = deck()
    table["pack"].shuffle()
    table["me"], table["house"] = hand(), hand("Dealer")
    for seat in ("house", "house", "me", "me"):
        table[seat].add(table["pack"].draw())
    print("\n~ new deal ~")
    table["house"].showFirst()
    return choosing


def choosing(table):
    """Take one decision from the player."""
    table["me"].showHand()
    if strength(table["me"]) in (0, 22):
        return judging
    if table["me"].tally() == 21:
        return house_turn
    reply = input("+ to hit, = to stand > ").strip()
    if reply == "+":
        table["me"].add(table["pack"].draw())
    return house_turn if reply == "=" else choosing


def house_turn(table):
    """Give the dealer one card if it needs one."""
    if table["house"].tally() >= 17:
        return judging
    table["house"].add(table["pack"].draw())
    return house_turn


def judging(table):
    """Compare the hands and log the outcome."""
    table["house"].showHand()
    gap = strength(table["me"]) - strength(table["house"])
    sign = (gap > 0) - (gap < 0)
    print({1: "This one is yours.", 0: "Push.", -1: "The house takes it."}[sign])
    table["log"].append(sign)
    return resting


def resting(table):
    """Show the record and offer another deal."""
    log = table["log"]
    print(f"won {log.count(1)}, lost {log.count(-1)}, drawn {log.count(0)}")
    reply = input("Another deal? (yes/no) > ").strip().lower()
    return None if reply.startswith("n") else dealing


def main():
    """Follow the phases until there is no next one."""
    table = {"log": []}
    phase = dealing
    while phase:
        phase = phase(table)


if __name__ == "__main__":
    main()
