"""Blackjack using inheritance (we read ahead to the chapter on it).

Dealer and Human are both kinds of hand. They share takeTurn and only differ
in how they answer wantsCard. The dealer also chats.
"""

import random


class card:
    """Base card: the number cards."""

    def __init__(self, suit, rank):
        """Set suit and rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Describe the card."""
        return f"{self.rank} of {self.suit}"

    @property
    def value(self):
        """Highest amount that the card can count."""
        if self.rank == "Ace":
            return 11
        return int(self.rank) if str(self.rank).isdigit() else 10


class deck:
    """A full pack."""

    suits = ["Hearts", "Diamonds", "Clubs", "Spades"]
    ranks = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King", "Ace"]

    def __init__(self):
        """Fill the pack."""
        self.__cards = [card(suit, rank) for suit in self.suits for rank in self.ranks]

    def shuffle(self):
        """Reorder the pack at random."""
        random.shuffle(self.__cards)

    def draw(self):
        """Give out a card."""
        return self.__cards.pop()


class hand:
    """Parent class for anyone who holds cards."""

    def __init__(self, owner="Player"):
        """Set the owner and an empty list."""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """Hold one more card."""
        self.cards.append(card)

    def showFirst(self):
        """Print the first card."""
        print(f"<{self.owner}> {self.cards[0].cardInfo()} + a face-down card")

    def cardList(self):
        """Print all the cards."""
        print(" + ".join(mine.cardInfo() for mine in self.cards), end=" ")

    def showHand(self):
        """Print owner, cards and tally."""
        print(f"<{self.owner}>", end=" ")
        self.cardList()
        print("=", self.tally())

    def tally(self):
        """Total the values, lowering aces as needed."""
        total = sum(mine.value for mine in self.cards)
        aces = [mine for mine in self.cards if mine.value == 11]
        while total > 21 and aces:
            aces.pop()
            total -= 10
        return total

    def wantsCard(self):
        """Children must override this."""
        raise NotImplementedError

    def takeTurn(self, source):
        """Draw for as long as this kind of hand wants to."""
        self.showHand()
        while self.tally() < 21 and self.wantsCard():
            self.add(source.draw())
            self.showHand()


class Human(hand):
    """Decides by asking the keyboard."""

    def wantsCard(self):
        """Ask until the answer is H or S."""
        reply = input("Your move, (H)it or (S)tand: ").strip().upper()
        while reply not in ("H", "S"):
            reply = input("Sorry, (H)it or (S)tand: ").strip().upper()
        return reply == "H"


class Dealer(hand):
    """Decides by the house rule."""

    remarks = {
        "won": ["Beginner's luck.", "My boss won't like this.", "Nicely done."],
        "lost": ["Nothing personal.", "It happens to everyone.", "Thank you kindly."],
        "tied": ["Great minds think alike.", "Well, that was pointless."],
    }

    def __init__(self):
        """The dealer is always called Dealer."""
        super().__init__("Dealer")

    def wantsCard(self):
        """Below 17 the dealer has no choice."""
        return self.tally() < 17

    def rule(self, human):
        """Say how the human did."""
        if human.tally() > 21:
            return "lost"
        if human.tally() == self.tally():
            return "tied"
        return "won" if self.tally() > 21 or human.tally() > self.tally() else "lost"

    def chat(self, ending):
        """Make a remark that suits the ending."""
        print(f'The dealer says, "{random.choice(self.remarks[ending])}"')


def playRound():
    """Create the objects and let them play."""
    source = deck()
    source.shuffle()
    human, dealer = Human(), Dealer()
    for person in (human, human, dealer, dealer):
        person.add(source.draw())
    dealer.showFirst()
    human.takeTurn(source)
    if human.tally() < 21:
        dealer.takeTurn(source)
    else:
        dealer.showHand()
    ending = dealer.rule(human)
    print(f"You {ending}.")
    dealer.chat(ending)
    return ending


def main():
    """Repeat rounds and show the score."""
    endings = []
    while True:
        endings.append(playRound())
        won, lost, tied = (endings.count(word) for word in ("won", "lost", "tied"))
        print(f"Won: {won} Lost: {lost} Tied: {tied}")
        if input("(P)lay on or (Q)uit: ").strip().upper() == "Q":
            break


if __name__ == "__main__":
    main()
