"""Blackjack lab - draft 2"""

import random


class card:
    """One playing card."""

    def __init__(self, suit, rank):
        """Remember this card's suit and rank."""
        self.suit = suit
        self.rank = rank
        self.worth = 10
        if str(rank).isnumeric():
            self.worth = int(rank)
        if rank == "Ace":
            self.worth = 1

    def cardInfo(self):
        """Return (do not print) a string that names the rank and suit."""
        return " ".join([str(self.rank), "of", self.suit])


class deck:
    """A pack of playing cards."""

    def __init__(self):
        """Start with 52 different cards: 13 ranks in each of 4 suits."""
        names = ["Ace", "King", "Queen", "Jack", 10, 9, 8, 7, 6, 5, 4, 3, 2]
        self.remaining = [card("Spades", name) for name in names]
        self.remaining += [card("Hearts", name) for name in names]
        self.remaining += [card("Clubs", name) for name in names]
        self.remaining += [card("Diamonds", name) for name in names]

    def shuffle(self):
        """Put the cards in a random order."""
        self.remaining = random.sample(self.remaining, k=len(self.remaining))

    def draw(self):
        """Remove one card from the deck and return it."""
        taken = self.remaining.pop()
        return taken


class hand:
    """The cards that the player or the dealer holds."""

    def __init__(self, owner="Player"):
        """Start with no cards, and remember whose hand this is."""
        self.name = owner
        self.dealt = []

    def add(self, card):
        """Take one more card into this hand."""
        self.dealt.append(card)

    def showFirst(self):
        """Print the first card, and no other."""
        print(self.name + " turns over: " + self.dealt[0].cardInfo())

    def cardList(self):
        """Print every card in this hand."""
        pass

    def showHand(self):
        """Print the owner, then the cards, then the tally."""
        text = " + ".join(one.cardInfo() for one in self.dealt)
        print(self.name + ": " + text + " = " + str(self.tally()))

    def tally(self):
        """Return the hand's value. Faces count 10, and each ace 11 or 1."""
        worths = [one.worth for one in self.dealt]
        if 1 in worths and sum(worths) < 12:
            return sum(worths) + 10
        return sum(worths)


def start(cards, first, second):
    """Step 1 and 2."""
    for person in (first, first, second, second):
        person.add(cards.draw())
    first.showFirst()
    second.showHand()


def hitting(cards, user):
    """Step 3."""
    while user.tally() < 21:
        word = input("Do you hit or stand? ").lower()
        if word.startswith("s"):
            return
        if word.startswith("h"):
            user.add(cards.draw())
            user.showHand()


def winner(user, dealer):
    """Step 5."""
    if user.tally() > 21:
        print("Busted. Dealer wins.")
    elif dealer.tally() > 21:
        print("Dealer busted. Player wins.")
    elif user.tally() > dealer.tally():
        print("Player wins.")
    else:
        print("Dealer wins.")


def main():
    """Play rounds of Blackjack until the player quits."""
    cards = deck()
    cards.shuffle()
    dealer = hand("Dealer")
    user = hand()
    start(cards, dealer, user)
    hitting(cards, user)
    while dealer.tally() < 17 and user.tally() < 21:
        dealer.add(cards.draw())
    dealer.showHand()
    winner(user, dealer)
    # still need step 6 and the wins/losses


if __name__ == "__main__":
    main()
