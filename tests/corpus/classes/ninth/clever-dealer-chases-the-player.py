"""Blackjack with inheritance: Human and Dealer are both kinds of hand."""
import random

TAUNTS = ["Better luck next time.", "Thanks for coming.", "Too easy."]


class card:
    def __init__(self, suit, rank):
        """Store the suit, the rank and what the rank is worth."""
        self.suit = suit
        self.rank = rank
        if rank == "Ace":
            self.worth = 11
        elif rank in ("Jack", "Queen", "King"):
            self.worth = 10
        else:
            self.worth = int(rank)

    def __str__(self):
        """Lets me put cards straight into f-strings."""
        return f"{self.rank} of {self.suit}"

    def cardInfo(self):
        """Describe the card."""
        print(self)


class deck(list):
    def __init__(self):
        """A deck is really just a list, so it inherits from one."""
        super().__init__()
        for suit in ("Spades", "Clubs", "Diamonds", "Hearts"):
            for rank in ("Ace", *map(str, range(2, 11)), "Jack", "Queen", "King"):
                self.append(card(suit, rank))

    def shuffle(self):
        """Shuffle in place."""
        random.shuffle(self)

    def draw(self):
        """Deal from the end."""
        return self.pop()


class hand:
    def __init__(self, owner="Player"):
        """Base class for anyone who holds cards."""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """Receive a card."""
        self.cards.append(card)

    def showFirst(self):
        """Show the up card."""
        print(f"{self.owner} turns over the {self.cards[0]}.")

    def cardList(self):
        """Show all the cards."""
        for one in self.cards:
            print(f"  * {one}")

    def showHand(self):
        """Show owner, cards and tally."""
        print(f"{self.owner} holds")
        self.cardList()
        print(f"  for a total of {self.tally()}")

    def tally(self):
        """Sum the cards, turning 11s into 1s while it is too much."""
        worths = [one.worth for one in self.cards]
        while sum(worths) > 21 and 11 in worths:
            worths[worths.index(11)] = 1
        return sum(worths)

    def play(self, pack, opponent):
        """Same loop for everybody, the subclass decides when to stop."""
        self.showHand()
        while self.tally() < 21 and self.wants_card(opponent):
            self.add(pack.draw())
            self.showHand()


class Human(hand):
    def wants_card(self, opponent):
        """Ask at the keyboard."""
        while (reply := input("Hit or stand? [h/s] ").lower()[:1]) not in ("h", "s"):
            print("The dealer stares at you.")
        return reply == "h"


class Dealer(hand):
    def wants_card(self, opponent):
        """The dealer AI."""
        # It was silly to stop at 17 when losing, or risk a bust when already ahead
        if self.tally() == opponent.tally():
            return self.tally() < 17
        return self.tally() < opponent.tally()


def set_up():
    """Return a shuffled deck and two dealt hands."""
    pack = deck()
    pack.shuffle()
    human, dealer = Human(), Dealer("Dealer")
    for person in (dealer, human, dealer, human):
        person.add(pack.draw())
    return pack, human, dealer


def announce(human, dealer):
    """Say who won and return which counter goes up."""
    if human.tally() > 21 or human.tally() < dealer.tally() <= 21:
        print(f'Dealer wins. "{random.choice(TAUNTS)}"')
        return "losses"
    if human.tally() == dealer.tally():
        print("A push.")
        return "draws"
    print("You win!")
    return "wins"


def main():
    """Keep playing rounds."""
    record = dict(wins=0, losses=0, draws=0)
    while True:
        pack, human, dealer = set_up()
        dealer.showFirst()
        human.play(pack, dealer)
        if human.tally() < 21:
            dealer.play(pack, human)
        else:
            dealer.showHand()
        record[announce(human, dealer)] += 1
        print(", ".join(f"{label}: {number}" for label, number in record.items()))
        if input("Rematch? [y/n] ").lower().startswith("n"):
            return
        print()


if __name__ == "__main__":
    main()
