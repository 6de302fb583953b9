"""Blackjack: one player against the dealer, at the console."""

import random


class card:
    """One playing card."""

    def __init__(self, suit, rank):
        """Remember this card's suit and rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Return (do not print) a string that names the rank and suit."""
        face = {1: "Ace", 11: "Jack", 12: "Queen", 13: "King"}
        if self.rank in face:
            return f"{face[self.rank]} of {self.suit}"
        return f"{self.rank} of {self.suit}"


class deck:
    """A pack of playing cards."""

    def __init__(self):
        """Start with 52 different cards: 13 ranks in each of 4 suits."""
        self.pack = []
        for number in range(1, 14):
            for suit in ("Spades", "Hearts", "Diamonds", "Clubs"):
                self.pack.append(card(suit, number))

    def shuffle(self):
        """Put the cards in a random order."""
        random.shuffle(self.pack)

    def draw(self):
        """Remove one card from the deck and return it."""
        return self.pack.pop()


class hand:
    """The cards that the player or the dealer holds."""

    def __init__(self, owner="Player"):
        """Start with no cards, and remember whose hand this is."""
        self.owner = owner
        self.holding = []

    def add(self, card):
        """Take one more card into this hand."""
        self.holding.append(card)

    def showFirst(self):
        """Print the first card, and no other."""
        print(f"{self.owner} reveals {self.holding[0].cardInfo()}")

    def cardList(self):
        """Print every card in this hand."""
        print(" & ".join(item.cardInfo() for item in self.holding))

    def showHand(self):
        """Print the owner, then the cards, then the tally."""
        print(f"{self.owner}'s hand:")
        self.cardList()
         print(f"Value: {self.tally()}")

    def tally(self):
        """Return the hand's value. Faces count 10, and each ace 11 or 1."""
        value = sum(min(item.rank, 10) for item in self.holding)
        if value < 12 and any(item.rank == 1 for item in self.holding):
            value += 10
        return value


def take_turns(pack, player, dealer):
    """Player goes and then the dealer goes."""
    while player.tally() < 21:
        decision = input("Your move (hit/stand): ").lower()
        if decision == "stand":
            break
        if decision == "hit":
            player.add(pack.draw())
            player.showHand()
    while dealer.tally() <= 17:
        dealer.add(pack.draw())


def announce(player, dealer, results):
    """Prints the winner and updates the results."""
    dealer.showHand()
    if player.tally() > 21 or player.tally() < dealer.tally() <= 21:
        print("The house wins this round.")
        results["Losses"] += 1
    elif player.tally() == dealer.tally():
        print("This round is a push.")
        results["Draws"] += 1
    else:
        print("You win this round.")
        results["Wins"] += 1
    print(results)


def main():
    """Play rounds of Blackjack until the player quits."""
    results = {"Wins": 0, "Losses": 0, "Draws": 0}
    while True:
        pack = deck()
        pack.shuffle()
        player = hand()
        dealer = hand("Dealer")
        for person in [dealer, dealer, player, player]:
            person.add(pack.draw())
        dealer.showFirst()
        player.showHand()
        take_turns(pack, player, dealer)
        announce(player, dealer, results)
        if input("Continue? (yes/no): ").lower() == "no":
            break


if __name__ == "__main__":
    main()
