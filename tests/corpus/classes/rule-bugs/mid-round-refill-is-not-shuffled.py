"""A console game of Blackjack."""

import random

SUITS = ["Clubs", "Diamonds", "Hearts", "Spades"]
NAMES = {1: "Ace", 11: "Jack", 12: "Queen", 13: "King"}


class card:
    """A single card."""

    def __init__(self, suit, rank):
        """Store the suit and the rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Give the card's name as text."""
        return "{} of {}".format(NAMES.get(self.rank, self.rank), self.suit)


class deck:
    """All 52 cards."""

    def __init__(self):
        """Build one card for each suit and rank."""
        self.cards = []
        for suit in SUITS:
            for rank in range(1, 14):
                self.cards.append(card(suit, rank))

    def shuffle(self):
        """Mix up the cards."""
        random.shuffle(self.cards)

    def draw(self):
        """Take a card off the deck."""
        return self.cards.pop(0)


class hand:
    """Somebody's cards."""

    def __init__(self, owner="Player"):
        """Make an empty hand for its owner."""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """Put a card in the hand."""
        self.cards.append(card)

    def showFirst(self):
        """Show only the first card."""
        print("  " + self.cards[0].cardInfo())

    def cardList(self):
        """Show all of the cards."""
        for c in self.cards:
            print("  " + c.cardInfo())

    def showHand(self):
        """Show the owner, cards and total."""
        print(self.owner, "has")
        self.cardList()
        print("Points:", self.tally())

    def tally(self):
        """Add up the hand."""
        total = sum(min(c.rank, 10) for c in self.cards)
        if total <= 11 and any(c.rank == 1 for c in self.cards):
            return total + 10
        return total


def take(pile, table, name):
    """Move a card to the named hand, refilling an empty pile first."""
    if len(pile.cards) == 0:
        in_play = [held.cardInfo() for seat in table.values() for held in seat.cards]
        pile.cards = [new for new in deck().cards if new.cardInfo() not in in_play]
        pile.refilled = True
    table[name].add(pile.draw())


def ready_pile(pile):
    """Return a pile that is fit to start a round with."""
    if pile is None or pile.refilled or len(pile.cards) < 6:
        print("Shuffling...")
        pile = deck()
        pile.shuffle()
        pile.refilled = False
    return pile


def lay_table(pile):
    """Deal and show the opening cards."""
    table = {name: hand(name) for name in ("Player", "Dealer")}
    for name in list(table) * 2:
        take(pile, table, name)
    print("The dealer has a hidden card and:")
    table["Dealer"].showFirst()
    table["Player"].showHand()
    return table


def act(pile, table):
    """Play the player's turn and then the dealer's."""
    while table["Player"].tally() < 21:
        word = input("hit/stay >> ").strip().lower()
        if word in ("hit", "h"):
            take(pile, table, "Player")
            table["Player"].showHand()
        elif word in ("stay", "stand", "s"):
            while table["Dealer"].tally() < 17:
                take(pile, table, "Dealer")
            break
    table["Dealer"].showHand()


def verdict(table):
    """Name the result from the player's side."""
    you, dealer = table["Player"].tally(), table["Dealer"].tally()
    if you == 21 and len(table["Player"].cards) > 2:
        return "win"
    if you > 21 or you < dealer <= 21:
        return "loss"
    return "draw" if you == dealer else "win"


def main():
    """Play a sitting with one shared pile."""
    pile = None
    results = []
    while True:
        pile = ready_pile(pile)
        table = lay_table(pile)
        act(pile, table)
        results.append(verdict(table))
        print(f"That's a {results[-1]} for you.")
        print(results.count("win"), "wins /", results.count("loss"), "losses /",
              results.count("draw"), "draws")
        if input("One more? y/n >> ").strip().lower() in ("n", "no"):
            break


if __name__ == "__main__":
    main()
