"""A console game of Blackjack."""

import random

SUITS = ["Clubs", "Diamonds", "Hearts", "Spades"]
RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]
POINTS = {"A": 1, "2": 2, "3": 3, "4": 4, "5": 5, "6": 6, "7": 7,
          "8": 8, "9": 9, "10": 10, "J": 10, "Q": 10, "K": 10}


class card:
    """A single card."""

    def __init__(self, suit, rank):
        """Store the suit and the rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Give the card's name as text."""
        return f"{self.rank} of {self.suit}"


class deck:
    """All 52 cards."""

    def __init__(self):
        """Build one card for each suit and rank."""
        self.cards = []
        for suit in SUITS:
            for rank in RANKS:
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
        self.name = owner
        self.cards = []

    def add(self, card):
        """Put a card in the hand."""
        self.cards.append(card)

    def showFirst(self):
        """Show only the first card."""
        print(self.cards[0].cardInfo())

    def cardList(self):
        """Show all of the cards."""
        print(", ".join(one_card.cardInfo() for one_card in self.cards))

    def showHand(self):
        """Show the owner, cards and total."""
        print(self.name, "has")
        self.cardList()
        print(f"Total: {self.tally()}")

    def tally(self):
        """Add up the hand."""
        total = sum(POINTS[one_card.rank] for one_card in self.cards)
        if total <= 11 and any(one_card.rank == "A" for one_card in self.cards):
            return total + 10
        return total


def describe(holder):
    """Return a hand's total, and whether it is soft."""
    hard_total = sum(POINTS[each.rank] for each in holder.cards)
    return holder.tally(), holder.tally() != hard_total


def prompt_for(holder):
    """Build the question, with a reminder of the total."""
    total, soft = describe(holder)
    return f"{'Soft' if soft else 'Hard'} {total}: [h] hit  [s] stand "


def winner_of(player, dealer):
    """Compare two finished hands."""
    mine, theirs = describe(player), describe(dealer)
    if mine[0] > 21:
        return "losses"
    if theirs[0] > 21 or (mine[0] == 21 and len(player.cards) > 2):
        return "wins"
    if mine == theirs:
        return "draws"
    return "wins" if mine > theirs else "losses"


def dealt_table():
    """Return a deck and two hands, ready to play."""
    pile = deck()
    pile.shuffle()
    seats = hand(), hand("Dealer")
    for seat in seats + seats:
        seat.add(pile.draw())
    return (pile, *seats)


def player_stands(pile, player):
    """Run the player's turn, and return True if it ended with a stand."""
    player.showHand()
    while player.tally() < 21:
        key = input(prompt_for(player)).strip().lower()
        if key == "s":
            return True
        if key == "h":
            player.add(pile.draw())
            player.showHand()
    return False


def run_dealer(pile, dealer):
    """Draw for the dealer."""
    while dealer.tally() < 17:
        dealer.add(pile.draw())


def main():
    """Play until q is typed."""
    banner = {"wins": ">> you win", "losses": ">> you lose", "draws": ">> push"}
    score = dict.fromkeys(banner, 0)
    while True:
        pile, player, dealer = dealt_table()
        print("\ndealer shows")
        dealer.showFirst()
        if player_stands(pile, player):
            run_dealer(pile, dealer)
        dealer.showHand()
        result = winner_of(player, dealer)
        score[result] += 1
        print(banner[result])
        print(*(f"{name}={count}" for name, count in score.items()))
        if input("[d] deal  [q] quit ").strip().lower() == "q":
            break


if __name__ == "__main__":
    main()
