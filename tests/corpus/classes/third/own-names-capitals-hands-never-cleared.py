"""Blackjack: one player against the dealer, at the console."""
import random


class Card:
    """One playing card."""

    def __init__(self, suit, rank):
        """Remember this card's suit and rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Return (do not print) a string that names the rank and suit."""
        return f"{self.rank} of {self.suit}"


class Deck:
    """A pack of playing cards."""

    def __init__(self):
        """Start with 52 different cards: 13 ranks in each of 4 suits."""
        numbers = [str(n) for n in range(2, 11)]
        self.cards = []
        for suit in ["Hearts ♥", "Diamonds ♦", "Clubs ♣", "Spades ♠"]:
            for rank in numbers + ["Jack", "Queen", "King", "Ace"]:
                self.cards.append(Card(suit, rank))

    def shuffle(self):
        """Put the cards in a random order."""
        random.shuffle(self.cards)

    def draw(self):
        """Remove one card from the deck and return it."""
        return self.cards.pop()


class Hand:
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
        print(f"You can see the dealer's {self.cards[0].cardInfo()}")

    def cardList(self):
        """Print every card in this hand."""
        for card in self.cards:
            print(f"  {card.cardInfo()}")

    def showHand(self):
        """Print the owner, then the cards, then the tally."""
        print(f"{self.owner}:")
        self.cardList()
        print(f"  ({self.tally()} total)")

    def tally(self):
        """Return the hand's value. Faces count 10, and each ace 11 or 1."""
        special = {"Jack": 10, "Queen": 10, "King": 10, "Ace": 11}
        points = [special.get(card.rank) or int(card.rank) for card in self.cards]
        total = sum(points)
        for _ in range(points.count(11)):
            if total > 21:
                total -= 10
        return total


deck = Deck()
player = Hand()
dealer = Hand("Dealer")
scores = {"wins": 0, "losses": 0, "draws": 0}


def deal():
    """Two cards each."""
    deck.shuffle()
    for _ in range(2):
        player.add(deck.draw())
        dealer.add(deck.draw())


def turns():
    """Both people take their turn."""
    dealer.showFirst()
    player.showHand()
    while player.tally() < 21 and input("Hit? (Y/N) ").upper() == "Y":
        player.add(deck.draw())
        player.showHand()
    while dealer.tally() < 17:
        dealer.add(deck.draw())
    dealer.showHand()


def results():
    """Figure out who won."""
    if player.tally() > 21:
        print("Aw, you went over. You lose.")
        scores["losses"] += 1
    elif player.tally() > dealer.tally():
        print("Yay, you win!")
        scores["wins"] += 1
    elif player.tally() < dealer.tally():
        print("Aw, the dealer wins.")
        scores["losses"] += 1
    else:
        print("It's a draw.")
        scores["draws"] += 1
    for key in scores:
        print(f"{key}: {scores[key]}")


def main():
    """Play rounds of Blackjack until the player quits."""
    again = "Y"
    while again == "Y":
        deal()
        turns()
        results()
        again = input("New round? (Y/N) ").upper()


if __name__ == "__main__":
    main()
