"""Blackjack: one player against the dealer, at the console."""
import random


class card:
    """One playing card."""
    suit = ""
    rank = ""

    def __init__(self, suit, rank):
        """Remember this card's suit and rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Return (do not print) a string that names the rank and suit."""
        return self.rank + " of " + self.suit


class deck:
    """A pack of playing cards."""
    cards = []
    suits = ["Club", "Diamond", "Heart", "Spade"]
    ranks = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King", "Ace"]

    def __init__(self):
        """Start with 52 different cards: 13 ranks in each of 4 suits."""
        for suit in self.suits:
            for rank in self.ranks:
                self.cards.append(card(suit + "s", rank))

    def shuffle(self):
        """Put the cards in a random order."""
        random.shuffle(self.cards)

    def draw(self):
        """Remove one card from the deck and return it."""
        return self.cards.pop()


class hand:
    """The cards that the player or the dealer holds."""
    total = 0

    def __init__(self, owner="Player"):
        """Start with no cards, and remember whose hand this is."""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """Take one more card into this hand."""
        self.cards.append(card)

    def showFirst(self):
        """Print the first card, and no other."""
        print("First card of the", self.owner, "is", self.cards[0].cardInfo())

    def cardList(self):
        """Print every card in this hand."""
        for one in self.cards:
            print("*", one.cardInfo())

    def showHand(self):
        """Print the owner, then the cards, then the tally."""
        print("Cards of the", self.owner)
        self.cardList()
        print("The tally is", self.tally())

    def tally(self):
        """Return the hand's value. Faces count 10, and each ace 11 or 1."""
        for one in self.cards:
            if len(one.rank) <= 2:
                self.total += int(one.rank)
            elif one.rank != "Ace":
                self.total += 10
            elif self.total > 10:
                self.total += 1
            else:
                self.total += 11
        return self.total


def start(new_deck, owner):
    """Make a hand which has two cards."""
    new_hand = hand(owner)
    new_hand.add(new_deck.draw())
    new_hand.add(new_deck.draw())
    return new_hand


def ask(new_deck, player):
    """Give cards while the player wants."""
    while input("Press h for hit or s for stand: ") == "h":
        player.add(new_deck.draw())
        player.showHand()
        if player.total > 21:
            break


def result(player, dealer):
    """Tell the result of the round."""
    if player.total > 21:
        return "lost"
    elif dealer.total > 21:
        return "won"
    elif player.total > dealer.total:
        return "won"
    elif player.total == dealer.total:
        return "tied"
    return "lost"


def main():
    """Play rounds of Blackjack until the player quits."""
    results = []
    answer = "c"
    while answer != "q":
        new_deck = deck()
        new_deck.shuffle()
        dealer = start(new_deck, "Dealer")
        player = start(new_deck, "Player")
        dealer.showFirst()
        player.showHand()
        ask(new_deck, player)
        while dealer.tally() < 17:
            dealer.add(new_deck.draw())
        dealer.showHand()
        results.append(result(player, dealer))
        print("You have", results[-1], "this round.")
        print("Wins", results.count("won"))
        print("Losses", results.count("lost"))
        print("Draws", results.count("tied"))
        answer = input("Press c for continue or q for quit: ")


if __name__ == "__main__":
    main()
