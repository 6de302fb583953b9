"""Blackjack with five-card Charlie. As in poker, a card is burnt before each extra one."""

import random

SUITS = ["Hearts", "Diamonds", "Clubs", "Spades"]
RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King", "Ace"]


class card:
    """One playing card."""

    def __init__(self, suit, rank):
        """Remember this card's suit and rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Return a string that names the rank and suit."""
        return self.rank + " of " + self.suit


class deck:
    """A deck held in a dictionary of positions."""

    def __init__(self):
        """Give each of the 52 cards a position."""
        self.at = dict(enumerate(card(suit, rank) for suit in SUITS for rank in RANKS))

    def shuffle(self):
        """Hand the positions out again at random."""
        self.at = dict(enumerate(random.sample(list(self.at.values()), k=len(self.at))))

    def draw(self):
        """Remove the card in the highest position."""
        return self.at.pop(max(self.at))


class hand:
    """The cards that the player or the dealer holds."""

    def __init__(self, owner="Player"):
        """Start with no cards, and remember whose hand this is."""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """Take one more card into this hand."""
        self.cards.append(card)

    def showFirst(self):
        """Print the first card, and no other."""
        print(self.owner, "shows", self.cards[0].cardInfo())

    def cardList(self):
        """Print every card in this hand."""
        print(", ".join(held.cardInfo() for held in self.cards))

    def showHand(self):
        """Print the owner, then the cards, then the tally."""
        print(self.owner + ": ", end="")
        self.cardList()
        print("Total:", self.tally())

    def tally(self):
        """Return the hand's value. Faces count 10, and each ace 11 or 1."""
        total = 0
        aces = 0
        for held in self.cards:
            if held.rank == "Ace":
                aces += 1
                total += 11
            elif held.rank in ("Jack", "Queen", "King"):
                total += 10
            else:
                total += int(held.rank)
        # turn aces from 11 into 1 until the hand fits
        while total > 21 and aces > 0:
            total -= 10
            aces -= 1
        return total

    def size(self):
        """Return how many cards are in the hand."""
        return len(self.cards)


def mentions(question, this, that):
    """Look for exactly one of two words in a sentence such as 'hit me'."""
    while True:
        words = input(question).lower().split()
        if (this in words) != (that in words):
            return this in words
        print(f"Say either '{this}' or '{that}'.")


def burn_and_turn(pack, receiver):
    """Throw one card away and deal the next."""
    pack.draw()
    receiver.add(pack.draw())


def fresh_start():
    """Use a new deck, so that the burning can never empty it."""
    pack = deck()
    pack.shuffle()
    challenger, dealer = hand(), hand("Dealer")
    for receiver in (challenger, dealer, challenger, dealer):
        receiver.add(pack.draw())
    dealer.showFirst()
    challenger.showHand()
    return pack, challenger, dealer


def challenger_stands(pack, challenger):
    """Take hits; True if the turn ended by standing."""
    while challenger.tally() < 21 and challenger.size() < 5:
        if not mentions("Will you hit or stand? ", "hit", "stand"):
            return True
        burn_and_turn(pack, challenger)
        challenger.showHand()
    return False


def conclusion(challenger, dealer):
    """Return which count goes up, and why."""
    if challenger.tally() > 21:
        return "losses", "Over the limit: you lose."
    if challenger.size() >= 5:
        return "wins", "Five cards without busting: you win!"
    if dealer.tally() > 21:
        return "wins", "The dealer busts: you win!"
    margin = challenger.tally() - dealer.tally()
    if margin == 0:
        return "draws", "Same total: a draw."
    return ("wins", "Better hand: you win!") if margin > 0 else ("losses", "Worse hand: you lose.")


def duel():
    """Play a round."""
    pack, challenger, dealer = fresh_start()
    if challenger_stands(pack, challenger):
        while dealer.tally() < 17:
            burn_and_turn(pack, dealer)
    dealer.showHand()
    return conclusion(challenger, dealer)


def main():
    """Play rounds until told to stop."""
    counts = {"wins": 0, "losses": 0, "draws": 0}
    stopped = False
    while not stopped:
        which, why = duel()
        counts[which] += 1
        print(why)
        print("After this round:", ", ".join(f"{key} = {counts[key]}" for key in counts))
        stopped = mentions("Type stop to finish or go to carry on: ", "stop", "go")
    # a little summary on the way out
    print(f"You won {counts['wins'] / sum(counts.values()):.0%} of your rounds. Bye!")


if __name__ == "__main__":
    main()
