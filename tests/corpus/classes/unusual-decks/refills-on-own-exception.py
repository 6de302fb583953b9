"""Blackjack, using a Table class and an exception for the empty deck."""

import random

SUITS = {"Spades": "♠", "Hearts": "♥", "Clubs": "♣", "Diamonds": "♦"}
RANKS = {"Ace": 11, "2": 2, "3": 3, "4": 4, "5": 5, "6": 6, "7": 7, "8": 8,
         "9": 9, "10": 10, "Jack": 10, "Queen": 10, "King": 10}


class card:
    """One playing card."""

    def __init__(self, suit, rank):
        """Set up a card from its suit and rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Return the name, with the little picture of the suit."""
        return f"{self.rank} of {self.suit}{SUITS.get(self.suit, '')}"


class OutOfCards(Exception):
    """Raised by a draw from an empty deck."""


class deck:
    """A pack of playing cards."""

    def __init__(self):
        """Build the full pack."""
        self.cards = [card(suit, rank) for rank in RANKS for suit in SUITS]

    def shuffle(self):
        """Move the cards to a new list in a random order."""
        mixed = []
        while self.cards:
            chosen = random.choice(self.cards)
            self.cards.remove(chosen)
            mixed.append(chosen)
        self.cards = mixed

    def draw(self):
        """Remove a card and return it, or raise OutOfCards."""
        if not self.cards:
            raise OutOfCards("the deck is empty")
        return self.cards.pop()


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
        values = [RANKS[one.rank] for one in self.cards]
        # Swap an 11 for a 1 for as long as that is needed.
        while sum(values) > 21 and 11 in values:
            values[values.index(11)] = 1
        return sum(values)


class Table:
    """The deck, both hands and the record."""

    def __init__(self):
        """Get ready for the first round."""
        self.player = hand()
        self.dealer = hand("Dealer")
        self.record = [0, 0, 0]
        self.replace_deck()

    def replace_deck(self):
        """Open a new deck and take out the cards being held."""
        held = [seen.cardInfo() for seen in self.player.cards + self.dealer.cards]
        self.deck = deck()
        self.deck.cards = [new for new in self.deck.cards if new.cardInfo() not in held]
        self.deck.shuffle()

    def serve(self, target):
        """Give one card to a hand, whatever it takes."""
        try:
            target.add(self.deck.draw())
        except OutOfCards:
            print("Out of cards - reshuffling.")
            self.replace_deck()
            target.add(self.deck.draw())

    def deal(self):
        """Start a round."""
        self.player, self.dealer = hand(), hand("Dealer")
        for target in (self.player, self.dealer, self.player, self.dealer):
            self.serve(target)
        self.dealer.showFirst()
        self.player.showHand()

    def take_moves(self):
        """Ask for the player's moves."""
        while self.player.tally() < 21:
            match input("Do you hit or stand? ").lower().strip():
                case "h" | "hit":
                    self.serve(self.player)
                    self.player.showHand()
                case "s" | "stand":
                    return
                case _:
                    print("I know h, hit, s and stand.")

    def play_dealer(self):
        """Draw to 17 if the round is still open."""
        while self.player.tally() < 21 and self.dealer.tally() < 17:
            self.serve(self.dealer)
        self.dealer.showHand()

    def result(self):
        """Return 0 for a win, 1 for a loss and 2 for a draw."""
        # a bust hand is worth nothing
        ours, theirs = (side.tally() * (side.tally() <= 21) for side in (self.player, self.dealer))
        if ours == theirs:
            return 2
        return 0 if ours > theirs else 1

    def settle(self):
        """Say who won and update the record."""
        result = self.result()
        self.record[result] += 1
        print(("You win.", "You lose.", "Draw.")[result])
        print("Record (W-L-D): {}-{}-{}".format(*self.record))


def carry_on():
    """Ask about another round."""
    while True:
        match input("Play on? (yes/no) ").lower().strip():
            case "y" | "yes":
                return True
            case "n" | "no":
                return False


def main():
    """Play at one table until the player leaves."""
    table = Table()
    while True:
        table.deal()
        table.take_moves()
        table.play_dealer()
        table.settle()
        if not carry_on():
            break


if __name__ == "__main__":
    main()
